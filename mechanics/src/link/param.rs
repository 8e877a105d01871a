use super::{Fault, Link, Options, spelling};
use crate::Game;
use crate::answer::format;
use crate::board::Design;
use crate::fill;

/// Every tool takes this: the outcome that Roll replays.
pub static SEED: Param = Param::number("seed", "Seed", 0, i32::MAX);
/// Every tool takes this: one other link, to stand beside the answer.
pub static COMPARE: Param = Param::text("compare", "Compare with", read_other_link);

/// One input of a tool. From it come the parser, the canonical link, the form and the manual.
#[derive(Clone, Copy, Debug)]
pub struct Param {
    pub name: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    /// Canonical text; empty if there is none.
    pub default: &'static str,
    /// A line for the form and the manual.
    pub help: &'static str,
    /// What an empty field without a default means, such as "none" or "rolled".
    pub blank: &'static str,
    pub required: bool,
    /// Omitting it states no fact: links keep it even at its default, and answers ask for it.
    pub decisive: bool,
    /// Folded away in the form unless the link sets it.
    pub advanced: bool,
    /// An input that cannot be given with this one; setting either clears the other.
    pub rival: &'static str,
    /// The subjects that it is a fact about; [`Link::edit`] clears it when one of them changes.
    pub describes: &'static [&'static str],
    /// Reads what its text says about other inputs.
    pub implies: Option<Implier>,
    /// The first version of the game that has it.
    pub since: Option<Game>,
}

/// Reads a value as typed and returns its canonical text.
pub type Reader = fn(&str, Game) -> Result<String, Fault>;

/// Takes a value as typed, and returns the names and values of other inputs.
pub type Implier = fn(&str) -> Vec<(&'static str, String)>;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Number {
        min: i32,
        max: i32,
    },
    Flag,
    One(Options),
    /// Any of the options, kept in their order.
    Many(Options),
    /// A value with a syntax of its own.
    Text(Reader),
    /// Comma-separated items that are read together, such as squares.
    List(Reader),
    /// Comma-separated entries in the order given, such as `robe,helm-of-brilliance:3`. The
    /// reader gets each entry; the options are what a picker offers for its first part.
    Entries(Options, Reader),
    /// Rows of squares, where a final `.` is floor rather than punctuation.
    Board(&'static Design),
}

impl Param {
    /// The inputs that name what a question is about, weapons before targets.
    pub const SUBJECTS: [&str; 4] = ["wand", "spell", "monster", "mob"];

    pub const fn new(name: &'static str, label: &'static str, kind: Kind) -> Self {
        let (default, help, blank) = ("", "", "");
        let (required, decisive, advanced) = (false, false, false);
        Self {
            name,
            label,
            kind,
            default,
            help,
            blank,
            required,
            decisive,
            advanced,
            rival: "",
            describes: &[],
            implies: None,
            since: None,
        }
    }

    pub const fn number(name: &'static str, label: &'static str, min: i32, max: i32) -> Self {
        Self::new(name, label, Kind::Number { min, max })
    }

