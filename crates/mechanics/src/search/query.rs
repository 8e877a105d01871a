//! What was typed, cut into words.

use crate::Game;
use crate::param::Choice;
use crate::text::spelling;
use itertools::Itertools;
use std::borrow::Cow;
use std::collections::HashSet;

/// No name is longer, so a longer text can only mention one.
pub const LONGEST_NAME: usize = 60;

/// Words that may stand beside a price.
const MONEY: [&str; 16] = [
    "a", "for", "wand", "price", "cost", "costs", "buy", "sell", "quoted", "offer", "offered", "offers",
    "gold", "pieces", "zorkmids", "zm",
];

pub struct Query {
    /// The game that it names.
    pub game: Option<Game>,
    /// As typed, less that name.
    pub text: String,
    /// The number of a word such as `+3`, which the slug and the words leave out.
    pub plus: Option<i32>,
    pub slug: String,
    pub words: Vec<String>,
    /// The slug with a hyphen at each end.
    padded: String,
    /// It spares most names and messages a pass over a long text.
    vocabulary: HashSet<String>,
}

impl Query {
    pub fn read(typed: &str) -> Self {
        let (game, text) = take_game(typed);
        let plus_of = |word: &str| word.strip_prefix('+')?.parse().ok();
        let plus = text.split(' ').find_map(plus_of);
        let slug = spelling::slug(&text.split(' ').filter(|word| plus_of(word).is_none()).join(" "));
        let words: Vec<String> = slug.split_terminator('-').map(String::from).collect();
        Self {
            game,
            text,
            plus,
            padded: format!("-{slug}-"),
            vocabulary: words.iter().cloned().collect(),
            slug,
            words,
        }
    }

    /// Whether it is short enough to be a name or a question, rather than a paste.
    pub fn is_short(&self) -> bool {
        self.slug.len() <= LONGEST_NAME
    }

    /// Whether it is no more than one sentence.
    pub fn is_one_sentence(&self) -> bool {
        let text = self.text.trim_end_matches("--More--").trim_end_matches(['.', '!', ' ']);
        !text.contains(['.', '!'])
    }

    /// Whether it holds these whole words, given as a slug.
    pub fn mentions(&self, words: &str) -> bool {
        self.holds_in_order([words])
    }

    /// The slug by which it mentions a choice. Only a short text is searched for its other names.
    pub fn mention_of(&self, choice: &Choice) -> Option<Cow<'static, str>> {
        let by_another = || choice.other_slugs().find(|slug| self.mentions(slug));
        self.mentions(choice.slug).then(|| choice.slug.into()).or_else(|| self.is_short().then(by_another)?)
    }

    /// Whether it holds each of these runs of whole words, one after another.
    pub fn holds_in_order<'a>(&self, runs: impl IntoIterator<Item = &'a str>) -> bool {
        let rest = runs.into_iter().try_fold(self.padded.as_str(), |rest, run| {
            run.split('-').all(|word| self.vocabulary.contains(word)).then_some(())?;
            rest.find(&format!("-{run}-")).map(|at| &rest[at + 1 + run.len()..])
        });
        rest.is_some()
    }

    /// The text as a price, such as `267`, `$267` or `sell 75 zorkmids`.
    pub fn price(&self) -> Option<i32> {
        let mut figures = self.words.iter().filter(|word| !MONEY.contains(&word.as_str()));
        let digits = figures.join(if self.text.contains(',') { "" } else { " " });
        digits.trim_end_matches("zm").parse().ok()
    }
}

/// The game that some of the words name, and the other words. A version outranks a game's name.
fn take_game(text: &str) -> (Option<Game>, String) {
    let mut named: Option<Game> = None;
    let mut rest = Vec::new();
    for word in text.split_ascii_whitespace() {
        // A price such as `50.` or `$50` is not a version, nor are charges such as `(3:4)`, nor is
        // a word in a run of messages.
        let may_name = text.len() <= 3 * LONGEST_NAME
            && !word.trim_end_matches(':').contains(':')
            && !spelling::slug(word).bytes().all(|letter| letter.is_ascii_digit());
        let goes_on_naming = |game: Game| game.name().split(' ').any(|part| part.eq_ignore_ascii_case(word));
        match may_name.then(|| Game::find(word)).flatten() {
            Some(game) if named.is_none() || word.contains('.') => named = Some(game),
            Some(_) => {}
            None if named.is_some_and(goes_on_naming) => {}
            None => rest.push(word),
        }
    }
    (named, rest.join(" "))
}
