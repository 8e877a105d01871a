//! Where the old spoiler differs from the game, and where the versions differ from each other.

use super::condition::Parts;
use super::{Situation, Target};
use crate::answer::{Answer, Block, Table, markup};
use crate::link::{Fault, Link, Question, Tool};
use crate::nethack::{Version, Wand};
use crate::table::{self, Row};
use crate::{fill, texts};

pub static CORRECTIONS: Tool = Tool {
    slug: "corrections",
    name: "Corrections",
    title: "Corrections to the old spoiler",
    summary: "Where the well-known wand spoiler for 3.4.3 and the game disagree.",
    answer: corrections,
    ..Tool::REFERENCE
};

pub static CHANGES: Tool = Tool {
    slug: "changes",
    name: "Changes",
    title: "What changed",
    summary: "How wands and spells differ between 3.4.3, 3.6.7 and 5.0.0.",
    answer: changes,
    ..Tool::REFERENCE
};

/// A text with the figures of a version.
fn in_version(question: &Question, version: Version, text: &'static str) -> String {
    let situation = Situation { version, open: 0, ..Situation::new(question, Wand::Fire, Target::Zap) };
    situation.prose(&Parts::parse(text))
}

fn page(version: Version, link: &str) -> String {
    ["/", version.game().slug(), "/", link].concat()
}

fn corrections(question: &Question) -> Result<Answer, Fault> {
    let rows = table::rows!("nethack/spoiler/corrections.tsv");
    let mut answer = Answer::saying(fill!(
        "The wand spoiler by Kevin Hugo and Dylan O'Donnell (wan1-343.txt) differs from NetHack 3.4.3 in {} places. \
         Its prices, weights and chances of generation, wresting and wishing are right.",
        rows.len()
    ));
    if Version::of(question) > Version::V343 {
        answer.note("This page is about 3.4.3. See also [what has changed since](changes/).");
    }
    let mut table = Table::new("The spoiler says|In the game");
    for row in &rows {
        let (game, link) =
            (in_version(question, Version::V343, row.text(1)), page(Version::V343, row.text(3)));
        table.row(texts![row.text(0), fill!("{} [See it]({}) ({})", game, link, row.text(2))]);
    }
    answer.section("").table(table);
    Ok(answer)
}

/// A rule's text in the first version, and in each that changed it.
fn history(question: &Question, row: &Row) -> Vec<(Version, String)> {
    let (mut cell, mut steps): (_, Vec<(Version, String)>) = ("", Vec::new());
    for version in Version::ALL {
        // An empty cell repeats the one before, though its figures may have changed.
        cell = Some(row.text(1 + version as usize)).filter(|text| !text.is_empty()).unwrap_or(cell);
        let text = in_version(question, version, cell);
        if steps.last().is_none_or(|last| last.1 != text) {
            steps.push((version, text));
        }
    }
    steps
}

/// Where a change shows: both versions side by side, or the page of the newer.
fn evidence(link: &str, older: Version, newer: Version) -> String {
    // A link marked `+` has no meaning in the older version.
    let (target, asks_both) = (page(newer, link.trim_start_matches('+')), !link.starts_with('+'));
    if asks_both && link.contains("/?") && !link.starts_with("wands/") {
        fill!("[Compare]({}&compare={})", target, Link::escape(&page(older, link)[1..]))
    } else {
        markup::link("See it", target)
    }
}

fn changes(question: &Question) -> Result<Answer, Fault> {
    let (version, mut answer, mut count) = (Version::of(question), Answer::default(), 0);
    let before = Version::ALL[(version as usize).saturating_sub(1)];
    let mut topic = "";
    for row in table::rows!("nethack/spoiler/changes.tsv") {
        if row.0.len() == 1 {
            topic = row.text(0);
            continue;
        }
        let (mut old, mut new) = (String::new(), Vec::new());
        for (since, text) in history(question, &row) {
            if since <= before {
                old = [before.game().version(), ": ", &text, "."].concat();
            } else if version == Version::V343 || since == version {
                let link = evidence(row.text(5), Version::ALL[since as usize - 1], since);
                new.push([since.game().version(), ": ", &text, ". ", &link].concat());
            }
        }
        if new.is_empty() {
            continue;
        }
        if !topic.is_empty() {
            answer.section(std::mem::take(&mut topic)).table(Table::new("Rule|Before|After"));
        }
        if let Some(Block::Table(table)) =
            answer.sections.last_mut().and_then(|section| section.blocks.last_mut())
        {
            table.row(texts![row.text(0), old, fill!("{} ({})", new.join(". "), row.text(4))]);
            count += 1;
        }
    }
    let [first, second, third] =
        Version::ALL.map(|each| markup::link(each.game().version(), page(each, "changes/")));
    answer.verdict = match version {
        Version::V343 => {
            fill!("{} rules for wands and spells changed after 3.4.3, in {} or {}.", count, second, third)
        }
        Version::V367 => fill!(
            "3.6.7 changed {} rules for wands and spells since {}. More changed in {}.",
            count,
            first,
            third
        ),
        Version::V500 => fill!(
            "5.0.0, known as 3.7 in development, changed {} rules for wands and spells since {}.",
            count,
            second
        ),
    };
    Ok(answer)
}
