//! What one wand, at one level, is worth in a chapter.

use crate::answer::{Error, Work};
use crate::remixed::params::Power;
use crate::remixed::tools::outcome::zaps_needed;
use itertools::Itertools;
use zapwise_rules::remixed::{Chapter, Hero, Mob, Wand, Zap};

pub struct Strength {
    pub upgrades: i32,
    pub charges: i32,
    /// The mean zaps for each of the chapter's mobs; `None` for one that it cannot kill.
    pub zaps: Vec<Option<f64>>,
    /// The mobs that its full charges kill, if they are spread as the mobs spawn.
    pub kills: f64,
}

impl Strength {
    pub fn of(wand: Wand, power: Power, chapter: &Chapter, work: &mut Work) -> Result<Self, Error> {
        let zaps: Vec<_> = chapter.mobs().map(|(mob, _)| needed(wand, power, mob, work)).try_collect()?;
        let kills_a_zap: f64 =
            chapter.mobs().zip(&zaps).filter_map(|((_, share), &zaps)| Some(share / zaps?)).sum();
        let charges = wand.max_charges(power.upgrades);
        Ok(Self { upgrades: power.upgrades, charges, zaps, kills: kills_a_zap * f64::from(charges) })
    }
}

fn needed(wand: Wand, power: Power, mob: Mob, work: &mut Work) -> Result<Option<f64>, Error> {
    // The hero's own state changes nothing here.
    zaps_needed(&Zap::new(wand, power.level(), Hero::with_hp(1), mob), work)
}

/// A wand before and after the upgrade.
pub struct Candidate {
    pub wand: Wand,
    pub before: Strength,
    pub after: Strength,
    /// The mean zaps for the chapter's boss, before and after.
    pub boss: [Option<f64>; 2],
}

impl Candidate {
    pub fn of(
        wand: Wand,
        power: Power,
        upgrades: i32,
        chapter: &Chapter,
        work: &mut Work,
    ) -> Result<Self, Error> {
        let raised = Power { upgrades: power.upgrades + upgrades, ..power };
        let boss = chapter.boss();
        Ok(Self {
            wand,
            before: Strength::of(wand, power, chapter, work)?,
            after: Strength::of(wand, raised, chapter, work)?,
            boss: [needed(wand, power, boss, work)?, needed(wand, raised, boss, work)?],
        })
    }

    /// The further mobs that its full charges kill.
    pub fn gain(&self) -> f64 {
        self.after.kills - self.before.kills
    }

    /// The further share of the boss that its full charges take, of which more than all is no use.
    pub fn gain_on_boss(&self) -> f64 {
        let share = |strength: &Strength, zaps: Option<f64>| {
            zaps.map_or(0.0, |zaps| (f64::from(strength.charges) / zaps).min(1.0))
        };
        share(&self.after, self.boss[1]) - share(&self.before, self.boss[0])
    }

    /// Whether it depends on a wall behind the mob.
    pub fn needs_wall(&self) -> bool {
        self.wand == Wand::Avalanche
    }
}
