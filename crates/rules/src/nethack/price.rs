//! What shopkeepers ask and offer (`shk.c:get_cost`, `set_cost`).

use super::Version;
use crate::Event;
use std::convert::Infallible;
use std::fmt;
use strum::{IntoStaticStr, VariantArray};
use zapwise_odds::{Chance, Dice, Experiment, Key, Results};

/// That an unidentified wand costs a third more. It is fixed for each wand.
pub const SURCHARGE: Chance = Chance::of(1, 4);
/// That an offer for an unidentified wand is a quarter lower. It is rolled for each offer in 3.4.3,
/// and fixed for each shopkeeper since.
pub const LOW_OFFER: Chance = Chance::of(1, 4);
/// The base of the price asked for a cancelled wand.
pub const WORTHLESS: i32 = 5;

/// A fraction that multiplies a price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Factor {
    /// Its numerator.
    pub times: i32,
    /// Its denominator.
    pub over: i32,
}

impl Factor {
    const HALF: Self = Self { times: 1, over: 2 };
    const THIRD_MORE: Self = Self { times: 4, over: 3 };

    /// 3.4.3 halves a price, or adds or takes off a part that it rounds towards zero.
    fn truncating(self, price: i32) -> i32 {
        if self == Self::HALF { price / 2 } else { price + price * (self.times - self.over) / self.over }
    }
}

/// Charisma that is all charged alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    /// Its least Charisma.
    pub low: i32,
    /// Its most.
    pub high: i32,
    /// What it does to a price.
    pub factor: Factor,
}

impl Band {
    /// From the ugliest up.
    pub const ALL: [Self; 7] = [
        Self::new(3, 5, 2, 1),
        Self::new(6, 7, 3, 2),
        Self::new(8, 10, 4, 3),
        Self::new(11, 15, 1, 1),
        Self::new(16, 17, 3, 4),
        Self::new(18, 18, 2, 3),
        Self::new(19, 25, 1, 2),
    ];

    const fn new(low: i32, high: i32, times: i32, over: i32) -> Self {
        Self { low, high, factor: Factor { times, over } }
    }

    /// The band of a Charisma; the first and last have no outer limit.
    pub fn of(charisma: i32) -> Self {
        let [lower @ .., highest] = Self::ALL;
        lower.into_iter().find(|band| charisma <= band.high).unwrap_or(highest)
    }
}

/// The hero, as a shopkeeper sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Customer {
    /// Whose rules apply.
    pub version: Version,
    /// The hero's Charisma.
    pub charisma: i32,
    /// A Tourist below level 15, or anyone in a dunce cap or an uncovered shirt.
    pub dupe: bool,
    /// The shopkeeper is angry.
    pub angry: bool,
}

impl Customer {
    /// The price of a trade; if `worse`, with the surcharge or as a low offer.
    pub fn price(self, trade: Trade, cost: i32, worse: bool) -> i32 {
        match trade {
            Trade::Buy => self.quote(cost, worse),
            Trade::Sell => self.offer(cost, worse),
        }
    }

    /// The price asked. `cost` is the base price, or 0 for a cancelled wand.
    pub fn quote(self, cost: i32, surcharged: bool) -> i32 {
        let base = if cost == 0 { WORTHLESS } else { cost };
        let markups =
            [surcharged, self.dupe].into_iter().filter_map(|applies| applies.then_some(Factor::THIRD_MORE));
        let factors = markups.chain([Band::of(self.charisma).factor]);
        let price = if self.version == Version::V343 {
            factors.fold(base, |price, factor| factor.truncating(price))
        } else {
            let times: i32 = factors.clone().map(|factor| factor.times).product();
            rounded(base * times, factors.map(|factor| factor.over).product())
        };
        if self.angry { price + (price + 2) / 3 } else { price }
    }

    /// The price offered.
    pub fn offer(self, cost: i32, low: bool) -> i32 {
        let share = if self.dupe { 3 } else { 2 };
        match (self.version, low) {
            (Version::V343, false) => cost / share,
            (Version::V343, true) => cost / share - cost / share / 4,
            (_, false) => rounded(cost, share),
            (_, true) => rounded(cost * 3, share * 4),
        }
    }
}

/// Which way a wand changes hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Trade {
    /// The hero buys.
    Buy,
    /// The hero sells.
    Sell,
}

impl Trade {
    /// That the price of an unidentified wand is the worse one.
    pub fn worse(self) -> Chance {
        match self {
            Self::Buy => SURCHARGE,
            Self::Sell => LOW_OFFER,
        }
    }
}

/// Buying or selling one wand.
#[derive(Clone, Copy, Debug)]
pub struct Deal {
    /// The hero.
    pub customer: Customer,
    /// Which way it goes.
    pub trade: Trade,
    /// The base price, or 0 for a cancelled wand.
    pub cost: i32,
    /// Whether the hero knows what the wand is.
    pub identified: bool,
}

/// The result of a [`Deal`]: the zorkmids that change hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price;

impl Key for Price {}

impl fmt::Display for Price {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("price")
    }
}

impl Deal {
    /// The price for most wands.
    pub fn usual(&self) -> i32 {
        self.price(false)
    }

    /// The price that some unidentified wands get instead, and its chance.
    pub fn worse(&self) -> Option<(i32, Chance)> {
        Some((self.price(true), self.trade.worse()))
            .filter(|&(price, _)| !self.identified && price != self.usual())
    }

    fn price(&self, worse: bool) -> i32 {
        self.customer.price(self.trade, self.cost, worse)
    }
}

impl Experiment for Deal {
    type Key = Price;
    type Event = Event<Infallible>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<Price>) {
        let worse = self.worse().filter(|&(_, chance)| dice.happens(chance));
        results.add(Price, worse.map_or(self.usual(), |(price, _)| price));
    }
}

/// A fraction to the nearest whole number, halves up.
fn rounded(top: i32, bottom: i32) -> i32 {
    (top * 10 / bottom + 5) / 10
}
