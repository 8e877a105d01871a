//! How each species behaves in a fight.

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

/// A species' manners, from some version on.
struct Conduct {
    since: Version,
    slug: &'static str,

    manners: EnumSet<Manner>,
}

impl Species {
    /// What sets it apart in a fight.
    pub fn manners(&self, version: Version) -> EnumSet<Manner> {
        let conduct = CONDUCTS.iter().rfind(|row| row.slug == self.slug && row.since <= version);
        conduct.map(|conduct| conduct.manners).unwrap_or_default()
    }
}
