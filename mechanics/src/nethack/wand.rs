//! The wands (`objects.c`).

use super::{Version, params};
use crate::answer::Text;
use crate::link::{Options, Question};

crate::choices! {
    /// By price, then by name.
    pub enum Wand {
        Light = "light",
        Nothing = "nothing",
        Digging = "digging",
        Enlightenment = "enlightenment",
        Locking = "locking",
        MagicMissile = "magic-missile",
        MakeInvisible = "make-invisible",
        Opening = "opening",
        Probing = "probing",
        SecretDoorDetection = "secret-door-detection",
        SlowMonster = "slow-monster",
        SpeedMonster = "speed-monster",
        Stasis = "stasis",
        Striking = "striking",
        UndeadTurning = "undead-turning",
        Cold = "cold",
        Fire = "fire",
        Lightning = "lightning",
        Sleep = "sleep",
        Cancellation = "cancellation",
        CreateMonster = "create-monster",
        Polymorph = "polymorph",
        Teleportation = "teleportation",
        Death = "death",
        Wishing = "wishing",
    }
}

/// How a wand is aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// It asks for no direction.
    None,
    /// Invisible; it never bounces.
    Beam,
    Ray,
}

const ALIASES: &[&str] = &[
    "magic-missile mm missile magic-missiles",
    "make-invisible invisibility invis",
    "secret-door-detection sdd",
    "slow-monster slow",
    "speed-monster speed haste-monster",
    "undead-turning turn-undead",
    "digging dig",
    "cancellation cancel cancelation",
    "polymorph poly",
    "teleportation teleport tele",
    "wishing wish",
];

/// A wand reads as its [`name`](Wand::name).
impl Text for Wand {
    fn append_to(self, text: &mut String) {
        self.name().append_to(text);
    }
}

impl Wand {
    pub const WEIGHT: i32 = 7;
    pub const OPTIONS: Options = Options::Of(|game| {
        let mut choices = Vec::new();
        for wand in &Self::of(game.into()) {
            choices.push(params::choice(wand.slug(), ALIASES));
        }
        choices
    });

    /// The question's `wand`.
    pub fn asked(question: &Question) -> Self {
        Self::from_slug(question.text(&params::WAND))
    }

    /// The wands that a version has.
    pub fn of(version: Version) -> Vec<Self> {
        let mut wands = Vec::new();
        for &wand in Self::ALL {
            if wand.per_thousand(version) > 0 {
                wands.push(wand);
            }
        }
        wands
    }

    /// Without "wand of".
    pub fn name(self) -> String {
        self.slug().replace('-', " ")
    }

    /// What the game's messages call its ray, for a wand that fires one.
    pub fn ray_name(self) -> &'static str {
        match self {
            Self::Fire => "bolt of fire",
            Self::Cold => "bolt of cold",
            Self::Lightning => "bolt of lightning",
            Self::Death => "death ray",
            Self::Sleep => "sleep ray",
            _ => "magic missile",
        }
    }

    /// Base price in zorkmids.
    pub fn cost(self) -> i32 {
        match self {
            _ if self <= Self::Nothing => 100,
            _ if self <= Self::UndeadTurning => 150,
            _ if self <= Self::Sleep => 175,
            _ if self <= Self::Teleportation => 200,
            _ => 500,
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
            _ => (50, 50),
        };
        if version < Version::V500 { before } else { since }
    }

    /// From 3.6.7 the wand of nothing asks for no direction in half of all games.
    pub fn aim(self) -> Aim {
        use Wand::*;
        match self {
            Light | Enlightenment | SecretDoorDetection | Stasis | CreateMonster | Wishing => Aim::None,
            Digging | MagicMissile | Cold | Fire | Lightning | Sleep | Death => Aim::Ray,
            _ => Aim::Beam,
        }
    }
}
