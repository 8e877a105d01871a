//! The NetHack spoiler: its table of effects, its pages, and the messages counted in the game.

mod effects;
mod items;
mod measured;
mod pages;

use zapwise_mechanics::answer::Block;
use zapwise_mechanics::{Answer, Link, Question};

fn question(link: &str) -> Question {
    Link::parse(link).and_then(|link| link.question()).unwrap_or_else(|fault| panic!("{link}: {fault}"))
}

/// Every text of a page, with its marks, one to a line.
fn texts(answer: &Answer) -> Vec<String> {
    let mut texts = [vec![answer.verdict.clone()], answer.hazards.clone(), answer.notes.clone()].concat();
    for section in &answer.sections {
        texts.push(section.title.clone());
        for block in &section.blocks {
            match block {
                Block::Text(text) => texts.push(text.clone()),
                Block::List(items) => texts.extend(items.clone()),
                Block::Table(table) => texts.extend(table.rows.iter().map(|row| row.join(" | "))),
                _ => {}
            }
        }
    }
    texts
}
