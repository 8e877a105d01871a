//! Recharging a wand, once and over its whole life.

mod input;
mod life;
mod report;

use crate::link::{Logic, Tool};
use crate::nethack::params::GAMES;

pub use input::{SCROLL, SOURCE, Source};
pub(crate) use report::{RISKY, prepare};

pub static TOOL: Tool = Tool {
    slug: "recharge",
    name: "Recharge",
    title: "Recharge a wand",
    summary: "The charges that a recharge gives, the chance that the wand explodes, and what is left in its life.",
    example: "wand=fire",
    ..Tool::calculator(GAMES, &Logic { read: input::read, answer: report::answer })
};
