//! The spell table (`objects.c`, `matcomps.c`), its schools, and skill.

use crate::fill;
use crate::link::{Choice, Options};
use crate::table::{self, Row};
use std::sync::LazyLock;

/// The mental attributes, in the order of every array and set of bits that holds them.
pub const ATTRIBUTES: &str = "int wis cha";

crate::choices! {
    pub enum School {
        Abjuration = "abjuration",
        Arcane = "arcane",
        Celestial = "celestial",
        Clerical = "clerical",
        Conjuration = "conjuration",
        Divination = "divination",
        Enchantment = "enchantment",
        Healing = "healing",
        Movement = "movement",
        Nature = "nature",
        Necromancy = "necromancy",
        Transmutation = "transmutation",
    }
}

impl School {
    /// Whether its spells can draw on one of the [`ATTRIBUTES`]. The highest of those counts.
    pub fn uses(self, attribute: usize) -> bool {
        let [int, wis, cha] = [1, 2, 4];
        let used = match self {
            Self::Arcane => int,
            Self::Clerical | Self::Healing => wis,
            Self::Abjuration | Self::Movement | Self::Transmutation => int | wis,
            Self::Conjuration | Self::Enchantment => int | cha,
            Self::Celestial | Self::Nature | Self::Necromancy => wis | cha,
            Self::Divination => int | wis | cha,
        };
        used >> attribute & 1 == 1
    }

    /// Whether armour hinders its spells.
    pub fn is_somatic(self) -> bool {
        matches!(self, Self::Arcane | Self::Conjuration | Self::Transmutation)
    }
}

crate::choices! {
    pub enum Skill {
        Restricted = "restricted",
        Unskilled = "unskilled",
        Basic = "basic",
        Skilled = "skilled",
        Expert = "expert",
        Master = "master",
        GrandMaster = "grand-master",
    }
}

impl Skill {
    pub fn name(self) -> &'static str {
        if self == Self::GrandMaster { "grand master" } else { self.slug() }
    }

    /// Levels above unskilled.
    pub fn rank(self) -> i32 {
        (self as i32 - 1).max(0)
    }
}

#[derive(Clone, Debug)]
pub struct Spell {
    pub slug: &'static str,
    pub name: &'static str,
    pub school: School,
    /// -1 and 0 are the minor and major cantrips.
    pub level: i32,
    pub mana: i32,
    pub cooldown: i32,
    /// Actions of reading for each level.
    pub study: i32,
    /// From one mix; 0 if it needs no components.
    pub castings: i32,
    pub components: &'static str,
    /// Dice; empty if it has none.
    pub duration: &'static str,
    /// Separated by commas, with `?` after a kind of teacher of whom only some know it.
    pub teachers: &'static str,
    /// Turns that a successful cast takes.
    pub casting_time: i32,
    /// The castings that come with learning it.
    pub first_castings: i32,
}

static TABLE: LazyLock<Vec<Spell>> = LazyLock::new(|| {
    let spell = |row: &Row| Spell {
        slug: row.slug(0),
        name: row.text(0),
        school: School::from_slug(row.text(1)),
        level: row.number(2),
        mana: row.number(3),
        cooldown: row.number(4),
        study: row.number(5),
        castings: row.number(6),
        components: row.text(7),
        duration: row.text(8),
        teachers: row.text(9),
        casting_time: (row.text(10) != "free").into(),
        first_castings: if row.text(10) == "unmixed" { 0 } else { row.number(6) },
    };
    table::typed(&table::rows!("gnollhack/spells.tsv"), spell)
});

impl Spell {
    pub const OPTIONS: Options = Options::Of(|_| {
        Self::all().iter().map(|spell| Choice { name: spell.name, ..Choice::new(spell.slug) }).collect()
    });

    pub fn all() -> &'static [Self] {
        &TABLE
    }

    pub fn find(slug: &str) -> Option<&'static Self> {
        Self::all().iter().find(|spell| spell.slug == slug)
    }

    /// Its name, leading to its page.
    pub fn link(&self) -> String {
        fill!("[{}](spells/{}/)", self.name, self.slug)
    }

    /// The mana that a successful cast takes, in the game's own doubles
    /// (`spell.c:get_spellbook_adjusted_mana_cost`). A failure takes half.
    pub fn cost(&self, skill: Skill) -> f64 {
        let cost = f64::from(self.mana) * (f64::from(11 - skill.rank()) / 10.0);
        if cost < 100.0 { cost } else { cost.floor() }
    }
}
