//! One entry of a list, for a form or a sentence that does not know the list's type.

use itertools::{Itertools, chain};

/// An entry of a [`Kind::Entries`](super::Kind::Entries) as a link writes it: a name, and perhaps a
/// number and tags, as in `fire:4:cursed:@f`. It need not be valid.
#[derive(Clone, Debug)]
pub struct EntryText<'a> {
    pub name: &'a str,
    details: Vec<&'a str>,
}

impl<'a> EntryText<'a> {
    pub fn split(entry: &'a str) -> Self {
        match entry.split_once(':') {
            Some((name, details)) => Self { name, details: details.split(':').collect() },
            None => Self { name: entry, details: Vec::new() },
        }
    }

    /// Whether anything follows the name, if only a colon.
    pub fn has_details(&self) -> bool {
        !self.details.is_empty()
    }

    /// The number and the tags, without a link's syntax: `4`, `cursed`, `f`.
    pub fn details(&self) -> impl Iterator<Item = &'a str> {
        self.details.iter().copied().map(unmarked)
    }

    /// The tags alone, likewise.
    pub fn tags(&self) -> impl Iterator<Item = &'a str> {
        self.details.iter().copied().filter(is_tag).map(unmarked)
    }

    /// The number as it was typed; empty if there is none.
    pub fn number(&self) -> String {
        self.details.iter().copied().filter(|detail| !is_tag(detail)).collect()
    }

    /// The entry with another number, or none if that is empty. Its tags stay.
    pub fn with_number(&self, number: &str) -> String {
        let tags = self.details.iter().copied().filter(is_tag);
        chain!([self.name, number], tags).filter(|part| !part.is_empty()).join(":")
    }
}

/// What stands before an inventory letter.
const LETTER_MARK: char = '@';

fn is_tag(detail: &&str) -> bool {
    detail.starts_with(|first: char| first.is_alphabetic() || first == LETTER_MARK)
}

fn unmarked(detail: &str) -> &str {
    detail.trim_start_matches(LETTER_MARK)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_has_a_name_a_number_and_tags() {
        let entry = EntryText::split("fire:4:cursed:@f");
        assert_eq!((entry.name, entry.number().as_str()), ("fire", "4"));
        assert_eq!(entry.tags().collect_vec(), ["cursed", "f"]);
        assert_eq!(entry.details().collect_vec(), ["4", "cursed", "f"]);
        assert!(!EntryText::split("fire").has_details());
    }

    #[test]
    fn editing_the_number_keeps_the_tags() {
        assert_eq!(EntryText::split("fire:4:cursed:@f").with_number(""), "fire:cursed:@f");
        assert_eq!(EntryText::split("fire:cursed").with_number("-"), "fire:-:cursed");
        assert_eq!(EntryText::split("fire").with_number("2"), "fire:2");
    }
}
