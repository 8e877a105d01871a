//! GnollHack beyond the measured cases. Expected values are worked out from the game's rules.

#[path = "../support/mod.rs"]
mod support;

mod attack;
mod casting;
mod pages;
mod volley;

use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::{Cell, markup};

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
