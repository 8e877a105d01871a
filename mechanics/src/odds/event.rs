/// Something that happens in an outcome. Cells are positions in the answer's scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// A message, with a number from which [`Experiment::word`](super::Experiment::word) fills
    /// in its names.
    Say(&'static str, i32),
    /// A ray, bolt or arc passes over a cell.
    Cross(u16, Glyph),
    /// The creature on a cell is struck, whether or not it is harmed.
    Hit(u16),
    /// Damage dealt; only sampled outcomes have it.
    Hurt(u16, i32),
    Dies(u16),
    /// A cell looks different from now on.
    Becomes(u16, Glyph),
}

/// A character in one of the sixteen terminal colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub symbol: char,
    /// An index into [`Glyph::COLOURS`].
    pub colour: u8,
}

impl Glyph {
    pub const COLOURS: [&str; 16] = [
        "gray",
        "red",
        "green",
        "brown",
        "blue",
        "magenta",
        "cyan",
        "black",
        "dim",
        "orange",
        "bright-green",
        "yellow",
        "bright-blue",
        "bright-magenta",
        "bright-cyan",
        "white",
    ];

    /// `colour` is one of [`Glyph::COLOURS`]; anything else is gray.
    pub const fn new(symbol: char, colour: &str) -> Self {
        let mut index = Self::COLOURS.len() - 1;
        while index > 0 && !Self::COLOURS[index].eq_ignore_ascii_case(colour) {
            index -= 1;
        }
        Self { symbol, colour: index as u8 }
    }

    pub fn colour_name(self) -> &'static str {
        Self::COLOURS[usize::from(self.colour) % Self::COLOURS.len()]
    }
}
