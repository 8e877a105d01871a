//! GnollHack beyond the measured cases. Expected values are worked by hand from the game's rules.

mod attack;
mod casting;
mod pages;
mod volley;

use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::{Block, markup};

fn answer(link: &str) -> Answer {
    crate::support::answer(&format!("gnollhack/{link}"))
}

fn refusal(link: &str) -> String {
    crate::support::refusal(&format!("gnollhack/{link}"))
}

fn chance(link: &str, measure: &str) -> f64 {
    answer(link).odds.chance(measure).yes
}

fn verdict(link: &str) -> String {
    markup::plain(&answer(link).verdict)
}

/// The rows of the tables in a section, as plain text with `|` between cells.
fn rows(answer: &Answer, title: &str) -> Vec<String> {
    let sections = answer.sections.iter().filter(|section| section.title == title);
    let tables = sections.flat_map(|section| &section.blocks).filter_map(|block| match block {
        Block::Table(table) => Some(table),
        _ => None,
    });
    tables.flat_map(|table| &table.rows).map(|row| markup::plain(&row.join("|"))).collect()
}
