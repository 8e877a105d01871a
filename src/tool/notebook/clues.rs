//! The controls that add clues to the open wand.

use super::{menu, rewrite, text_box};
use crate::tool::Page;
use crate::tool::form::labelled;
use crate::ui::{Act, El, button, el, group, option, text};
use zapwise_mechanics::link::spelling;
use zapwise_mechanics::nethack::engrave::Engraving;
use zapwise_mechanics::nethack::identify::{clue, notebook};
use zapwise_mechanics::nethack::price::CHARISMA;
use zapwise_mechanics::{Link, fill};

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

pub fn engraving(link: &Link) -> El {
    let parts = latest(link, "engrave").1;
    let chip = |slug: &str, label: &str, click: fn(&mut Page, &Act)| {
        button("button.chip", label, click)
            .about(slug)
            .state("aria-pressed", parts.iter().any(|part| part == slug))
    };
    let mut chips = el("div.chips");
    for (result, label) in Engraving::ALL.iter().zip(ENGRAVINGS.split('|')) {
        if *result != Engraving::WornOut || *result == Engraving::when_empty(link.game.into()) {
            chips.push(chip(result.slug(), label, |page, act| rewrite(page, act, toggle_result)));
        }
    }
    let how = (!parts.is_empty()).then(|| {
        let toggle = |page: &mut Page, act: &Act| rewrite(page, act, toggle_manner);
        text("div.chips soft", "But I was")
            .child(chip("bare", "on a bare floor", toggle))
            .child(chip("blind", "blind", toggle))
    });
    el("fieldset.field whole")
        .child(text("legend", "Engraving over writing in the dust"))
        .child(chips)
        .maybe(how)
}

fn toggle_result(link: &mut Link, slug: &str, _: &str) {
    let chosen = latest(link, "engrave").1.iter().any(|part| part == slug);
    set_part(link, "engrave", 1, if chosen { "" } else { slug });
}

fn toggle_manner(link: &mut Link, word: &str, _: &str) {
    let (at, mut parts) = latest(link, "engrave");
    match parts.iter().position(|part| part == word) {
        Some(old) => drop(parts.remove(old)),
        None => parts.push(word.into()),
    }
    put(link, at, &parts.join(":"));
}

pub fn prices(link: &Link) -> El {
    let part = |kind, position: usize| latest(link, kind).1.get(position).cloned().unwrap_or_default();
    let number = |name, label, value: &str| {
        labelled(
            "div.field narrow",
            name,
            label,
            text_box("input[inputmode=numeric]", name, value, type_price),
        )
    };
    let (quoted, offered, charisma) = (part("quoted", 1), part("offered", 1), link.get(CHARISMA.name));
    let keeper = (!offered.is_empty()).then(|| {
        let name = text_box("input", "shopkeeper", &part("offered", 2), type_price);
        labelled("div.field", "shopkeeper", "Offered by (optional)", name)
    });
    let pin = (!offered.is_empty() || !quoted.is_empty() && !charisma.is_empty()).then(|| {
        button("button.chip", "Add another price", |page, _| page.edit(notebook::pin_prices(&page.link)))
    });
    let wanted = !quoted.is_empty() && charisma.is_empty();
    group()
        .child(number("quoted", "Shop asks", &quoted))
        .child(number("offered", "Shop offers", &offered))
        .child(number(CHARISMA.name, CHARISMA.label, &charisma).flag("data-wanted", wanted))
        .maybe(keeper)
        .maybe(pin)
}

fn type_price(page: &mut Page, act: &Act) {
    rewrite(page, act, |link, name, value| match name {
        "quoted" | "offered" => set_part(link, name, 1, value),
        "shopkeeper" => set_part(link, "offered", 2, value),
        _ => link.set(name, value),
    });
}

/// The open wand's clues, each removable, and a menu of all the rarer ones.
pub fn others(page: &Page) -> El {
    let mut chips = el("div.chips");
    for (at, clue) in page.link.get(notebook::open_wand(&page.link)).split(',').enumerate() {
        if !matches!(spelling::slug(clue).as_str(), "" | "seen") {
            let words = clue::describe(clue);
            let chip = button("button.chip", &fill!("{} ×", &words), remove).numbered(at as i32);
            chips.push(chip.attr("aria-label", fill!("Remove {}", words)));
        }
    }
    let add = menu("Add another clue…", |page, act| rewrite(page, act, add)).part(page.stamps.opened, rarer);
    el("div.field whole").child(chips).child(add)
}

fn remove(page: &mut Page, act: &Act) {
    let mut link = page.link.clone();
    put(&mut link, act.number as usize, "");
    page.edit(link);
}

fn rarer(page: &Page) -> El {
    let mut options = group();
    for (heading, clues) in &clue::menu(page.link.game) {
        let mut list = el("optgroup").attr("label", *heading);
        for clue in clues {
            list.push(option(clue, &clue::describe(clue), false));
        }
        options.push(list);
    }
    options
}

/// A wand has one count, one origin and one type, so a new one corrects the old.
fn add(link: &mut Link, _: &str, clue: &str) {
    let kind = clue.split(':').next().filter(|kind| !matches!(*kind, "zap" | "monster"));
    put(link, kind.map_or(usize::MAX, |kind| latest(link, kind).0), clue);
}
