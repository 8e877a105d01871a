//! Spells, their schools and the skills in them (`objects.c`, `skills.h`).

use super::Version;
use std::fmt;
use strum::{Display, IntoStaticStr, VariantArray};

/// Skill in a school of spells. It prints in lower case.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Skill {
    #[default]
    Unskilled,
    Basic,
    Skilled,
    Expert,
}

impl Skill {
    /// How many times it has been advanced: 0 to 3.
    pub fn advances(self) -> i32 {
        self as i32
    }

    /// What training it once more gives.
    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&skill| skill > self)
    }
}

/// A school of spells. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum School {
    Attack,
    Healing,
    Divination,
    Enchantment,
    Clerical,
    Escape,
    Matter,
}

struct SpellRow {
    slug: &'static str,
    school: School,
    /// Before 5.0.0, if it existed then.
    level: Option<i32>,
    level_500: i32,
    heals: bool,
}

static SPELLS: &[SpellRow] = &include!(concat!(env!("OUT_DIR"), "/nethack_spells.rs"));

/// A spell, as one version has it. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spell {
    /// Its name with hyphens: `force-bolt`.
    pub slug: &'static str,
    /// Whose skill counts.
    pub school: School,
    /// From 1 to 7.
    pub level: i32,
    /// It takes the role's modifier for healing spells.
    pub heals: bool,
}

impl Spell {
    /// A version's spells, by school.
    pub fn all(version: Version) -> impl Iterator<Item = Self> {
        SPELLS.iter().filter_map(move |row| {
            let level = if version >= Version::V500 { row.level_500 } else { row.level? };
            Some(Self { slug: row.slug, school: row.school, level, heals: row.heals })
        })
    }

    /// The spell with this slug, if the version has it.
    pub fn find(version: Version, slug: &str) -> Option<Self> {
        Self::all(version).find(|spell| spell.slug == slug)
    }

    /// The energy that a cast takes.
    pub fn energy(self) -> i32 {
        5 * self.level
    }

    /// The energy that a failed cast takes.
    pub fn energy_if_failed(self) -> i32 {
        self.energy() / 2
    }
}

impl fmt::Display for Spell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.slug.replace('-', " "))
    }
}
