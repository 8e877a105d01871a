//! Recognising the game's messages, whatever names are in them.

use super::hits::{Hit, Search};
use super::query::Query;
use super::score::Score;
use crate::text::format::GAP;
use crate::text::spelling;
use std::fmt::Display;

/// Fewer fixed letters than this could be part of anything.
pub const FEWEST_LETTERS: usize = 5;

/// For a whole message, less its length up to half of this: a longer match says more.
pub const WHOLE: Score = 200;
/// For some of a message's words, plus its length: a shorter message is nearer.
const PART: Score = 280;

/// A message with a [`GAP`] for each of its `<names>` or `{names}`.
pub fn shown(template: &str) -> String {
    let mut parts = template.split(['<', '{']);
    let mut shown = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let (name, rest) = part.split_once(['>', '}']).unwrap_or((part, ""));
        // A gap may also be a choice of punctuation.
        shown += if name.contains('!') { "!" } else { GAP };
        shown += rest;
    }
    shown
}

/// The score of a message. The text may hold it among other messages, or be some of its words.
pub fn score(query: &Query, template: &str) -> Option<Score> {
    if query.slug.len() < FEWEST_LETTERS {
        return None;
    }
    let runs: Vec<String> =
        shown(template).split(GAP).map(spelling::slug).filter(|run| !run.is_empty()).collect();
    let fixed = runs.join("-");
    if fixed.len() >= FEWEST_LETTERS && query.holds_in_order(runs.iter().map(String::as_str)) {
        return Some(WHOLE - fixed.len().min(WHOLE / 2));
    }
    let mut words = fixed.split('-');
    query.words.iter().all(|typed| words.any(|word| word.starts_with(typed))).then_some(PART + fixed.len())
}

/// Adds a hit on the page that explains a message, if the text is that message.
pub fn find(search: &mut Search<'_>, template: &str, label: &str, link: impl Display) {
    if let Some(score) = score(search.query, template) {
        search.add(score, Hit::new(label, shown(template), link));
    }
}
