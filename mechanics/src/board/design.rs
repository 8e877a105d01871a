//! A tool's description of its board, and the readers of the parameters that go with it.

use super::{Board, Entry, Square};
use crate::Game;
use crate::fill;
use crate::link::{Fault, Kind, Options, Param, Question, read_number, spelling};
use crate::odds::Glyph;

/// Declared once, as the [`Kind::Board`] of the parameter `board`. The editor takes over the
/// parameters that it names from the form.
#[derive(Debug)]
pub struct Design {
    /// The largest board.
    pub columns: i32,
    pub rows: i32,
    /// Floor (`.`) and wall (`x`) first. Each is a brush.
    pub terrain: &'static [Terrain],
    /// Entry n describes digit n: a [`Kind::Entries`] whose reader calls [`Self::read_entry`].
    pub creatures: &'static Param,
    /// What the game calls one: "mob", "monster".
    pub noun: &'static str,
    /// The kind that a new entry starts as.
    pub newcomer: &'static str,
    /// The numbers that may follow an entry's kind, in order.
    pub fields: &'static [Field],
    /// The words that may follow them, separated by spaces.
    pub tags: &'static str,
    pub overlay: Overlay,
    pub aim: Aim,
    /// Ready-made fights: a name and a query each.
    pub fights: &'static [(&'static str, &'static str)],
    pub paste: Option<PasteReader>,
}

#[derive(Debug)]
pub struct Terrain {
    pub letter: u8,
    pub name: &'static str,
    pub glyph: Glyph,
}

#[derive(Debug)]
pub struct Field {
    pub label: &'static str,
    pub min: i32,
    pub max: i32,
}

/// Ground that can lie under a creature, such as water or corridor.
#[derive(Debug)]
pub struct Overlay {
    /// A [`Kind::List`] of its squares, or `all`, whose reader calls [`Design::read_squares`].
    pub param: &'static Param,
    /// Its brush. If the letter is also among the design's terrain, empty squares are written with
    /// that letter and only those under a creature are listed; otherwise give 0.
    pub ground: Terrain,
}

#[derive(Clone, Copy, Debug)]
pub enum Aim {
    /// A parameter that names a square; its reader calls [`Design::read_square`].
    Square(&'static Param),
    /// A parameter that names one of the [`DIRECTIONS`](super::DIRECTIONS).
    Direction(&'static Param),
}

/// Reads a pasted screen. Where it cannot tell what something is, it asks; the editor calls it
/// again with the option picked for each question so far.
pub type PasteReader = fn(text: &str, Game, replies: &[usize]) -> Result<Pasted, Fault>;

#[derive(Clone, Debug, PartialEq)]
pub enum Pasted {
    /// A question and its options, as plain text.
    Ask(String, Vec<String>),
    /// Inputs to set, as for [`Link::with`](crate::Link::with): an empty value removes one.
    Query(String),
}

impl Aim {
    pub fn param(self) -> &'static Param {
        let (Self::Square(param) | Self::Direction(param)) = self;
        param
    }
}

impl Design {
    /// The name of every board's parameter.
    pub const PARAM: &str = "board";

    /// The board of a question and the entry of each digit; a fault if a digit has none.
    pub fn lay_out(&self, question: &Question) -> Result<(Board, Vec<Entry>), Fault> {
        let board = Board::parse(&question.link.get(Self::PARAM), self.columns, self.rows);
        let entries: Vec<Entry> = question.items(self.creatures).into_iter().map(Entry::parse).collect();
        for (square, letter) in board.squares() {
            if let Some(entry) = Board::entry(letter).filter(|&entry| entry >= entries.len()) {
                let template = "the {} on {} is not described; list a {} for each digit up to {}";
                let message = fill!(template, entry + 1, square, self.noun, entry + 1);
                return Err(Fault::new(self.creatures, message));
            }
        }
        Ok((board, entries))
    }

    /// Whether the question lists a square in its overlay.
    pub fn overlaid(&self, question: &Question, square: Square) -> bool {
        question.lists(self.overlay.param, "all") || question.lists(self.overlay.param, &square.to_string())
    }

    /// The kinds of creature.
    pub fn kinds(&self) -> Options {
        match self.creatures.kind {
            Kind::Entries(options, _) => options,
            _ => Options::Words(self.newcomer),
        }
    }

    pub fn terrain(&self, letter: u8) -> Option<&'static Terrain> {
        self.terrain.iter().find(|terrain| terrain.letter == letter)
    }

