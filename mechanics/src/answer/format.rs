//! Numbers and lists in words. Fractions are written with integer arithmetic, which keeps the
//! standard library's float printer out of the site.

use super::Text;
use crate::fill;
use crate::odds::{Chance, Dist, Measure, Shape};

/// Chances below this read "1 in 4,100".
pub const SMALL: f64 = 0.001;

/// `1,234`.
pub fn count(number: i64) -> String {
    let mut text = number.to_string();
    let mut at = text.len();
    while at > 3 + usize::from(number < 0) {
        at -= 3;
        text.insert(at, ',');
    }
    text
}

/// `+3`, `-2`, `0`.
pub fn signed(number: i32) -> String {
    fill!("{}{}", if number > 0 { "+" } else { "" }, number)
}

/// Rounded to at most `places` decimals, without trailing zeros.
pub fn decimal(number: f64, places: u32) -> String {
    let unit = 10_i64.pow(places);
    let scaled = (number.abs() * unit as f64 + 0.5) as i64;
    let fraction = (unit + scaled % unit).to_string();
    let fraction = fraction[1..].trim_end_matches('0');
    let sign = if number < 0.0 && scaled > 0 { "-" } else { "" };
    fill!("{}{}{}{}", sign, count(scaled / unit), if fraction.is_empty() { "" } else { "." }, fraction)
}

/// `91.9%`, `1 in 4,100`, `>99.9%`. It reads 0% or 100% only when that is certain, and an
/// estimate starts with `≈`.
pub fn percent(chance: Chance) -> String {
    let about = if chance.trials > 0 { "≈" } else { "" };
    if chance.trials > 0 && chance.yes < SMALL {
        "≈<0.1%".into()
    } else if !chance.possible() {
        "0%".into()
    } else if chance.certain() {
        "100%".into()
    } else if chance.no < SMALL / 2.0 {
        fill!("{}>99.9%", about)
    } else if chance.yes < 1e-9 {
        "under 1 in a billion".into()
    } else if chance.yes < SMALL {
        fill!("1 in {}", two_figures(1.0 / chance.yes))
    } else {
        let tenths = ((chance.yes * 1000.0 + 0.5) as i32).min(999);
        fill!("{}{}%", about, decimal(f64::from(tenths) / 10.0, 1))
    }
}

/// A chance reads as its [`percent`].
impl Text for Chance {
    fn append_to(self, text: &mut String) {
        percent(self).append_to(text);
    }
}

/// For a sentence: `91.9% of the time`, `1 time in 4,100`. `mark` dresses the figure.
pub fn often(chance: Chance, mark: fn(String) -> String) -> String {
    let figure = percent(chance);
    if figure.ends_with('%') {
        mark(figure) + " of the time"
    } else {
        mark(figure.replace("1 in", "1 time in"))
    }
}

/// `21% to 45%`, `<0.1% to 3%`, or one figure if they read the same.
pub fn span(from: Chance, to: Chance) -> String {
    let (mut from, mut to) = (percent(from), percent(to));
    if from != to {
        [from, to] = [from, to].map(|end| if end.ends_with('%') { end } else { "<0.1%".into() });
    }
    if from == to { from } else { from + " to " + &to }
}

/// The half-width of an estimate's 95% interval at its widest: `±0.2 points`.
pub fn margin(trials: u32) -> String {
    fill!("±{} points", decimal(98.0 / f64::from(trials.max(1)).sqrt(), 2))
}

fn two_figures(number: f64) -> String {
    let mut unit = 1.0;
    while number / unit >= 100.0 {
        unit *= 10.0;
    }
    let rounded = ((number / unit + 0.5) as i64 as f64) * unit;
    if rounded < 1e6 { count(rounded as i64) } else { decimal(rounded / 1e6, 1) + " million" }
}

/// `6 to 36`, or `7`.
pub fn range(low: i32, high: i32) -> String {
    if low == high { low.to_string() } else { fill!("{} to {}", low, high) }
}

/// A distribution reads as its [`range`].
impl Text for &Dist {
    fn append_to(self, text: &mut String) {
        range(self.min(), self.max()).append_to(text);
    }
}

/// A measure's mean, in its own unit.
pub fn mean(measure: &Measure) -> String {
    let unit = match measure.shape {
        Shape::Tenths => 10.0,
        Shape::Hundredths => 100.0,
        _ => 1.0,
    };
    decimal(measure.mean() / unit, 1)
}

/// A measure in a few words: its chance, its likeliest name, its one value or its mean.
pub fn figure(measure: &Measure) -> String {
    match measure.shape {
        Shape::Flag => percent(measure.at_least(1)),
        Shape::Named(_) => {
            let likelier =
                |best: (i32, f64), &next: &(i32, f64)| if next.1 > best.1 + 1e-12 { next } else { best };
            let (value, _) = measure.outcomes.iter().fold((0, 0.0), likelier);
            measure.label(value).replace('-', " ") + " " + &percent(measure.between(value, value))
        }
        _ if measure.outcomes.len() == 1 => measure.label(measure.min()),
        _ => mean(measure) + " on average",
    }
}

/// `1 zap`, `3 zaps`.
pub fn plural(number: i32, noun: &str) -> String {
    fill!("{} {}{}", count(number.into()), noun, if number == 1 { "" } else { "s" })
}

/// `a, b and c`.
pub fn list(items: &[String], last_word: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => fill!("{} {} {}", rest.join(", "), last_word, last),
    }
}

/// `a troll`, `an ogre`.
pub fn a(noun: &str) -> String {
    let vowel = noun.starts_with(|letter| "aeiouAEIOU".contains(letter)) && !noun.starts_with("uni");
    fill!("{} {}", if vowel { "an" } else { "a" }, noun)
}

/// With its first letter in upper case.
pub fn capital(text: impl Text) -> String {
    let mut text = text.into_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The number that a table cell starts with, for sorting; it reads what this module writes.
pub fn sort_key(plain: &str) -> Option<f64> {
    let text = plain.trim_start_matches(['≈', '>', '<', '+', '$', ' ']);
    if text.starts_with("under 1 in") {
        return Some(1e-9);
    }
    if let Some(rest) = text.strip_prefix("1 in ") {
        return Some(100.0 / sort_key(rest)? / if rest.contains("million") { 1e6 } else { 1.0 });
    }
    let digits = text.trim_start_matches(['-', '−']);
    digits.starts_with(|letter: char| letter.is_ascii_digit()).then_some(())?;
    let (mut number, mut place) = (0.0, 1.0);
    for letter in digits.bytes() {
        match letter {
            b'0'..=b'9' if place < 1.0 => {
                number += f64::from(letter - b'0') * place;
                place /= 10.0;
            }
            b'0'..=b'9' => number = number * 10.0 + f64::from(letter - b'0'),
            b'.' if place == 1.0 => place = 0.1,
            b',' => {}
            _ => break,
        }
    }
    Some(if digits.len() < text.len() { -number } else { number })
}
