//! What the game prints during a reading.

use super::Warning;
use crate::nethack::Version;

/// One of the game's messages; [`text`](Self::text) has its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
#[expect(missing_docs, reason = "each is its message, which `text` spells out")]
pub enum BookMessage {
    Dull,
    Difficult,
    VeryDifficult,
    Begins,
    Wrenching,
    Threatened,
    Darkness,
    NoGold,
    TooMuch,
    Poison,
    Explodes,
    Unharmed,
    Crumbles,
    Tears,
    Rereads,
    YouDie,
}

impl BookMessage {
    pub(super) fn of_warning(warning: Warning) -> Option<Self> {
        match warning {
            Warning::None => None,
            Warning::Difficult => Some(Self::Difficult),
            Warning::VeryDifficult => Some(Self::VeryDifficult),
        }
    }

    /// Whether only a reading prints it.
    pub fn tells_of_a_book(self) -> bool {
        !matches!(self, Self::Wrenching | Self::Darkness | Self::NoGold | Self::YouDie)
    }

    /// Its words.
    pub fn text(self, version: Version) -> &'static str {
        match self {
            Self::Dull => "This book is so dull that you can't keep your eyes open.",
            Self::Difficult => "This spellbook is difficult to comprehend. Continue?",
            Self::VeryDifficult => "This spellbook is very difficult to comprehend. Continue?",
            Self::Begins => "You begin to memorize the runes.",
            Self::Wrenching => "You feel a wrenching sensation.",
            Self::Threatened => "You feel threatened.",
            Self::Darkness => "A cloud of darkness falls upon you.",
            Self::NoGold if version == Version::V367 => "You notice you have no money!",
            Self::NoGold => "You notice you have no gold!",
            Self::TooMuch => "These runes were just too much to comprehend.",
            Self::Poison => "The book was coated with contact poison!",
            Self::Explodes => "As you read the book, it radiates explosive energy in your face!",
            Self::Unharmed => "The book radiates explosive energy, but you are unharmed!",
            Self::Crumbles => "The spellbook crumbles to dust!",
            Self::Tears => "You accidentally tear the spellbook to pieces.",
            Self::Rereads => "You find yourself reading the first line over and over again.",
            Self::YouDie => crate::nethack::explosion::YOU_DIE,
        }
    }
}
