//! Finds what the game says about wands in a text.
//!
//! Phrases are matched on their letters and digits alone, so wrapping, spacing and quotation marks
//! make no difference.

use crate::nethack::engrave::{self, Engraving, Setting};
use crate::nethack::{Version, Wand, appearance};
use crate::{fill, pieces, table};

/// The longest name of a floor, for `*`.
const LONGEST_GAP: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// "oak wand" or "wand called oak". It means the look.
    Look,
    /// "wand of fire". It means the wand's slug.
    Type,
    /// It means clues about the wand named next.
    Before,
    /// It means clues about the wand named last.
    After,
    /// It means a clue, and names no wand.
    Apart,
}

/// A phrase in a text.
pub struct Found {
    pub kind: Kind,
    pub meaning: String,
    /// Where its first letter is, and where its last ends.
    pub start: usize,
    pub end: usize,
}

struct Phrase {
    kind: Kind,
    /// As in `pasted-phrases.tsv`, without the `@`.
    letters: String,
    meaning: String,
}

/// The phrases of a text, in order.
pub fn find(text: &str, version: Version) -> Vec<Found> {
    let (phrases, all, mut found) = (phrases(version), letters(text), Vec::new());
    let mut rest = all.as_slice();
    while let Some(&(first, start)) = rest.first() {
        let lead = if first.is_ascii_digit() { b'$' } else { first };
        let mut length = 1;
        for phrase in &phrases {
            let letters = phrase.letters.as_bytes();
            if letters[0] == lead
                && let Some(after) = matched(rest, letters)
            {
                length = rest.len() - after.len();
                let meaning = with_numbers(&phrase.meaning, &rest[..length]);
                found.push(Found { kind: phrase.kind, meaning, start, end: rest[length - 1].1 + 1 });
                break;
            }
        }
        rest = &rest[length..];
    }
    found
}

/// A text's letters and digits in lower case, with a `-` between numbers, each with its place.
fn letters(text: &str) -> Vec<(u8, usize)> {
    let (mut letters, mut after_digit, mut parted) = (Vec::new(), false, false);
    for (at, byte) in text.bytes().enumerate() {
        if byte.is_ascii_alphanumeric() {
            if byte.is_ascii_digit() && after_digit && parted {
                letters.push((b'-', at));
            }
            letters.push((byte.to_ascii_lowercase(), at));
            (after_digit, parted) = (byte.is_ascii_digit(), false);
        } else {
            parted |= byte != b'\n';
        }
    }
    letters
}

/// A text's letters and digits in lower case.
pub fn squeezed(text: &str) -> String {
    let mut squeezed = String::new();
    for &(letter, _) in &letters(text) {
        squeezed.push(letter.into());
    }
    squeezed
}

fn phrases(version: Version) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    let mut add = |kind, letters: &str, meaning: &str| {
        if !letters.is_empty() {
            phrases.push(Phrase { kind, letters: letters.into(), meaning: meaning.into() });
        }
    };
    // Another version's look is found too, so that what is said of it goes to no other wand.
    for &look in &appearance::looks(Version::V500) {
        add(Kind::Look, &fill!("wandcalled{}", look), look);
        add(Kind::Look, &fill!("{}wand", look), look);
    }
    // Backwards, so that lightning is tried before light.
    for wand in Wand::of(version).iter().rev() {
        add(Kind::Type, &fill!("wandof{}", squeezed(wand.slug())), wand.slug());
    }
    for row in &table::rows!("nethack/pasted-phrases.tsv") {
        match pieces::cut(row.text(0), '@') {
            ("", letters) => add(Kind::After, letters, row.text(1)),
            (letters, _) => {
                add(if letters == row.text(0) { Kind::Apart } else { Kind::Before }, letters, row.text(1))
            }
        }
    }
    for result in Engraving::ALL {
        add(
            Kind::Apart,
            &squeezed(result.message()).replace("floor", "*"),
            &fill!("engrave:{}", result.slug()),
        );
    }
    for &wand in &[Wand::Light, Wand::Enlightenment, Wand::Wishing] {
        add(
            Kind::Apart,
            &squeezed(engrave::message(wand, version, Setting::default())),
            &fill!("is:{}", wand.slug()),
        );
    }
    phrases
}

/// The letters after a phrase that they start with.
fn matched<'a>(letters: &'a [(u8, usize)], phrase: &[u8]) -> Option<&'a [(u8, usize)]> {
    let Some((&wanted, phrase)) = phrase.split_first() else { return Some(letters) };
    let run = |low, high| {
        letters.iter().take_while(|letter| (low..=high).contains(&letter.0)).take(LONGEST_GAP).count()
    };
    let first = letters.first()?.0;
    let (fewest, most) = match wanted {
        b'*' => (0, run(b'a', b'z')),
        b'$' => Some(run(b'0', b'9'))
            .filter(|digits| (1..5).contains(digits) && first != b'0')
            .map(|digits| (digits, digits))?,
        _ if first == wanted => (1, 1),
        _ => return None,
    };
    (fewest..most + 1).find_map(|skip| matched(&letters[skip..], phrase))
}

/// A meaning with its gaps filled by the numbers among some letters.
fn with_numbers(meaning: &str, letters: &[(u8, usize)]) -> String {
    let mut numbers = String::new();
    for &(letter, _) in letters {
        if !letter.is_ascii_lowercase() {
            numbers.push(letter.into());
        }
    }
    let (first, second) = pieces::cut(&numbers, '-');
    fill!(meaning, first, second)
}
