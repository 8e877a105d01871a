//! Spells, their schools and the skills in them (`objects.c`, `skills.h`).

use super::{Version, Wand};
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

/// What casting a spell asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpellAim {
    /// Nothing.
    None,
    /// A direction, for a beam that is not seen and stops at a wall.
    Beam,
    /// A direction, for a ray.
    Ray,
    /// A square.
    Square,
}

#[derive(Clone, Copy)]
struct Grade {
    level: i32,
    delay: i32,
}

struct SpellRow {
    slug: &'static str,
    school: School,
    aim: SpellAim,
    /// Before 5.0.0, if it existed then.
    grade: Option<Grade>,
    /// In 5.0.0, if that differs.
    grade_500: Option<Grade>,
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
    /// What casting it asks for.
    pub aim: SpellAim,
    /// The turns that its book takes to read, or leaves a reader helpless for.
    pub delay: i32,
    /// It takes the role's modifier for healing spells.
    pub heals: bool,
}

impl Spell {
    /// A version's spells, by school.
    pub fn all(version: Version) -> impl Iterator<Item = Self> {
        SPELLS.iter().filter_map(move |row| {
            let Grade { level, delay } = row.grade_500.filter(|_| version >= Version::V500).or(row.grade)?;
            Some(Self { slug: row.slug, school: row.school, level, aim: row.aim, delay, heals: row.heals })
        })
    }

    /// The spell with this slug, if the version has it.
    pub fn find(version: Version, slug: &str) -> Option<Self> {
        Self::all(version).find(|spell| spell.slug == slug)
    }

    /// The same spell as a weapon, if fights can use it.
    pub fn attack(self) -> Option<AttackSpell> {
        AttackSpell::VARIANTS.iter().copied().find(|attack| attack.slug() == self.slug)
    }

    /// The wand that does the same, if one does.
    pub fn acts_like(self) -> Option<Wand> {
        match self.slug {
            "cancellation" => Some(Wand::Cancellation),
            "create-monster" => Some(Wand::CreateMonster),
            "detect-unseen" => Some(Wand::SecretDoorDetection),
            "dig" => Some(Wand::Digging),
            "knock" => Some(Wand::Opening),
            "light" => Some(Wand::Light),
            "polymorph" => Some(Wand::Polymorph),
            "slow-monster" => Some(Wand::SlowMonster),
            "teleport-away" => Some(Wand::Teleportation),
            "turn-undead" => Some(Wand::UndeadTurning),
            "wizard-lock" => Some(Wand::Locking),
            _ => self.attack()?.acts_like(),
        }
    }

    /// Whether it costs no nutrition, and can be cast however hungry: detect food.
    pub fn is_free_of_hunger(self) -> bool {
        self.slug == "detect-food"
    }

    /// The base price of its book.
    pub fn price(self) -> i32 {
        100 * self.level
    }

    /// The energy that a cast takes.
    pub fn energy(self) -> i32 {
        5 * self.level
    }

    /// The energy that a failed cast takes.
    pub fn energy_if_failed(self) -> i32 {
        energy_if_failed(self.energy())
    }
}

/// What a failed cast takes of its cost.
pub(super) fn energy_if_failed(cost: i32) -> i32 {
    cost / 2
}

impl fmt::Display for Spell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.slug.replace('-', " "))
    }
}

/// A spell that is cast at monsters. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum AttackSpell {
    ForceBolt,
    MagicMissile,
    Sleep,
    FingerOfDeath,
    ConeOfCold,
    Fireball,
    DrainLife,
}

impl AttackSpell {
    /// The same spell as a version's table has it.
    pub fn in_version(self, version: Version) -> Spell {
        Spell::find(version, self.slug()).expect("every version has the attack spells")
    }

    /// Its name with hyphens: `force-bolt`.
    pub fn slug(self) -> &'static str {
        self.into()
    }

    /// The wand that it acts like. Drain life acts like none.
    pub fn acts_like(self) -> Option<Wand> {
        match self {
            Self::ForceBolt => Some(Wand::Striking),
            Self::MagicMissile => Some(Wand::MagicMissile),
            Self::Sleep => Some(Wand::Sleep),
            Self::FingerOfDeath => Some(Wand::Death),
            Self::ConeOfCold => Some(Wand::Cold),
            Self::Fireball => Some(Wand::Fire),
            Self::DrainLife => None,
        }
    }
}

impl fmt::Display for AttackSpell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.slug().replace('-', " "))
    }
}
