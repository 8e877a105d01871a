//! The odds of a fight: exact where the budget allows, and estimated where it does not.

use super::fight::{Creature, Fight, HERO};
use super::routes::{Layer, Routes};
use super::totals;
use crate::answer::{Text, format};
use crate::odds::{Chance, Dist, Measure, Odds, Shape};

/// How much work a forecast may take. It counts work, not time, so a link has one answer.
pub struct Budget {
    /// Stops of [`Routes`].
    pub stops: usize,
    /// Work on exact `kills` and `total-damage`.
    pub totals: usize,
    /// Outcomes to sample for what is not exact.
    pub trials: u32,
    /// Whether to sample when only `kills` and `total-damage` are not exact, or to leave them out.
    pub complete: bool,
}

impl Budget {
    /// Enough for a full 4×4 block's routes, and for everything about any nine creatures.
    pub const FULL: Self = Self { stops: 200_000, totals: 2_000_000, trials: 640_000, complete: true };
    /// What fits in a frame.
    pub const QUICK: Self = Self { stops: 2_000, totals: 40_000, trials: 3_000, complete: false };
    /// For one row of a table of aims or levels.
    pub const ROW: Self = Self { stops: 60_000, totals: 0, trials: 5_000, complete: false };
}

/// What may become of one creature, as weights.
#[derive(Default)]
pub struct Fate {
    /// Not capped at its hit points.
    pub damage: Dist,
    pub(super) struck: f64,
    pub(super) spared: f64,
    /// How many trials it was estimated from; 0 when exact.
    pub trials: u32,
}

impl Fate {
    /// Its chance to be struck by the arc.
    pub fn hit(&self) -> Chance {
        Chance { trials: self.trials, ..Chance::weigh(self.struck, self.spared) }
    }

    /// Its chance to take `amount` or more.
    pub fn takes(&self, amount: i32) -> Chance {
        let (mut yes, mut no) = (0.0, 0.0);
        for (damage, &weight) in (self.damage.min()..).zip(self.damage.weights()) {
            *(if damage >= amount { &mut yes } else { &mut no }) += weight;
        }
        Chance { trials: self.trials, ..Chance::weigh(yes, no) }
    }

    /// From the strength that reaches a creature, where 0 is none.
    fn of(creature: &Creature, strength: &Dist) -> Self {
        let mut fate = Self { damage: creature.damage(strength), ..Self::default() };
        for (strength, weight) in strength.iter() {
            *(if strength > 0 { &mut fate.struck } else { &mut fate.spared }) += weight;
        }
        fate
    }
}

/// A mean number of deaths. It reads 0 only if there can be none.
pub struct Kills {
    pub mean: f64,
    pub estimated: bool,
}

impl Text for &Kills {
    fn append_to(self, text: &mut String) {
        if self.estimated {
            *text += "≈";
        }
        if self.mean < 0.005 && (self.mean > 0.0 || self.estimated) {
            *text += "<0.01";
        } else {
            format::decimal(self.mean, 2).append_to(text);
        }
    }
}

/// The measures of the chain as a whole.
#[derive(Clone, Copy)]
pub(super) enum Total {
    Hits,
    Kills,
    Damage,
    KilledByBones,
}

/// By [`Total`].
static TOTALS: [&str; 4] = ["hits", "kills", "total-damage", "hero-killed-by-bones"];

#[derive(Default)]
pub struct Forecast {
    /// By creature.
    pub fates: Vec<Fate>,
    /// By [`Total`]: its weights, if they are known, and the trials behind them.
    pub(super) totals: [(Dist, u32); 4],
}

