//! What an unidentified wand looks like (`objects.c`). Looks are shuffled afresh for each game.

use super::Version;
use crate::Colour;
use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// The look of a wand, in alphabetical order. It prints as the game's word: "an *oak* wand".
#[derive(
    Debug,
    PartialOrd,
    Ord,
    Hash,
    EnumSetType,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Look {
    Aluminum,
    Balsa,
    Brass,
    Copper,
    Crystal,
    Curved,
    Ebony,
    Forked,
    Glass,
    Hexagonal,
    Iridium,
    Iron,
    Jeweled,
    Long,
    Maple,
    Marble,
    Oak,
    Pine,
    Platinum,
    Redwood,
    Runed,
    Short,
    Silver,
    Spiked,
    Steel,
    Tin,
    Uranium,
    Zinc,
}

impl Look {
    /// The looks that a version has: three more than it has wands.
    pub fn all(version: Version) -> impl Iterator<Item = Self> {
        EnumSet::all().into_iter().filter(move |&look| look != Self::Redwood || version >= Version::V500)
    }

    /// The game's word for it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The colour of its `/` on the map.
    pub fn colour(self) -> Colour {
        use Look::*;
        match self {
            Glass | Crystal | Iridium => Colour::BrightCyan,
            Balsa | Maple | Pine | Oak | Ebony | Forked => Colour::Brown,
            Redwood => Colour::Red,
            Marble | Silver | Jeweled => Colour::Gray,
            Brass | Copper => Colour::Yellow,
            Platinum => Colour::White,
            Tin | Zinc | Aluminum | Uranium | Iron | Steel | Hexagonal | Short | Runed | Long | Curved
            | Spiked => Colour::Cyan,
        }
    }
}
