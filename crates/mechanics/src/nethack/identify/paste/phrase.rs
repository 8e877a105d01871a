//! Finds what the game says about wands in a text.
//!
//! Phrases are matched on their letters and digits alone, so wrapping, spacing and quotation marks
//! make no difference.

use enumset::EnumSet;
use itertools::Itertools;
use std::ops::Range;
use zapwise_rules::nethack::engrave::{self, Engraving, Setting};
use zapwise_rules::nethack::identify::{Clue, PriceSeen, Sight, ZapTarget};
use zapwise_rules::nethack::{Look, Version, Wand};

/// The most letters that a pattern's `*` stands for: the longest name of a floor.
const LONGEST_GAP: usize = 12;
const MOST_DIGITS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// "oak wand" or "wand called oak".
    Look(Look),
    /// "wand of fire".
    Type(Wand),
    /// The hero engraved with the wand named next.
    EngravedWith,
    /// A clue about the wand named next.
    AboutNext(Clue),
    /// Clues about the wand named last.
    AboutLast(Vec<Clue>),
    /// A message that names no wand.
    Message(Clue),
}

/// A phrase found in a text.
pub struct Phrase {
    pub meaning: Meaning,
    /// From its first letter to its last, in bytes.
    pub span: Range<usize>,
}

/// A pattern is lower-case letters, `$` for a number, `-` between two numbers and `*` for a few letters.
type Pattern = String;

enum Template {
    Fixed(Meaning),
    /// Made from the pattern's numbers, of which there is at least one.
    Priced(fn(&[i32]) -> Meaning),
}

/// A letter or digit of a text, in lower case, and its place there.
#[derive(Clone, Copy)]
struct Letter {
    byte: u8,
    at: usize,
}

/// The phrases of a text, in order.
pub fn find(text: &str, version: Version) -> Vec<Phrase> {
    let by_first_byte = patterns(version).into_iter().into_group_map_by(|(pattern, _)| pattern.as_bytes()[0]);
    let letters = letters(text);
    let mut rest = letters.as_slice();
    let mut phrases = Vec::new();
    while let Some(first) = rest.first() {
        let mut candidates = by_first_byte
            .get(if first.byte.is_ascii_digit() { &b'$' } else { &first.byte })
            .into_iter()
            .flatten();
        let found =
            candidates.find_map(|(pattern, template)| Some((after(rest, pattern.as_bytes())?, template)));
        let Some((after, template)) = found else {
            rest = &rest[1..];
            continue;
        };
        let matched = &rest[..rest.len() - after.len()];
        let meaning = match template {
            Template::Fixed(meaning) => meaning.clone(),
            Template::Priced(meaning) => meaning(&numbers(matched)),
        };
        phrases.push(Phrase { meaning, span: first.at..matched[matched.len() - 1].at + 1 });
        rest = after;
    }
    phrases
}

/// A text's letters and digits in lower case.
pub fn squeezed(text: &str) -> String {
    letters(text).iter().map(|letter| char::from(letter.byte)).collect()
}

/// A text's letters and digits, with a `-` between numbers. A line may wrap within a number.
fn letters(text: &str) -> Vec<Letter> {
    let mut letters: Vec<Letter> = Vec::new();
    let mut parted = false;
    for (at, byte) in text.bytes().enumerate() {
        if !byte.is_ascii_alphanumeric() {
            parted |= byte != b'\n';
            continue;
        }
        if parted && byte.is_ascii_digit() && letters.last().is_some_and(|last| last.byte.is_ascii_digit()) {
            letters.push(Letter { byte: b'-', at });
        }
        letters.push(Letter { byte: byte.to_ascii_lowercase(), at });
        parted = false;
    }
    letters
}

/// The letters after a pattern that they start with.
fn after<'a>(letters: &'a [Letter], pattern: &[u8]) -> Option<&'a [Letter]> {
    let Some((&wanted, pattern)) = pattern.split_first() else { return Some(letters) };
    let first = letters.first()?.byte;
    let run = |fits: fn(&u8) -> bool| {
        letters.iter().take(LONGEST_GAP).take_while(|letter| fits(&letter.byte)).count()
    };
    match wanted {
        b'*' => (0..=run(u8::is_ascii_lowercase)).find_map(|gap| after(&letters[gap..], pattern)),
        b'$' => match run(u8::is_ascii_digit) {
            digits @ 1..=MOST_DIGITS if first != b'0' => after(&letters[digits..], pattern),
            _ => None,
        },
        _ if first == wanted => after(&letters[1..], pattern),
        _ => None,
    }
}

