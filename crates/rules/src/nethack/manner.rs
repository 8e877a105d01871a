//! How each species behaves in a fight, and how common it is.

use super::{Species, Version};
use enumset::{EnumSet, EnumSetType};

static CONDUCTS: &[Conduct] = &include!(concat!(env!("OUT_DIR"), "/nethack_manners.rs"));

/// What sets a species apart once it moves and strikes.
#[derive(Debug, Hash, EnumSetType)]
pub enum Manner {
    /// It heals a hit point every turn.
    Regenerates,
    /// Beside the hero it steps, rather than attacks, 1 time in 4.
    Wanders,
    /// One step in three is at random.
    Erratic,
    /// In 5.0.0 its arrows are better.
    Elf,
    /// In 5.0.0 its blows can knock the hero back.
    KnocksBack,
    /// Weapons do it their damage against large monsters.
    Large,
    /// It has the hands and the mind for wands, potions and scrolls, and may be made with some.
    UsesItems,
    /// An animal that swallows.
    Regurgitates,
    /// A vortex or an air elemental, which slowing blows apart from within.
    Whirly,
    /// It calls other monsters.
    Summons,
    /// It changes its form.
    Shapeshifts,
    /// It is made with weapons that have not been counted.
    UntabledWeapons,
    /// It lives in water.
    Aquatic,
    /// The tengu, which teleports to the hero and away.
    Blinks,
    /// A unicorn, which never steps into line with the hero.
    AvoidsLines,
    /// A pudding, which iron splits in two.
    Divides,
}

/// A species' manners and rarity, from some version on.
struct Conduct {
    since: Version,
    slug: &'static str,
    /// Its weight among random hostile monsters outside Gehennom.
    frequency: i32,
    manners: EnumSet<Manner>,
}

impl Species {
    fn conduct(&self, version: Version) -> Option<&'static Conduct> {
        CONDUCTS.iter().rfind(|row| row.slug == self.slug && row.since <= version)
    }

    /// What sets it apart in a fight.
    pub fn manners(&self, version: Version) -> EnumSet<Manner> {
        self.conduct(version).map(|conduct| conduct.manners).unwrap_or_default()
    }

    /// Its weight among the hostile monsters made at random at a depth of the main dungeon, for a hero of
    /// level `xl` (`makemon.c:rndmonst`).
    pub fn frequency_at(&self, depth: i32, xl: i32, version: Version) -> i32 {
        let fits = (depth / 6..=(depth + xl) / 2).contains(&self.difficulty);
        self.conduct(version).filter(|_| fits).map_or(0, |conduct| conduct.frequency)
    }
}
