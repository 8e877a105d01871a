//! Controls for several values: chips to tick, or entries added from a picker.

use super::controls::{chip, keep_draft, typed};
use super::{id, picker};
use crate::browser;
use crate::tool::Page;
use crate::ui::{self, Act, El, button, el, text};
use zapwise_mechanics::fill;
use zapwise_mechanics::link::{Choice, Kind, Param};
use zapwise_mechanics::nethack::inventory;

/// Up to this many choices are all shown as chips.
const CHIP_LIMIT: usize = 20;

/// Whether a field would have anything to offer.
pub fn has_choices(page: &Page, param: &Param) -> bool {
    !matches!(param.kind, Kind::Many(_)) || !offered(page, param).is_empty()
}

/// The choices that matter to this question.
fn offered(page: &Page, param: &Param) -> Vec<Choice> {
    let Kind::Many(options) = param.kind else { return Vec::new() };
    let mut choices = options.list(page.link.game);
    let (chosen, touched) = (items(page, param), page.draft(param.name));
    choices.retain(|choice| {
        let kept = chosen.iter().any(|item| item == choice.slug) || touched == Some(choice.slug);
        kept || (page.link.tool.offers)(&page.question, param.name, choice.slug)
    });
    choices
}

/// The list's items, each canonical if it is valid.
fn items(page: &Page, param: &Param) -> Vec<String> {
    let mut items = Vec::new();
    for item in page.value(param).split_terminator(',') {
        let read = param.read(page.link.game, item).unwrap_or_else(|_| item.into());
        items.extend(read.split_terminator(',').map(String::from));
    }
    items
}

/// Replaces the item at a position, or adds one past the end. An empty text removes it.
pub fn put(page: &mut Page, param: &Param, at: usize, item: &str) {
    let mut items = items(page, param);
    // Each line of a pasted inventory is an item, so that one that is refused can be removed alone.
    let item = inventory::lines(item).join(",");
    match items.get_mut(at) {
        Some(old) => *old = item,
        None => items.push(item),
    }
    items.retain(|item| !item.trim().is_empty());
    page.set(param.name, &items.join(","));
}

fn put_from(page: &mut Page, act: &Act, item: &str) {
    if let Some(param) = page.link.tool.param(act.name) {
        put(page, param, act.number as usize, item);
    }
}

pub fn draw(page: &Page, param: &Param) -> El {
    let (name, items, choices) = (param.name, items(page, param), offered(page, param));
    let field = el("fieldset.field whole").child(text("legend", param.label));
    let mut chips = el("div.chips");
    if matches!(param.kind, Kind::Entries(..)) || choices.len() > CHIP_LIMIT {
        for (at, item) in items.iter().enumerate() {
            chips.push(entry(page, param, at, item));
        }
        let adder = el("label.unseen").attr("for", id(name)).text(param.label);
        return field.child(adder).child(chips).child(picker::draw(page, param, "", None));
    }
    for (index, choice) in choices.iter().enumerate() {
        let at = items.iter().position(|item| item == choice.slug);
        let input =
            el("input").attr("name", name).attr("value", choice.slug).attr_if(index == 0, "id", &id(name));
        let input = input.about(name).numbered(at.unwrap_or(items.len()) as i32);
        chips.push(chip(input, &choice.label(), at.is_some(), tick).key(choice.slug));
    }
    field.child(chips)
}

fn tick(page: &mut Page, act: &Act) {
    // A chip that only the link offered must not vanish from under the finger.
    page.form.draft = Some((act.name.into(), act.value()));
    put_from(page, act, &if act.input().checked() { act.value() } else { String::new() });
}

/// One item, which can be retyped or removed.
fn entry(page: &Page, param: &Param, at: usize, item: &str) -> El {
    let own_id = fill!("entry-{}-{}", param.name, at);
    let (head, tail) = item.split_at(item.find(':').unwrap_or(item.len()));
    let label = head.replace('-', " ") + tail;
    let input = typed(page, el("input"), &own_id, &label)
        .attr("id", &own_id)
        .attr("size", fill!("{}", page.draft(&own_id).unwrap_or(&label).len().max(3)))
        .attr("aria-label", fill!("Entry {}", at + 1))
        .on("input", retype);
    let cross = button("button", "×", remove).attr("aria-label", fill!("Remove {}", &label)).attr_if(
        at == 0,
        "id",
        &fill!("entries-{}", param.name),
    );
    let wired = |control: El| control.about(param.name).numbered(at as i32);
    el("span.entry").child(wired(input)).child(wired(cross)).key(&own_id)
}

fn retype(page: &mut Page, act: &Act) {
    let text = keep_draft(page, act);
    if !text.trim().is_empty() {
        put_from(page, act, &text);
    }
}

fn remove(page: &mut Page, act: &Act) {
    put_from(page, act, "");
    ui::once_drawn(&fill!("entries-{}", act.name), browser::focus);
}
