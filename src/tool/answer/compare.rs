//! Other odds beside the answer's: a pinned answer, and a million rolls.

use super::{card, measure_name};
use crate::tool::Page;
use crate::tool::{markup, table};
use crate::ui::{El, button, el, group, text};
use crate::worker::Reply;
use zapwise_mechanics::answer::format;
use zapwise_mechanics::fill;
use zapwise_mechanics::link::{COMPARE, SEED};
use zapwise_mechanics::odds::Odds;
use zapwise_mechanics::{Answer, Link};

/// The other odds, each with its name and the number of its line style.
pub fn others(page: &Page) -> Vec<(&'static str, usize, &Odds)> {
    let mut others = Vec::new();
    if let Some(odds) = &page.playback.simulated {
        others.push(("Rolled", 0, odds));
    }
    if let Some(pinned) = pinned_answer(page) {
        others.push(("Pinned", 1, &pinned.odds));
    }
    others
}

/// The pinned answer, if it is to another question.
fn pinned_answer(page: &Page) -> Option<&Answer> {
    match &page.pinned.1 {
        Some(Reply::Answer(pinned)) if page.pinned.0 != page.asked => Some(pinned),
        _ => None,
    }
}

/// The pinned verdict, and how its question differs.
pub fn pinned(page: &Page, answer: &Answer) -> Option<El> {
    let link = Link::parse(&page.pinned.0).ok()?;
    let same = page.pinned.0 == answer.link;
    let remark =
        if same { "change an input to compare".into() } else { differences(&page.question.link, &link) };
    let verdict = match &page.pinned.1 {
        Some(Reply::Answer(pinned)) if !same => {
            let mut said = group().child(markup::quoted("p.verdict", &link, &pinned.verdict));
            for hazard in pinned.hazards.iter().filter(|hazard| !answer.hazards.contains(hazard)) {
                said.push(markup::quoted("p.note", &link, hazard));
            }
            Some(said)
        }
        Some(Reply::Refusal(fault)) => Some(text("p.bad", fault.to_string())),
        _ => None,
    };
    let unpin = button("button.chip", "Unpin", |page, _| {
        page.set(COMPARE.name, "");
        super::focus_verdict();
    });
    let mut swapped = link.clone();
    swapped.set(COMPARE.name, &page.asked);
    let buttons = el("div.actions")
        .maybe((!same).then(|| text("a.chip", "Swap").attr("href", swapped.to_string())))
        .child(unpin);
    Some(card("section.compared", "Pinned", &remark).maybe(verdict).child(buttons))
}

/// What the pinned link says where the current one says otherwise.
fn differences(ours: &Link, theirs: &Link) -> String {
    let mut parts: Vec<String> = Vec::new();
    if ours.game != theirs.game {
        parts.push(theirs.game.name().into());
    }
    if ours.tool != theirs.tool {
        parts.push(theirs.tool.title.into());
    }
    let mut names = vec![SEED.name, COMPARE.name];
    for (name, _) in theirs.inputs.iter().chain(&ours.inputs) {
        let (value, param) = (theirs.get(name), theirs.tool.param(name));
        let foreign = value.is_empty() && ours.tool != theirs.tool;
        if value == ours.get(name) || foreign || names.contains(&name.as_str()) {
            continue;
        }
        names.push(name);
        let default = param.filter(|param| !param.decisive).map_or("", |param| param.default);
        let absent = if default.is_empty() { "not given" } else { default };
        let value = if value.is_empty() { absent } else { &value };
        parts.push(fill!("{}: {}", param.map_or(name.as_str(), |param| param.label), value));
    }
    parts.join("; ")
}

/// Each measure that is worth a look, in every set of odds.
pub fn side_by_side(page: &Page, answer: &Answer) -> Option<El> {
    let others = others(page);
    let (mut headings, mut rows, mut any) = (String::from("|This"), group(), false);
    for (name, ..) in &others {
        headings = fill!("{}|{}", headings, *name);
    }
    for measure in answer.odds.measures.iter().filter(|_| !others.is_empty()) {
        // An amount is compared by its mean, which the row's name says once.
        let amount = measure.is_amount();
        let figure = |measure| if amount { format::mean(measure) } else { format::figure(measure) };
        let mean = (amount && measure.outcomes.len() > 1).then(|| text("small", " (mean)"));
        let name = text("th", measure_name(answer, &measure.name)).maybe(mean);
        let mut row = el("tr").child(name).child(text("td", figure(measure)));
        let mut telling = false;
        for (.., odds) in &others {
            let theirs = odds.get(&measure.name);
            let figure = if theirs.outcomes.is_empty() { "–".into() } else { figure(theirs) };
            let fixed = measure.outcomes.len() == 1 && measure.outcomes == theirs.outcomes;
            telling |= !theirs.outcomes.is_empty() && !fixed;
            row.push(text("td", &figure));
        }
        if telling {
            rows.push(row);
            any = true;
        }
    }
    let remark = if page.playback.simulated.is_some() { "1,000,000 rolls" } else { "" };
    let table =
        table::scrolling("div.scroll tall", "Figures side by side").child(table::figures(&headings, rows));
    any.then(|| card("section.card half", "Side by side", remark).child(table).maybe(guesses(page, answer)))
}

/// Names the inputs that either question leaves open: its verdict gives a range, but its figures cannot.
fn guesses(page: &Page, answer: &Answer) -> Option<El> {
    let mut labels: Vec<String> = Vec::new();
    for name in answer.unset.iter().chain(pinned_answer(page).map_or(&[][..], |pinned| &pinned.unset)) {
        let label = page.link.tool.param(name).map_or(name.as_str(), |param| param.label).into();
        if !labels.contains(&label) {
            labels.push(label);
        }
    }
    (!labels.is_empty()).then(|| text("p.soft", fill!("These figures guess at: {}.", labels.join(", "))))
}
