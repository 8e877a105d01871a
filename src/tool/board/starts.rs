//! The bar above the board: ready-made fights, a pasted screen, Undo and Roll.

use super::{design, grid, is_aimed, undo};
use crate::browser;
use crate::element::{El, button, el, group, text};
use crate::tool::page::Page;
use crate::tool::roll;
use zapwise_mechanics::Fault;
use zapwise_mechanics::board::{Design, Pasted, Sketch};

#[derive(Default)]
pub struct Paste {
    open: bool,
    text: String,
    /// The option picked for each question so far.
    replies: Vec<usize>,
    /// A question about the text, or why it cannot be read.
    doubt: Option<Result<Pasted, Fault>>,
}

pub fn draw(page: &Page, design: &Design) -> El {
    let mut fights = el("select")
        .attr("aria-label", "Ready-made fights")
        .child(text("option", "Examples").attr("value", "").attr("selected", ""));
    for (name, query) in design.fights {
        fights.push(text("option", name).attr("value", query));
    }
    let load = page.does(|page, act| {
        start_from(page, &act.input().value());
        act.input().set_value("");
    });
    let paste = design.paste.map(|_| {
        let toggle = page.does(|page, _| {
            page.editor.paste = Paste { open: !page.editor.paste.open, ..Paste::default() };
            page.errand = Some(("paste".into(), crate::tool::form::focus));
        });
        button("button", "Paste screen", toggle).state("aria-expanded", page.editor.paste.open)
    });
    let undo = button("button", "Undo", page.does(|page, _| undo(page)));
    let bar = el("div.actions toolbar")
        .child(fights.on("change", load))
        .maybe(paste)
        .child(undo.attr_if(page.editor.history.is_empty(), "disabled", ""))
        .maybe(
            is_aimed(page, design)
                .then(|| button("button.primary", "Roll", page.does(|page, _| roll::roll(page)))),
        );
    group().child(bar).maybe(page.editor.paste.open.then(|| paste_box(page)))
}

/// Replaces the board and what goes with it. Other inputs stay, unless the query sets them.
fn start_from(page: &mut Page, query: &str) {
    let Some(design) = design(page).filter(|_| !query.is_empty()) else { return };
    let mut link = page.link.clone();
    for param in [design.creatures, design.overlay.param] {
        link.set(param.name, "");
    }
    // A direction is needed, and suits any board; a square does not.
    if !design.aim.param().required {
        link.set(design.aim.param().name, "");
    }
    (page.editor.picked, page.editor.brush, page.editor.entry) = (None, None, 0);
    page.hand.measure.clear();
    // Tools share a design, but not all their inputs.
    let mut next = link.with(query);
    next.inputs.retain(|(name, _)| link.tool.param(name).is_some() || !link.get(name).is_empty());
    page.edit(next);
    let hero = Sketch::read(design, &page.link).board.hero();
    page.errand = Some((grid::square_id(hero), browser::bring_into_view));
}

fn paste_box(page: &Page) -> El {
    let type_in = page.does(|page, act| {
        page.editor.paste = Paste { open: true, text: act.input().value(), ..Paste::default() };
        read(page);
    });
    let area = el("textarea")
        .attr("id", "paste")
        .attr("aria-label", "The game's screen")
        .attr("placeholder", "Copy the whole screen, and paste it here")
        .attr("wrap", "off")
        .state("spellcheck", false)
        .value(&page.editor.paste.text)
        .on("input", type_in);
    let mut doubt = el("div.actions").attr("aria-live", "polite");
    match &page.editor.paste.doubt {
        Some(Err(fault)) => doubt.push(text("p.fault", &fault.message)),
        Some(Ok(Pasted::Ask(question, options))) => {
            doubt.push(text("p.ask-paste", question));
            for (at, option) in options.iter().enumerate() {
                let reply = page.act("", at as i32, |page, act| {
                    page.editor.paste.replies.push(act.number as usize);
                    read(page);
                });
                doubt.push(button("button.chip", option, reply));
            }
        }
        _ => {}
    }
    group().child(area).child(doubt)
}

fn read(page: &mut Page) {
    let Some(reader) = design(page).and_then(|design| design.paste) else { return };
    let paste = &mut page.editor.paste;
    match (!paste.text.trim().is_empty()).then(|| reader(&paste.text, page.link.game, &paste.replies)) {
        Some(Ok(Pasted::Query(query))) => {
            *paste = Paste::default();
            start_from(page, &query);
            // A whole screen is wider than a phone.
            let hero = design(page).map(|design| Sketch::read(design, &page.link).board.hero());
            page.errand = hero.map(|hero| (super::grid::square_id(hero), crate::tool::form::focus as _));
        }
        doubt => paste.doubt = doubt,
    }
}
