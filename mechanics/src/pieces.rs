//! Texts that hold several pieces: lists of words, and fields between separators.

/// A comma-separated list as bits, numbered by their position in `words`; `-` is none.
pub fn bits(list: &str, words: &str) -> u32 {
    list.split_terminator(',').fold(0, |bits, item| {
        let at = position(words, item);
        debug_assert!(at.is_some() || item == "-", "{item} is not one of {words}");
        bits | at.map_or(0, |at| 1 << at)
    })
}

/// Where a word stands among space-separated words.
pub fn position(words: &str, word: &str) -> Option<usize> {
    words.split(' ').position(|known| known == word)
}

/// One of some space-separated words.
pub fn word(words: &'static str, position: usize) -> &'static str {
    words.split(' ').nth(position).unwrap_or_default()
}

/// The words whose bits are set, joined by a separator.
pub fn listed(mut bits: u32, words: &'static str, separator: &str) -> String {
    let mut list = String::new();
    while bits != 0 {
        crate::answer::append(&mut list, separator, word(words, bits.trailing_zeros() as usize));
        bits &= bits - 1;
    }
    list
}

/// The pieces of a text between separators.
#[inline(never)]
pub fn split(text: &str, separator: char) -> Vec<&str> {
    text.split(separator).collect()
}

/// What stands before and after the first separator. Without one, all stands before.
#[inline(never)]
pub fn cut(text: &str, separator: char) -> (&str, &str) {
    text.split_once(separator).unwrap_or((text, ""))
}
