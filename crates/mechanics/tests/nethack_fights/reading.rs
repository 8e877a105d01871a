//! Reading the parts of an answer.

use crate::support::answer;
use zapwise_mechanics::answer::markup::plain;
use zapwise_mechanics::answer::{Block, ChanceRange, FigureValue, Item};
use zapwise_mechanics::param::Target;
use zapwise_mechanics::{Answer, Link};

pub const GAMES: [&str; 3] = ["nethack-3.4.3", "nethack-3.6.7", "nethack-5.0.0"];

pub fn decision(answer: &Answer) -> String {
    plain(&answer.headline.decision)
}

#[track_caller]
pub fn caution(answer: &Answer) -> String {
    plain(answer.headline.caution.as_ref().expect("no caution"))
}

/// The chance in the headline's figure with this label, if there is one.
pub fn figure(answer: &Answer, label: &str) -> Option<ChanceRange> {
    match answer.headline.figures.iter().find(|figure| figure.label == label)?.value {
        FigureValue::Chance(range) => Some(range),
        FigureValue::Text(_) => None,
    }
}

/// The rows of the section with this title; none if there is no such section.
pub fn rows<'a>(answer: &'a Answer, section: &str) -> Vec<&'a Item> {
    let blocks =
        answer.sections.iter().filter(|found| found.title == section).flat_map(|found| &found.blocks);
    blocks.flat_map(|block| if let Block::Rows(rows) = block { rows.as_slice() } else { &[] }).collect()
}

pub fn titles(answer: &Answer, section: &str) -> Vec<String> {
    rows(answer, section).iter().map(|row| plain(&row.title)).collect()
}

/// The address that a target in an answer leads to.
pub fn address(from: &Answer, target: &Target) -> String {
    Link::parse(&from.link).unwrap().follow(target)
}

#[track_caller]
pub fn behind(from: &Answer, row: &Item) -> Answer {
    answer(&address(from, row.target.as_ref().expect("the row leads nowhere")))
}

/// The address of the headline's action whose label starts so.
pub fn action(from: &Answer, label: &str) -> Option<String> {
    let action = from.headline.actions.iter().find(|action| action.label.starts_with(label))?;
    Some(address(from, &action.target))
}

/// An input of an address.
pub fn input(address: &str, name: &str) -> Option<String> {
    Link::parse(address).unwrap().get(name)
}
