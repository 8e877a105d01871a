//! What may be true of the player or the place: `switches.tsv`, typed.

use super::condition;
use crate::answer::format;
use crate::fill;
use crate::link::{Choice, Param};
use crate::nethack::Version;
use crate::pieces;
use crate::table::{self, Row};
use std::sync::OnceLock;

/// A bit for each [`Switch`].
pub type Switches = u64;

pub struct Switch {
    pub bit: Switches,
    pub choice: Choice,
    /// The parameter that sets it.
    pub input: &'static str,
    pub since: Version,
    verb: &'static str,
    implies: &'static str,
}

pub fn all() -> &'static [Switch] {
    static ALL: OnceLock<Vec<Switch>> = OnceLock::new();
    ALL.get_or_init(|| {
        let mut all = Vec::new();
        for row in &table::rows!("nethack/spoiler/switches.tsv") {
            all.push(Switch::read(row, 1 << all.len()));
        }
        all
    })
}

impl Switch {
    fn read(row: &Row, bit: Switches) -> Self {
        Self {
            bit,
            choice: Choice { name: row.text(3), also: row.text(6), ..Choice::new(row.text(0)) },
            input: row.text(1),
            verb: row.text(2),
            implies: row.text(4),
            since: Version::from_cell(row.text(5)),
        }
    }
}

/// The switch of that name.
pub fn named(name: &str) -> Switches {
    condition::fact(name) as Switches
}

/// The switches that an input has in a version.
pub fn of(input: &Param, version: Version) -> Switches {
    let mut switches = 0;
    for switch in all() {
        if switch.input == input.name && switch.since <= version {
            switches |= switch.bit;
        }
    }
    switches
}

/// Some switches with all that follows from them: an iron golem resists fire.
pub fn implied(mut on: Switches) -> Switches {
    for switch in all() {
        if on & switch.bit != 0 && !switch.implies.is_empty() {
            for &name in &pieces::split(switch.implies, ' ') {
                on |= implied(named(name));
            }
        }
    }
    on
}

/// `you are blind or you have fire resistance`.
pub fn in_words(switches: Switches, last_word: &str) -> String {
    let mut phrases = Vec::new();
    for switch in all() {
        if switches & switch.bit != 0 {
            phrases.push(fill!("{} {}", switch.verb, switch.choice.label()));
        }
    }
    format::list(&phrases, last_word)
}
