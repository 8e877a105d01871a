//! What comes of an action.

use super::rank::Standing;
use crate::nethack::combat::{CombatOdds, Ending, Omission};
use crate::nethack::{Version, Wand};
use enumset::EnumSet;
use zapwise_odds::Chance;

/// What comes of an action, once it has been followed to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    /// That the hero is dead.
    pub danger: Chance,
    /// That the hero has lost hit points, or is dead.
    pub hurt: Chance,
    /// That the monster is dead, asleep or fleeing.
    pub rid: Chance,
    /// That the hero has left it behind, sent it away or stands on Elbereth.
    pub away: Chance,
    /// That it has stolen something and run.
    pub robbed: Chance,
    /// That it has exploded, and left the hero blind or hallucinating.
    pub dazzled: Chance,
    /// That the hero is robbed or dazzled, or meets anything that is not modelled.
    pub exposed: Chance,
    /// Each such thing that is possible, worst first.
    pub exposures: Vec<(Omission, Chance)>,
    /// The charges, casts or tries spent, on average.
    pub uses: f64,
    /// Those uses, each weighted by its wand's [`rarity`].
    pub cost: f64,
}

/// What a charge costs: 1 if one wand in a thousand is of its type.
pub fn rarity(wand: Wand, version: Version) -> f64 {
    1.0 / f64::from(wand.per_thousand(version))
}

/// That either of two things happens, if they never both do.
fn sum(one: Chance, other: Chance) -> Chance {
    Chance { trials: one.trials, ..Chance::weigh(one.yes + other.yes, (one.no - other.yes).max(0.0)) }
}

impl Prospect {
    /// That of one fight, with no cost yet.
    pub(super) fn of(odds: &CombatOdds) -> Self {
        let robbed = odds.ending(Ending::Robbed);
        Self {
            danger: odds.death,
            hurt: odds.hero_damage.chance(),
            rid: odds.any(&Ending::RID),
            away: odds.any(&Ending::AWAY),
            robbed,
            dazzled: odds.dazzled,
            exposed: odds.exposed.or(robbed).or(odds.dazzled),
            exposures: odds.exposures.clone(),
            uses: odds.zaps_used.mean(),
            cost: 0.0,
        }
    }

    /// The chance that the hero meets one thing that is not modelled.
    pub fn exposure(&self, wanted: Omission) -> Chance {
        let found = self.exposures.iter().find(|&&(omission, _)| omission == wanted);
        found.map_or(Chance::NEVER, |&(_, chance)| chance)
    }

    /// The attacks that are not modelled and that the hero may meet, worst first.
    pub fn omissions(&self) -> impl Iterator<Item = (Omission, Chance)> {
        self.exposures
            .iter()
            .copied()
            .filter(|&(omission, chance)| omission != Omission::Items && chance.possible())
    }

    /// That the hero is rid of the monster, or has got away.
    pub fn success(&self) -> Chance {
        sum(self.rid, self.away)
    }

    /// That the monster is still coming when the odds stop.
    pub fn unfinished(&self) -> Chance {
        sum(sum(self.success(), self.robbed), self.danger).opposite()
    }

    /// The same, where the hero is also sure to meet something.
    pub(super) fn meeting(mut self, omission: Omission) -> Self {
        self.exposures.retain(|&(other, _)| other != omission);
        self.exposures.push((omission, Chance::ALWAYS));
        Self { exposed: Chance::ALWAYS, ..self }
    }

    /// The same, with a further danger from outcomes in which the monster was still coming.
    pub(super) fn endangered(self, more: Chance) -> Self {
        let trials = Chance::mix([(0.5, self.danger), (0.5, more)]).trials;
        let danger = Chance { trials, ..sum(self.danger, more) };
        Self { danger, hurt: self.hurt.or(more), ..self }
    }

    /// The mixture of some prospects, with weights that total 1.
    pub(super) fn mix(parts: &[(f64, Self)]) -> Self {
        let chance = |pick: &dyn Fn(&Self) -> Chance| {
            Chance::mix(parts.iter().map(|(weight, part)| (*weight, pick(part))))
        };
        let mean = |pick: fn(&Self) -> f64| parts.iter().map(|(weight, part)| weight * pick(part)).sum();
        let met: EnumSet<Omission> =
            parts.iter().flat_map(|(_, part)| &part.exposures).map(|&(omission, _)| omission).collect();
        Self {
            danger: chance(&|part| part.danger),
            hurt: chance(&|part| part.hurt),
            rid: chance(&|part| part.rid),
            away: chance(&|part| part.away),
            robbed: chance(&|part| part.robbed),
            dazzled: chance(&|part| part.dazzled),
            exposed: chance(&|part| part.exposed),
            exposures: met
                .iter()
                .map(|omission| (omission, chance(&|part| part.exposure(omission))))
                .collect(),
            uses: mean(|part| part.uses),
            cost: mean(|part| part.cost),
        }
    }

    /// What it is ranked by.
    pub fn standing(&self) -> Standing {
        Standing {
            danger: self.danger,
            least_danger: self.danger.yes,
            exposed: self.exposed.yes,
            rid: self.rid.yes,
            away: self.away.yes,
            cost: self.cost,
        }
    }
}