    /// The canonical text of a board.
    pub fn read_board(&self, text: &str) -> Result<String, Fault> {
        // Phones turn three dots into an ellipsis.
        let text = text.replace('…', "...");
        let refuse = |message: String| Err(Fault::says(message));
        let known =
            |letter: u8| Board::is_creature(letter) || self.terrain(letter).is_some() || letter == b'-';
        if let Some(odd) =
            text.chars().find(|letter| !letter.is_ascii() || !known(letter.to_ascii_lowercase() as u8))
        {
            let mut legend = String::new();
            for terrain in self.terrain {
                legend += &fill!("{} for {}, ", char::from(terrain.letter), terrain.name);
            }
            let template = "\"{}\" is no square; use {}h for the hero, 1 to 9 for a {} and - between rows";
            return refuse(fill!(template, odd, legend, self.noun));
        }
        let (rows, columns) = (text.split('-').count(), text.split('-').map(str::len).max().unwrap_or(0));
        for (count, limit, unit) in [(rows, self.rows, "rows"), (columns, self.columns, "columns")] {
            if count > limit as usize {
                return refuse(fill!("{} {} are too many; the most is {}", count, unit, limit));
            }
        }
        let board = Board::parse(&text, self.columns, self.rows);
        match board.letters.iter().filter(|&&letter| letter == Board::HERO).count() {
            0 => refuse("there is no hero; mark your square with h".into()),
            1 => Ok(board.to_string()),
            heroes => refuse(fill!("there are {} heroes; mark only one square with h", heroes)),
        }
    }

    /// The canonical text of one entry of [`creatures`](Self::creatures).
    pub fn read_entry(&self, text: &str, game: Game) -> Result<String, Fault> {
        let mut entry = Entry::parse(text);
        // A fix for one part keeps the others.
        let within = |mut fault: Fault, part: &str| {
            for fix in &mut fault.fixes {
                if let Some(value) = fix.target.strip_prefix('=') {
                    let parts: Vec<&str> =
                        text.split(':').map(|old| if old.trim() == part { value } else { old }).collect();
                    fix.target = fill!("={}", parts.join(":"));
                }
            }
            fault
        };
        entry.kind =
            self.kinds().read(game, &entry.kind).map_err(|fault| within(fault, &entry.kind))?.slug.into();
        for (at, number) in entry.numbers.iter_mut().enumerate().filter(|number| !number.1.is_empty()) {
            let field = self
                .fields
                .get(at)
                .ok_or_else(|| Fault::says(Fault::quote(text) + " has too many numbers"))?;
            let read = read_number(number, field.min, field.max).map_err(|mut fault| {
                fault.message = fill!("{} {}", field.label, fault.message);
                within(fault, number)
            });
            *number = read?.to_string();
        }
        let mut tags = Vec::new();
        for tag in &entry.tags {
            tags.push(Options::Words(self.tags).read(game, tag).map_err(|fault| within(fault, tag))?.slug);
        }
        entry.tags = self.tags.split(' ').filter(|tag| tags.contains(tag)).map(String::from).collect();
        Ok(entry.to_string())
    }

    /// The canonical name of a square of the largest board.
    pub fn read_square(&self, text: &str) -> Result<String, Fault> {
        let last = Square { x: self.columns - 1, y: self.rows - 1 };
        let refusal =
            |what: &str| Fault::says(fill!("{} is {}; give a1 to {}", Fault::quote(text), what, last));
        let square = Square::parse(text).ok_or_else(|| refusal("no square"))?;
        let nearest = Square { x: square.x.min(last.x), y: square.y.min(last.y) }.to_string();
        if square.x > last.x || square.y > last.y {
            return Err(refusal("beyond the largest board").offer(&nearest, fill!("={}", &nearest)));
        }
        Ok(nearest)
    }

    /// The canonical text of an overlay: `all`, or squares in reading order.
    pub fn read_squares(&self, text: &str) -> Result<String, Fault> {
        let (mut squares, mut all) = (Vec::new(), false);
        for item in text.split([',', ' ']).filter(|item| !item.is_empty()) {
            if item.eq_ignore_ascii_case("all") {
                all = true;
            } else {
                squares.push(self.read_square(item)?);
            }
        }
        let place = |at: usize| {
            let square = Square::parse(&squares[at]).filter(|_| !squares[..at].contains(&squares[at]))?;
            Some(f64::from(square.y * self.columns + square.x))
        };
        let ordered: Vec<&str> =
            spelling::ranked(squares.len(), &place).iter().map(|&at| &*squares[at]).collect();
        Ok(if all { "all".into() } else { ordered.join(",") })
    }
}
