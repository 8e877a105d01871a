//! Where the old spoiler differs from the game, and where the versions differ from each other.

use super::condition::Parts;
use super::{Situation, Target};
use crate::answer::{Answer, Block, format, markup};
use crate::link::{Fault, Link, Question, Tool};
use crate::nethack::{Version, Wand};
use crate::table;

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
    let rows = table::rows(include_str!("../../../data/nethack/spoiler/corrections.tsv"));
    let mut answer = Answer::saying(format::fill(
        "The wand spoiler by Kevin Hugo and Dylan O'Donnell (wan1-343.txt) differs from NetHack 3.4.3 in {} places. \
         Its prices, weights and chances of generation, wresting and wishing are right.",
        &[&rows.len()],
    ));
    if Version::of(question) > Version::V343 {
        answer.note("This page is about 3.4.3. See also [what has changed since](changes/).");
    }
    let mut items = Vec::new();
    for row in &rows {
        let (game, link) =
            (in_version(question, Version::V343, row.text(1)), page(Version::V343, row.text(3)));
        items.push(format::fill(
            "[The spoiler:](*) {}. [The game:](*) {} [See it]({}) ({})",
            &[&row.text(0), &game, &link, &row.text(2)],
        ));
    }
    answer.section("").add(Block::List(items));
    Ok(answer)
}

fn changes(question: &Question) -> Result<Answer, Fault> {
    let (version, mut answer, mut count) = (Version::of(question), Answer::default(), 0);
    let mut items = Vec::new();
    for row in table::rows(include_str!("../../../data/nethack/spoiler/changes.tsv")).iter().rev() {
        if row.0.len() == 1 {
            items.reverse();
            answer.sections.extend((!items.is_empty()).then(|| crate::answer::Section {
                title: row.text(0).into(),
                blocks: vec![Block::List(std::mem::take(&mut items))],
                folded: false,
            }));
            continue;
        }
        // An empty cell repeats the one before, though its figures may have changed.
        let (mut cell, mut steps): (_, Vec<(Version, String)>) = ("", Vec::new());
        for each in Version::ALL {
            cell = Some(row.text(1 + each as usize)).filter(|text| !text.is_empty()).unwrap_or(cell);
            let text = in_version(question, each, cell);
            if steps.last().is_none_or(|last| last.1 != text) {
                steps.push((each, text));
            }
        }
        if version > Version::V343 {
            let Some(at) = steps.iter().position(|step| step.0 == version) else { continue };
            steps = vec![(Version::ALL[version as usize - 1], steps[at - 1].1.clone()), steps[at].clone()];
        }
        // A link marked `+` makes sense only from the first version after the change.
        let (link, mut item) =
            (row.text(5).trim_start_matches('+'), markup::strong(&[row.text(0), "."].concat()));
        let one_sided = link.len() < row.text(5).len();
        for (each, text) in &steps {
            let name = each.game().version();
            let name = if one_sided && *each == steps[0].0 {
                name.into()
            } else {
                markup::link(name, &page(*each, link))
            };
            item += &format::fill(" {}: {}.", &[&name, text]);
        }
        if !one_sided && link.contains("/?") && !link.starts_with("wands/") {
            let older = Link::escape(&page(steps[0].0, link)[1..]);
            item += &format::fill(" [Compare]({}&compare={})", &[&page(steps[1].0, link), &older]);
        }
        items.push(format::fill("{} ({})", &[&item, &row.text(4)]));
        count += 1;
    }
    answer.sections.reverse();
    let [first, second, third] =
        Version::ALL.map(|each| markup::link(each.game().version(), &page(each, "changes/")));
    answer.verdict = match version {
        Version::V343 => format::fill(
            "{} rules for wands and spells changed after 3.4.3, in {} or {}.",
            &[&count, &second, &third],
        ),
        Version::V367 => format::fill(
            "3.6.7 changed {} rules for wands and spells since {}. More changed in {}.",
            &[&count, &first, &third],
        ),
        Version::V500 => format::fill(
            "5.0.0, known as 3.7 in development, changed {} rules for wands and spells since {}.",
            &[&count, &second],
        ),
    };
    Ok(answer)
}
