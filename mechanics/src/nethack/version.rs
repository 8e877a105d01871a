use crate::{Game, Question};

/// Versions are ordered, so a rule branches with `version >= Version::V367`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Version {
    V343,
    V367,
    V500,
}

impl Version {
    pub const ALL: [Self; 3] = [Self::V343, Self::V367, Self::V500];

    #[inline(never)]
    pub fn of(question: &Question) -> Self {
        question.game().into()
    }

    pub fn game(self) -> Game {
        Game::NETHACKS[self as usize]
    }

    /// Reads a table's `3.4.3`, `3.6.7` or `5.0.0`; an empty cell is the oldest.
    pub fn from_cell(cell: &str) -> Self {
        *Self::ALL.iter().find(|version| version.game().version() == cell).unwrap_or(&Self::V343)
    }
}

impl From<Game> for Version {
    fn from(game: Game) -> Self {
        match game {
            Game::NetHack343 => Self::V343,
            Game::NetHack367 => Self::V367,
            _ => Self::V500,
        }
    }
}
