//! Inputs that several tools share.

use super::monster::Species;
use super::{Version, Wand};
use crate::link::{Choice, Fault, Options, Param, Question};
use crate::odds::{Dist, Roll};
use crate::{Game, fill, pieces};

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
        /// It helps against a gas spore, and from 3.6.7 against your own wands.
        HalfPhysicalDamage = "half-physical-damage",
    }
}

impl Property {
    /// The properties that a question lists, as bits.
    pub fn bits(question: &Question) -> u32 {
        pieces::bits(question.text(&HERO), Self::WORDS)
    }

    /// Whether the question's hero has it.
    pub fn held(self, question: &Question) -> bool {
        self.among(Self::bits(question))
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

    /// Whether it is the slug of what makes the hero immune to a wand.
    pub fn protects(slug: &str, wand: Wand) -> bool {
        Self::against(wand).is_some_and(|property| property.slug() == slug)
    }

    const OPTIONS: Options = Options::Of(|_| {
        let aliases =
            &["magic-resistance mr", "shock-resistance lightning-resistance electricity-resistance"];
        choices(&pieces::split(Self::WORDS, ' '), aliases)
    });
}

/// The damage of the hero's own wand, self-zapped or exploding, as it reaches them.
pub fn own_wand_damage(question: &Question, damage: &Dist) -> Roll {
    let halved = Version::of(question) >= Version::V367 && Property::HalfPhysicalDamage.held(question);
    damage.map(&|points| if halved { (points + 1) / 2 } else { points }).into()
}

/// Each line of `aliases` is a slug and its other names.
pub(super) fn choice(slug: &'static str, aliases: &[&'static str]) -> Choice {
    let also = aliases.iter().find_map(|line| line.strip_prefix(slug)?.strip_prefix(' '));
    Choice { also: also.unwrap_or(""), ..Choice::new(slug) }
}

pub(super) fn choices(slugs: &[&'static str], aliases: &[&'static str]) -> Vec<Choice> {
    let mut choices = Vec::new();
    for slug in slugs {
        choices.push(choice(slug, aliases));
    }
    choices
}

/// Reads an entry such as `fire:2`: one of `names`, and a value of `param` that is `usual` if omitted.
pub fn read_pair(
    entry: &str,
    game: Game,
    names: Options,
    param: &Param,
    usual: &str,
) -> Result<String, Fault> {
    let (name, value) = pieces::cut(entry, ':');
    let name = names.read(game, name)?.slug;
    // A fix for the value alone would replace the whole entry.
    let value = param.read(game, value).map_err(|fault| Fault::says(fault.message))?;
    Ok(fill!("{}:{}", name, if value.is_empty() { usual } else { &value }))
}
