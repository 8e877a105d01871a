//! Putting actions in order.

use zapwise_odds::Chance;

/// Dangers within this much count as equal.
const CLOSE: f64 = 0.005;
/// From this chance on, death or an attack that is not modelled is a real risk.
pub const REAL_RISK: f64 = 0.01;
/// Between equal dangers, so much more exposure decides.
const EXPOSURE_GAP: f64 = 0.1;
/// From this chance on, an ending counts as the likely one, and a try is worth making.
pub const EVEN_ODDS: f64 = 0.5;

/// What the order of actions rests on. All but the cost are probabilities.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// That the hero dies; where an input is unknown, at its worst.
    pub danger: Chance,
    /// The same at its best.
    pub least_danger: f64,
    /// That the hero meets an attack that is not modelled.
    pub exposed: f64,
    /// That the hero is rid of the monster.
    pub rid: f64,
    /// That the hero gets away.
    pub away: f64,
    /// The charges spent, with more weight on rare ones.
    pub cost: f64,
}

/// How an action is likely to end, best first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Likely {
    Rid,
    Away,
    Stalemate,
    /// With the least danger: charges are no use to the dead.
    Death(f64),
}

impl Standing {
    /// Whether it meets an attack that is not modelled often enough to count.
    pub fn is_exposed(&self) -> bool {
        self.exposed >= REAL_RISK
    }

    fn likely(&self) -> Likely {
        if self.danger.yes >= EVEN_ODDS {
            Likely::Death(self.least_danger)
        } else if self.rid >= EVEN_ODDS {
            Likely::Rid
        } else if self.rid + self.away >= EVEN_ODDS {
            Likely::Away
        } else {
            Likely::Stalemate
        }
    }
}

/// Whether one danger is above another by over half a point, and by more than sampling typically errs.
pub fn is_riskier(danger: Chance, other: Chance) -> bool {
    danger.yes > other.yes + CLOSE.max(danger.error_between(other))
}

/// Sorts actions, best first.
///
/// The least danger comes first. Among those that are no [riskier](is_riskier) than any other,
/// being rid of the monster beats getting away,
/// and then the lower cost wins. An [exposed](Standing::is_exposed) action comes after all that are
/// not, unless those are all a [`REAL_RISK`] too; and it loses to an equal danger that is far less exposed.
/// Equals keep their order.
pub fn rank<T>(actions: &mut [T], standing: impl Fn(&T) -> Standing) {
    let mut standings: Vec<Standing> = actions.iter().map(standing).collect();
    for place in 0..actions.len() {
        let best = place + best(&standings[place..]);
        actions[place..=best].rotate_right(1);
        standings[place..=best].rotate_right(1);
    }
}

fn best(standings: &[Standing]) -> usize {
    let has_safe = standings.iter().any(|it| !it.is_exposed() && it.danger.yes < REAL_RISK);
    let eligible = || standings.iter().enumerate().filter(|(_, it)| !(has_safe && it.is_exposed()));

    let close =
        || eligible().filter(|(_, it)| !eligible().any(|(_, other)| is_riskier(it.danger, other.danger)));
    let least_exposed = close().map(|(_, it)| it.exposed).fold(1.0, f64::min);
    let keyed = close()
        .filter(|(_, it)| it.exposed <= least_exposed + EXPOSURE_GAP)
        .map(|(at, it)| (at, (it.likely(), it.cost, it.danger.yes)));
    keyed.reduce(|best, next| if next.1 < best.1 { next } else { best }).map_or(0, |(at, _)| at)
}