    pub const fn flag(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, Kind::Flag).default("false")
    }

    pub const fn one(name: &'static str, label: &'static str, options: Options) -> Self {
        Self::new(name, label, Kind::One(options))
    }

    pub const fn many(name: &'static str, label: &'static str, options: Options) -> Self {
        Self::new(name, label, Kind::Many(options))
    }

    pub const fn text(name: &'static str, label: &'static str, read: Reader) -> Self {
        Self::new(name, label, Kind::Text(read))
    }

    pub const fn default(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    pub const fn label(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub const fn blank(self, blank: &'static str) -> Self {
        Self { blank, ..self }
    }

    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub const fn decisive(self) -> Self {
        Self { decisive: true, ..self }
    }

    pub const fn advanced(self) -> Self {
        Self { advanced: true, ..self }
    }

    pub const fn rival(self, rival: &'static str) -> Self {
        Self { rival, ..self }
    }

    pub const fn describes(self, describes: &'static [&'static str]) -> Self {
        Self { describes, ..self }
    }

    pub const fn implies(self, read: Implier) -> Self {
        Self { implies: Some(read), ..self }
    }

    pub const fn since(self, game: Game) -> Self {
        Self { since: Some(game), ..self }
    }

    pub fn exists_in(&self, game: Game) -> bool {
        self.since.is_none_or(|since| game >= since)
    }

    /// Whether it holds several values, so that a link may repeat it.
    pub fn is_list(&self) -> bool {
        matches!(self.kind, Kind::Many(_) | Kind::Entries(..) | Kind::List(_))
    }

    /// The canonical text of a value as typed; empty if it means "not given".
    pub fn read(&self, game: Game, text: &str) -> Result<String, Fault> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(String::new());
        }
        self.read_kind(game, text).or_else(|fault| {
            let blank = self.default.is_empty() && !self.required && spelling::slug(text) == "none";
            if blank { Ok(String::new()) } else { Err(fault) }
        })
    }

    fn read_kind(&self, game: Game, text: &str) -> Result<String, Fault> {
        let items = || text.split(',').map(str::trim).filter(|item| !item.is_empty());
        Ok(match self.kind {
            Kind::Number { min, max } => read_number(text, min, max)?.to_string(),
            Kind::Flag => read_flag(text)?.to_string(),
            Kind::One(options) => options.read(game, text)?.slug.into(),
            Kind::Text(read) | Kind::List(read) => read(text, game)?,
            Kind::Board(design) => design.read_board(text)?,
            Kind::Many(options) => {
                let mut chosen = Vec::new();
                for item in items() {
                    chosen
                        .push(options.read(game, item).map_err(|fault| fault.within(text, ',', item))?.slug);
                }
                let mut slugs: Vec<&str> = options.list(game).iter().map(|choice| choice.slug).collect();
                slugs.retain(|slug| chosen.contains(slug));
                slugs.join(",")
            }
            Kind::Entries(_, read) => {
                let mut entries = Vec::new();
                for item in items() {
                    entries.push(read(item, game).map_err(|fault| fault.within(text, ',', item))?);
                }
                entries.retain(|entry| !entry.is_empty());
                entries.join(",")
            }
        })
    }
}

/// A whole number from `min` to `max`, as people write it: `+3`, `−5`, `1,000`.
pub fn read_number(text: &str, min: i32, max: i32) -> Result<i32, Fault> {
    let text = text.trim();
    let unsigned = text.strip_prefix(['+', '-', '−', '–']).unwrap_or(text);
    let negative = unsigned.len() < text.len() && !text.starts_with('+');
    let grouped = unsigned.split(',').skip(1).all(|group| group.len() == 3);
    let digits = unsigned.trim().replace(',', "");
    let range = fill!("{} to {}", format::count(min.into()), format::count(max.into()));
    if !grouped || digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(Fault::says(fill!("{} is not a whole number; give {}", Fault::quote(text), range)));
    }
    let size = digits.parse().unwrap_or(i64::MAX);
    let number = if negative { -size } else { size };
    let nearest = number.clamp(min.into(), max.into());
    if nearest == number {
        return Ok(nearest as i32);
    }
    let fault = Fault::says(fill!("{} is out of range; give {}", Fault::quote(text), range));
    Err(fault.offer(format::count(nearest), fill!("={}", nearest)))
}

fn read_flag(text: &str) -> Result<bool, Fault> {
    match spelling::slug(text).as_str() {
        "true" | "yes" | "y" | "on" | "1" => Ok(true),
        "false" | "no" | "n" | "off" | "0" => Ok(false),
        _ => Err(Fault::says(fill!("{} is neither yes nor no", Fault::quote(text)))
            .offer("yes", "=true")
            .offer("no", "=false")),
    }
}

fn read_other_link(text: &str, _: Game) -> Result<String, Fault> {
    let question = Link::parse(text).and_then(|mut link| {
        link.set(COMPARE.name, "");
        link.question()
    });
    let refusal = |fault: Fault| Fault::says(fault.to_string()).offer("stop comparing", "=");
    Ok(question.map_err(refusal)?.to_string())
}
