//! What a shopkeeper asks and offers for a wand (`shk.c:getprice`, `get_cost`, `set_cost`).

use super::{Quality, Wand};
use strum::{IntoStaticStr, VariantArray};
use zapwise_odds::{Chance, Dist};

/// The share of unidentified wands that cost a third more, and of shopkeepers who offer a quarter less.
pub const WORSE_DEAL: Chance = Chance::of(1, 4);

/// Which way a wand changes hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Deal {
    #[default]
    Buy,
    Sell,
}

/// The hero, as a shopkeeper sees them. Tourists and dunces pay no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Customer {
    /// Whether the hero buys or sells.
    pub deal: Deal,
    /// It matters only when buying.
    pub charisma: i32,
    /// The shopkeeper has been angered, and adds a third.
    pub angry: bool,
}

/// A wand on the counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ware {
    /// Its kind.
    pub wand: Wand,
    /// Its quality.
    pub quality: Quality,
    /// The hero knows its kind.
    pub identified: bool,
    /// It has been cancelled.
    pub cancelled: bool,
}

/// What Charisma multiplies a price by, in twelfths.
pub fn charisma_twelfths(charisma: i32) -> i32 {
    match charisma {
        ..=5 => 24,
        6..=7 => 18,
        8..=10 => 16,
        11..=15 => 12,
        16..=17 => 9,
        18 => 8,
        19.. => 6,
    }
}

/// A quotient, rounded to the nearest, halves up.
pub(super) fn rounded(numerator: i32, denominator: i32) -> i32 {
    (2 * numerator + denominator) / (2 * denominator)
}

impl Customer {
    /// The price before Charisma and the shopkeeper.
    pub fn base_price(self, ware: Ware) -> i32 {
        let cost = ware.wand.facts().cost;
        match (self.deal, ware.quality) {
            (Deal::Buy, _) if ware.cancelled => 5,
            (Deal::Sell, _) if ware.cancelled => 0,
            (_, Quality::Normal) => cost,
            (Deal::Buy, Quality::Exceptional) => 2 * cost + 50,
            (Deal::Buy, Quality::Elite) => 4 * cost + 100,
            (Deal::Sell, Quality::Exceptional) => 3 * cost / 2 + 15,
            (Deal::Sell, Quality::Elite) => 2 * cost + 25,
        }
    }

    /// The price, with or without the [`WORSE_DEAL`].
    pub fn price(self, ware: Ware, worse: bool) -> i32 {
        let base = self.base_price(ware);
        match self.deal {
            Deal::Sell => rounded(base * if worse { 3 } else { 4 }, 8),
            Deal::Buy => {
                let price = rounded(base * charisma_twelfths(self.charisma) * if worse { 4 } else { 3 }, 36);
                if self.angry { price + (price + 2) / 3 } else { price }
            }
        }
    }

    /// Each price that may be quoted.
    pub fn prices(self, ware: Ware) -> Dist {
        let worse = if ware.identified { Chance::NEVER } else { WORSE_DEAL };
        Dist::from_iter([(self.price(ware, false), worse.no), (self.price(ware, true), worse.yes)])
    }
}
