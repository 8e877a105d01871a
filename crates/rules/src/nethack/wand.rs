//! The wands (`objects.c`).

use super::Version;
use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

/// A kind of wand, in order of price and then name. It prints as its name, without "wand of".
#[derive(
    Debug,
    PartialOrd,
    Ord,
    Hash,
    EnumSetType,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Wand {
    Light,
    Nothing,
    Digging,
    Enlightenment,
    Locking,
    MagicMissile,
    MakeInvisible,
    Opening,
    Probing,
    SecretDoorDetection,
    SlowMonster,
    SpeedMonster,
    Stasis,
    Striking,
    UndeadTurning,
    Cold,
    Fire,
    Lightning,
    Sleep,
    Cancellation,
    CreateMonster,
    Polymorph,
    Teleportation,
    Death,
    Wishing,
}

/// How a wand is aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// It asks for no direction.
    None,
    /// Invisible; it never bounces.
    Beam,
    /// Visible; all but digging bounce.
    Ray,
}

impl fmt::Display for Wand {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.slug().replace('-', " "))
    }
}

impl Wand {
    /// What any wand weighs.
    pub const WEIGHT: i32 = 7;

    /// The wands that a version has.
    pub fn all(version: Version) -> impl Iterator<Item = Self> {
        <Self as VariantArray>::VARIANTS.iter().copied().filter(move |wand| wand.per_thousand(version) > 0)
    }

    /// Its name with hyphens: `magic-missile`.
    pub fn slug(self) -> &'static str {
        self.into()
    }

    /// Base price in zorkmids.
    pub fn cost(self) -> i32 {
        use Wand::*;
        match self {
            Light | Nothing => 100,
            Digging | Enlightenment | Locking | MagicMissile | MakeInvisible | Opening | Probing
            | SecretDoorDetection | SlowMonster | SpeedMonster | Stasis | Striking | UndeadTurning => 150,
            Cold | Fire | Lightning | Sleep => 175,
            Cancellation | CreateMonster | Polymorph | Teleportation => 200,
            Death | Wishing => 500,
        }
    }

    /// How many of a thousand random wands are this one.
    pub fn per_thousand(self, version: Version) -> i32 {
        let (before, since) = match self {
            Self::Light => (95, 95),
            Self::Nothing => (25, 25),
            Self::Digging => (55, 40),
            Self::Enlightenment => (15, 15),
            Self::Locking | Self::Opening => (25, 30),
            Self::Probing => (30, 30),
            Self::Stasis => (0, 45),
            Self::Striking => (75, 30),
            Self::Cold | Self::Fire | Self::Lightning => (40, 40),
            Self::CreateMonster => (45, 50),
            Self::MakeInvisible | Self::Cancellation | Self::Polymorph | Self::Teleportation => (45, 45),
            Self::Death | Self::Wishing => (5, 5),
            Self::MagicMissile
            | Self::SecretDoorDetection
            | Self::SlowMonster
            | Self::SpeedMonster
            | Self::UndeadTurning
            | Self::Sleep => (50, 50),
        };
        if version < Version::V500 { before } else { since }
    }

    /// Whether it fires a ray that can come back.
    pub fn bounces(self) -> bool {
        self.aim() == Aim::Ray && self != Self::Digging
    }

    /// How it is aimed. From 3.6.7 the wand of nothing asks for no direction in half of all games.
    pub fn aim(self) -> Aim {
        use Wand::*;
        match self {
            Light | Enlightenment | SecretDoorDetection | Stasis | CreateMonster | Wishing => Aim::None,
            Digging | MagicMissile | Cold | Fire | Lightning | Sleep | Death => Aim::Ray,
            Nothing | Locking | MakeInvisible | Opening | Probing | SlowMonster | SpeedMonster | Striking
            | UndeadTurning | Cancellation | Polymorph | Teleportation => Aim::Beam,
        }
    }
}
