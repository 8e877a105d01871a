use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

/// How a terminal shows a monster or a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Glyph {
    /// Its character.
    pub symbol: char,
    /// Its colour.
    pub colour: Colour,
}

impl Glyph {
    /// The player's character.
    pub const HERO: Self = Self::new('@', Colour::White);

    /// A character in a colour.
    pub const fn new(symbol: char, colour: Colour) -> Self {
        Self { symbol, colour }
    }
}

/// The sixteen terminal colours.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Gray,
    Red,
    Green,
    Brown,
    Blue,
    Magenta,
    Cyan,
    Black,
    Dim,
    Orange,
    BrightGreen,
    Yellow,
    BrightBlue,
    BrightMagenta,
    BrightCyan,
    White,
}
