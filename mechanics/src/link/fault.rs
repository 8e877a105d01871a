use super::{Options, Param};
use crate::Game;
use crate::answer::{Text, format};
use crate::{fill, pieces};
use std::fmt;

/// The most of a user's text that a message repeats.
const QUOTE_LIMIT: usize = 40;

/// Why a link has no answer. It may hold what the user typed, so it is plain text, never markup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fault {
    /// The parameter at fault; `game`, `tool` or `link` for the address itself.
    pub param: String,
    pub message: String,
    pub fixes: Vec<Fix>,
}

/// A one-tap way out of a fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub label: String,
    /// For [`Link::follow`](super::Link::follow). A reader that does not know its parameter gives
    /// `=value` or, for another version, `@game`; checking the link completes those.
    pub target: String,
}

impl Fault {
    pub fn new(param: &Param, message: impl Into<String>) -> Self {
        Self::about(param.name, message.into())
    }

    pub fn about(param: &str, message: String) -> Self {
        Self { param: param.into(), message, fixes: Vec::new() }
    }

    /// For readers of a value; checking the link adds the parameter's name.
    pub fn says(message: impl Into<String>) -> Self {
        Self::about("", message.into())
    }

    /// Offers a way out, such as `offer("wall at 3", "?wall=3")`.
    pub fn offer(mut self, label: impl Text, target: impl Text) -> Self {
        self.fixes.push(Fix { label: label.into_string(), target: target.into_string() });
        self
    }

    /// Makes the fixes for one item of a list keep the other items.
    pub fn within(mut self, list: &str, separator: char, item: &str) -> Self {
        for fix in &mut self.fixes {
            if let Some(value) = fix.target.strip_prefix('=') {
                let mut target = String::new();
                for old in pieces::split(list, separator) {
                    target.push(if target.is_empty() { '=' } else { separator });
                    target += if old.trim() == item { value } else { old.trim() };
                }
                fix.target = target;
            }
        }
        self
    }

    /// A user's text in quotation marks, cut short if it is long.
    pub fn quote(text: &str) -> String {
        match text.char_indices().nth(QUOTE_LIMIT) {
            Some((end, _)) => fill!("\"{}…\"", &text[..end]),
            None => fill!("\"{}\"", text),
        }
    }

    /// Says that `what` belongs to other versions of the game, and offers them.
    pub(super) fn only_in(what: &str, games: &[Game]) -> Self {
        let names: Vec<String> = games.iter().map(|game| game.name().into()).collect();
        let fault = Self::says(fill!("{} exists only in {}", what, format::list(&names, "and")));
        games.iter().fold(fault, |fault, game| fault.offer(game.name(), fill!("@{}", game.slug())))
    }

    pub(super) fn no_such_choice(options: Options, game: Game, text: &str) -> Self {
        let mut elsewhere = game.other_versions();
        elsewhere.retain(|other| options.find(*other, text).is_some() && options.find(game, text).is_none());
        if !elsewhere.is_empty() {
            return Self::only_in(&Self::quote(text), &elsewhere);
        }
        let mut near = options.suggest(game, text);
        let guessed = !near.is_empty();
        if guessed {
            let typed = super::spelling::slug(text);
            let gap = |slug| super::spelling::distance(super::spelling::bare(&typed), slug);
            let best = gap(near[0].slug);
            near.retain(|choice| gap(choice.slug) == best);
        } else {
            near = options.list(game);
        }
        let shown = if guessed || near.len() > 9 { 3 } else { near.len() };
        let (mut fault, mut names) = (Self::default(), Vec::new());
        for choice in near.iter().take(shown) {
            fault = fault.offer(choice.label(), fill!("={}", choice.slug));
            names.push(choice.slug.into());
        }
        let (lead, end) = if guessed { ("did you mean", "?") } else { ("try", "") };
        let names = format::list(&names, "or");
        fault.message = fill!("no {} in {}; {} {}{}", Self::quote(text), game.name(), lead, names, end);
        fault
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.param, self.message)
    }
}

impl std::error::Error for Fault {}