fn numbers(letters: &[Letter]) -> Vec<i32> {
    let runs = letters.split(|letter| !letter.byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
    runs.map(|digits| digits.iter().fold(0, |number, digit| number * 10 + i32::from(digit.byte - b'0')))
        .collect()
}

/// Every pattern. Where two start alike, the first that matches is taken.
fn patterns(version: Version) -> Vec<(Pattern, Template)> {
    let mut fixed = Vec::new();
    // Another version's look is found too, so that what is said of it goes to no other wand.
    for look in EnumSet::<Look>::all() {
        fixed.extend(
            [format!("wandcalled{look}"), format!("{look}wand")]
                .map(|pattern| (pattern, Meaning::Look(look))),
        );
    }
    // Backwards, so that lightning is tried before light.
    for wand in Wand::all(version).sorted().rev() {
        fixed.push((format!("wandof{}", squeezed(wand.slug())), Meaning::Type(wand)));
    }
    fixed.extend(remarks().map(|(pattern, meaning)| (pattern.into(), meaning)));
    fixed.extend(engravings(version));
    let priced = prices().map(|(pattern, meaning)| (pattern.into(), Template::Priced(meaning)));
    priced
        .into_iter()
        .chain(fixed.into_iter().map(|(pattern, meaning)| (pattern, Template::Fixed(meaning))))
        .collect()
}

#[expect(clippy::type_complexity, reason = "it is a table")]
fn prices() -> [(&'static str, fn(&[i32]) -> Meaning); 14] {
    let angry = |prices: &[i32]| {
        Meaning::AboutNext(Clue::Quoted(PriceSeen { angry: true, ..PriceSeen::at(prices[0]) }))
    };
    let asks = |prices: &[i32]| Meaning::AboutNext(Clue::Quoted(PriceSeen::at(prices[0])));
    let offers = |prices: &[i32]| Meaning::AboutNext(Clue::Offered(PriceSeen::at(prices[0])));
    let costs = |prices: &[i32]| {
        Meaning::AboutLast(prices.iter().copied().map(PriceSeen::at).map(Clue::Quoted).collect())
    };
    let sells = |prices: &[i32]| {
        Meaning::AboutLast(prices.iter().copied().map(PriceSeen::at).map(Clue::Offered).collect())
    };
    [
        ("scum*$zorkmidsforthis", angry),
        ("scum*$forthis", angry),
        ("$zorkmidsforthis", asks),
        ("$forthis", asks),
        ("offers$goldpiecesforyour", offers),
        ("unpaid$", costs),
        ("forsale$", costs),
        ("price$", costs),
        ("willcostyou$", costs),
        ("is$zorkmids", costs),
        ("buy$-$", costs),
        ("buy$", costs),
        ("sell$-$", sells),
        ("sell$", sells),
    ]
}

fn remarks() -> [(&'static str, Meaning); 8] {
    [
        ("inthe*with", Meaning::EngravedWith),
        ("intothe*with", Meaning::EngravedWith),
        ("zaps", Meaning::AboutNext(Clue::Used)),
        ("selfwith", Meaning::AboutNext(Clue::Used)),
        ("glowsandfades", Meaning::AboutLast(vec![Clue::AsksDirection(true)])),
        ("thedoorlocks", Meaning::Message(Clue::Zapped(ZapTarget::Door, Sight::Locks))),
        ("thedoorunlocks", Meaning::Message(Clue::Zapped(ZapTarget::LockedDoor, Sight::Unlocks))),
        ("thedoorcrashesopen", Meaning::Message(Clue::Zapped(ZapTarget::Door, Sight::Struck))),
    ]
}

/// What engraving prints, on any floor.
fn engravings(version: Version) -> impl Iterator<Item = (Pattern, Meaning)> {
    let setting = Setting::default();
    let results =
        Engraving::all(version).map(move |result| (result.message(), Clue::Engraved(result, setting)));
    let named = [Wand::Light, Wand::Enlightenment, Wand::Wishing]
        .map(|wand| (engrave::message(wand, version, setting), Clue::Is(wand)));
    results.chain(named).filter_map(|(message, clue)| {
        Some((squeezed(message?.into()).replace("floor", "*"), Meaning::Message(clue)))
    })
}
