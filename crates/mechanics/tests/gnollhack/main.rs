//! GnollHack beyond the measured cases. Expected values are worked out from the game's rules.

#[path = "../support/mod.rs"]
mod support;

mod attack;
mod casting;
mod gear;
mod hazards;
mod level_attacks;
mod links;
mod pack;
mod pages;
mod snapshots;
mod spells;
mod volley;
mod wands;

use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::{Block, Cell, Item, markup};

#[track_caller]
fn answer(link: &str) -> Answer {
    support::answer(&format!("gnollhack/{link}"))
}

fn refusal(link: &str) -> String {
    support::refusal(&format!("gnollhack/{link}"))
}

#[track_caller]
fn chance(link: &str, measure: &str) -> f64 {
    answer(link).odds.chance(measure).yes
}

#[track_caller]
fn verdict(link: &str) -> String {
    markup::plain(&answer(link).verdict)
}

/// The rows of a section's table, as plain text with `|` between cells.
#[track_caller]
fn rows(answer: &Answer, title: &str) -> Vec<String> {
    let row = |cells: &Vec<Cell>| cells.iter().map(Cell::plain).collect::<Vec<_>>().join("|");
    support::table(answer, title).rows.iter().map(row).collect()
}

/// The rows and tiles of a section, as `title|figure`.
fn items(answer: &Answer, title: &str) -> Vec<String> {
    let blocks =
        answer.sections.iter().filter(|section| section.title == title).flat_map(|section| &section.blocks);
    let items = blocks.flat_map(|block| match block {
        Block::Rows(items) | Block::Tiles(items) => items.as_slice(),
        _ => &[],
    });
    let figure =
        |item: &Item| item.figure.as_ref().map(|figure| figure.value.to_string()).unwrap_or_default();
    items.map(|item| format!("{}|{}", markup::plain(&item.title), figure(item))).collect()
}

#[track_caller]
fn decision(link: &str) -> String {
    markup::plain(&answer(link).headline.decision)
}

/// The caution and the hazards, as one text.
#[track_caller]
fn warnings(link: &str) -> String {
    let answer = answer(link);
    answer.headline.caution.iter().chain(&answer.hazards).map(markup::plain).collect::<Vec<_>>().join(" ")
}
