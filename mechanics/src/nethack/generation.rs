//! Where random wands turn up, and how they are blessed (`mkobj.c`).

use super::{Version, Wand};
use crate::odds::{Chance, Dice};

crate::choices! {
    /// Where a random item is made.
    pub enum Place {
        Dungeon = "dungeon",
        Gehennom = "gehennom",
        RogueLevel = "rogue-level",
        Container = "container",
        BagOfHolding = "bag-of-holding",
    }
}

impl Place {
    /// The chance that a random item there is a wand.
    pub fn wands(self) -> Chance {
        Chance::of([4, 8, 5, 6, 6][self as usize], 100)
    }

    /// The chance that a random wand there is this one. A bag of holding redraws cancellation.
    pub fn chance_of(self, wand: Wand, version: Version) -> Chance {
        let redrawn = if self == Self::BagOfHolding { Wand::Cancellation.per_thousand(version) } else { 0 };
        let ways = if redrawn > 0 && wand == Wand::Cancellation { 0 } else { wand.per_thousand(version) };
        Chance::of(ways, 1000 - redrawn)
    }

    /// For a sentence: "in Gehennom".
    pub fn phrase(self) -> &'static str {
        ["in the dungeon", "in Gehennom", "on the Rogue level", "in a container", "in a bag of holding"]
            [self as usize]
    }

    /// Makes a random wand there.
    pub fn wand(self, version: Version, dice: &mut Dice) -> Wand {
        let mut weights = [0.0; Wand::ALL.len()];
        for &wand in Wand::ALL {
            weights[wand as usize] = self.chance_of(wand, version).yes;
        }
        Wand::ALL[dice.pick(&weights)]
    }
}

crate::choices! {
    pub enum Status {
        Uncursed = "uncursed",
        Blessed = "blessed",
        Cursed = "cursed",
    }
}

impl Status {
    /// The [`chance`](Self::chance) of each.
    pub const CHANCES: [f64; 3] =
        [Self::Uncursed.chance().yes, Self::Blessed.chance().yes, Self::Cursed.chance().yes];

    /// The chance that a new wand has it (`blessorcurse`).
    pub const fn chance(self) -> Chance {
        Chance::of(if matches!(self, Self::Uncursed) { 32 } else { 1 }, 34)
    }
}