impl Forecast {
    pub fn new(fight: &Fight, routes: &Routes, budget: &Budget) -> Self {
        let bursts = fight.may_burst();
        let solved = routes.solved(fight).filter(|_| !bursts);
        let summed = solved.is_some_and(|layers| totals::work(fight, layers) <= budget.totals);
        let sampled = solved.is_none() || (!summed && budget.complete);
        let mut forecast = fight.estimate(0, if sampled { budget.trials } else { 0 });
        let strengths = fight.strengths(routes.layers.len());
        for (at, creature) in fight.creatures.iter().enumerate() {
            // Whatever the arc goes on to do, it has passed these, or never gets to them.
            let passed = !bursts && routes.unfinished.is_some_and(|struck| struck >> at & 1 == 1);
            let first_or_never = creature.earliest_hit == 0 || !fight.reaches(at);
            let blasted =
                bursts && fight.blasts.iter().any(|blast| blast.iter().any(|victim| victim.0 == at));
            if solved.is_some() || passed || (first_or_never && !blasted) {
                forecast.fates[at] = Fate::of(creature, &arriving(at, routes, &strengths));
            }
        }
        if let Some(layers) = solved {
            forecast.settle(Total::Hits, hits(layers, &strengths));
            if summed {
                forecast.settle(Total::Kills, totals::sum(fight, layers, |damage, hp| (damage >= hp).into()));
                forecast.settle(Total::Damage, totals::sum(fight, layers, i32::min));
            }
        }
        forecast
    }

    fn settle(&mut self, total: Total, exact: Dist) {
        self.totals[total as usize] = (exact, 0);
    }

    /// The deaths among pets, or among the other mobs.
    pub fn kills(&self, fight: &Fight, pets: bool) -> Kills {
        let mut kills = Kills { mean: 0.0, estimated: false };
        for (fate, creature) in self.fates.iter().zip(&fight.creatures) {
            if creature.mob.is_some() && creature.pet == pets {
                kills.mean += fate.takes(creature.hp).yes;
                kills.estimated |= fate.trials > 0;
            }
        }
        kills
    }

    /// Every measure, under its name.
    pub fn odds(&self, fight: &Fight) -> Odds {
        let whole =
            |name: &str, dist: &Dist, trials| Measure { trials, ..Measure::new(name, Shape::Whole, dist) };
        let mut odds = Odds::default();
        for (name, (dist, trials)) in TOTALS.iter().zip(&self.totals) {
            if !dist.weights().is_empty() {
                odds.measures.push(whole(name, dist, *trials));
            }
        }
        odds.measures.push(Measure::flag("hero-hit", self.fates[HERO].hit()));
        for (fate, creature) in self.fates.iter().zip(&fight.creatures) {
            let lost = fate.damage.map(&|damage| damage.min(creature.hp));
            odds.measures.push(whole(&creature.measure("damage"), &lost, fate.trials));
            odds.measures.push(Measure::flag(&creature.measure("killed"), fate.takes(creature.hp)));
        }
        odds
    }
}

/// The length of the chain.
fn hits(layers: &[Layer], strengths: &[Dist]) -> Dist {
    let mut hits = Dist::default();
    hits.add(0, f64::from(layers.is_empty()));
    for (hit, layer) in layers.iter().enumerate() {
        for (strength, weight) in strengths[hit].iter() {
            let ends = match strength {
                0 => 0.0,
                // Only a strength of 1 is followed by 0.
                1 => layer.ends + layer.goes_on,
                _ => layer.ends,
            };
            hits.add(hit as i32 + 1, weight * ends);
        }
    }
    hits
}

/// The strength with which the arc reaches a creature; 0 if it does not.
fn arriving(at: usize, routes: &Routes, strengths: &[Dist]) -> Dist {
    let (mut strength, mut visited) = (Dist::default(), 0.0);
    for (hit, layer) in routes.layers.iter().enumerate() {
        visited += layer.visits[at];
        match strengths.get(hit) {
            Some(at_hit) => strength.mix(layer.visits[at], at_hit),
            None => strength.add(0, layer.visits[at]),
        }
    }
    if routes.unavoidable >> at & 1 == 0 {
        strength.add(0, (1.0 - visited).max(f64::EPSILON));
    }
    strength
}
