//! The NetHack spoiler: its effects, its pages, and the messages counted in the game.

#[path = "../support/mod.rs"]
mod support;

mod effects;
mod exceptions;
mod fights;
mod items;
mod measured;
mod pages;
mod wand_page;

use itertools::iproduct;
use strum::VariantArray;
use support::answer;
use support::reading::section_items;
use zapwise_mechanics::answer::{Block, Cell, Item, Placement, Rich, Section, markup};
use zapwise_mechanics::link::Reader;
use zapwise_mechanics::nethack::params::WAND;
use zapwise_mechanics::nethack::spoiler::{Selection, Situation, TARGET};
use zapwise_mechanics::rules::nethack::{Version, Wand};
use zapwise_mechanics::{Answer, Game, Link};

fn slug(version: Version) -> &'static str {
    Game::from(version).slug()
}

/// Each wand of each version, with the link to its page.
fn wand_pages() -> impl Iterator<Item = (Version, Wand, String)> {
    let pairs = iproduct!(Version::VARIANTS.iter().copied(), Wand::VARIANTS.iter().copied());
    pairs
        .filter(|&(version, wand)| Wand::all(version).any(|known| known == wand))
        .map(|(version, wand)| (version, wand, format!("{}/wands/{}/", slug(version), wand.slug())))
}

#[track_caller]
fn situation(link: &str) -> Situation {
    let read = |link: &mut Reader<'_>| {
        let wand = link.required(&WAND);
        let target = link.required(&TARGET);
        Selection::read(link, wand, target)?.situations.pop()
    };
    Link::parse(link).and_then(|link| link.read(read)).unwrap_or_else(|fault| panic!("{link}: {fault}"))
}

/// A section's texts with their marks: one for each paragraph, item or row.
fn section_texts(section: &Section) -> Vec<Rich> {
    let item = |item: &Item| {
        let figure = item.figure.as_ref().map(|figure| format!(" ({})", figure.value)).unwrap_or_default();
        format!("{}{figure} {}", item.title, item.detail).into()
    };
    let block = |block: &Block| match block {
        Block::Text(text) => vec![text.clone()],
        Block::Label(label) => vec![label.as_str().into()],
        Block::List(texts) => texts.clone(),
        Block::Table(table) => {
            let cells =
                |row: &Vec<_>| row.iter().map(|cell: &Cell| cell.text().to_string()).collect::<Vec<_>>();
            table.rows.iter().map(|row| cells(row).join(" | ").into()).collect()
        }
        _ => Vec::new(),
    };
    section.blocks.iter().flat_map(block).chain(section_items(section).map(item)).collect()
}

/// Every text of a page, with its marks.
fn texts(answer: &Answer) -> Vec<Rich> {
    let facts = answer.infobox.iter().flat_map(|infobox| infobox.facts.iter().chain(&infobox.lines));
    let mut texts = [vec![answer.verdict.clone()], answer.hazards.clone(), answer.notes.clone()].concat();
    texts.extend(facts.map(|(name, value)| format!("{name}: {value}").into()));
    texts.extend(answer.sections.iter().flat_map(section_texts));
    texts
}

fn plain(texts: impl IntoIterator<Item = Rich>) -> String {
    texts.into_iter().map(|text| markup::plain(&text) + "\n").collect()
}

fn page(link: &str) -> String {
    plain(texts(&answer(link)))
}

/// What a page's sections show while its folds are closed.
fn unfolded(link: &str) -> String {
    plain(
        answer(link)
            .sections
            .iter()
            .filter(|section| section.placement != Placement::Folded)
            .flat_map(section_texts),
    )
}

#[track_caller]
fn assert_says(link: &str, words: &str) {
    assert!(page(link).contains(words), "{link} lacks {words:?}:\n{}", page(link));
}

#[track_caller]
fn assert_silent_on(link: &str, words: &str) {
    assert!(!page(link).contains(words), "{link} has {words:?}");
}

/// Whether a message fits a pattern with `<names>`. A hit ends in `.` or `!` by its damage.
fn fits(pattern: &str, message: &str) -> bool {
    if pattern.ends_with("<monster>!") && message.ends_with('.') {
        return fits(pattern, &format!("{}!", message.trim_end_matches('.')));
    }
    let Some((head, rest)) = pattern.split_once('<') else { return pattern == message };
    let rest = rest.split_once('>').unwrap().1;
    let ends = |tail: &str| (1..=tail.len()).filter_map(|at| tail.get(at..)).any(|tail| fits(rest, tail));
    message.strip_prefix(head).is_some_and(ends)
}

#[test]
fn whole_answers() {
    for (name, link) in [
        ("fire", "nethack-3.6.7/wands/fire/?hero-hp=35&depth=8&xl=7&charisma=8&counts=1:0"),
        ("striking-drawbridge", "nethack-3.4.3/wands/striking/?target=drawbridge"),
        ("fountain", "nethack-5.0.0/targets/fountain/"),
        ("engraving", "nethack-5.0.0/engraving/?message=bugs-stop"),
        ("changes", "nethack-3.6.7/changes/"),
    ] {
        insta::assert_snapshot!(name, support::snapshot(link));
    }
}
