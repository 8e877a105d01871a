use crate::nethack::{Species, Trait, Version};
use enumset::{EnumSet, EnumSetType};

static HABITS: &[Habits] = &include!(concat!(env!("OUT_DIR"), "/nethack_habits.rs"));

/// How a species hinders an escape.
#[derive(Debug, Hash, EnumSetType)]
pub enum Habit {
    /// Elbereth does not scare it (`monmove.c:onscary`).
    IgnoresElbereth,
    /// It follows the hero to another level from the next square (`mondata.c:levl_follower`).
    Follows,
    /// It teleports to the hero from anywhere on the level (`wizard.c:tactics`).
    Covetous,
    /// From 5.0.0 it keeps the hero from teleporting in Gehennom (`teleport.c:noteleport_level`).
    DemonLord,
}

struct Habits {
    slug: &'static str,
    habits: EnumSet<Habit>,
}

impl Species {
    /// How it hinders an escape.
    pub fn habits(&self, version: Version) -> EnumSet<Habit> {
        let row = HABITS.iter().find(|row| row.slug == self.slug || self.aliases.contains(&row.slug));
        let habits = row.map(|row| row.habits).unwrap_or_default();
        match version {
            Version::V343 | Version::V367 => habits - Habit::DemonLord,
            Version::V500 if self.is(Trait::Unique) => habits | Habit::IgnoresElbereth,
            Version::V500 => habits,
        }
    }
}
