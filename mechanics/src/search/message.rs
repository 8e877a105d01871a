//! Recognising the game's messages, whatever names are in them.

use super::{MENTIONED, Search, after};
use crate::answer::append;
use crate::link::spelling;
use crate::{fill, pieces};

/// Fewer fixed letters than this could be part of anything.
pub(super) const FEWEST_LETTERS: usize = 5;
const GAP: char = '…';

impl Search<'_> {
    /// Adds a hit on the page that explains a message, if the text is that message.
    pub(super) fn hear(&mut self, template: &str, label: &str, target: &str) {
        if let Some(score) = self.heard(template) {
            self.add(score, label.into(), &shown(template), target);
        }
    }

    /// The score of a message whose `<names>` or `{names}` may be anything. The text may hold it
    /// among other messages, or be some of its words. A longer match scores better.
    pub(super) fn heard(&self, template: &str) -> Option<usize> {
        if self.slug.len() < FEWEST_LETTERS {
            return None;
        }
        let (mut whole, mut rest) = (String::with_capacity(template.len()), Some(self.padded));
        for &part in &pieces::split(&shown(template), GAP) {
            let piece = spelling::slug(part);
            if !piece.is_empty() {
                rest = rest.filter(|_| self.may_hold(&piece)).and_then(|rest| after(rest, &piece, true));
            }
            append(&mut whole, "-", piece);
        }
        let length = whole.len();
        if rest.is_some() && length >= FEWEST_LETTERS {
            return Some(200 - length.min(100));
        }
        let whole = fill!("-{}", whole);
        self.words.iter().try_fold(whole.as_str(), |rest, word| after(rest, word, false))?;
        Some(MENTIONED - 120 + length)
    }
}

/// A message with a gap for each name.
pub(super) fn shown(template: &str) -> String {
    let (mut shown, mut in_name) = (String::with_capacity(template.len()), false);
    for letter in template.chars() {
        match letter {
            '<' | '{' => in_name = true,
            '>' | '}' if !shown.ends_with('!') => shown.push(GAP),
            '!' => shown.push(letter),
            _ if !in_name => shown.push(letter),
            _ => {}
        }
        in_name &= !matches!(letter, '>' | '}');
    }
    shown
}
