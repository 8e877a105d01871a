//! A board while it is being edited. It takes whatever a link holds, right or wrong.

use super::{Aim, Board, DIRECTIONS, Design, Entry, Square};
use crate::answer::{Text, append};
use crate::link::{Link, Param};
use crate::pieces;

/// What touching a square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Terrain, the hero or a digit.
    Letter(u8),
    Overlay,
    Aim,
}

#[derive(Clone, Debug)]
pub struct Sketch {
    pub design: &'static Design,
    /// Without the overlay's letter.
    pub board: Board,
    pub overlay: Vec<Square>,
    pub entries: Vec<Entry>,
    /// A square's name or a direction; empty if none is given.
    pub aim: String,
}

impl Sketch {
    pub fn read(design: &'static Design, link: &Link) -> Self {
        let board = Board::parse(&link.get(Design::PARAM).replace('…', "..."), design.columns, design.rows);
        let (entries, aim) = (Entry::list(&value(link, design.creatures)), value(link, design.aim.param()));
        let mut sketch = Self { design, board, overlay: Vec::new(), entries, aim };
        sketch.cover(&value(link, design.overlay.param));
        sketch
    }

    /// Finds the overlay, from its letter on the board and from the squares that are `listed`.
    fn cover(&mut self, listed: &str) {
        let (letter_of_overlay, mut named) = (self.design.overlay.ground.letter, Vec::new());
        for name in pieces::split(listed, ',') {
            if let Some(square) = Square::parse(name) {
                named.push(square);
            }
        }
        for cell in 0..self.board.letters.len() {
            let (square, letter) = (self.board.square(cell), self.board.letters[cell]);
            let holds = Board::is_creature(letter) || (letter == Board::FLOOR && letter_of_overlay == 0);
            if letter == letter_of_overlay {
                self.board.letters[cell] = Board::FLOOR;
            }
            if letter == letter_of_overlay || (holds && (listed == "all" || named.contains(&square))) {
                self.overlay.push(square);
            }
        }
    }

    /// The link with this sketch's inputs.
    pub fn write(&self, link: &Link) -> Link {
        let (mut board, mut listed, mut all) = (self.board.clone(), String::new(), true);
        let letter_of_overlay = self.design.overlay.ground.letter;
        for (cell, letter) in board.letters.iter_mut().enumerate() {
            let square = self.board.square(cell);
            let covered = self.overlay.contains(&square);
            if *letter == Board::FLOOR && letter_of_overlay != 0 {
                *letter = if covered { letter_of_overlay } else { Board::FLOOR };
            } else if covered {
                append(&mut listed, ",", square);
            } else {
                all &= *letter != Board::FLOOR && !Board::is_creature(*letter);
            }
        }
        let mut entries = String::new();
        for (at, entry) in self.entries.iter().enumerate() {
            entries += if at > 0 { "," } else { "" };
            entry.append_to(&mut entries);
        }
        let mut link = link.clone();
        link.set(Design::PARAM, &board.into_string());
        link.set(self.design.creatures.name, &entries);
        link.set(self.design.overlay.param.name, if all && listed.contains(',') { "all" } else { &listed });
        link.set(self.design.aim.param().name, &self.aim);
        link
    }

    /// The square aimed at, or the one beside the hero in the direction of aim.
    pub fn target(&self) -> Option<Square> {
        let direction = DIRECTIONS.iter().find(|direction| direction.0 == self.aim);
        direction.map(|&(_, dx, dy)| self.board.hero().step(dx, dy)).or_else(|| Square::parse(&self.aim))
    }

    /// Whether a letter is terrain, the hero or a digit that has an entry.
    pub fn can_paint(&self, letter: u8) -> bool {
        let described = Board::entry(letter).is_some_and(|entry| entry < self.entries.len());
        described || letter == Board::HERO || self.design.terrain(letter).is_some()
    }

