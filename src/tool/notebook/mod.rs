//! The editor of the wand notebook: clues by tap, by price or by paste, with undo.
//!
//! The link's first wand is the open one. Every control here only rewrites the link.

mod clues;
mod wands;

use super::form::{self, labelled};
use super::{Page, undo};
use crate::ui::{Act, El, el, option, text};
use zapwise_mechanics::answer::format;
use zapwise_mechanics::nethack::identify::{self, paste};
use zapwise_mechanics::nethack::price::CHARISMA;
use zapwise_mechanics::{Link, fill};

const PASTE: &str = "paste";
/// How many of the lines that were not understood are listed.
const UNREAD_SHOWN: usize = 6;

/// What is being typed into the paste box, and the report on the last paste, until the next edit.
#[derive(Default)]
pub struct Paste {
    text: String,
    /// Each line with its class.
    report: Vec<(&'static str, String)>,
}

pub fn is_shown(page: &Page) -> bool {
    *page.link.tool == identify::TOOL
}

/// Whether the notebook edits the input of this name, which then gets no field of its own.
pub fn owns(page: &Page, name: &str) -> bool {
    is_shown(page) && (name == CHARISMA.name || page.link.tool.param(name).is_none())
}

pub fn draw(page: &Page) -> El {
    let paste = text_box(
        "textarea[rows=2][placeholder=f - an oak wand (unpaid, 200 zorkmids)]",
        PASTE,
        &page.paste.text,
        enter,
    )
    .on("change", paste);
    let mut report = el("div[role=status]");
    for (spec, line) in &page.paste.report {
        report.push(text(spec, line));
    }
    el("div.fields wand-notes")
        .child(el("div.field whole line").child(wands::look(page)).child(undo::draw(page)))
        .child(clues::engraving(&page.link))
        .child(clues::prices(&page.link))
        .child(clues::others(page))
        .child(labelled("div.field whole", PASTE, "Or paste from the game", paste).child(report))
        .child(wands::list(page))
}

/// Rewrites the link, given the control's name and value.
fn rewrite(page: &mut Page, act: &Act, change: fn(&mut Link, name: &str, value: &str)) {
    // Typing on in one box is one step for Undo.
    let (gesture, value) = match act.event.type_().as_str() {
        "input" => (act.name, act.value()),
        "change" => ("", act.take_value()),
        _ => ("", String::new()),
    };
    let mut link = page.link.clone();
    change(&mut link, act.name, &value);
    page.edit_within(gesture, link);
}

fn text_box(spec: &'static str, name: &str, value: &str, type_in: fn(&mut Page, &Act)) -> El {
    let control = el(spec).with("[autocapitalize=none][spellcheck=false]").value(value);
    control.attr("id", form::id(name)).attr("name", name).about(name).on("input", type_in)
}

/// A menu that acts when an option is chosen, and then shows its prompt again.
fn menu(prompt: &str, choose: fn(&mut Page, &Act)) -> El {
    let select = el("select").attr("aria-label", prompt).on("change", choose);
    select.child(option("", prompt, true))
}

/// Takes several words that arrive at once. What is typed waits for Enter, or until the box is left.
fn enter(page: &mut Page, act: &Act) {
    let (text, words) = (act.value(), |text: &str| text.split_whitespace().count());
    if text.contains('\n') || words(&text) > words(&page.paste.text) + 1 {
        return paste(page, act);
    }
    page.paste.text = text;
    page.only_form_changed();
}

/// Adds the box's text to the notebook, and empties the box.
fn paste(page: &mut Page, act: &Act) {
    let (text, mut report) = (act.take_value(), Vec::new());
    page.paste.text.clear();
    if text.trim().is_empty() {
        return page.only_form_changed();
    }
    let before = &page.link;
    let link = match paste::read(&text, before) {
        Err(fault) => {
            report.push(("p.fault", format::capital(&fault.message)));
            before.clone()
        }
        Ok(pasted) => {
            for line in &pasted.understood {
                report.push(("p.good", fill!("Read {}", line)));
            }
            for line in pasted.unread.iter().take(UNREAD_SHOWN) {
                report.push(("p.soft", fill!("Not understood: {}", line)));
            }
            if let Some(more @ 1..) = pasted.unread.len().checked_sub(UNREAD_SHOWN) {
                report.push(("p.soft", fill!("Nor {}", format::plural(more as i32, "more line"))));
            }
            pasted.link
        }
    };
    page.edit(link);
    page.paste.report = report;
}
