//! Where random wands turn up, and how they are blessed (`mkobj.c`).

use super::{Version, Wand};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use zapwise_odds::Chance;

/// Where a random item is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Place {
    Dungeon,
    Gehennom,
    RogueLevel,
    Container,
    BagOfHolding,
}

impl Place {
    /// Its name with hyphens.
    pub fn slug(self) -> &'static str {
        self.into()
    }

    /// The chance that a random item there is a wand.
    pub fn wands(self) -> Chance {
        let percent = match self {
            Self::Dungeon => 4,
            Self::Gehennom => 8,
            Self::RogueLevel => 5,
            Self::Container | Self::BagOfHolding => 6,
        };
        Chance::of(percent, 100)
    }

    /// The chance that a random wand there is this one. A bag of holding redraws cancellation.
    pub fn chance_of(self, wand: Wand, version: Version) -> Chance {
        let weight = |wand: Wand| match (self, wand) {
            (Self::BagOfHolding, Wand::Cancellation) => 0,
            _ => wand.per_thousand(version),
        };
        Chance::of(weight(wand), Wand::all(version).map(weight).sum())
    }
}

/// Whether an item is blessed or cursed. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Status {
    Uncursed,
    Blessed,
    Cursed,
}

impl Status {
    /// The chance that a new wand has it (`blessorcurse`).
    pub fn chance(self) -> Chance {
        match self {
            Self::Uncursed => Chance::of(32, 34),
            Self::Blessed | Self::Cursed => Chance::of(1, 34),
        }
    }
}
