//! Squares and directions in links.

use crate::Game;
use crate::param::{Change, Choice, Choose, Fault, Kind, One, Syntax, items};
use crate::text::format::quote;
use itertools::Itertools;
use strum::VariantArray;
use zapwise_rules::{Direction, Square};

/// The size of a tool's largest board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: i32,
    pub rows: i32,
}

impl Size {
    pub fn contains(self, square: Square) -> bool {
        (0..self.columns).contains(&square.x) && (0..self.rows).contains(&square.y)
    }

    fn square(self, text: &str) -> Result<Square, Fault> {
        let last = Square::new(self.columns - 1, self.rows - 1);
        let refusal = |what: &str| Fault::invalid(format!("{} is {what}; give a1 to {last}", quote(text)));
        let square = Square::parse(text).ok_or_else(|| refusal("no square"))?;
        if !self.contains(square) {
            let nearest = Square::new(square.x.min(last.x), square.y.min(last.y)).to_string();
            return Err(refusal("beyond the largest board").offer(&nearest, Change::Value(nearest.clone())));
        }
        Ok(square)
    }
}

/// A square of the largest board, by name.
#[derive(Clone, Copy, Debug)]
pub struct OneSquare(pub Size);

impl Syntax for OneSquare {
    type Value = Square;

    fn parse(&self, text: &str, _: Game) -> Result<Square, Fault> {
        self.0.square(text)
    }

    fn print(&self, square: &Square) -> String {
        square.to_string()
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Edited
    }
}

/// A part of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Area {
    All,
    /// In reading order.
    Squares(Vec<Square>),
}

impl Default for Area {
    fn default() -> Self {
        Self::Squares(Vec::new())
    }
}

impl Area {
    pub fn contains(&self, square: Square) -> bool {
        match self {
            Self::All => true,
            Self::Squares(squares) => squares.contains(&square),
        }
    }
}

/// Squares of the largest board, by name, or `all`.
#[derive(Clone, Copy, Debug)]
pub struct Squares(pub Size);

impl Syntax for Squares {
    type Value = Area;

    fn parse(&self, text: &str, _: Game) -> Result<Area, Fault> {
        let list = text.split([',', ' ']).filter(|item| !item.is_empty()).join(",");
        let (all, names): (Vec<&str>, Vec<&str>) =
            items(&list).partition(|item| item.eq_ignore_ascii_case("all"));
        let read = |name| self.0.square(name).map_err(|fault| fault.within(&list, name));
        let mut squares: Vec<Square> = names.into_iter().map(read).try_collect()?;
        squares.sort_by_key(|square| (square.y, square.x));
        squares.dedup();
        Ok(if all.is_empty() { Area::Squares(squares) } else { Area::All })
    }

    fn print(&self, area: &Area) -> String {
        match area {
            Area::All => "all".into(),
            Area::Squares(squares) => squares.iter().join(","),
        }
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Edited
    }

    fn is_list(&self) -> bool {
        true
    }
}

pub fn direction_name(direction: Direction) -> &'static str {
    match direction {
        Direction::N => "north",
        Direction::NE => "north-east",
        Direction::E => "east",
        Direction::SE => "south-east",
        Direction::S => "south",
        Direction::SW => "south-west",
        Direction::W => "west",
        Direction::NW => "north-west",
    }
}

pub fn arrow(direction: Direction) -> char {
    match direction {
        Direction::N => '↑',
        Direction::NE => '↗',
        Direction::E => '→',
        Direction::SE => '↘',
        Direction::S => '↓',
        Direction::SW => '↙',
        Direction::W => '←',
        Direction::NW => '↖',
    }
}

impl Choose for Direction {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn choice(self) -> Choice {
        let aliases: &[&str] = match self {
            Self::NE => &["northeast"],
            Self::SE => &["southeast"],
            Self::SW => &["southwest"],
            Self::NW => &["northwest"],
            Self::N | Self::E | Self::S | Self::W => &[],
        };
        Choice { name: Some(direction_name(self)), aliases, ..Choice::new(self.into()) }
    }
}

/// One of the eight directions, set on the board.
#[derive(Clone, Copy, Debug)]
pub struct Compass;

impl Syntax for Compass {
    type Value = Direction;

    fn parse(&self, text: &str, game: Game) -> Result<Direction, Fault> {
        One(Direction::all).parse(text, game)
    }

    fn print(&self, direction: &Direction) -> String {
        One(Direction::all).print(direction)
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Edited
    }
}
