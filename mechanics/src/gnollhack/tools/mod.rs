//! GnollHack's calculators and reference pages.

mod attack;
mod cast;
mod duel;
mod guide;
mod hero;
mod improve;
mod learn;
mod mana;
mod mix;
mod monsters;
mod regen;
mod spells;
mod volley;

use super::attack::Attack;
use super::{learning, mixing, words};
use crate::fill;
use crate::link::Tool;
use crate::odds::{self, Experiment, Roll, Value};
use std::rc::Rc;

pub static TOOLS: &[&Tool] = &[
    &cast::TOOL,
    &attack::TOOL,
    &volley::TOOL,
    &learn::TOOL,
    &mix::TOOL,
    &mana::TOOL,
    &regen::TOOL,
    &spells::TABLE,
    &spells::SPELL_PAGE,
    &spells::SCHOOLS,
    &spells::SCHOOL_PAGE,
    &monsters::TOOL,
    &guide::CASTING,
    &guide::CORRECTIONS,
];

/// Gives search each of the game's messages, with the title and target of the page that explains it.
pub fn messages(each: &mut dyn FnMut(&'static str, &str, &str)) {
    let mut add = |tool: &Tool, messages: &[&'static str]| {
        for message in messages.iter().filter(|message| !message.is_empty()) {
            each(message, tool.title, &fill!("{}/", tool.slug));
        }
    };
    add(&cast::TOOL, &[super::volley::FAILS]);
    for refusal in &cast::REFUSALS {
        add(&guide::CASTING, &[refusal.1]);
    }
    add(&learn::TOOL, &learning::WARNINGS);
    for mishap in &learning::MISHAPS {
        add(&learn::TOOL, &[mishap.1]);
    }
    add(&learn::TOOL, &[learning::TEARS, learning::REREADS, learning::BAFFLED, learning::CRUMBLES]);
    add(&mix::TOOL, &[mixing::EXPLODES, mixing::FLARES, mixing::PREPARED]);
    add(&regen::TOOL, &[regen::FULL]);
    add(&attack::TOOL, &words::COMMON);
    for attack in Attack::all() {
        add(&attack::TOOL, words::on_monster(attack));
        add(&attack::TOOL, &[words::shrug(attack.element)]);
    }
}

/// An experiment that is one roll, reported under a name.
fn one_roll(name: &'static str, roll: Roll) -> Rc<dyn Experiment> {
    odds::once(move |dice| dice.report(name, Value::Roll(roll.clone())))
}
