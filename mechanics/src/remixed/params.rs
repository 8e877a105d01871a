//! Inputs that several tools share.

use super::Wand;
use crate::link::{Param, Question};

/// The deepest of the main dungeon's levels: the far end of a range when the depth is not given.
pub const DEEPEST: i32 = 25;
pub const MOST_LEVEL: i32 = 30;

pub static WAND: Param = Param::one("wand", "Wand", Wand::OPTIONS).required();
pub static LEVEL: Param =
    Param::number("level", "Wand level", 0, MOST_LEVEL).default("0").describes(&["wand"]);
pub static RING: Param = Param::number("ring-of-power", "Ring of Power", 0, 30)
    .default("0")
    .advanced()
    .help("The ring's level, which adds to the wand's.");
pub static DEPTH: Param = Param::number("depth", "Depth", 1, 99).default("1").decisive();
pub static HERO_HP: Param = Param::number("hero-hp", "Your HP", 1, 9_999).default("20").decisive();
pub static ARMOUR: Param = Param::number("hero-armour", "Your armour", 0, 999)
    .default("0")
    .help("The most damage that it absorbs, as its description says. It softens only a skeleton's blast.");

/// L: the wand's level with the Ring of Power.
pub fn level(question: &Question) -> i32 {
    question.number(&LEVEL) + question.number(&RING)
}
