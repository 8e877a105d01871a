//! Recognising the game's messages, whatever names are in them.

use super::{MENTIONED, Search, padded};
use crate::link::spelling;

/// Fewer fixed letters than this could be part of anything.
const FEWEST_LETTERS: usize = 5;

impl Search<'_> {
    /// Adds a hit on the page that explains a message, if the text is that message.
    pub(super) fn hear(&mut self, template: &str, label: &str, target: &str) {
        if let Some(score) = self.heard(template) {
            self.add(score, label, &shown(template), target);
        }
    }

    /// The score of a message whose `<names>` or `{names}` may be anything. The text may hold it
    /// among other messages, or be some of its words. A longer match scores better.
    pub(super) fn heard(&self, template: &str) -> Option<usize> {
        if self.slug.len() < FEWEST_LETTERS {
            return None;
        }
        let mut pieces: Vec<String> = fixed_parts(template).into_iter().map(spelling::slug).collect();
        pieces.retain(|piece| !piece.is_empty());
        let whole = pieces.join("-");
        if whole.len() >= FEWEST_LETTERS && in_order(&pieces, &self.slug, "-") {
            return Some(200 - whole.len().min(100));
        }
        let words: Vec<String> = self.slug.split('-').map(String::from).collect();
        in_order(&words, &whole, "").then_some(MENTIONED - 120 + whole.len())
    }
}

fn fixed_parts(template: &str) -> Vec<&str> {
    template.split(['<', '>', '{', '}']).step_by(2).collect()
}

/// A message with a gap for each name.
pub(super) fn shown(template: &str) -> String {
    fixed_parts(&template.replace("{!}", "!")).join("…")
}

/// Whether each piece starts a word of `slug`, after the piece before, and is followed by `end`.
fn in_order(pieces: &[String], slug: &str, end: &str) -> bool {
    let text = padded(slug);
    let mut rest = text.as_str();
    pieces.iter().all(|piece| {
        let found = rest.find(&["-", piece, end].concat());
        found.inspect(|at| rest = &rest[at + 1 + piece.len()..]).is_some()
    })
}
