//! Boards in links: `board=h.12-..x1`, rows from the top joined by `-`. It knows no game.
//!
//! A tool describes its board in a [`Design`], which reads the link and drives the editor. The
//! editor changes a [`Sketch`].

mod design;
mod entry;
mod sketch;

pub use design::{Aim, Design, Field, Overlay, PasteReader, Pasted, Terrain};
pub use entry::Entry;
pub use sketch::{Brush, Sketch};

use std::fmt;

/// The eight directions, clockwise from north, with their steps.
pub const DIRECTIONS: [(&str, i32, i32); 8] = [
    ("n", 0, -1),
    ("ne", 1, -1),
    ("e", 1, 0),
    ("se", 1, 1),
    ("s", 0, 1),
    ("sw", -1, 1),
    ("w", -1, 0),
    ("nw", -1, -1),
];

/// A column and a row, from 0. It prints as its name: `a1` is top left, and `aa` follows `z`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Square {
    pub x: i32,
    pub y: i32,
}

impl Square {
    pub fn parse(name: &str) -> Option<Self> {
        let (column, row) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
        let add = |x: i32, letter: u8| x * 26 + i32::from(letter.to_ascii_lowercase() - b'a') + 1;
        let x = matches!(column.len(), 1 | 2).then(|| column.bytes().fold(0, add))?;
        let y = row.trim().parse::<i32>().ok().filter(|row| (1..1000).contains(row))?;
        Some(Self { x: x - 1, y: y - 1 })
    }

    pub fn step(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy }
    }

    /// The letters of its column.
    pub fn column(self) -> String {
        let letter = |at: i32| char::from(b'a' + at.rem_euclid(26) as u8);
        let mut name = if self.x < 26 { String::new() } else { letter(self.x / 26 - 1).into() };
        name.push(letter(self.x));
        name
    }
}

crate::answer::displayed!(Square);

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.column(), self.y + 1)
    }
}

/// A rectangle of letters, with wall all round. It prints in its shortest form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub width: i32,
    pub height: i32,
    /// Row by row from the top left. The digits `1` to `9` are creatures.
    pub letters: Vec<u8>,
}

impl Board {
    pub const FLOOR: u8 = b'.';
    pub const WALL: u8 = b'x';
    pub const HERO: u8 = b'h';

    /// Reads rows without judging them, up to a size, and pads short ones with floor.
    pub fn parse(text: &str, columns: i32, rows: i32) -> Self {
        let mut board = Self::default();
        for (row, y) in text.split('-').zip(0..rows) {
            board.include(Square { x: 0, y });
            for (letter, x) in row.bytes().zip(0..columns) {
                board.set(Square { x, y }, letter.to_ascii_lowercase());
            }
        }
        board
    }

    /// A square's place in [`letters`](Self::letters), which is also its cell in a scene.
    pub fn cell(&self, square: Square) -> Option<usize> {
        let inside = (0..self.width).contains(&square.x) && (0..self.height).contains(&square.y);
        inside.then(|| (square.y * self.width + square.x) as usize)
    }

    pub fn square(&self, cell: usize) -> Square {
        Square { x: cell as i32 % self.width, y: cell as i32 / self.width }
    }

    pub fn at(&self, square: Square) -> u8 {
        self.cell(square).map_or(Self::WALL, |cell| self.letters[cell])
    }

    /// Sets a square, growing the board with floor to hold it.
    pub fn set(&mut self, square: Square, letter: u8) {
        self.include(square);
        if let Some(cell) = self.cell(square) {
            self.letters[cell] = letter;
        }
    }

    fn include(&mut self, square: Square) {
        if square.x >= self.width {
            let mut letters = Vec::new();
            for row in self.letters.chunks(self.width.max(1) as usize) {
                letters.extend_from_slice(row);
                letters.resize(letters.len() + (square.x + 1 - self.width) as usize, Self::FLOOR);
            }
            (self.width, self.letters) = (square.x + 1, letters);
        }
        self.height = self.height.max(square.y + 1);
        self.letters.resize((self.width * self.height) as usize, Self::FLOOR);
    }

    /// Every square with its letter, in reading order.
    pub fn squares(&self) -> Vec<(Square, u8)> {
        self.letters.iter().enumerate().map(|(cell, &letter)| (self.square(cell), letter)).collect()
    }

    /// Where the hero stands; a checked board has exactly one.
    pub fn hero(&self) -> Square {
        let cell = self.letters.iter().position(|&letter| letter == Self::HERO);
        cell.map_or(Square::default(), |cell| self.square(cell))
    }

    /// Which entry of the list of creatures a letter stands for, if it is a digit.
    pub fn entry(letter: u8) -> Option<usize> {
        matches!(letter, b'1'..=b'9').then(|| usize::from(letter - b'1'))
    }

    pub fn is_creature(letter: u8) -> bool {
        letter == Self::HERO || Self::entry(letter).is_some()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = || self.letters.chunks(self.width.max(1) as usize);
        // One row must show the width.
        let width_shows = rows().any(|row| row.last() != Some(&Self::FLOOR));
        let mut text = String::new();
        for (y, mut row) in rows().enumerate() {
            if y > 0 {
                text.push('-');
            }
            while row.len() > 1 && row.last() == Some(&Self::FLOOR) && (width_shows || y > 0) {
                row = &row[..row.len() - 1];
            }
            text.extend(row.iter().map(|&letter| char::from(letter)));
        }
        out.write_str(&text)
    }
}
