//! Spell failure, for one spell and for the whole menu.

mod changes;
mod costs;
mod input;
mod report;
pub(super) mod spellcaster;
mod working;

use crate::link::{Logic, Tool};
use crate::nethack::params::GAMES;

pub static TOOL: Tool = Tool {
    slug: "cast",
    name: "Cast",
    title: "Spell failure",
    summary: "A spell's failure rate, energy and hunger, and what less armour or more skill would change.",
    example: "spell=force-bolt",
    ..Tool::calculator(GAMES, &Logic { read: input::read, answer: report::answer })
};
