//! Where the old spoiler differs from the game, and where the versions differ from each other.

use super::Situation;
use crate::answer::{Answer, Table, append};
use crate::link::{Fault, Link, Question, Tool};
use crate::nethack::Version;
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

/// These pages' figures depend on the version alone, so any wand and target will do.
fn any_situation(question: &Question) -> Situation<'_> {
    Situation::all(question, "fire", "zap")[0]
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
    let first = Situation { version: Version::V343, ..any_situation(question) };
    for row in &rows {
        let game = first.fill(row.text(1));
        let cell = fill!("{} [See it](/nethack-3.4.3/{}) ({})", game, row.text(3), row.text(2));
        table.row(texts![row.text(0), cell]);
    }
    answer.section("").table(table);
    Ok(answer)
}

fn changes(question: &Question) -> Result<Answer, Fault> {
    let rows = table::rows!("nethack/spoiler/changes.tsv");
    let (mut answer, mut count, situation) = (Answer::saying(""), 0, any_situation(question));
    for topic in rows.chunk_by(|_, next| !next.text(5).is_empty()) {
        let mut table = Table::new("Rule|Before|After");
        for row in &topic[1..] {
            add_change(&situation, row, &mut table);
        }
        count += table.rows.len();
        if !table.rows.is_empty() {
            answer.section(topic[0].text(0)).table(table);
        }
    }
    let verdict = match Version::of(question) {
        Version::V343 => {
            "{} rules for wands and spells changed after 3.4.3, in [3.6.7](/nethack-3.6.7/changes/) or \
             [5.0.0](/nethack-5.0.0/changes/)."
        }
        Version::V367 => {
            "3.6.7 changed {} rules for wands and spells since [3.4.3](/nethack-3.4.3/changes/). More \
             changed in [5.0.0](/nethack-5.0.0/changes/)."
        }
        Version::V500 => {
            "5.0.0, known as 3.7 in development, changed {} rules for wands and spells since \
             [3.6.7](/nethack-3.6.7/changes/)."
        }
    };
    answer.say(fill!(verdict, count));
    Ok(answer)
}

/// Adds a rule if this version changed it or, for the first version, if a later one did.
fn add_change(situation: &Situation, row: &Row, table: &mut Table) {
    let asked = situation.version;
    let (mut cell, mut last, mut before, mut after) = ("", String::new(), String::new(), String::new());
    for &version in &Version::ALL {
        // An empty cell repeats the one before, though its figures may have changed.
        cell = Some(row.text(1 + version as usize)).filter(|text| !text.is_empty()).unwrap_or(cell);
        let text = Situation { version, ..*situation }.fill(cell);
        let dated = fill!("{}: {}.", version.game().version(), &text);
        if version < asked || version == Version::V343 {
            before = dated;
        } else if text != last && (version == asked || asked == Version::V343) {
            append(&mut after, ". ", fill!("{} {}", dated, evidence(row.text(5), version)));
        }
        last = text;
    }
    if !after.is_empty() {
        table.row(texts![row.text(0), before, fill!("{} ({})", after, row.text(4))]);
    }
}

/// Where a change shows: beside the version before, or on this version's page alone.
fn evidence(link: &str, version: Version) -> String {
    // A link marked `+` has no meaning in the older version.
    let alone = link.starts_with('+') || link.starts_with("wands/") || !link.contains('?');
    let (link, older) = (link.strip_prefix('+').unwrap_or(link), Version::ALL[version as usize - 1]);
    let template = if alone { "[See it](/{}/{})" } else { "[Compare](/{}/{}&compare={}%2F{})" };
    fill!(template, version.game().slug(), link, older.game().slug(), Link::escape(link))
}
