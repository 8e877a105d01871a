//! Polymorphing piles of junk: what comes of it, and how to lay it out.

mod input;
mod layouts;
mod report;
mod working;

use crate::link::{Logic, Tool};
use crate::nethack::params::GAMES;

pub static TOOL: Tool = Tool {
    slug: "polypile",
    name: "Polypile",
    title: "Polypile",
    summary: "The chance of the item that you want from polymorphing junk, and how to lay out the pile.",
    example: "item=unicorn-horn&want=magic-marker",
    ..Tool::calculator(GAMES, &Logic { read: input::read, answer: report::answer })
};
