//! GnollHack's calculators and reference pages.

mod attack;
mod cast;
mod duel;
mod guide;
mod improve;
mod learn;
mod mana;
mod mix;
mod monsters;
mod regen;
mod report;
mod spells;
mod volley;

use super::attack::Attack;
use super::{learning, mixing, words};
use crate::answer::{Block, Line, Plot, Section};
use crate::link::Tool;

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
    let mut add = |tool: &Tool, query: &str, messages: &[&'static str]| {
        for message in messages.iter().filter(|message| !message.is_empty()) {
            each(message, tool.title, &[tool.slug, "/", query].concat());
        }
    };
    add(&cast::TOOL, "", &[super::volley::FAILS]);
    add(&guide::CASTING, "", &cast::BARS.map(|bar| bar.1));
    add(&guide::CASTING, "", &guide::REFUSALS.map(|refusal| refusal.1));
    add(&learn::TOOL, "", &learning::WARNINGS);
    add(&learn::TOOL, "", &learning::MISHAPS.map(|mishap| mishap.1));
    add(&learn::TOOL, "", &[learning::TEARS, learning::REREADS, learning::BAFFLED, learning::CRUMBLES]);
    add(&mix::TOOL, "", &[mixing::EXPLODES, mixing::FLARES, mixing::PREPARED]);
    add(&regen::TOOL, "", &[regen::FULL]);
    add(&attack::TOOL, "", &words::COMMON);
    for attack in Attack::all() {
        add(&attack::TOOL, "", &words::on_monster(attack));
        add(&attack::TOOL, "", &[words::shrug(attack.element)]);
    }
}

/// Adds a plot with a line for each of `names`, which are separated by `|`. `at` gives a line's
/// height over each of `xs`.
fn plot(
    section: &mut Section,
    axes: [&str; 2],
    xs: &[i32],
    here: i32,
    names: &str,
    at: &dyn Fn(usize, i32) -> f64,
) {
    let mut plot =
        Plot { x_label: axes[0].into(), y_label: axes[1].into(), here: Some(here), lines: Vec::new() };
    for (line, name) in names.split('|').enumerate() {
        plot.lines.push(Line { name: name.into(), points: xs.iter().map(|&x| (x, at(line, x))).collect() });
    }
    section.add(Block::Plot(plot));
}

/// Every character level, for plots.
fn levels() -> Vec<i32> {
    (1..=super::caster::MOST_XL).collect()
}
