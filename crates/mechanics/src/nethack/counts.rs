//! The `(1:3)` that the game shows after a wand's name.

use crate::Game;
use crate::param::{Fault, Kind, Number, Syntax};
use zapwise_rules::nethack::charges::{CANCELLED, RECHARGE_LIMIT};

const RECHARGES: Number = Number { min: 0, max: RECHARGE_LIMIT };
const CHARGES: Number = Number { min: CANCELLED, max: 127 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// How often it was recharged, if that is given.
    pub recharged: Option<i32>,
    pub charges: i32,
}

/// Reads `3`, `1:3`, `(1:3)` or a whole inventory line.
#[derive(Clone, Copy, Debug)]
pub struct CountsSyntax;

impl Syntax for CountsSyntax {
    type Value = Counts;

    fn parse(&self, text: &str, _: Game) -> Result<Counts, Fault> {
        let mut bracketed = text.split('(').skip(1).filter_map(|part| part.split(')').next());
        let counts = bracketed.find(|part| part.contains(':')).unwrap_or(text.trim_matches(['(', ')']));
        let (recharged, charges) = match counts.split_once(':') {
            Some((recharged, charges)) => (Some(RECHARGES.read(recharged)?), charges),
            None => (None, counts),
        };
        Ok(Counts { recharged, charges: CHARGES.read(charges)? })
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
