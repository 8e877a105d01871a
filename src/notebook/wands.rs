//! Choosing, naming, adding and removing wands.

use super::{Sheet, option};
use crate::element::{El, button, el, group, text};
use zapwise_mechanics::Link;
use zapwise_mechanics::link::spelling;
use zapwise_mechanics::nethack::appearance;
use zapwise_mechanics::nethack::identify::notebook::{self, UNNAMED};

fn looks(link: &Link) -> El {
    let mut options = group();
    for look in appearance::looks(link.game.into()) {
        options.push(option(look, look));
    }
    options
}

/// The open wand's look, which can be changed.
pub fn look(sheet: &Sheet) -> El {
    let prompt =
        if sheet.wand == UNNAMED { "Wand's look (optional)" } else { &[sheet.wand, " wand"].concat() };
    sheet.menu(prompt, looks(sheet.link), |link, _, look| {
        let old = notebook::open_wand(link).to_owned();
        let clues = link.get(&old);
        link.set(&old, "");
        notebook::add_wand(link, look, &clues);
    })
}

/// Every wand with its clues as the link writes them, in an order that opening one does not change.
pub fn list(sheet: &Sheet) -> El {
    let (names, mut rows) = (notebook::wand_names(sheet.link), group());
    let place = |at: usize| Some(names.iter().filter(|other| **other < names[at]).count() as f64);
    for at in spelling::ranked(names.len(), &place) {
        let name = names[at];
        let open =
            button("button.chip", name, sheet.changes(name, |link, name, _| notebook::open(link, name)));
        // A space keeps the row while its text is retyped.
        let clues = sheet.text_box("input", name, sheet.link.get(name).trim_start(), |link, name, clues| {
            link.set(name, if clues.is_empty() { " " } else { clues });
        });
        let remove = button("button.cross", "×", sheet.changes(name, |link, name, _| link.set(name, "")));
        let row = el("div.line")
            .child(open.state("aria-pressed", at == 0))
            .child(clues.attr("aria-label", &["Clues about ", name].concat()))
            .child(remove.attr("aria-label", &["Remove ", name].concat()));
        rows.push(row.key(name));
    }
    let unnamed = (!names.contains(&UNNAMED)).then(|| option(UNNAMED, "look not noted"));
    let add = sheet.menu(
        "Add another wand…",
        group().maybe(unnamed).child(looks(sheet.link)),
        |link, _, look| {
            *link = notebook::pin_prices(link);
            notebook::add_wand(link, look, "");
        },
    );
    let list = el("fieldset.field whole").child(text("legend", "Your notebook")).child(rows).child(add);
    list.attr_if(names.is_empty(), "hidden", "")
}
