use super::message::Message;
use super::random::{triangular, uniform};
use super::species::Harm;
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray, VariantNames};
use zapwise_odds::Dist;

/// A kind of wand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Wand {
    MagicMissile,
    Firebolt,
    Lightning,
    Disintegration,
    Avalanche,
    Icebolt,
    Shadowbolt,
    Poison,
    Slowness,
    Amok,
    Telekinesis,
    Teleportation,
    Blink,
    Flock,
    Regrowth,
}

/// An effect that further zaps prolong (`Buff.affect`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lasting {
    /// Half speed.
    Slow,
    /// Damage each time that the victim acts.
    Poison,
    /// The victim attacks anyone near.
    Amok,
}

impl Wand {
    /// Every kind.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    /// From a plain wand with two cursed rings, to +30 with rings that add 30.
    pub const LEVELS: RangeInclusive<i32> = -4..=60;
    /// The turns for a charge to return, for any class but the Mage.
    pub const RECHARGE_TURNS: f64 = 40.0;
    /// The most charges that upgrades can give.
    pub const MOST_CHARGES: i32 = 9;
    /// What an unidentified wand can look like.
    pub const WOODS: [&str; 12] = [
        "holly",
        "yew",
        "ebony",
        "cherry",
        "teak",
        "rowan",
        "willow",
        "mahogany",
        "bamboo",
        "purpleheart",
        "oak",
        "birch",
    ];

    /// Its name without "wand of", in kebab case.
    pub fn slug(self) -> &'static str {
        self.into()
    }

    /// What a mob must resist, or be immune to, to escape it.
    pub fn harm(self) -> Option<Harm> {
        match self {
            Self::Firebolt => Some(Harm::Firebolt),
            Self::Lightning => Some(Harm::Lightning),
            Self::Disintegration => Some(Harm::Disintegration),
            Self::Poison => Some(Harm::Poison),
            Self::Amok => Some(Harm::Amok),
            _ => None,
        }
    }

    /// The damage to a lone victim at the centre of its effect; `None` for a wand that does none.
    pub fn damage(self, level: i32) -> Option<Dist> {
        let roll = match self {
            Self::MagicMissile => uniform(1, 5 + 2 * level),
            Self::Firebolt => uniform(1, 7 + level * level),
            Self::Lightning => {
                let strength = Self::first_strength(level);
                uniform(*strength.start(), *strength.end())
            }
            Self::Disintegration => triangular(level + 1, 8 + (level + 1).pow(2) / 3),
            Self::Avalanche => Self::rockfall(level, 0)?,
            Self::Icebolt => uniform(3 + level, 3 + 2 * level),
            Self::Shadowbolt => uniform(4 + 2 * level, 2 + 3 * level),
            _ => return None,
        };
        Some(roll.map(|damage| damage.max(0)))
    }

    /// Whether it is for killing.
    pub fn is_weapon(self) -> bool {
        self == Self::Poison || self.damage(0).is_some()
    }

    /// The strength of lightning's first hit. The half is cut towards zero (`WandOfLightning.fx`).
    pub fn first_strength(level: i32) -> RangeInclusive<i32> {
        5 + level / 2..=9 + level
    }

    /// Its strength after a jump. The chain ends at 0 (`WandOfLightning.hit`).
    pub fn next_strength(strength: i32) -> RangeInclusive<i32> {
        strength / 2..=strength - 1
    }

    /// An avalanche's damage some steps from its centre; `None` beyond its edge.
    pub fn rockfall(level: i32, steps: i32) -> Option<Dist> {
        let inside = Self::rockfall_radius(level) - steps;
        (inside >= 0).then(|| uniform(2, 5 + 2 * inside))
    }

    /// How many steps from its centre an avalanche reaches.
    pub fn rockfall_radius(level: i32) -> i32 {
        1 + level / 3
    }

    /// How many squares disintegration, telekinesis and blink reach.
    pub fn reach(level: i32) -> i32 {
        (level + 3).max(0)
    }

    /// The most sheep that flock calls.
    pub fn sheep(level: i32) -> i32 {
        (level + 2).max(0)
    }

    /// How many turns icebolt freezes for.
    pub fn frost_turns(level: i32) -> f64 {
        (2.5 + f64::from(level)).max(0.0)
    }

    /// Its lasting effect, and the turns that each zap adds to it.
    pub fn lasting(self, level: i32) -> Option<(Lasting, f64)> {
        let (effect, turns) = match self {
            Self::Icebolt => (Lasting::Slow, 5.0),
            Self::Poison => (Lasting::Poison, 5.0),
            Self::Slowness => (Lasting::Slow, 10.0 / 3.0),
            Self::Amok => (Lasting::Amok, 3.0),
            _ => return None,
        };
        Some((effect, (turns + f64::from(level)).max(0.0)))
    }

    /// The Ring of Power adds none (`Wand.upgrade`).
    pub fn max_charges(self, upgrades: i32) -> i32 {
        let plain = if self == Self::MagicMissile { 3 } else { 2 };
        (plain + upgrades).min(Self::MOST_CHARGES)
    }

    /// The turns for one of a Mage's charges to return (`Wand.act`). Below level 0 the game divides
    /// by zero or worse, and none ever does.
    pub fn mage_recharge_turns(level: i32) -> Option<f64> {
        (level >= 0).then(|| Self::RECHARGE_TURNS / f64::from(1 + level).sqrt())
    }

    /// What a shop pays, given the upgrades that are known (`Item.adjustPrice`).
    pub fn value(upgrades: i32) -> i32 {
        50 * (upgrades + 1)
    }

    /// How many times an item's value a shop asks (`Char.priceSell`).
    pub fn markup(depth: i32) -> i32 {
        5 * (depth / 5 + 1)
    }

    /// What the game says if its owner is dead when a zap ends; `None` if it cannot hurt them.
    pub fn death_message(self) -> Option<Message> {
        match self {
            Self::Lightning => Some(Message::KilledByLightning),
            Self::Avalanche => Some(Message::KilledByAvalanche),
            _ => None,
        }
    }
}
