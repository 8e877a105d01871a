use crate::text::spelling;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use zapwise_rules::nethack::Version;

/// A game at one version: the first folder of every link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray)]
pub enum Game {
    NetHack343,
    NetHack367,
    NetHack500,
    GnollHack,
    Remixed,
}

/// A game, with its versions taken together. Match on this to tell the games apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    NetHack(Version),
    GnollHack,
    Remixed,
}

impl From<Version> for Game {
    fn from(version: Version) -> Self {
        match version {
            Version::V343 => Self::NetHack343,
            Version::V367 => Self::NetHack367,
            Version::V500 => Self::NetHack500,
        }
    }
}

impl Game {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().expect("it is that long");

    pub fn family(self) -> Family {
        match self {
            Self::NetHack343 => Family::NetHack(Version::V343),
            Self::NetHack367 => Family::NetHack(Version::V367),
            Self::NetHack500 => Family::NetHack(Version::V500),
            Self::GnollHack => Family::GnollHack,
            Self::Remixed => Family::Remixed,
        }
    }

    /// Its version of NetHack, if it is one.
    pub fn nethack(self) -> Option<Version> {
        match self.family() {
            Family::NetHack(version) => Some(version),
            Family::GnollHack | Family::Remixed => None,
        }
    }

    /// Its folder in a link.
    pub fn slug(self) -> &'static str {
        match self {
            Self::NetHack343 => "nethack-3.4.3",
            Self::NetHack367 => "nethack-3.6.7",
            Self::NetHack500 => "nethack-5.0.0",
            Self::GnollHack => "gnollhack",
            Self::Remixed => "remixed",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::NetHack343 => "NetHack 3.4.3",
            Self::NetHack367 => "NetHack 3.6.7",
            Self::NetHack500 => "NetHack 5.0.0",
            Self::GnollHack => "GnollHack",
            Self::Remixed => "Remixed Dungeon",
        }
    }

    pub fn version(self) -> &'static str {
        match self {
            Self::NetHack343 => "3.4.3",
            Self::NetHack367 => "3.6.7",
            Self::NetHack500 => "5.0.0",
            Self::GnollHack => "4.3.0",
            Self::Remixed => "32.4",
        }
    }

    /// What people call it, without punctuation. 3.7 was 5.0's name in development.
    fn aliases(self) -> &'static [&'static str] {
        match self {
            Self::NetHack343 => &["nethack343", "nethack34", "nh343", "343", "34"],
            Self::NetHack367 => &["nethack367", "nethack36", "nh367", "367", "36"],
            Self::NetHack500 => &[
                "nethack500",
                "nethack50",
                "nethack5",
                "nethack37",
                "nethack370",
                "nethack",
                "500",
                "50",
                "37",
                "370",
            ],
            Self::GnollHack => &["gnollhack"],
            Self::Remixed => &["remixed", "remixeddungeon", "pixel"],
        }
    }

    /// Reads `nethack-3.6.7`, `NetHack 3.6` or `3.6`.
    pub fn find(text: &str) -> Option<Self> {
        // A bare number needs its dot, or any folder called `50` would be a game.
        if text.bytes().all(|letter| letter.is_ascii_digit()) {
            return None;
        }
        let typed = spelling::slug(text);
        Self::ALL.into_iter().find(|game| game.aliases().iter().any(|name| spelling::same(name, &typed)))
    }

    /// Whether they are the same game, at any two versions.
    pub fn is_related(self, other: Self) -> bool {
        std::mem::discriminant(&self.family()) == std::mem::discriminant(&other.family())
    }

    /// The other versions of the same game.
    pub fn other_versions(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&other| other != self && other.is_related(self))
    }
}
