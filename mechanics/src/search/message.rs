//! Recognising the game's messages, whatever names are in them.

use super::{MENTIONED, Search, padded};
use crate::link::spelling;

/// Fewer fixed letters than this could be part of anything.
const FEWEST_LETTERS: usize = 5;

impl Search<'_> {
    /// The score of a message whose `<names>` or `{names}` may be anything. The text may hold it
    /// among other messages, or be some of its words. A longer match scores better.
    pub(super) fn heard(&self, template: &str) -> Option<usize> {
        let fixed = template.split(['<', '>', '{', '}']).step_by(2);
        let pieces: Vec<String> = fixed.map(spelling::slug).filter(|piece| !piece.is_empty()).collect();
        let whole = pieces.join("-");
        if whole.len() >= FEWEST_LETTERS && in_order(&pieces, &self.slug, "-") {
            return Some(200 - whole.len().min(100));
        }
        let words: Vec<String> = self.slug.split('-').map(String::from).collect();
        (self.slug.len() >= FEWEST_LETTERS && in_order(&words, &whole, ""))
            .then_some(MENTIONED - 120 + whole.len())
    }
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
