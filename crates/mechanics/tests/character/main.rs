//! The saved character, and the examples that must never stand in for it.

mod changes;
mod examples;
mod filling;
mod implied;
#[path = "../support/mod.rs"]
mod support;

use zapwise_mechanics::Link;
use zapwise_mechanics::character::Saved;

fn link(text: &str) -> Link {
    Link::parse(text).unwrap()
}

fn filled(text: &str, character: &str, notebook: &str) -> Link {
    let link = link(text);
    Saved::new(link.game, character, notebook).fill(&link)
}
