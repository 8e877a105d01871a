//! A tool's description of its board, and the readers of the parameters that go with it.

use super::{Board, Entry, Square};
use crate::Game;
use crate::answer::{Text, append};
use crate::link::{Fault, Kind, Options, Param, Question, read_number};
use crate::odds::Glyph;
use crate::{fill, pieces};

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
        let entries = Entry::list(question.text(self.creatures));
        for (cell, &letter) in board.letters.iter().enumerate() {
            if let Some(entry) = Board::entry(letter).filter(|&entry| entry >= entries.len()) {
                let template = "the {} on {} is not described; list a {} for each digit up to {}";
                let message = fill!(template, entry + 1, board.square(cell), self.noun, entry + 1);
                return Err(Fault::new(self.creatures, message));
            }
        }
        Ok((board, entries))
    }

    /// Whether the question lists a square in its overlay.
    pub fn overlaid(&self, question: &Question, square: Square) -> bool {
        let listed = question.text(self.overlay.param);
        listed == "all" || (!listed.is_empty() && question.lists(self.overlay.param, &square.into_string()))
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
        match self.flaw(&text) {
            Some(flaw) => Err(Fault::says(flaw)),
            None => Ok(Board::parse(&text, self.columns, self.rows).into_string()),
        }
    }

    /// What is wrong with a board's text, if anything.
    fn flaw(&self, text: &str) -> Option<String> {
        let (mut rows, mut columns, mut column, mut heroes) = (1, 0, 0, 0);
        for typed in text.chars() {
            let letter = if typed.is_ascii() { (typed as u8).to_ascii_lowercase() } else { 0 };
            if letter == b'-' {
                (rows, column) = (rows + 1, 0);
            } else if Board::is_creature(letter) || self.terrain(letter).is_some() {
                column += 1;
                columns = columns.max(column);
                heroes += i32::from(letter == Board::HERO);
            } else {
                let template =
                    "\"{}\" is no square; use {}, h for the hero, 1 to 9 for a {} and - between rows";
                return Some(fill!(template, typed, self.legend(), self.noun));
            }
        }
        let (template, count, most) = match heroes {
            _ if rows > self.rows => ("{} rows are too many; the most is {}", rows, self.rows),
            _ if columns > self.columns => ("{} columns are too many; the most is {}", columns, self.columns),
            0 => ("there is no hero; mark your square with h", 0, 1),
            1 => return None,
            _ => ("there are {} heroes; mark only one square with h", heroes, 1),
        };
        Some(fill!(template, count, most))
    }

    fn legend(&self) -> String {
        let mut legend = String::new();
        for terrain in self.terrain {
            append(&mut legend, ", ", fill!("{} for {}", char::from(terrain.letter), terrain.name));
        }
        legend
    }

    /// The canonical text of one entry of [`creatures`](Self::creatures).
    pub fn read_entry(&self, text: &str, game: Game) -> Result<String, Fault> {
        let (mut read, mut numbers, mut tags) = (String::new(), 0, 0);
        for part in pieces::split(text, ':') {
            let part = part.trim();
            let outcome = if read.is_empty() {
                self.kinds().read(game, part).map(|kind| read += kind.slug)
            } else if Entry::is_tag(part) {
                Options::Words(self.tags)
                    .read(game, part)
                    .map(|tag| tags |= pieces::bits(tag.slug, self.tags))
            } else {
                (read, numbers) = (read + ":", numbers + 1);
                self.read_field(numbers - 1, part, text, &mut read)
            };
            outcome.map_err(|fault| fault.within(text, ':', part))?;
        }
        while read.ends_with(':') {
            read.pop();
        }
        append(&mut read, ":", pieces::listed(tags, self.tags, ":"));
        Ok(read)
    }

    /// Adds one of an entry's numbers to what has been read of it, unless it is left out.
    fn read_field(&self, at: usize, number: &str, entry: &str, read: &mut String) -> Result<(), Fault> {
        match self.fields.get(at) {
            _ if number.is_empty() => Ok(()),
            None => Err(Fault::says(fill!("{} has too many numbers", Fault::quote(entry)))),
            Some(field) => read_number(number, field.min, field.max)
                .map(|number| number.append_to(read))
                .map_err(|mut fault| {
                    fault.message = fill!("{} {}", field.label, &fault.message);
                    fault
                }),
        }
    }

    /// The canonical name of a square of the largest board.
    pub fn read_square(&self, text: &str) -> Result<String, Fault> {
        self.square(text).map(Text::into_string)
    }

    fn square(&self, text: &str) -> Result<Square, Fault> {
        let last = Square { x: self.columns - 1, y: self.rows - 1 };
        let refusal =
            |what: &str| Fault::says(fill!("{} is {}; give a1 to {}", Fault::quote(text), what, last));
        let Some(square) = Square::parse(text) else { return Err(refusal("no square")) };
        let nearest = Square { x: square.x.min(last.x), y: square.y.min(last.y) };
        if square != nearest {
            return Err(refusal("beyond the largest board").offer(nearest, fill!("={}", nearest)));
        }
        Ok(square)
    }

    /// The canonical text of an overlay: `all`, or squares in reading order.
    pub fn read_squares(&self, text: &str) -> Result<String, Fault> {
        let (mut marked, mut all) = (Board::default(), false);
        for item in pieces::split(&text.replace(' ', ","), ',') {
            if item.eq_ignore_ascii_case("all") {
                all = true;
            } else if !item.is_empty() {
                marked.set(self.square(item)?, Board::WALL);
            }
        }
        let mut squares = String::from(if all { "all" } else { "" });
        for (cell, &letter) in marked.letters.iter().enumerate() {
            if letter == Board::WALL && !all {
                append(&mut squares, ",", marked.square(cell));
            }
        }
        Ok(squares)
    }
}
