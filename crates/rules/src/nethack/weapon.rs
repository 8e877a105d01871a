//! What can be zapped: a wand, an attack spell or a breath.

use super::{AttackSpell, DamageType, Skill, Wand};
use std::fmt;
use strum::VariantArray;
use zapwise_odds::Chance;

/// What a spell depends on, besides the hero's level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spellcraft {
    /// Intelligence, which adds to its damage.
    pub int: i32,
    /// Dexterity, which helps a ray to hit.
    pub dex: i32,
    /// Skill in the spell's school.
    pub skill: Skill,
    /// The chance that a cast fails, and so does nothing.
    pub failure: Chance,
}

impl Spellcraft {
    /// One whose casts never fail.
    pub fn new(int: i32, dex: i32, skill: Skill) -> Self {
        Self { int, dex, skill, failure: Chance::NEVER }
    }
}

/// A wand, a spell and its caster, or a breath. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weapon {
    /// A wand.
    Wand(Wand),
    /// A spell.
    Spell(AttackSpell, Spellcraft),
    /// A monster's breath, of so many dice. One that acts like no wand does nothing but fly.
    Breath(DamageType, i32),
}

impl From<Wand> for Weapon {
    fn from(wand: Wand) -> Self {
        Self::Wand(wand)
    }
}

impl fmt::Display for Weapon {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wand(wand) => wand.fmt(out),
            Self::Spell(spell, _) => spell.fmt(out),
            Self::Breath(damage, _) => out.write_str(match damage {
                DamageType::MagicMissile => "missiles",
                DamageType::Cold => "frost",
                DamageType::Sleep => "sleep gas",
                DamageType::Shock => "lightning",
                DamageType::Poison => "poison gas",
                damage => damage.into(),
            }),
        }
    }
}

impl Weapon {
    /// The wand itself, or the one that the spell acts like. Drain life acts like none.
    pub fn acts_like(self) -> Option<Wand> {
        match self {
            Self::Wand(wand) => Some(wand),
            Self::Spell(spell, _) => spell.acts_like(),
            Self::Breath(damage, _) => {
                Wand::VARIANTS.iter().copied().find(|&wand| DamageType::of_ray(wand) == Some(damage))
            }
        }
    }

    /// The spell, if it is one.
    pub fn spell(self) -> Option<AttackSpell> {
        match self {
            Self::Wand(_) | Self::Breath(..) => None,
            Self::Spell(spell, _) => Some(spell),
        }
    }

    /// The caster, if it is a spell.
    pub fn caster(self) -> Option<Spellcraft> {
        match self {
            Self::Wand(_) | Self::Breath(..) => None,
            Self::Spell(_, caster) => Some(caster),
        }
    }
}
