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

use crate::answer::Text;
use crate::pieces;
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
        let mut name = String::new();
        if self.x >= 26 {
            name.push(letter(self.x / 26 - 1));
        }
        name.push(letter(self.x));
        name
    }
}

impl Text for Square {
    fn append_to(self, text: &mut String) {
        self.column().append_to(text);
        (self.y + 1).append_to(text);
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.into_string())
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
        for (row, y) in pieces::split(text, '-').iter().zip(0..rows) {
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
            let (old, width) = (self.width as usize, square.x as usize + 1);
            let mut letters = vec![Self::FLOOR; width * self.height as usize];
            for (cell, &letter) in self.letters.iter().enumerate() {
                letters[cell / old * width + cell % old] = letter;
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

impl Text for &Board {
    fn append_to(self, text: &mut String) {
        // A row leaves out the floor at its end, but one row must show the width.
        let last = |y| (1..self.width).rfind(|&x| self.at(Square { x, y }) != Board::FLOOR).unwrap_or(0);
        let width_shows = (0..self.height).any(|y| last(y) + 1 == self.width);
        for y in 0..self.height {
            if y > 0 {
                text.push('-');
            }
            for x in 0..if width_shows || y > 0 { self.width.min(last(y) + 1) } else { self.width } {
                text.push(self.at(Square { x, y }).into());
            }
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.into_string())
    }
}
