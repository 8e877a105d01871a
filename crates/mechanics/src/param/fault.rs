use super::Target;
use crate::Game;
use crate::text::format::{count, list, quote};
use serde::{Deserialize, Serialize};

/// Why a link has no answer. It may hold what the user typed, so it is plain text, never markup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{param}: {problem}")]
pub struct Fault {
    /// The parameter at fault; `game`, `tool` or `link` for the address itself. A
    /// [`Syntax`](super::Syntax) leaves it for the link's reader to fill in.
    pub param: String,
    pub problem: Problem,
    pub fixes: Vec<Fix>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Problem {
    #[error("this is needed")]
    Missing,
    #[error("{} is not a whole number; give {} to {}", quote(.text), count(*.min), count(*.max))]
    NotANumber { text: String, min: i32, max: i32 },
    #[error("{} is out of range; give {} to {}", quote(.text), count(*.min), count(*.max))]
    OutOfRange { text: String, min: i32, max: i32 },
    #[error("{} is neither yes nor no", quote(.0))]
    NotAFlag(String),
    #[error("no {} in {}; did you mean {}?", quote(.text), .game.name(), list(.nearest, "or"))]
    Misspelt { text: String, game: Game, nearest: Vec<String> },
    #[error("no {} in {}; try {}", quote(.text), .game.name(), list(.examples, "or"))]
    Unknown { text: String, game: Game, examples: Vec<String> },
    #[error("{what} exists only in {}", list(.games.iter().map(|game| game.name()), "and"))]
    OtherVersions { what: String, games: Vec<Game> },
    #[error("given twice, as {} and {}", quote(.0), quote(.1))]
    GivenTwice(String, String),
    #[error("this says {}, but {other} is {}", quote(.said), quote(.given))]
    Contradicts { other: String, said: String, given: String },
    #[error("give this or {0}, not both")]
    Rival(String),
    #[error("no such input; did you mean {0}?")]
    MisspeltInput(String),
    #[error("no such input; there are {}", .0.join(", "))]
    UnknownInput(Vec<String>),
    #[error("longer than {} characters", count(*.0 as i64))]
    TooLong(usize),
    /// A value that breaks its own syntax, or a question that the rules cannot answer.
    #[error("{0}")]
    Invalid(String),
}

/// A one-tap way out of a fault. [`Link::fixed`](crate::Link::fixed) applies it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    pub label: String,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Gives the faulty parameter this text.
    Value(String),
    /// Leaves the faulty parameter out.
    Remove,
    /// Asks the same of another version.
    Game(Game),
    /// Changes other inputs, or goes to another page.
    Go(Target),
}

impl From<Target> for Change {
    fn from(target: Target) -> Self {
        Self::Go(target)
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self { param: String::new(), problem, fixes: Vec::new() }
    }
}

impl Fault {
    /// See [`Problem::Invalid`].
    pub fn invalid(message: impl Into<String>) -> Self {
        Problem::Invalid(message.into()).into()
    }

    /// Says that `what` belongs to other versions of the game, and offers them.
    pub fn only_in(what: String, games: Vec<Game>) -> Self {
        let fixes =
            games.iter().map(|&game| Fix { label: game.name().into(), change: Change::Game(game) }).collect();
        Self { fixes, ..Problem::OtherVersions { what, games }.into() }
    }

    /// Refuses a `wall` that is not beyond a creature at some distance, and offers the nearest that is.
    pub fn wall_too_near(problem: impl ToString, distance: i32) -> Self {
        let beyond = distance + 1;
        Self::invalid(problem.to_string())
            .about("wall")
            .offer("leave it out", Change::Remove)
            .offer(format!("wall at {beyond}"), Change::Value(beyond.to_string()))
    }

    /// Names the parameter at fault.
    pub fn about(self, param: &str) -> Self {
        Self { param: param.into(), ..self }
    }

    /// Offers a way out.
    pub fn offer(mut self, label: impl Into<String>, change: impl Into<Change>) -> Self {
        self.fixes.push(Fix { label: label.into(), change: change.into() });
        self
    }

    /// Rewrites the text that each fix would give the parameter.
    pub(crate) fn map_values(mut self, rewrite: impl Fn(&str) -> String) -> Self {
        for fix in &mut self.fixes {
            if let Change::Value(value) = &mut fix.change {
                *value = rewrite(value);
            }
        }
        self
    }
}
