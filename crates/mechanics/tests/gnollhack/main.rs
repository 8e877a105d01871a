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

use support::reading;
use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::{Item, markup};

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
    support::verdict(&format!("gnollhack/{link}"))
}

/// The rows of a section's table, as plain text with `|` between cells.
#[track_caller]
fn rows(answer: &Answer, title: &str) -> Vec<String> {
    reading::cells(answer, title).iter().map(|cells| cells.join("|")).collect()
}

/// The rows and tiles of a section, as `title|figure`.
fn items(answer: &Answer, title: &str) -> Vec<String> {
    let items = reading::items_under(answer, title).into_iter();
    let figure =
        |item: &Item| item.figure.as_ref().map(|figure| figure.value.to_string()).unwrap_or_default();
    items.map(|item| format!("{}|{}", markup::plain(&item.title), figure(item))).collect()
}

#[track_caller]
fn decision(link: &str) -> String {
    reading::decision(&answer(link))
}

/// The caution and the hazards, as one text.
#[track_caller]
fn warnings(link: &str) -> String {
    let answer = answer(link);
    answer.headline.caution.iter().chain(&answer.hazards).map(markup::plain).collect::<Vec<_>>().join(" ")
}
