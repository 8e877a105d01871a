//! An object as the game names it: `a blessed +2 long sword named Edge (weapon in hand)` (`objnam.c:doname`).

use crate::text::spelling;
use itertools::Itertools;
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::items::Class;

/// The words before a name that say nothing that is needed.
const ADJECTIVES: &[&str] = &[
    "a",
    "an",
    "the",
    "The",
    "some",
    "your",
    "empty",
    "greased",
    "poisoned",
    "very",
    "thoroughly",
    "rusty",
    "burnt",
    "cracked",
    "corroded",
    "rotted",
    "fixed",
    "rustproof",
    "corrodeproof",
    "fireproof",
    "tempered",
    "rotproof",
    "diluted",
    "pair",
    "set",
    "of",
];
/// What stands between a letter and its item: a dash, a mark of selection, or in 5.0.0 its class.
const SEPARATORS: &[u8] = b"-+#)[!?/=(\"%*$`_0";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ItemName<'a> {
    /// `long sword`, `oak wand`, `potions of healing`; only `wand` if it is called something.
    pub kind: &'a str,
    /// The player's name for its kind.
    pub called: Option<&'a str>,
    /// The player's name for it, or an artifact's.
    pub named: Option<&'a str>,
    pub beatitude: Option<Beatitude>,
    pub enchantment: Option<i32>,
    /// All from its first bracket on.
    pub remarks: &'a str,
}

/// How an object is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Worn,
    Wielded,
}

impl<'a> ItemName<'a> {
    pub fn parse(text: &'a str) -> Self {
        let mut item = Self::default();
        let mut rest = text.trim();
        while let Some((word, after)) = rest.split_once(' ') {
            match (word.parse::<Beatitude>(), word.parse::<i32>()) {
                (Ok(beatitude), _) => item.beatitude = Some(beatitude),
                (_, Ok(number)) if word.starts_with(['+', '-']) => item.enchantment = Some(number),
                (_, Ok(_)) => {}
                _ if ADJECTIVES.contains(&word) => {}
                _ => break,
            }
            rest = after.trim_start();
        }
        let (name, remarks) = rest.split_at(rest.find(['(', '{']).unwrap_or(rest.len()));
        let part = |name: &'a str, word| match name.split_once(word) {
            Some((before, after)) => (before, Some(after.trim())),
            None => (name, None),
        };
        let (name, named) = part(name, " named ");
        let (kind, called) = part(name, " called ");
        Self { kind: kind.trim(), called, named, remarks, ..item }
    }

    /// Whether a text has at most the words that come before a name: `an uncursed `.
    pub fn is_prefix(text: &str) -> bool {
        text.split_whitespace().all(|word| ADJECTIVES.contains(&word) || word.parse::<Beatitude>().is_ok())
    }

    /// What is inside each pair of round brackets. The last may have been cut short.
    pub fn brackets(&self) -> impl Iterator<Item = (&'a str, Closed)> + use<'a> {
        self.remarks.split('(').skip(1).map(|part| match part.split_once(')') {
            Some((inside, _)) => (inside, Closed(true)),
            None => (part.trim_end(), Closed(false)),
        })
    }

    /// The same without one that was cut short.
    pub fn closed_brackets(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.brackets().filter_map(|(inside, Closed(closed))| closed.then_some(inside))
    }

    pub fn used(&self) -> Option<Use> {
        const REMARKS: [(&str, Use); 9] = [
            ("being worn", Use::Worn),
            ("being donned", Use::Worn),
            ("on left", Use::Worn),
            ("on right", Use::Worn),
            ("weapon in", Use::Wielded),
            ("tethered", Use::Wielded),
            ("wielded)", Use::Wielded),
            // The first of two weapons, in 5.0.0. Both have a hand, and this is the usual one.
            ("wielded in right", Use::Wielded),
            ("embedded in your skin", Use::Worn),
        ];
        self.remarks.split('(').skip(1).map(str::trim_end).find_map(|remark| {
            let fits =
                |start: &str| remark.starts_with(start) || (!remark.is_empty() && start.starts_with(remark));
            REMARKS.iter().find(|(start, _)| fits(start)).map(|&(_, used)| used)
        })
    }

    /// Its class, if fire, cold or lightning can destroy it.
    pub fn class(&self) -> Option<Class> {
        let noun = match self.kind.split(' ').collect_vec()[..] {
            [noun, "of" | "labeled", ..] | [.., noun] => noun,
            [] => return None,
        };
        match noun.strip_suffix('s').unwrap_or(noun) {
            "potion" => Some(Class::Potion),
            "scroll" => Some(Class::Scroll),
            "spellbook" | "book" | "novel" => Some(Class::Spellbook),
            "ring" if self.kind != "meat ring" => Some(Class::Ring),
            "wand" => Some(Class::Wand),
            _ => None,
        }
    }
}

/// Whether a bracket was closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closed(pub bool);

/// The letter that a text starts with as a line of a menu does, and the rest of the text: `f - …`,
/// `f / …`, or `f) …` in the curses interface.
pub fn lettered(text: &str) -> Option<(char, &str)> {
    let (letter, marker) = match *text.as_bytes() {
        [letter, b' ', separator, b' ', ..] if SEPARATORS.contains(&separator) => (letter, 4),
        [letter, b')', b' ', ..] => (letter, 3),
        _ => return None,
    };
    (letter.is_ascii_alphabetic() || letter == b'$').then(|| (letter.into(), text[marker..].trim_start()))
}

/// Whether a text starts with an article or a count.
pub fn is_counted(text: &str) -> bool {
    let first = text.split_once(' ').map_or("", |(first, _)| first);
    matches!(first, "a" | "an" | "the" | "some") || first.parse::<u32>().is_ok()
}

/// The blessing of the identified wand that a line names, and the line from that wand's type on.
/// What a player calls or names an unknown wand is only a guess.
pub fn identified_wand(line: &str) -> Option<(Option<Beatitude>, &str)> {
    let (before, rest) = line.split_once("wand of ")?;
    let before = spelling::slug(before);
    let is_guess = before.split('-').any(|word| matches!(word, "called" | "named"));
    (!is_guess).then(|| (before.split('-').find_map(|word| word.parse().ok()), rest))
}
