//! Inputs that several tools share.

use super::monster::Species;
use super::{Version, Wand};
use crate::link::{Choice, Options, Param, Question};
use crate::table;

pub static WAND: Param = Param::one("wand", "Wand", Wand::OPTIONS).required();
pub static MONSTER: Param = Param::one("monster", "Monster", Species::OPTIONS).required();
pub static DEPTH: Param = Param::number("depth", "Depth", 1, 99)
    .default("1")
    .decisive()
    .help("The dungeon level, as the status line shows it.");
pub static XL: Param = Param::number("xl", "Your level", 1, 30).default("1").decisive();
pub static HERO_HP: Param = Param::number("hero-hp", "Your HP", 1, 9_999).default("1000").decisive();
pub static HERO_AC: Param = Param::number("hero-ac", "Your AC", -128, 127).default("10");
pub static HERO: Param = Param::many("hero", "You have", Property::OPTIONS);

crate::choices! {
    /// What the hero may have.
    pub enum Property {
        Reflection = "reflection",
        MagicResistance = "magic-resistance",
        FireResistance = "fire-resistance",
        ColdResistance = "cold-resistance",
        ShockResistance = "shock-resistance",
        SleepResistance = "sleep-resistance",
        HalfSpellDamage = "half-spell-damage",
        /// A Knight carrying the Magic Mirror of Merlin, which includes magic resistance.
        MagicMirror = "magic-mirror",
        /// It helps against wands from 3.6.7.
        HalfPhysicalDamage = "half-physical-damage",
    }
}

impl Property {
    /// The properties that a question lists, as bits.
    pub fn bits(question: &Question) -> u32 {
        table::bits(question.text(&HERO), Self::WORDS)
    }

    pub fn among(self, bits: u32) -> bool {
        bits >> self as u32 & 1 == 1 || (self == Self::MagicResistance && Self::MagicMirror.among(bits))
    }

    /// What makes the hero immune to a wand's ray or beam.
    pub fn against(wand: Wand) -> Option<Self> {
        Some(match wand {
            Wand::Fire => Self::FireResistance,
            Wand::Cold => Self::ColdResistance,
            Wand::Lightning => Self::ShockResistance,
            Wand::Sleep => Self::SleepResistance,
            Wand::MagicMissile | Wand::Striking | Wand::Death => Self::MagicResistance,
            _ => return None,
        })
    }

    const OPTIONS: Options = Options::Of(|game| {
        let count = Self::ALL.len() - usize::from(Version::from(game) == Version::V343);
        let choice = |property: &Self| {
            let also = match property {
                Self::MagicResistance => "mr",
                Self::ShockResistance => "lightning-resistance electricity-resistance",
                _ => "",
            };
            Choice { also, ..Choice::new(property.slug()) }
        };
        Self::ALL[..count].iter().map(choice).collect()
    });
}
