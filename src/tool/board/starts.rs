//! The bar above the board: ready-made fights, a pasted screen, Undo and Roll.

use super::{design, grid, is_aimed, sketch};
use crate::browser;
use crate::tool::Page;
use crate::tool::{roll, undo};
use crate::ui::{self, Act, El, button, el, group, option, text};
use web_sys::Element;
use zapwise_mechanics::Fault;
use zapwise_mechanics::board::{Design, Pasted};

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
    let mut fights = el("select[aria-label=Ready-made fights]").child(option("", "Examples", true));
    for (name, query) in design.fights {
        fights.push(option(query, name, false));
    }
    let paste = design.paste.map(|_| {
        button("button", "Paste screen", toggle_paste).state("aria-expanded", page.editor.paste.open)
    });
    let bar = el("div.actions toolbar")
        .child(fights.on("change", |page, act| start_from(page, &act.take_value(), browser::bring_into_view)))
        .maybe(paste)
        .child(undo::draw(page))
        .maybe(is_aimed(page, design).then(|| button("button.primary", "Roll", roll::roll)));
    group().child(bar).maybe(page.editor.paste.open.then(|| paste_box(page)))
}

fn toggle_paste(page: &mut Page, _: &Act) {
    page.editor.paste = Paste { open: !page.editor.paste.open, ..Paste::default() };
    ui::once_drawn("paste", browser::focus);
}

/// Replaces the board and what goes with it, and has `show` bring the hero into view. Other inputs
/// stay, unless the query sets them.
fn start_from(page: &mut Page, query: &str, show: fn(&Element)) {
    let Some(design) = design(page).filter(|_| !query.is_empty()) else { return };
    let mut link = page.link.clone();
    link.set(design.creatures.name, "");
    link.set(design.overlay.param.name, "");
    // A direction is needed, and suits any board; a square does not.
    if !design.aim.param().required {
        link.set(design.aim.param().name, "");
    }
    (page.editor.picked, page.editor.brush, page.editor.entry) = (None, None, 0);
    page.editor.tapped.clear();
    // Tools share a design, but not all their inputs.
    let mut next = link.with(query);
    next.inputs.retain(|(name, _)| link.tool.param(name).is_some() || !link.get(name).is_empty());
    page.edit(next);
    if let Some(sketch) = sketch(page) {
        ui::once_drawn(&grid::square_id(sketch.board.hero()), show);
    }
}

fn paste_box(page: &Page) -> El {
    let area = el("textarea[id=paste][aria-label=The game's screen][wrap=off][spellcheck=false]")
        .with("[placeholder=Copy the whole screen, and paste it here]")
        .value(&page.editor.paste.text)
        .on("input", |page, act| {
            page.editor.paste = Paste { open: true, text: act.value(), ..Paste::default() };
            read(page);
        });
    let mut doubt = el("div.actions[aria-live=polite]");
    match &page.editor.paste.doubt {
        Some(Err(fault)) => doubt.push(text("p.fault", &fault.message)),
        Some(Ok(Pasted::Ask(question, options))) => {
            doubt.push(text("p.ask-paste", question));
            for (at, option) in options.iter().enumerate() {
                let reply = button("button.chip", option, |page, act| {
                    page.editor.paste.replies.push(act.number as usize);
                    read(page);
                });
                doubt.push(reply.numbered(at as i32));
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
            start_from(page, &query, browser::focus);
        }
        doubt => paste.doubt = doubt,
    }
}
