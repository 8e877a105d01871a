//! Where random wands turn up, and how they are blessed (`mkobj.c`).

use super::{Version, Wand};
use crate::Event;
use std::convert::Infallible;
use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};
use zapwise_odds::{Chance, Dice, Experiment, Key, Results, Value};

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
        Chance::of(self.weight(wand, version), Wand::all(version).map(|any| self.weight(any, version)).sum())
    }

    fn weight(self, wand: Wand, version: Version) -> i32 {
        if (self, wand) == (Self::BagOfHolding, Wand::Cancellation) { 0 } else { wand.per_thousand(version) }
    }
}

/// Looking for a wand among random items.
#[derive(Clone, Copy, Debug)]
pub struct Hunt {
    /// Whose rules apply.
    pub version: Version,
    /// Where the items are made.
    pub place: Place,
    /// `None` for any wand.
    pub wanted: Option<Wand>,
    /// How many items are seen.
    pub items: i32,
}

/// The results of a [`Hunt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum HuntKey {
    /// The kind of a random wand there.
    Wand,
    /// Whether a random item there is a wand.
    IsWand,
    /// Whether what is wanted is among the items.
    Found,
}

impl Key for HuntKey {}

impl Hunt {
    /// The chance that one item is what is wanted.
    pub fn per_item(&self) -> Chance {
        let share = self.wanted.map_or(Chance::ALWAYS, |wand| self.place.chance_of(wand, self.version));
        self.place.wands().and(share)
    }

    /// The chance that any of the items is.
    pub fn found(&self) -> Chance {
        self.per_item().within(self.items)
    }
}

impl Experiment for Hunt {
    type Key = HuntKey;
    type Event = Event<Infallible>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<HuntKey>) {
        let wands: Vec<Wand> = Wand::all(self.version).collect();
        let weights: Vec<f64> =
            wands.iter().map(|&wand| self.place.weight(wand, self.version).into()).collect();
        results.add(HuntKey::Wand, Value::variant(wands[dice.pick(&weights)]));
        results.add(HuntKey::IsWand, dice.happens(self.place.wands()));
        results.add(HuntKey::Found, dice.happens(self.found()));
    }
}

/// Whether an item is blessed or cursed. It prints in lower case.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Beatitude {
    Uncursed,
    Blessed,
    Cursed,
}

impl Beatitude {
    /// The chance that a new wand has it (`blessorcurse`).
    pub fn chance(self) -> Chance {
        match self {
            Self::Uncursed => Chance::of(32, 34),
            Self::Blessed | Self::Cursed => Chance::of(1, 34),
        }
    }
}
