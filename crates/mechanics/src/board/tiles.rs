use itertools::Itertools;
use std::fmt;
use zapwise_rules::{Square, Terrain};

/// A board has a digit for each entry in its list of creatures.
pub const MOST_ENTRIES: usize = 9;

/// How a terrain is written in a link.
pub const fn letter(terrain: Terrain) -> char {
    match terrain {
        Terrain::Floor => '.',
        Terrain::Wall => 'x',
        Terrain::Corridor => 'c',
        Terrain::Rock => 'r',
        Terrain::Door => 'd',
        Terrain::Pool => 'p',
        Terrain::Moat => 'm',
        Terrain::Lava => 'l',
        Terrain::Ice => 'i',
        Terrain::Grass => 'g',
        Terrain::Unseen => 'u',
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Occupant {
    Hero,
    /// By the index of its entry, below [`MOST_ENTRIES`].
    Creature(usize),
}

impl Occupant {
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'h' => Some(Self::Hero),
            _ => letter.to_digit(10)?.checked_sub(1).map(|entry| Self::Creature(entry as usize)),
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Hero => 'h',
            Self::Creature(entry) => char::from(b'1' + entry as u8),
        }
    }
}

/// What is on one square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub terrain: Terrain,
    pub occupant: Option<Occupant>,
}

impl From<Terrain> for Tile {
    fn from(terrain: Terrain) -> Self {
        Self { terrain, occupant: None }
    }
}

impl From<Occupant> for Tile {
    fn from(occupant: Occupant) -> Self {
        Self { terrain: Terrain::Floor, occupant: Some(occupant) }
    }
}

impl Tile {
    fn letter(self) -> char {
        self.occupant.map_or(letter(self.terrain), Occupant::letter)
    }
}

/// A rectangle of tiles, with wall all round. It prints in its shortest form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// From the top, all equally long.
    rows: Vec<Vec<Tile>>,
}

impl Board {
    /// Pads short rows with floor.
    pub fn from_rows(mut rows: Vec<Vec<Tile>>) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        for row in &mut rows {
            row.resize(width, Tile::default());
        }
        Self { rows }
    }

    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, Vec::len) as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// `None` outside the board.
    pub fn get(&self, square: Square) -> Option<Tile> {
        self.rows.get(usize::try_from(square.y).ok()?)?.get(usize::try_from(square.x).ok()?).copied()
    }

    pub fn occupant(&self, square: Square) -> Option<Occupant> {
        self.get(square)?.occupant
    }

    /// Sets a square, growing the board with floor to hold it. It never grows up or to the left.
    pub fn set(&mut self, square: Square, tile: impl Into<Tile>) {
        let (Ok(x), Ok(y)) = (usize::try_from(square.x), usize::try_from(square.y)) else { return };
        if self.get(square).is_none() {
            let width = self.width().max(square.x + 1) as usize;
            self.rows.resize(self.rows.len().max(y + 1), Vec::new());
            for row in &mut self.rows {
                row.resize(width, Tile::default());
            }
        }
        self.rows[y][x] = tile.into();
    }

    /// Every square with its tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Square, Tile)> {
        let rows = self.rows.iter().zip(0..);
        rows.flat_map(|(row, y)| row.iter().zip(0..).map(move |(&tile, x)| (Square::new(x, y), tile)))
    }

    /// The same board with every tile changed.
    pub fn map(&self, change: impl Fn(Square, Tile) -> Tile) -> Self {
        let mut board = self.clone();
        for (square, tile) in self.tiles() {
            board.rows[square.y as usize][square.x as usize] = change(square, tile);
        }
        board
    }

    /// Every square's terrain, in reading order.
    pub fn terrain(&self) -> Vec<Terrain> {
        self.tiles().map(|(_, tile)| tile.terrain).collect()
    }

    pub fn hero(&self) -> Option<Square> {
        self.tiles().find(|(_, tile)| tile.occupant == Some(Occupant::Hero)).map(|(square, _)| square)
    }

    /// Each creature but the hero, with the index of its entry, in reading order.
    pub fn creatures(&self) -> impl Iterator<Item = (Square, usize)> {
        self.tiles().filter_map(|(square, tile)| match tile.occupant? {
            Occupant::Creature(entry) => Some((square, entry)),
            Occupant::Hero => None,
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A row leaves out the floor at its end, but one row must show the width.
        let needed = |row: &[Tile]| {
            row.iter().rposition(|tile| tile.letter() != letter(Terrain::Floor)).map_or(1, |last| last + 1)
        };
        let width_shows = self.rows.iter().any(|row| needed(row) == row.len());
        let print = |(y, row): (usize, &Vec<Tile>)| {
            let length = if y == 0 && !width_shows { row.len() } else { needed(row) };
            row.iter().take(length).map(|tile| tile.letter()).collect::<String>()
        };
        write!(out, "{}", self.rows.iter().enumerate().map(print).format("-"))
    }
}
