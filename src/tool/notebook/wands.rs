//! Choosing, naming, adding and removing wands.

use super::{menu, rewrite, text_box};
use crate::tool::Page;
use crate::ui::{Act, El, button, el, group, option, text};
use zapwise_mechanics::link::spelling;
use zapwise_mechanics::nethack::appearance;
use zapwise_mechanics::nethack::identify::notebook::{self, UNNAMED};
use zapwise_mechanics::{Link, fill};

fn looks(page: &Page) -> El {
    let mut options = group();
    for look in appearance::looks(page.link.game.into()) {
        options.push(option(look, look, false));
    }
    options
}

/// The open wand's look, and the way to another.
pub fn look(page: &Page) -> El {
    let wand = notebook::open_wand(&page.link);
    let prompt = fill!(if wand == UNNAMED { "Wand's look (optional)" } else { "{} wand" }, wand);
    let choose =
        menu(&prompt, |page, act| rewrite(page, act, |link, _, look| notebook::choose_look(link, look)));
    choose.part(page.stamps.opened, looks)
}

/// Every wand, in an order that opening one does not change.
pub fn list(page: &Page) -> El {
    let (names, mut rows) = (notebook::wand_names(&page.link), group());
    let place = |at: usize| Some(names.iter().filter(|other| **other < names[at]).count() as f64);
    for &at in &spelling::ranked(names.len(), &place) {
        rows.push(row(&page.link, names[at], at == 0));
    }
    let unnamed = (!names.contains(&UNNAMED)).then(|| option(UNNAMED, "look not noted", false));
    let add = menu("Add another wand…", |page, act| rewrite(page, act, add));
    let add = add.maybe(unnamed).part(page.stamps.opened, looks);
    let rename = (notebook::open_wand(&page.link) != UNNAMED).then(|| {
        let rename =
            |page: &mut Page, act: &Act| rewrite(page, act, |link, _, look| notebook::rename(link, look));
        menu("Correct its look…", rename).part(page.stamps.opened, looks)
    });
    let menus = el("div.line").child(add).maybe(rename);
    let list = el("fieldset.field whole").child(text("legend", "Your notebook")).child(rows).child(menus);
    list.flag("hidden", names.is_empty())
}

fn add(link: &mut Link, _: &str, look: &str) {
    *link = notebook::pin_prices(link);
    notebook::add_wand(link, look, "");
}

/// A wand with its clues as the link writes them.
fn row(link: &Link, name: &str, is_open: bool) -> El {
    let open = button("button.chip", name, |page, act| {
        rewrite(page, act, |link, name, _| notebook::open(link, name));
    });
    // A space keeps the row while its text is retyped.
    let clues = text_box("input", name, link.get(name).trim_start(), |page, act| {
        rewrite(page, act, |link, name, clues| link.set(name, if clues.is_empty() { " " } else { clues }));
    });
    let remove = button("button.cross", "×", |page, act| page.set(act.name, ""));
    el("div.line")
        .child(open.about(name).state("aria-pressed", is_open))
        .child(clues.attr("aria-label", fill!("Clues about {}", name)))
        .child(remove.about(name).attr("aria-label", fill!("Remove {}", name)))
        .key(name)
}
