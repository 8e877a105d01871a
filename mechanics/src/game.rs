use crate::link::{Tool, spelling};
use crate::{gnollhack, nethack, remixed};

/// A game at one version: the first folder of every link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Game {
    NetHack343,
    NetHack367,
    NetHack500,
    GnollHack,
    Remixed,
}

/// Folder, name, version, and what else people call it.
const NAMES: [(&str, &str, &str, &str); 5] = [
    ("nethack-3.4.3", "NetHack 3.4.3", "3.4.3", "nethack343 nethack34 nh343 343 34"),
    ("nethack-3.6.7", "NetHack 3.6.7", "3.6.7", "nethack367 nethack36 nh367 367 36"),
    (
        "nethack-5.0.0",
        "NetHack 5.0.0",
        "5.0.0",
        "nethack500 nethack50 nethack5 nethack37 nethack370 nethack 500 50 37 370",
    ),
    ("gnollhack", "GnollHack", "4.3.0", "gnollhack"),
    ("remixed", "Remixed Dungeon", "32.4", "remixed remixeddungeon pixel"),
];

impl Game {
    pub const ALL: [Self; 5] =
        [Self::NetHack343, Self::NetHack367, Self::NetHack500, Self::GnollHack, Self::Remixed];
    pub const NETHACKS: [Self; 3] = [Self::NetHack343, Self::NetHack367, Self::NetHack500];

    pub fn slug(self) -> &'static str {
        NAMES[self as usize].0
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn version(self) -> &'static str {
        NAMES[self as usize].2
    }

    /// Reads `nethack-3.6.7`, `NetHack 3.6` or `3.6`. 3.7 was 5.0's name in development.
    pub fn find(text: &str) -> Option<Self> {
        // A bare number needs its dot, or any folder called `50` would be a game.
        let numeral = text.bytes().all(|letter| letter.is_ascii_digit());
        let typed = spelling::slug(text);
        let named = |game: &Self| NAMES[*game as usize].3.split(' ').any(|name| spelling::same(name, &typed));
        Self::ALL.into_iter().find(named).filter(|_| !numeral)
    }

    /// The other versions of the same game.
    pub fn other_versions(self) -> Vec<Self> {
        Self::NETHACKS.into_iter().filter(|other| *other != self && self <= Self::NetHack500).collect()
    }

    /// Its calculators and reference pages, in the order of the menu.
    pub fn tools(self) -> &'static [&'static Tool] {
        match self {
            Self::GnollHack => gnollhack::TOOLS,
            Self::Remixed => remixed::TOOLS,
            _ => nethack::TOOLS,
        }
    }
}
