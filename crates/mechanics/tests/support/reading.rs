//! Reading the parts of an answer.

use super::answer;
use itertools::{Itertools, chain};
use zapwise_mechanics::answer::markup::{Mark, plain};
use zapwise_mechanics::answer::{Block, Cell, ChanceRange, FigureValue, Item, Rich, Section};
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

/// Each fix for a link's first fault: its label, and the address that it leads to.
#[track_caller]
pub fn fixes(link: &str) -> Vec<(String, String)> {
    let Err(fault) = zapwise_mechanics::ask(link) else { panic!("{link} was answered") };
    let typed = Link::parse(link).unwrap();
    fault.fixes.iter().map(|fix| (fix.label.clone(), typed.fixed(&fault, fix))).collect()
}

/// The plain cells of a section's table.
#[track_caller]
pub fn cells(answer: &Answer, section: &str) -> Vec<Vec<String>> {
    super::table(answer, section).rows.iter().map(|row| row.iter().map(Cell::plain).collect()).collect()
}

/// A section's rows and tiles.
pub fn section_items(section: &Section) -> impl Iterator<Item = &Item> {
    section.blocks.iter().flat_map(|block| match block {
        Block::Rows(items) | Block::Tiles(items) => items.as_slice(),
        _ => &[],
    })
}

/// Those of the sections with this title.
pub fn items_under<'a>(answer: &'a Answer, title: &str) -> Vec<&'a Item> {
    answer.sections.iter().filter(|section| section.title == title).flat_map(section_items).collect()
}

/// Those of every section.
pub fn items(answer: &Answer) -> impl Iterator<Item = &Item> {
    answer.sections.iter().flat_map(section_items)
}

/// Every text, with its marks.
pub fn texts(answer: &Answer) -> Vec<Rich> {
    let facts = answer.infobox.iter().flat_map(|infobox| infobox.facts.iter().chain(&infobox.lines));
    let own = chain!(
        [&answer.title, &answer.verdict, &answer.headline.decision],
        &answer.headline.caution,
        &answer.assumptions,
        &answer.hazards,
        &answer.notes,
        answer.why.iter().flat_map(|step| [&step.label, &step.working, &step.result]),
        facts.map(|(_, value)| value),
        items(answer).flat_map(|item| [&item.title, &item.detail]),
    );
    let in_blocks =
        answer.sections.iter().flat_map(|section| &section.blocks).flat_map(|block| match block {
            Block::Text(text) => vec![text.clone()],
            Block::List(texts) => texts.clone(),
            Block::Table(table) => table.rows.iter().flatten().map(Cell::text).collect(),
            _ => Vec::new(),
        });
    let messages = answer.messages.iter().map(|(text, _)| Rich::from(text.as_str()));
    chain!(own.cloned(), in_blocks, messages).collect()
}

/// Where its actions, rows and texts lead within the site.
pub fn targets(answer: &Answer) -> Vec<Target> {
    let in_text = |text: Rich| {
        let marks = text.spans().into_iter();
        marks
            .filter_map(|(mark, _)| if let Mark::Link(target) = mark { Some(target) } else { None })
            .collect_vec()
    };
    chain!(
        answer.headline.actions.iter().map(|action| action.target.clone()),
        items(answer).filter_map(|item| item.target.clone()),
        texts(answer).into_iter().flat_map(in_text),
    )
    .filter(|target| !target.as_str().contains("://"))
    .collect()
}
