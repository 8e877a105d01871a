//! The parts of the dungeon, and what lives in each.

use super::creature::Mob;
use super::species::Species;
use std::ops::RangeInclusive;

static ALL: &[Chapter] = &include!(concat!(env!("OUT_DIR"), "/remixed_chapters.rs"));

/// A run of levels with the same mobs, and a boss at its end.
#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    /// Its name, in kebab case.
    pub slug: &'static str,
    /// Those of its ordinary levels.
    pub depths: RangeInclusive<i32>,
    /// Whether it lies off the main dungeon.
    pub branch: bool,
    boss: &'static str,
    /// Mobs, each with its percentage of the spawns.
    spawns: &'static [(&'static str, i32)],
}

impl Chapter {
    /// The main dungeon from the top, then the branches.
    pub fn all() -> &'static [Self] {
        ALL
    }

    /// The part of the main dungeon that a depth is in. A boss's level belongs to the part above it.
    pub fn at(depth: i32) -> &'static Self {
        let main = || ALL.iter().filter(|chapter| !chapter.branch);
        let here = main().find(|chapter| depth <= chapter.boss().depth);
        here.or_else(|| main().next_back()).expect("the table has the main dungeon")
    }

    /// The depth that stands for all of it.
    pub fn middle(&self) -> i32 {
        (self.depths.start() + self.depths.end() + 1) / 2
    }

    /// Its common mobs at its [middle](Self::middle), commonest first, with shares that sum to 1.
    pub fn mobs(&self) -> impl Iterator<Item = (Mob, f64)> {
        let total: i32 = self.spawns.iter().map(|(_, percent)| percent).sum();
        let mob = move |&(slug, percent): &(&str, i32)| {
            (species(slug).at_depth(self.middle()), f64::from(percent) / f64::from(total))
        };
        self.spawns.iter().map(mob)
    }

    /// Its boss, on the boss's level.
    pub fn boss(&self) -> Mob {
        let boss = species(self.boss);
        boss.at_depth(boss.depths.expect("a boss has a level").usual)
    }
}

fn species(slug: &str) -> &'static Species {
    Species::find(slug).expect("the build checks the names")
}