    /// Whether a square already has what a brush paints, so that a stroke from it should erase.
    pub fn has(&self, square: Square, brush: Brush) -> bool {
        match brush {
            Brush::Letter(letter) => {
                letter != Board::HERO
                    && letter != Board::FLOOR
                    && self.board.cell(square).is_some()
                    && self.board.at(square) == letter
            }
            Brush::Overlay => self.overlay.contains(&square),
            Brush::Aim => matches!(self.design.aim, Aim::Square(_)) && self.target() == Some(square),
        }
    }

    /// Paints a square, growing the board if it lies outside. The only hero is never painted over.
    pub fn paint(&mut self, square: Square, brush: Brush) {
        let (old, hero) = (self.board.at(square), self.board.hero());
        match brush {
            Brush::Aim => self.aim_at(square),
            Brush::Overlay => {
                self.board.set(square, if Board::is_creature(old) { old } else { Board::FLOOR });
                self.overlay.push(square);
            }
            Brush::Letter(letter) => {
                if letter == Board::HERO {
                    self.replace(&|old| if old == Board::HERO { Board::FLOOR } else { old });
                }
                // Floor takes a creature off its water before it takes the water.
                let lifts_creature = letter == Board::FLOOR && Board::entry(old).is_some();
                if !Board::is_creature(letter) && !lifts_creature {
                    self.uncover(square);
                }
                if letter == Board::HERO || old != Board::HERO || square != hero {
                    self.board.set(square, letter);
                }
            }
        }
    }

    /// Takes away what a brush paints, if the square has it.
    pub fn erase(&mut self, square: Square, brush: Brush) {
        match brush {
            _ if !self.has(square, brush) => {}
            Brush::Letter(_) => self.board.set(square, Board::FLOOR),
            Brush::Overlay => self.uncover(square),
            Brush::Aim => self.aim.clear(),
        }
    }

    /// Moves a creature to a square that is floor or outside the board. Returns whether it did.
    pub fn carry(&mut self, from: Square, to: Square) -> bool {
        let letter = self.board.at(from);
        let moves = Board::is_creature(letter)
            && (self.board.at(to) == Board::FLOOR || self.board.cell(to).is_none());
        if moves {
            self.board.set(from, Board::FLOOR);
            self.board.set(to, letter);
            if self.has(from, Brush::Aim) {
                self.aim_at(to);
            }
        }
        moves
    }

    /// Removes an entry and its creatures, and renumbers those after it.
    pub fn dismiss(&mut self, entry: usize) {
        if entry < self.entries.len() {
            self.entries.remove(entry);
        }
        self.replace(&|letter| match Board::entry(letter) {
            Some(other) if other == entry => Board::FLOOR,
            Some(other) if other > entry => letter - 1,
            _ => letter,
        });
    }

    fn uncover(&mut self, square: Square) {
        self.overlay.retain(|covered| *covered != square);
    }

    fn replace(&mut self, change: &dyn Fn(u8) -> u8) {
        self.board.letters.iter_mut().for_each(|letter| *letter = change(*letter));
    }

    fn aim_at(&mut self, square: Square) {
        let hero = self.board.hero();
        let (dx, dy) = (square.x - hero.x, square.y - hero.y);
        // A component counts when it is more than two fifths of the other, which is near tan 22.5°.
        let step = |this: i32, other: i32| if 5 * this.abs() > 2 * other.abs() { this.signum() } else { 0 };
        let Some(direction) = DIRECTIONS.iter().find(|d| (d.1, d.2) == (step(dx, dy), step(dy, dx))) else {
            return;
        };
        self.aim = match self.design.aim {
            Aim::Square(_) => square.into_string(),
            Aim::Direction(_) => direction.0.into(),
        };
    }
}

/// An input's canonical text, or its default; as it was typed if it is faulty.
fn value(link: &Link, param: &Param) -> String {
    let typed = link.get(param.name);
    let text = param.read(link.game, &typed).unwrap_or(typed);
    if text.is_empty() { param.default.into() } else { text }
}
