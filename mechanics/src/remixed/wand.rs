//! The wands.

use super::chain::first_strength;
use super::damage::triangular;
use crate::link::{Choice, Options};
use crate::odds::Dist;
use crate::table::{self, Row};
use std::sync::LazyLock;

static WANDS: LazyLock<Vec<Row>> = LazyLock::new(|| table::rows!("remixed/wands.tsv"));

crate::choices! {
    pub enum Wand {
        MagicMissile = "magic-missile",
        Firebolt = "firebolt",
        Lightning = "lightning",
        Disintegration = "disintegration",
        Avalanche = "avalanche",
        Icebolt = "icebolt",
        Shadowbolt = "shadowbolt",
        Poison = "poison",
        Slowness = "slowness",
        Amok = "amok",
        Telekinesis = "telekinesis",
        Teleportation = "teleportation",
        Blink = "blink",
        Flock = "flock",
        Regrowth = "regrowth",
    }
}

impl Wand {
    /// What an unidentified wand can look like.
    pub const WOODS: &str = "holly yew ebony cherry teak rowan willow mahogany bamboo purpleheart oak birch";

    pub const OPTIONS: Options = Options::Words(Self::WORDS);
    /// Those that are aimed at a mob.
    pub const ZAPPED: Options =
        Options::Words(Self::WORDS.split_at(Self::WORDS.len() - " flock regrowth".len()).0);

    /// Without "wand of".
    pub fn name(self) -> String {
        Choice::new(self.slug()).label()
    }

    fn row(self) -> &'static Row {
        &WANDS[self as usize]
    }

    /// Its share of treasure wands (`Treasury.json`).
    pub fn weight(self) -> i32 {
        self.row().number(1)
    }

    pub fn total_weight() -> i32 {
        Self::ALL.iter().map(|wand| wand.weight()).sum()
    }

    /// Which of the wandmaker's two rewards it may be; empty for neither.
    pub fn reward(self) -> &'static str {
        self.row().text(2)
    }

    /// Whether it is one of the eight that a floating crystal may hold.
    pub fn in_crystals(self) -> bool {
        self.row().has(3)
    }

    /// What it does, in a sentence, with L for its level.
    pub fn effect(self) -> &'static str {
        self.row().text(4)
    }

    pub fn details(self) -> &'static str {
        self.row().text(5)
    }

    /// Where one that is never treasure comes from.
    pub fn origin(self) -> &'static str {
        self.row().text(6)
    }

    /// The damage to a lone victim at the centre of its effect; `None` for a wand that does none.
    pub fn damage(self, level: i32) -> Option<Dist> {
        let (low, high) = match self {
            Self::MagicMissile => (1, 5 + 2 * level),
            Self::Firebolt => (1, 7 + level * level),
            Self::Lightning => first_strength(level),
            Self::Disintegration => return Some(triangular(level + 1, 8 + (level + 1) * (level + 1) / 3)),
            Self::Avalanche => return Self::rockfall(level, 0),
            Self::Icebolt => (3 + level, 3 + 2 * level),
            Self::Shadowbolt => (4 + 2 * level, 2 + 3 * level),
            _ => return None,
        };
        Some(Dist::uniform(low, high))
    }

    /// An avalanche's damage some steps from its centre; `None` beyond its edge.
    pub fn rockfall(level: i32, steps: i32) -> Option<Dist> {
        let inside = Self::rockfall_radius(level) - steps;
        (inside >= 0).then(|| Dist::uniform(2, 5 + 2 * inside))
    }

    pub fn rockfall_radius(level: i32) -> i32 {
        1 + level / 3
    }

    /// How many squares disintegration, telekinesis and blink reach.
    pub fn reach(level: i32) -> i32 {
        level + 3
    }

    /// The measure of the effect that further zaps prolong, and its length in thirds of a turn.
    pub fn lasting(self, level: i32) -> Option<(&'static str, i32)> {
        let (measure, thirds) = match self {
            Self::Icebolt => ("slow-turns", 15),
            Self::Poison => ("poison-turns", 15),
            Self::Slowness => ("slow-turns", 10),
            Self::Amok => ("amok-turns", 9),
            _ => return None,
        };
        Some((measure, thirds + 3 * level))
    }

    /// The Ring of Power adds none (`Wand.upgrade`).
    pub fn max_charges(self, upgrades: i32) -> i32 {
        (2 + i32::from(self == Self::MagicMissile) + upgrades).min(9)
    }

    /// Hundredths of a turn for one charge to return (`Wand.act`).
    pub fn recharge(level: i32, mage: bool) -> i32 {
        (4000.0 / f64::from(if mage { 1 + level } else { 1 }).sqrt() + 0.5) as i32
    }

    /// What a shop pays, given the upgrades that are known (`Item.adjustPrice`).
    pub fn value(upgrades: i32) -> i32 {
        50 * (upgrades + 1)
    }

    /// How many times an item's value a shop asks (`Char.priceSell`).
    pub fn markup(depth: i32) -> i32 {
        5 * (depth / 5 + 1)
    }

    /// What the game says when it kills its owner, which only these two can.
    pub fn death_message(self) -> &'static str {
        match self {
            Self::Lightning => "You zapped yourself with your own Wand of Lightning...",
            Self::Avalanche => "You crushed yourself with your own Wand of Avalanche...",
            _ => "",
        }
    }
}
