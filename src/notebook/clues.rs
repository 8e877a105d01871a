//! The controls that add clues to the open wand.

use super::{Change, Sheet, labelled, option};
use crate::element::{El, button, el, group, text};
use zapwise_mechanics::Link;
use zapwise_mechanics::link::spelling;
use zapwise_mechanics::nethack::engrave::Engraving;
use zapwise_mechanics::nethack::identify::{clue, notebook};
use zapwise_mechanics::nethack::price::CHARISMA;

/// In the order of [`Engraving::ALL`].
const ENGRAVINGS: &str = "Nothing|Writing vanishes|Bugs stop|Bugs slow|Bugs speed up|Ice cubes|Bullet holes|It fights you|Writing changes|Too worn out";

/// The position and parts of the open wand's last clue of a kind, unless it is a pinned price.
fn latest(link: &Link, kind: &str) -> (usize, Vec<String>) {
    let mut found = (usize::MAX, Vec::new());
    for (at, clue) in link.get(notebook::open_wand(link)).split(',').enumerate() {
        if clue.split(':').next() == Some(kind) && !notebook::is_pinned(clue) {
            found = (at, clue.split(':').map(String::from).collect());
        }
    }
    found
}

fn put(link: &mut Link, at: usize, clue: &str) {
    let wand = notebook::open_wand(link).to_owned();
    notebook::put(link, &wand, at, clue);
}

/// Sets one part of the latest clue of a kind. Without its first part, the clue goes.
fn set_part(link: &mut Link, kind: &str, position: usize, value: &str) {
    let (at, mut parts) = latest(link, kind);
    parts.resize(parts.len().max(position + 1), String::new());
    (parts[0], parts[position]) = (kind.into(), value.replace([',', ':'], ""));
    let clue = if parts[1].is_empty() { String::new() } else { parts.join(":") };
    put(link, at, clue.trim_end_matches(':'));
}

pub fn engraving(sheet: &Sheet) -> El {
    let parts = latest(sheet.link, "engrave").1;
    let chip = |slug: &str, label: &str, change: Change| {
        button("button.chip", label, sheet.changes(slug, change))
            .state("aria-pressed", parts.iter().any(|part| part == slug))
    };
    let mut chips = el("div.chips");
    for (result, label) in Engraving::ALL.iter().zip(ENGRAVINGS.split('|')) {
        if *result != Engraving::WornOut || *result == Engraving::when_empty(sheet.link.game.into()) {
            chips.push(chip(result.slug(), label, |link, slug, _| {
                let chosen = latest(link, "engrave").1.iter().any(|part| part == slug);
                set_part(link, "engrave", 1, if chosen { "" } else { slug });
            }));
        }
    }
    let toggle: Change = |link, word, _| {
        let (at, mut parts) = latest(link, "engrave");
        match parts.iter().position(|part| part == word) {
            Some(old) => drop(parts.remove(old)),
            None => parts.push(word.into()),
        }
        put(link, at, &parts.join(":"));
    };
    let how = (!parts.is_empty()).then(|| {
        text("div.chips soft", "But I was")
            .child(chip("bare", "on a bare floor", toggle))
            .child(chip("blind", "blind", toggle))
    });
    el("fieldset.field whole")
        .child(text("legend", "Engraving over writing in the dust"))
        .child(chips)
        .maybe(how)
}

pub fn prices(sheet: &Sheet) -> El {
    let link = sheet.link;
    let part = |kind, position| latest(link, kind).1.into_iter().nth(position).unwrap_or_default();
    let number = |name, label, value: &str, change: Change| {
        labelled(
            "div.field narrow",
            name,
            label,
            sheet.text_box("input", name, value, change).attr("inputmode", "numeric"),
        )
    };
    let price: Change = |link, kind, price| set_part(link, kind, 1, price);
    let (quoted, offered, charisma) = (part("quoted", 1), part("offered", 1), link.get(CHARISMA.name));
    let keeper = (!offered.is_empty()).then(|| {
        let name = sheet.text_box("input", "shopkeeper", &part("offered", 2), |link, _, name| {
            set_part(link, "offered", 2, name)
        });
        labelled("div.field", "shopkeeper", "Offered by (optional)", name)
    });
    let pin = (!offered.is_empty() || !quoted.is_empty() && !charisma.is_empty()).then(|| {
        button(
            "button.chip",
            "Add another price",
            sheet.changes("", |link, _, _| *link = notebook::pin_prices(link)),
        )
    });
    group()
        .child(number("quoted", "Shop asks", &quoted, price))
        .child(number("offered", "Shop offers", &offered, price))
        .child(number(CHARISMA.name, CHARISMA.label, &charisma, Link::set).attr_if(
            !quoted.is_empty() && charisma.is_empty(),
            "data-wanted",
            "",
        ))
        .maybe(keeper)
        .maybe(pin)
}

/// The open wand's clues, each removable, and a menu of all the rarer ones.
pub fn others(sheet: &Sheet) -> El {
    let mut chips = el("div.chips");
    for (at, clue) in sheet.link.get(sheet.wand).split(',').enumerate() {
        if !["", "seen"].contains(&spelling::slug(clue).as_str()) {
            let remove =
                sheet.changes(&at.to_string(), |link, at, _| put(link, at.parse().unwrap_or(usize::MAX), ""));
            let words = clue::describe(clue);
            chips.push(
                button("button.chip", &[&words, " ×"].concat(), remove)
                    .attr("aria-label", &["Remove ", &words].concat()),
            );
        }
    }
    let mut options = group();
    for (heading, clues) in clue::menu(sheet.link.game) {
        let mut list = el("optgroup").attr("label", heading);
        for clue in clues {
            list.push(option(&clue, &clue::describe(&clue)));
        }
        options.push(list);
    }
    let add = sheet.menu("Add another clue…", options, |link, _, clue| {
        // A wand has one count, one origin and one type, so a new one corrects the old.
        let kind = clue.split(':').next().filter(|kind| !["zap", "monster"].contains(kind));
        put(link, kind.map_or(usize::MAX, |kind| latest(link, kind).0), clue);
    });
    el("div.field whole").child(chips).child(add)
}
