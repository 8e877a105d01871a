//! Facts about one use of a wand, and conditions on them.

use super::Target;
use crate::answer::format;
use crate::nethack::wand::Aim;
use crate::nethack::{Version, Wand};
use crate::table::{self, Row};
use std::sync::OnceLock;

/// A set of facts: a bit for each switch, then for each version, wand, target and kind of wand.
pub type Facts = u128;

/// Rays here are those that attack, which digging does not. An inert wand does nothing if broken.
const KINDS: &str = "ray beam nodir inert";

/// Something that may be true of the player or the place: a row of `switches.tsv`.
pub struct Switch {
    pub slug: &'static str,
    /// The parameter that sets it.
    pub input: &'static str,
    verb: &'static str,
    pub name: &'static str,
    implies: &'static str,
}

pub fn switches() -> &'static [Switch] {
    static SWITCHES: OnceLock<Vec<Switch>> = OnceLock::new();
    SWITCHES.get_or_init(|| {
        let switch = |row: &Row| Switch {
            slug: row.text(0),
            input: row.text(1),
            verb: row.text(2),
            name: row.text(3),
            implies: row.text(4),
        };
        table::rows!("nethack/spoiler/switches.tsv").iter().map(switch).collect()
    })
}

/// The fact of that name.
pub fn fact(name: &str) -> Facts {
    static NAMES: OnceLock<Vec<&str>> = OnceLock::new();
    let names = NAMES.get_or_init(|| {
        let mut names: Vec<&str> = switches().iter().map(|switch| switch.slug).collect();
        for words in ["3.4.3 3.6.7 5.0.0", Wand::WORDS, Target::WORDS, KINDS] {
            names.extend(words.split(' '));
        }
        names
    });
    let at = names.iter().position(|known| *known == name);
    debug_assert!(at.is_some(), "{name} is no fact");
    at.map_or(0, |at| 1 << at)
}

/// What holds of a wand in a version.
pub fn about(wand: Wand, version: Version) -> Facts {
    use Wand::*;
    let kind = match wand.aim() {
        _ if wand == Digging => 0,
        Aim::Ray => fact("ray"),
        Aim::Beam => fact("beam"),
        Aim::None => fact("nodir"),
    };
    let inert = matches!(
        wand,
        Wishing | Nothing | Locking | Probing | Enlightenment | Opening | SecretDoorDetection | Stasis
    );
    fact(version.game().version()) | fact(wand.slug()) | kind | if inert { fact("inert") } else { 0 }
}

/// The switches among some facts.
pub fn switches_in(facts: Facts) -> Vec<&'static Switch> {
    switches().iter().enumerate().filter(|(at, _)| facts >> at & 1 == 1).map(|(_, switch)| switch).collect()
}

pub fn every_switch() -> Facts {
    (1 << switches().len()) - 1
}

/// Some facts with all that follows from them: an iron golem resists fire.
pub fn implied(mut facts: Facts) -> Facts {
    for switch in switches_in(facts) {
        for name in switch.implies.split_terminator(' ') {
            facts |= implied(fact(name));
        }
    }
    facts
}

impl Switch {
    /// `you have fire resistance`.
    pub fn phrase(&self) -> String {
        let name = if self.name.is_empty() { self.slug.replace('-', " ") } else { self.name.into() };
        [self.verb, " ", &name].concat()
    }
}

/// `you are blind or you are hallucinating`.
pub fn in_words(facts: Facts, last_word: &str) -> String {
    format::list(&switches_in(facts).iter().map(|switch| switch.phrase()).collect::<Vec<_>>(), last_word)
}

/// Clauses that must all hold, written `fire/cold !blind`. A clause holds if one of its first
/// facts is true or one of its second is false.
#[derive(Clone, Debug, Default)]
pub struct Condition(pub(super) Vec<(Facts, Facts)>);

impl Condition {
    pub fn parse(text: &str) -> Self {
        let mut clauses = Vec::new();
        for clause in text.split_terminator(' ').filter(|clause| *clause != "yes") {
            let (mut present, mut absent) = (0, 0);
            for term in clause.split('/') {
                match term.strip_prefix('!') {
                    Some(name) => absent |= fact(name),
                    None => present |= fact(term),
                }
            }
            clauses.push((present, absent));
        }
        Self(clauses)
    }

    pub fn holds(&self, facts: Facts) -> bool {
        self.0.iter().all(|(present, absent)| present & facts | absent & !facts != 0)
    }

    /// The facts under which it holds if `open` switches are turned on as needed, and those
    /// switches in words; `None` if that is not enough.
    pub fn suppose(&self, mut facts: Facts, open: Facts) -> Option<(Facts, String)> {
        let mut needs = Vec::new();
        for (present, absent) in &self.0 {
            let any = present & open;
            if present & facts | absent & !facts == 0 && any != 0 {
                facts |= implied(1 << any.trailing_zeros());
                needs.push(in_words(any, "or"));
            }
        }
        self.holds(facts).then(|| (facts, needs.join(" and ")))
    }

    /// The switches that decide it for a wand and target; `None` if no switch could make it hold.
    pub fn depends_on(&self, facts: Facts) -> Option<Facts> {
        let (switches, mut deciding) = (every_switch(), 0);
        for (present, absent) in &self.0 {
            if (present & facts | absent & !facts) & !switches == 0 {
                deciding |= Some((present | absent) & switches).filter(|open| *open != 0)?;
            }
        }
        Some(deciding)
    }
}

/// Pieces of text that each have a condition, written `Always. | [blind]Only when blind.`
#[derive(Clone, Debug, Default)]
pub struct Parts(pub Vec<(Condition, &'static str)>);

impl Parts {
    pub fn parse(cell: &'static str) -> Self {
        let part = |text: &'static str| {
            let (condition, text) =
                text.strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or(("", text));
            (Condition::parse(condition), text)
        };
        Self(cell.split_terminator(" | ").map(part).collect())
    }
}
