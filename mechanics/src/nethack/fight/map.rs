use crate::odds::Glyph;
use std::ops::{Add, Neg};

/// A square, or a step between squares. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// In a king's moves.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self::new(self.x + step.x, self.y + step.y)
    }
}

impl Neg for Spot {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Floor,
    /// A corridor or a doorless doorway.
    Corridor,
    Wall,
    Rock,
    Door,
    Pool,
    Moat,
    Lava,
    /// Over a pool.
    Ice,
    /// Floor or wall. It is played as floor.
    Unseen,
}

impl Tile {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Rock)
    }

    pub const fn glyph(self) -> Glyph {
        const GLYPHS: [Glyph; 10] = [
            Glyph::new('·', "dim"),
            Glyph::new('#', "dim"),
            Glyph::new('|', "gray"),
            Glyph::new(' ', "dim"),
            Glyph::new('+', "brown"),
            Glyph::new('}', "blue"),
            Glyph::new('}', "blue"),
            Glyph::new('}', "red"),
            Glyph::new('·', "cyan"),
            Glyph::new('?', "dim"),
        ];
        GLYPHS[self as usize]
    }
}

/// The squares of a fight, row by row.
#[derive(Clone, Debug)]
pub struct Map {
    pub width: i32,
    pub tiles: Vec<Tile>,
    /// Wall all round, rather than open floor.
    pub walled: bool,
}

impl Map {
    pub fn contains(&self, at: Spot) -> bool {
        (0..self.width).contains(&at.x) && at.y >= 0 && at.y * self.width < self.tiles.len() as i32
    }

    /// A square's position in the scene; beyond any scene if it is off the map.
    pub fn cell(&self, at: Spot) -> u16 {
        if self.contains(at) { (at.y * self.width + at.x) as u16 } else { u16::MAX }
    }

    pub fn spot(&self, cell: usize) -> Spot {
        Spot::new(cell as i32 % self.width, cell as i32 / self.width)
    }

    pub fn has_unseen(&self) -> bool {
        self.tiles.contains(&Tile::Unseen)
    }

    /// As it is before the first zap.
    pub fn tile(&self, at: Spot) -> Tile {
        let beyond = if self.walled { Tile::Wall } else { Tile::Floor };
        self.tiles.get(usize::from(self.cell(at))).copied().unwrap_or(beyond)
    }
}
