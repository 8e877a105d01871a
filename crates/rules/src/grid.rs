use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{IntoStaticStr, VariantArray};

/// A column and a row, from 0 at the top left.
///
/// It prints as its name: `a1` is the top left, and `aa` follows `z`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Square {
    /// Grows to the east.
    pub x: i32,
    /// Grows to the south.
    pub y: i32,
}

impl Square {
    /// The square at a column and a row.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Reads a name such as `c4`.
    pub fn parse(name: &str) -> Option<Self> {
        let (column, row) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
        let add_letter = |x: i32, letter: u8| x * 26 + i32::from(letter.to_ascii_lowercase() - b'a') + 1;
        let x = matches!(column.len(), 1 | 2).then(|| column.bytes().fold(0, add_letter))?;
        let y = row.trim().parse::<i32>().ok().filter(|row| (1..1000).contains(row))?;
        Some(Self::new(x - 1, y - 1))
    }

    /// The square so many columns and rows away.
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// Its neighbour in a direction.
    pub const fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }

    /// The squares in a direction from it, without end.
    pub fn line(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.step(direction)), move |square| Some(square.step(direction)))
    }

    /// In a king's moves.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The letters of its column.
    pub fn column(self) -> String {
        let letter = |index: i32| char::from(b'a' + index.rem_euclid(26) as u8);
        let first = (self.x >= 26).then(|| letter(self.x / 26 - 1));
        first.into_iter().chain([letter(self.x)]).collect()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.column(), self.y + 1)
    }
}

/// The eight directions, clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

impl Direction {
    /// The change of column and of row in one step.
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::N => (0, -1),
            Self::NE => (1, -1),
            Self::E => (1, 0),
            Self::SE => (1, 1),
            Self::S => (0, 1),
            Self::SW => (-1, 1),
            Self::W => (-1, 0),
            Self::NW => (-1, -1),
        }
    }

    /// The direction of a step to a neighbour.
    pub fn of_delta(dx: i32, dy: i32) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|direction| direction.delta() == (dx, dy))
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        Self::VARIANTS[(self as usize + 4) % 8]
    }
}

/// What a square is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Terrain {
    /// Open floor.
    #[default]
    Floor,
    /// A corridor or a doorless doorway.
    Corridor,
    /// A wall.
    Wall,
    /// Solid rock.
    Rock,
    /// A closed door.
    Door,
    /// A pool, or shallow water.
    Pool,
    /// A moat.
    Moat,
    /// Lava.
    Lava,
    /// Ice over a pool.
    Ice,
    /// Tall grass.
    Grass,
    /// Floor or wall: the player has not seen which. It is played as floor.
    Unseen,
}

impl Terrain {
    /// Whether it is wall or rock.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Rock)
    }
}
