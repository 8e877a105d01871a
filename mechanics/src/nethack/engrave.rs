//! What engraving with a wand shows (`engrave.c:doengrave`).

use super::dice::D;
use super::{Version, Wand};

/// Turns of blindness from engraving with lightning.
pub const FLASH_BLINDNESS: D = D(1, 50);

crate::choices! {
    /// What the player can tell from one engraving.
    pub enum Engraving {
        Silent = "silent",
        Vanishes = "vanishes",
        BugsStop = "bugs-stop",
        BugsSlow = "bugs-slow",
        BugsSpeed = "bugs-speed",
        IceCubes = "ice-cubes",
        BulletHoles = "bullet-holes",
        Fights = "fights",
        Changes = "changes",
        /// An empty wand, from 3.6.7.
        WornOut = "worn-out",
        /// The game identifies the wand.
        NamesItself = "names-itself",
    }
}

/// How the engraving is done. The default is the best test: sighted, over writing in the dust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setting {
    pub blind: bool,
    /// Nothing is written there yet.
    pub bare: bool,
}

impl Engraving {
    /// With a charged wand. Secret door detection is taken to have nothing to find.
    pub fn of(wand: Wand, version: Version, setting: Setting) -> Self {
        use Wand::*;
        match wand {
            Digging | Fire | Lightning | Enlightenment | Wishing => Self::NamesItself,
            SecretDoorDetection if version >= Version::V500 => Self::NamesItself,
            Striking => Self::Fights,
            _ if setting.blind => Self::Silent,
            Light | CreateMonster => Self::NamesItself,
            Sleep | Death => Self::BugsStop,
            SlowMonster => Self::BugsSlow,
            SpeedMonster => Self::BugsSpeed,
            Cold => Self::IceCubes,
            MagicMissile => Self::BulletHoles,
            _ if setting.bare => Self::Silent,
            Cancellation | MakeInvisible | Teleportation => Self::Vanishes,
            Polymorph => Self::Changes,
            _ => Self::Silent,
        }
    }

    /// With an empty wand.
    pub fn when_empty(version: Version) -> Self {
        if version >= Version::V367 { Self::WornOut } else { Self::Silent }
    }

    /// The game's words on an ordinary floor; empty where there are none or each wand has its own.
    pub fn message(self) -> &'static str {
        match self {
            Self::Vanishes => "The engraving on the floor vanishes!",
            Self::BugsStop => "The bugs on the floor stop moving!",
            Self::BugsSlow => "The bugs on the floor slow down!",
            Self::BugsSpeed => "The bugs on the floor speed up!",
            Self::IceCubes => "A few ice cubes drop from the wand.",
            Self::BulletHoles => "The floor is riddled by bullet holes!",
            Self::Fights => "The wand unsuccessfully fights your attempt to write!",
            Self::Changes => "The engraving now reads: \"…\".",
            Self::WornOut => "The wand is too worn out to engrave.",
            Self::Silent | Self::NamesItself => "",
        }
    }
}

/// What the game prints for a charged wand; empty if nothing. Digging, fire and lightning first
/// say "This … is a wand of …!" if they are not known yet.
pub fn message(wand: Wand, version: Version, setting: Setting) -> &'static str {
    match (Engraving::of(wand, version, setting), wand, setting.blind) {
        (result, ..) if result != Engraving::NamesItself => result.message(),
        (_, Wand::Digging, false) => "Gravel flies up from the floor.",
        (_, Wand::Digging, true) => "You hear drilling!",
        (_, Wand::Fire, false) => "Flames fly from the wand.",
        (_, Wand::Fire, true) => "You feel the wand heat up.",
        (_, Wand::Lightning, false) => "Lightning arcs from the wand.",
        (_, Wand::Lightning, true) => "You hear crackling!",
        (_, Wand::Light, _) => "A lit field surrounds you!",
        (_, Wand::Enlightenment, _) => "You feel self-knowledgeable...",
        (_, Wand::Wishing, _) => "You may wish for an object.",
        (_, Wand::SecretDoorDetection, _) => "You don't find anything.",
        _ => "",
    }
}
