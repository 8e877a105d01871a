//! One try to get away: digging down, teleporting or Elbereth.

mod input;
mod report;
mod working;

use crate::link::{Logic, Tool};
use crate::nethack::params::GAMES;

pub static TOOL: Tool = Tool {
    slug: "escape",
    name: "Escape",
    title: "Get away",
    summary: "The chance to escape a monster by digging down, teleporting or writing Elbereth.",
    example: "action=elbereth&monster=soldier-ant",
    ..Tool::calculator(GAMES, &Logic { read: input::read, answer: report::answer })
};
