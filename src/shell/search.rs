//! The search box, a combobox over [`zapwise_mechanics::search`].

use super::Site;
use crate::browser;
use crate::tool::markup;
use crate::ui::{self, Act, El, el, text};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use zapwise_mechanics::search::{self, Hit};
use zapwise_mechanics::{Link, fill};

/// The `id` of its input.
pub const ID: &str = "search";

#[derive(Default)]
pub struct Search {
    text: String,
    hits: Vec<Hit>,
    chosen: usize,
    open: bool,
}

/// Carries on with what was typed in the prerendered box, if it is in use.
pub fn take_over(site: &mut Site) {
    if let Some(input) = browser::find(".search :focus") {
        seek(site, input.unchecked_ref::<HtmlInputElement>().value());
    }
}

/// Searches for a text, and takes the focus.
pub fn seek(site: &mut Site, text: String) {
    find(site, text);
    ui::once_drawn(ID, browser::focus);
}

fn find(site: &mut Site, text: String) {
    let mut hits = search::search(&text, site.run.game);
    for hit in &mut hits {
        if Link::parse(&hit.link).is_ok_and(|link| link.game == site.run.game) {
            hit.link = hit.address(&site.run.character, &site.run.notebook);
        }
    }
    site.search = Search { text, hits, chosen: 0, open: true };
}

fn type_in(site: &mut Site, act: &Act) {
    find(site, act.value());
}

fn press(site: &mut Site, act: &Act) {
    let search = &mut site.search;
    let count = search.hits.len().max(1);
    let step = match act.key().as_str() {
        "ArrowDown" => 1,
        "ArrowUp" => count - 1,
        "Escape" => return search.open = false,
        _ => return,
    };
    act.event.prevent_default();
    if std::mem::replace(&mut search.open, true) {
        search.chosen = (search.chosen + step) % count;
    }
}

fn submit(site: &mut Site, act: &Act) {
    act.event.prevent_default();
    if let Some(hit) = site.search.hits.get(site.search.chosen) {
        let address = hit.link.clone();
        clear(site, act);
        site.go(address);
    }
}

fn clear(site: &mut Site, _: &Act) {
    site.search = Search::default();
}

pub fn draw(search: &Search) -> El {
    let open = search.open && !search.text.trim().is_empty();
    let listed = open && !search.hits.is_empty();
    let input = el("input[id=search][name=q][role=combobox][aria-label=Search][aria-controls=hits]")
        .with("[aria-keyshortcuts=/][placeholder=Wand, monster, price, message][enterkeyhint=go]")
        .with("[autocomplete=off][autocapitalize=off][spellcheck=false]")
        .state("aria-expanded", listed)
        .attr_if(listed, "aria-activedescendant", &option_id(search.chosen))
        .value(&search.text)
        .on_site("input", type_in)
        .on_site("focusin", type_in)
        .on_site("keydown", press)
        .on_site("focusout", |site, _| site.search.open = false);
    let mut list = el("div[id=hits][role=listbox][aria-label=Results]").flag("hidden", !listed);
    for (at, hit) in search.hits.iter().enumerate() {
        let line = el("a[role=option][tabindex=-1]")
            .attr("id", option_id(at))
            .attr("href", &hit.link)
            .state("aria-selected", at == search.chosen)
            .maybe(hit.glyph.map(markup::glyph));
        list.push(line.child(text("b", &hit.label)).child(text("small", &hit.detail)));
    }
    let results = el("div.hits card")
        .flag("hidden", !open)
        // A press on the list must not take the focus, which would close it before the click.
        .on_site("mousedown", |_, act| act.event.prevent_default())
        .child(list.on_site("click", clear))
        .child(text("p.soft[role=status]", remark(search)));
    el("form.search[role=search][action=./]").on_site("submit", submit).child(input).child(results)
}

fn remark(search: &Search) -> &'static str {
    if search.text.chars().count() > search::LENGTH_LIMIT {
        "That is longer than 8,000 characters."
    } else if search.hits.is_empty() {
        "Nothing found. Try a name, a price, a message from the game, or \"fire vs troll\"."
    } else {
        search::version_note(&search.text).unwrap_or_default()
    }
}

fn option_id(at: usize) -> String {
    fill!("hit-{}", at)
}
