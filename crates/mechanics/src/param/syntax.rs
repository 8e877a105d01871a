use super::{Change, Choice, Fault, Problem};
use crate::Game;
use crate::text::{format, spelling};

/// How the values of a parameter are written in a link.
pub trait Syntax: Copy + Sync + 'static {
    type Value: PartialEq;

    /// Reads a value as people type it. The text is trimmed and not empty.
    fn parse(&self, text: &str, game: Game) -> Result<Self::Value, Fault>;

    /// Its canonical text.
    fn print(&self, value: &Self::Value) -> String;

    /// The form control that suits it.
    fn kind(&self, game: Game) -> Kind;

    /// Whether a value has several items with commas between them, so that a link may repeat it.
    fn is_list(&self) -> bool {
        false
    }
}

/// A [`Syntax`] without its type, for forms and manuals.
pub trait AnySyntax: Sync {
    /// The canonical text of a value as typed.
    fn normalize(&self, text: &str, game: Game) -> Result<String, Fault>;

    /// See [`Syntax::kind`].
    fn control(&self, game: Game) -> Kind;

    /// See [`Syntax::is_list`].
    fn has_items(&self) -> bool;
}

impl<S: Syntax> AnySyntax for S {
    fn normalize(&self, text: &str, game: Game) -> Result<String, Fault> {
        Ok(self.print(&self.parse(text.trim(), game)?))
    }

    fn control(&self, game: Game) -> Kind {
        self.kind(game)
    }

    fn has_items(&self) -> bool {
        self.is_list()
    }
}

/// A kind of form control.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number {
        min: i32,
        max: i32,
    },
    Flag,
    One(Vec<Choice>),
    /// Any of the choices.
    Many(Vec<Choice>),
    /// Choices in the order given, each of which may have a number: `robe,helm-of-brilliance:3`.
    Entries(Vec<Choice>, Amount),
    /// Text as the game shows it, such as `(1:0)`.
    Text,
    /// Rows of squares, where a final `.` is floor rather than punctuation.
    Board,
    /// The tool's own editor sets it.
    Edited,
}

/// The number that may follow an entry of a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amount {
    pub label: &'static str,
    pub range: Number,
    /// What an entry without one gets.
    pub usual: Option<i32>,
}

/// A whole number in a range, as people write it: `+3`, `−5`, `1,000`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub min: i32,
    pub max: i32,
}

impl Number {
    pub fn read(self, text: &str) -> Result<i32, Fault> {
        let Self { min, max } = self;
        let text = text.trim();
        let unsigned = text.strip_prefix(['+', '-', '−', '–']).unwrap_or(text);
        let negative = unsigned.len() < text.len() && !text.starts_with('+');
        let grouped = unsigned.split(',').skip(1).all(|group| group.len() == 3);
        let digits = unsigned.trim().replace(',', "");
        if !grouped || digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(Problem::NotANumber { text: text.into(), min, max }.into());
        }
        // Only too many digits can fail.
        let size = digits.parse().unwrap_or(i64::MAX);
        let number = if negative { -size } else { size };
        let nearest = number.clamp(min.into(), max.into());
        if nearest == number {
            return Ok(nearest as i32);
        }
        let fault = Fault::from(Problem::OutOfRange { text: text.into(), min, max });
        Err(fault.offer(format::count(nearest), Change::Value(nearest.to_string())))
    }
}

impl Syntax for Number {
    type Value = i32;

    fn parse(&self, text: &str, _: Game) -> Result<i32, Fault> {
        self.read(text)
    }

    fn print(&self, number: &i32) -> String {
        number.to_string()
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Number { min: self.min, max: self.max }
    }
}

/// Yes or no.
#[derive(Clone, Copy, Debug)]
pub struct Flag;

impl Syntax for Flag {
    type Value = bool;

    fn parse(&self, text: &str, _: Game) -> Result<bool, Fault> {
        match spelling::slug(text).as_str() {
            "true" | "yes" | "y" | "on" | "1" => Ok(true),
            "false" | "no" | "n" | "off" | "0" => Ok(false),
            _ => Err(Fault::from(Problem::NotAFlag(text.into()))
                .offer("yes", Change::Value(self.print(&true)))
                .offer("no", Change::Value(self.print(&false)))),
        }
    }

    fn print(&self, flag: &bool) -> String {
        flag.to_string()
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Flag
    }
}

/// Any text, kept as it is for a later step to read.
#[derive(Clone, Copy, Debug)]
pub struct Verbatim;

impl Syntax for Verbatim {
    type Value = String;

    fn parse(&self, text: &str, _: Game) -> Result<String, Fault> {
        Ok(text.into())
    }

    fn print(&self, text: &String) -> String {
        text.clone()
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Text
    }
}
