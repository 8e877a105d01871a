//! Numbers and lists in words.

pub use super::number::{average, count, decimal, signed};
pub use super::percent::{Percent, SMALL, margin, margin_of, percent, short_span, span, whole_percent};
use std::fmt::Display;
use std::ops::RangeInclusive;
use zapwise_odds::{Dist, Measure, Shape};

/// Stands for a name or a number in one of the game's messages.
pub const GAP: &str = "…";

/// The most of a user's text that a message repeats.
const QUOTE_LIMIT: usize = 40;

/// `6 to 36`, or `7`.
pub fn range(low: i32, high: i32) -> String {
    if low == high { low.to_string() } else { format!("{low} to {high}") }
}

/// The [`range`] of a run of numbers.
pub fn bounds(numbers: &RangeInclusive<i32>) -> String {
    range(*numbers.start(), *numbers.end())
}

/// The [`range`] of a distribution.
pub fn extent(dist: &Dist) -> String {
    range(dist.min(), dist.max())
}

/// A measure's mean, in its own unit.
pub fn mean<K>(measure: &Measure<K>) -> String {
    decimal(mean_in_units(measure), 1)
}

/// Whether the [`mean`]s of two measures round to the same tenth.
pub fn means_round_alike<K>(one: &Measure<K>, other: &Measure<K>) -> bool {
    let tenths = |measure| (10.0 * mean_in_units(measure)).round();
    tenths(one) == tenths(other)
}

fn mean_in_units<K>(measure: &Measure<K>) -> f64 {
    let unit = match measure.shape {
        Shape::Tenths => 10.0,
        Shape::Hundredths => 100.0,
        Shape::Flag | Shape::Whole | Shape::Named(_) => 1.0,
    };
    measure.mean() / unit
}

/// A measure in a few words: its chance, its likeliest name, its one value or its mean.
pub fn figure<K>(measure: &Measure<K>) -> String {
    match measure.shape {
        Shape::Flag => percent(measure.chance()).to_string(),
        Shape::Named(_) => {
            let likelier =
                |best: (i32, f64), &next: &(i32, f64)| if next.1 > best.1 + 1e-12 { next } else { best };
            let (value, _) = measure.outcomes.iter().fold((0, 0.0), likelier);
            format!("{} {}", words(&measure.label(value)), percent(measure.between(value, value)))
        }
        _ if measure.outcomes.len() == 1 => measure.label(measure.min()),
        _ => format!("{} on average", mean(measure)),
    }
}

/// `1 zap`, `3 zaps`.
pub fn plural(number: i32, noun: &str) -> String {
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

/// `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {last_word} {last}", rest.join(", ")),
    }
}

/// How many of so many items are named: three, but one more is named rather than counted.
pub fn few(count: usize) -> usize {
    const NAMED: usize = 3;
    if count > NAMED + 1 { NAMED } else { count }
}

/// A [`list`] of the first [`few`] items, and a count of the rest: `a, b, c and 4 more`.
pub fn first_few(items: impl ExactSizeIterator<Item = impl Display>, last_word: &str) -> String {
    let named = few(items.len());
    let more = (items.len() > named).then(|| format!("{} more", items.len() - named));
    list(items.take(named).map(|item| item.to_string()).chain(more), last_word)
}

/// `a troll`, `an ogre`.
pub fn a(noun: &str) -> String {
    let vowel = noun.starts_with(|letter| "aeiouAEIOU".contains(letter)) && !noun.starts_with("uni");
    format!("{} {noun}", if vowel { "an" } else { "a" })
}

/// With its first letter in upper case.
pub fn capital(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A slug with spaces for its hyphens.
pub fn words(slug: &str) -> String {
    slug.replace('-', " ")
}

/// A user's text in quotation marks, cut short if it is long.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTE_LIMIT) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
