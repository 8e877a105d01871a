//! A box that is typed into, with a list of the nearest choices.

use super::controls::{empty_box, keep_draft, replacing};
use super::{id, lists};
use crate::browser;
use crate::tool::Page;
use crate::tool::{board, markup};
use crate::ui::{self, Act, El, el, group};
use zapwise_mechanics::fill;
use zapwise_mechanics::link::{Choice, Kind, Param, spelling};
use zapwise_mechanics::odds::Glyph;

/// How many choices are suggested for a typed text.
const SUGGESTIONS: usize = 12;

pub fn draw(page: &Page, param: &Param, label: &str, glyph: Option<Glyph>) -> El {
    let open = page.form.list.as_ref().filter(|list| list.0 == param.name);
    let highlighted = open.and_then(|list| list.1);
    let input = replacing(empty_box(page, param.name, label))
        .with("[role=combobox][aria-autocomplete=list]")
        .state("aria-expanded", open.is_some())
        .attr_if(open.is_some(), "aria-controls", "options")
        .attr_if(highlighted.is_some(), "aria-activedescendant", &option_id(highlighted.unwrap_or(0)))
        .on("input", type_in)
        .on("keydown", press)
        .on("change", |page, act| accept_typed(page, act.name))
        .on("click", |page, act| show_list(page, act.name));
    let list = open.map(|_| list(page, param, highlighted));
    group().child(el("div.picker").maybe(glyph.map(markup::glyph)).child(input)).maybe(list)
}

fn list(page: &Page, param: &Param, highlighted: Option<usize>) -> El {
    let mut lines = el("div.options[id=options][role=listbox]").attr("aria-label", param.label);
    for (at, choice) in choices(page, param.name).iter().enumerate() {
        let line =
            el("div[role=option]").attr("id", option_id(at)).state("aria-selected", highlighted == Some(at));
        lines.push(line.maybe(choice.glyph.map(markup::glyph)).text(&choice.label()));
    }
    // One listener serves hundreds of lines. A press on one must leave the focus in the box.
    lines.about(param.name).on("mousedown", |_, act| act.event.prevent_default()).on("click", |page, act| {
        if let Some(at) = act.input().id().strip_prefix("option-").and_then(|at| at.parse::<i32>().ok()) {
            choose(page, act.name, at as usize);
        }
    })
}

fn option_id(at: usize) -> String {
    fill!("option-{}", at)
}

/// The name being typed, and whatever follows it from a colon on: `robe` and `:3`.
fn typed<'a>(page: &'a Page, name: &str) -> (&'a str, &'a str) {
    let text = page.draft(&id(name)).unwrap_or_default();
    text.split_at(text.find(':').unwrap_or(text.len()))
}

/// The lines of the list: every choice, or those nearest to what is typed.
fn choices(page: &Page, name: &str) -> Vec<Choice> {
    let kind = page.link.tool.param(name).map(|param| param.kind);
    let Some(Kind::One(options) | Kind::Many(options) | Kind::Entries(options, _)) = kind else {
        return Vec::new();
    };
    let (game, text) = (page.link.game, typed(page, name).0);
    // Inventory lines are taken whole: choosing a suggestion would keep only one name.
    if text.contains(" - ") || text.contains('(') && text.contains("wand of ") {
        return Vec::new();
    }
    let offers = |item| (page.link.tool.offers)(&page.question, name, item);
    let mut near = if text.trim().is_empty() { options.list(game) } else { options.suggest(game, text) };
    if offers("") {
        near.retain(|choice| offers(choice.slug));
    }
    if text.trim().is_empty() {
        return near;
    }
    // A whole name is no misspelling, though it may be the start of another.
    if let Some(exact) = options.find(game, text) {
        let start = spelling::slug(text);
        near.retain(|choice| choice.slug != exact.slug && choice.slug.starts_with(&start));
        near.insert(0, exact);
    }
    near.truncate(SUGGESTIONS);
    near
}

fn show_list(page: &mut Page, name: &str) {
    let (choices, text) = (choices(page, name), typed(page, name).0);
    let list = page.link.tool.param(name).is_some_and(Param::is_list);
    let settled = !list && choices.len() == 1 && !page.is_faulty(name);
    let current = page.link.get(name);
    let highlighted =
        if text.is_empty() { choices.iter().position(|choice| choice.slug == current) } else { Some(0) };
    page.form.list = (!choices.is_empty() && !settled).then(|| (name.into(), highlighted));
    scroll_to(highlighted.unwrap_or(0));
}

fn scroll_to(at: usize) {
    ui::once_drawn(&option_id(at), browser::bring_into_view);
}

fn type_in(page: &mut Page, act: &Act) {
    let text = keep_draft(page, act);
    if page.link.tool.param(act.name).is_some_and(|param| !param.is_list()) {
        page.set(act.name, &text);
    }
    show_list(page, act.name);
}

fn press(page: &mut Page, act: &Act) {
    let (name, key) = (act.name, act.key());
    let highlighted = page.form.list.as_ref().map(|list| list.1);
    match (key.as_str(), highlighted) {
        ("ArrowDown" | "ArrowUp", None) => show_list(page, name),
        ("ArrowDown" | "ArrowUp", Some(at)) => {
            let count = choices(page, name).len().max(1);
            let next = at.map_or(0, |at| at + if key == "ArrowUp" { count - 1 } else { 1 }) % count;
            page.form.list = Some((name.into(), Some(next)));
            scroll_to(next);
        }
        ("Enter", Some(Some(at))) => choose(page, name, at),
        ("Enter", _) => accept_typed(page, name),
        ("Escape", Some(_)) => page.form.list = None,
        _ => return page.nothing_changed(),
    }
    act.event.prevent_default();
}

fn choose(page: &mut Page, name: &str, at: usize) {
    if let Some(choice) = choices(page, name).get(at) {
        let value = fill!("{}{}", choice.slug, typed(page, name).1);
        // The next keystroke starts a new name, even if it comes before the page is drawn.
        if let Some(input) = browser::element(&id(name)) {
            let input: web_sys::HtmlInputElement = wasm_bindgen::JsCast::unchecked_into(input);
            input.set_value(&choice.label());
            input.select();
        }
        accept(page, name, &value);
    }
}

/// Takes the text as it stands. If it names nothing, the fault says so.
fn accept_typed(page: &mut Page, name: &str) {
    if let Some(text) = page.draft(&id(name)).map(str::to_owned) {
        accept(page, name, &text);
    }
}

fn accept(page: &mut Page, name: &str, value: &str) {
    (page.form.draft, page.form.list) = (None, None);
    match page.link.tool.param(name).filter(|param| param.is_list()) {
        Some(_) if board::design(page).is_some_and(|design| design.creatures.name == name) => {
            board::choose_kind(page, value)
        }
        Some(param) => lists::put(page, param, usize::MAX, value),
        None => page.set(name, value),
    }
}
