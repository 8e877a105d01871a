//! One try to get away: digging down, teleporting or Elbereth.

mod input;
mod report;
mod working;

use crate::link::{Logic, Tool};
use crate::nethack::params::GAMES;

pub use input::CHARGES;

pub static TOOL: Tool = Tool {
    slug: "escape",
    name: "Escape",
    title: "Get away",
    summary: "The chance to escape a monster by digging down, teleporting or writing Elbereth.",
    example: "action=teleport-monster&monster=minotaur",
    ..Tool::calculator(GAMES, &Logic { read: input::read, answer: report::answer })
};
