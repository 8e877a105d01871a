//! Facts about one use of a wand, and conditions on them.

use super::Target;
use super::switch::{self, Switches};
use crate::answer::append;
use crate::nethack::{Version, Wand};
use crate::pieces;
use std::sync::OnceLock;

/// A set of facts. The low half holds the [`Switches`], and the high half what a page fixes: a bit
/// for each version, wand, target and kind of wand.
pub type Facts = u128;

/// The first three are in the order of [`Aim`](crate::nethack::wand::Aim). Rays here are those that
/// attack, which digging does not. An inert wand does nothing if broken.
const KINDS: &str = "nodir beam ray inert";

/// The fact of that name.
pub fn fact(name: &str) -> Facts {
    static NAMES: OnceLock<Vec<&str>> = OnceLock::new();
    let names = NAMES.get_or_init(|| {
        let mut names = Vec::new();
        for at in 0..Switches::BITS as usize {
            names.push(switch::all().get(at).map_or("", |switch| switch.choice.slug));
        }
        for &words in &["3.4.3 3.6.7 5.0.0", Wand::WORDS, Target::WORDS, KINDS] {
            names.extend_from_slice(&pieces::split(words, ' '));
        }
        names
    });
    let at = names.iter().position(|known| *known == name);
    debug_assert!(at.is_some(), "{name} is no fact");
    at.map_or(0, |at| 1 << at)
}

/// What holds of a wand and a target in a version, whatever the switches.
pub fn fixed(version: Version, wand: Wand, target: Target) -> Facts {
    use Wand::*;
    const WANDS: usize = Version::ALL.len();
    const TARGETS: usize = WANDS + Wand::ALL.len();
    const AIMS: usize = TARGETS + Target::ALL.len();
    const INERT: usize = AIMS + 3;
    let inert = matches!(
        wand,
        Wishing | Nothing | Locking | Probing | Enlightenment | Opening | SecretDoorDetection | Stasis
    );
    let bits = 1 << version as usize
        | 1 << (WANDS + wand as usize)
        | 1 << (TARGETS + target as usize)
        | u64::from(wand != Digging) << (AIMS + wand.aim() as usize)
        | u64::from(inert) << INERT;
    Facts::from(bits) << Switches::BITS
}

/// Holds if one of its `present` facts is true, or one of its `absent` is false.
#[derive(Debug, Default)]
struct Clause {
    present: Facts,
    absent: Facts,
}

impl Clause {
    /// The facts that make it hold.
    fn met_by(&self, facts: Facts) -> Facts {
        self.present & facts | self.absent & !facts
    }
}

/// Clauses that must all hold, written `fire/cold !blind`.
#[derive(Debug)]
pub struct Condition(Vec<Clause>);

impl Condition {
    pub fn parse(text: &str) -> Self {
        let mut clauses = Vec::new();
        for &terms in &pieces::split(text, ' ') {
            if !terms.is_empty() && terms != "yes" {
                let mut clause = Clause::default();
                for &term in &pieces::split(terms, '/') {
                    match term.strip_prefix('!') {
                        Some(name) => clause.absent |= fact(name),
                        None if term == "no" => {}
                        None => clause.present |= fact(term),
                    }
                }
                clauses.push(clause);
            }
        }
        Self(clauses)
    }

    pub fn holds(&self, facts: Facts) -> bool {
        self.0.iter().all(|clause| clause.met_by(facts) != 0)
    }

    /// Turns on the `open` switches that it needs, and returns those in words.
    pub fn suppose(&self, facts: &mut Facts, open: Switches) -> String {
        let mut needs = String::new();
        for clause in &self.0 {
            let any = clause.present as Switches & open;
            if any != 0 && clause.met_by(*facts) == 0 {
                *facts |= Facts::from(switch::implied(1 << any.trailing_zeros()));
                append(&mut needs, " and ", switch::in_words(any, "or"));
            }
        }
        needs
    }

    /// The switches that decide it for a wand and target; `None` if no switch could make it hold.
    pub fn depends_on(&self, facts: Facts) -> Option<Switches> {
        let mut deciding = 0;
        for clause in &self.0 {
            if clause.met_by(facts) >> Switches::BITS == 0 {
                deciding |= Some((clause.present | clause.absent) as Switches).filter(|any| *any != 0)?;
            }
        }
        Some(deciding)
    }
}

/// Pieces of text that each have a condition, written `Always. | [blind]Only when blind.`
#[derive(Debug)]
pub struct Parts(pub Vec<(Condition, &'static str)>);

impl Parts {
    pub fn parse(cell: &'static str) -> Self {
        let mut parts = Vec::new();
        for part in &pieces::split(cell, '|') {
            let text = part.trim_ascii();
            let (condition, text) = text.strip_prefix('[').map_or(("", text), |rest| pieces::cut(rest, ']'));
            if !text.is_empty() {
                parts.push((Condition::parse(condition), text));
            }
        }
        Self(parts)
    }
}
