//! A duel's odds, as named fields.

use super::{Duel, DuelError, Fight, FightKey};
use crate::budget;
use zapwise_odds::{self as odds, Chance, Dist, Measure, Odds};

/// How a [`Duel`] ends. What its attack cannot do has no chance, or is 0.
#[derive(Clone, Debug)]
pub struct DuelOdds {
    /// What becomes of the monster.
    pub monster: MonsterOdds,
    /// What becomes of the hero.
    pub hero: HeroOdds,
    /// The measures behind those, and any that come with supplies.
    pub measures: Odds<FightKey>,
}

/// What becomes of the monster.
#[derive(Clone, Debug)]
pub struct MonsterOdds {
    /// It dies.
    pub killed: Chance,
    /// It falls asleep.
    pub asleep: Chance,
    /// It starts turning to stone.
    pub stoning: Chance,
    /// It survives, and runs.
    pub flees: Chance,
    /// Turning destroys it, makes it peaceful or puts it to flight.
    pub routed: Chance,
    /// A holy word kills, paralyses, blinds or stuns it.
    pub stricken: Chance,
    /// The whole hit points that it loses.
    pub damage: Dist,
}

/// What becomes of the hero.
#[derive(Clone, Debug)]
pub struct HeroOdds {
    /// The attack reaches the hero, whether or not it does harm.
    pub hit: Chance,
    /// The hero loses hit points.
    pub hurt: Chance,
    /// The hero dies.
    pub killed: Chance,
    /// The hero falls asleep.
    pub asleep: Chance,
    /// The hero starts turning to stone.
    pub stoning: Chance,
    /// The hero's shield or suit is disintegrated.
    pub loses_armour: Chance,
    /// The whole hit points that the hero loses.
    pub damage: Dist,
}

impl From<Odds<FightKey>> for DuelOdds {
    fn from(measures: Odds<FightKey>) -> Self {
        let chance = |key: FightKey| measures.find(key).map_or(Chance::NEVER, Measure::chance);
        let dist = |key: FightKey| measures.find(key).map_or(Dist::constant(0), Measure::dist);
        Self {
            monster: MonsterOdds {
                killed: chance(FightKey::Killed),
                asleep: chance(FightKey::SleepTurns),
                stoning: chance(FightKey::StoningTurns),
                flees: chance(FightKey::Flees),
                routed: chance(FightKey::Routed),
                stricken: chance(FightKey::Effect),
                damage: dist(FightKey::Damage),
            },
            hero: HeroOdds {
                hit: chance(FightKey::HeroHit),
                hurt: chance(FightKey::HeroDamage),
                killed: chance(FightKey::HeroKilled),
                asleep: chance(FightKey::HeroAsleep),
                stoning: chance(FightKey::HeroStoning),
                loses_armour: chance(FightKey::ArmourLost),
                damage: dist(FightKey::HeroDamage),
            },
            measures,
        }
    }
}

impl Duel {
    /// Its odds: exact or, past [`budget::GNOLLHACK_DUEL`], an estimate that is marked as one.
    pub fn odds(&self) -> Result<DuelOdds, DuelError> {
        Ok(odds::measure(&Fight::new(self)?, budget::GNOLLHACK_DUEL).into())
    }
}
