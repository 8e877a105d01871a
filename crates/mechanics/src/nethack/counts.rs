//! The `(1:3)` that the game shows after a wand's name.

use super::item_name::{self, ItemName};
use super::params::WAND;
use crate::Game;
use crate::param::{Fault, Kind, Number, One, Param, Syntax, choose_variants};
use zapwise_rules::nethack::charges::{CANCELLED, RECHARGE_LIMIT};
use zapwise_rules::nethack::generation::Beatitude;

pub const CHARGES: Param<CountsSyntax> = Param::new("charges", "Charges", CountsSyntax)
    .shared()
    .describes(&["wand"])
    .implies(read_line)
    .help("A number, or the game's (1:3) for 3 charges after one recharge. A cancelled wand has -1.");
pub const WAND_STATUS: Param<One<Beatitude>> = Param::one("wand-status", "Wand is").describes(&["wand"]);

/// The charges that a wand may have.
pub const CHARGES_HELD: Number = Number { min: CANCELLED, max: 127 };
const RECHARGES: Number = Number { min: 0, max: RECHARGE_LIMIT };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// How often it was recharged, if that is given.
    pub recharged: Option<i32>,
    pub charges: i32,
}

impl Counts {
    /// So many charges, with nothing said of recharges.
    pub const fn of(charges: i32) -> Self {
        Self { recharged: None, charges }
    }

    /// Reads `3` or `1:3`.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let (recharged, charges) = match text.split_once(':') {
            Some((recharged, charges)) => (Some(RECHARGES.read(recharged)?), charges),
            None => (None, text),
        };
        Ok(Self { recharged, charges: CHARGES_HELD.read(charges)? })
    }

    /// The first `(1:3)` or `1:3` among the words of a text, whether or not it is in range.
    pub fn find(text: &str) -> Option<Self> {
        text.split(|letter: char| !letter.is_ascii_digit() && !matches!(letter, ':' | '-'))
            .find_map(Self::printed)
    }

    /// Exactly `1:3`, as the game prints it between brackets, whether or not it is in range.
    pub fn printed(word: &str) -> Option<Self> {
        let (recharged, charges) = word.split_once(':')?;
        Some(Self { recharged: Some(recharged.parse().ok()?), charges: charges.parse().ok()? })
    }
}

/// The kind of wand that an inventory line names, and whether it is blessed or cursed.
fn read_line(line: &str) -> Vec<(&'static str, String)> {
    let line = line.to_lowercase();
    let Some((status, rest)) = item_name::identified_wand(&line) else { return Vec::new() };
    let mut inputs = vec![(WAND.name, ItemName::parse(rest).kind.into())];
    inputs.extend(status.map(|status| (WAND_STATUS.name, status.to_string())));
    inputs
}

choose_variants!(Beatitude);

/// Reads `3`, `1:3`, `(1:3)` or a whole inventory line.
#[derive(Clone, Copy, Debug)]
pub struct CountsSyntax;

impl Syntax for CountsSyntax {
    type Value = Counts;

    fn parse(&self, text: &str, _: Game) -> Result<Counts, Fault> {
        let mut bracketed = ItemName::parse(text).brackets().map(|(inside, _)| inside);
        let counts = bracketed.find(|part| part.contains(':')).unwrap_or(text.trim_matches(['(', ')']));
        Counts::read(counts)
    }

    fn print(&self, counts: &Counts) -> String {
        match counts.recharged {
            Some(recharged) => format!("{recharged}:{}", counts.charges),
            None => counts.charges.to_string(),
        }
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Text
    }
}
