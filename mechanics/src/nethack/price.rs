//! What shopkeepers ask and offer (`shk.c:get_cost`, `set_cost`).

use super::Version;
use crate::link::{Param, Question};
use crate::odds::Chance;

pub static CHARISMA: Param = Param::number("charisma", "Charisma", 3, 25).default("11").decisive();
pub static DUPE: Param = Param::flag("dupe", "Dupe")
    .help("A Tourist below level 15, or anyone in a dunce cap or an uncovered shirt.");

/// The level from which a Tourist is no longer a dupe.
pub const SEASONED_TOURIST: i32 = 15;

/// An unidentified wand costing a third more. It is fixed for each wand.
pub const SURCHARGE: Chance = Chance::of(1, 4);
/// An offer for an unidentified wand being a quarter lower. It is rolled for each offer in 3.4.3,
/// and fixed for each shopkeeper since.
pub const LOW_OFFER: Chance = Chance::of(1, 4);

/// The base of the price asked for a cancelled wand.
pub const WORTHLESS: i32 = 5;

/// Charisma that is all charged alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub low: i32,
    pub high: i32,
    /// What it multiplies a price by, as a fraction.
    pub factor: (i32, i32),
}

impl Band {
    pub const ALL: [Self; 7] = [
        Self { low: 3, high: 5, factor: (2, 1) },
        Self { low: 6, high: 7, factor: (3, 2) },
        Self { low: 8, high: 10, factor: (4, 3) },
        Self { low: 11, high: 15, factor: (1, 1) },
        Self { low: 16, high: 17, factor: (3, 4) },
        Self { low: 18, high: 18, factor: (2, 3) },
        Self { low: 19, high: 25, factor: (1, 2) },
    ];

    pub fn of(charisma: i32) -> Self {
        *Self::ALL.iter().find(|band| charisma <= band.high).unwrap_or(&Self::ALL[6])
    }
}

/// The hero, as a shopkeeper sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Customer {
    pub version: Version,
    pub charisma: i32,
    pub dupe: bool,
    /// The shopkeeper is angry.
    pub angry: bool,
}

impl Customer {
    /// Reads [`CHARISMA`] and [`DUPE`].
    pub fn of(question: &Question) -> Self {
        let (charisma, dupe) = (question.number(&CHARISMA), question.flag(&DUPE));
        Self { version: Version::of(question), charisma, dupe, angry: false }
    }

    /// The price asked. `cost` is the base price, or 0 for a cancelled wand.
    pub fn quote(self, cost: i32, surcharged: bool) -> i32 {
        let mut price = if cost == 0 { WORTHLESS } else { cost };
        let third_more = |applies| if applies { (4, 3) } else { (1, 1) };
        let (mut times, mut over) = (1, 1);
        for &(top, bottom) in &[third_more(surcharged), third_more(self.dupe), Band::of(self.charisma).factor]
        {
            if self.version >= Version::V367 {
                (times, over) = (times * top, over * bottom);
            } else if (top, bottom) == (1, 2) {
                price /= 2;
            } else {
                // 3.4.3 adds or takes off a part, which it rounds towards zero.
                price += price * (top - bottom) / bottom;
            }
        }
        price = rounded(price * times, over);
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

/// A fraction to the nearest whole number, halves up.
fn rounded(top: i32, bottom: i32) -> i32 {
    (top * 10 / bottom + 5) / 10
}
