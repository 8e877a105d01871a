//! The board editor, which is also the scene of its tool: it shows each square's chances and plays
//! Roll. It knows no game; a tool's [`Design`] drives it.

mod grid;
mod palette;
mod starts;
mod strokes;

pub use palette::choose_kind;

use super::chart;
use super::page::Page;
use crate::element::{El, el};
use zapwise_mechanics::Link;
use zapwise_mechanics::board::{Brush, Design, Sketch, Square};
use zapwise_mechanics::link::{Kind, SEED};

/// The id of the element that holds the squares.
pub const GRID: &str = "board-grid";

/// What the editor knows beyond the link.
#[derive(Default)]
pub struct Editor {
    /// With none, creatures are picked and moved.
    brush: Option<Brush>,
    /// The entry whose fields are shown.
    entry: usize,
    /// The square that the keyboard is on.
    cursor: Square,
    /// The creature that a tap on an empty square moves.
    picked: Option<Square>,
    stroke: Option<strokes::Stroke>,
    /// Earlier inputs, the latest last.
    history: Vec<Link>,
    paste: starts::Paste,
}

/// The board of a page's tool, if it has one. An optional board shows once the link gives it.
pub fn design(page: &Page) -> Option<&'static Design> {
    let param = page.link.tool.param(Design::PARAM)?;
    match param.kind {
        Kind::Board(design) if param.required || !page.link.get(param.name).is_empty() => Some(design),
        _ => None,
    }
}

/// Whether the player aims. A tool that does not take the aim chooses it, and has no one zap to roll.
fn is_aimed(page: &Page, design: &Design) -> bool {
    page.link.tool.param(design.aim.param().name).is_some()
}

pub fn draw(page: &Page) -> Option<El> {
    let sketch = Sketch::read(design(page)?, &page.link);
    let tapped = page.answer.as_ref().filter(|_| page.faults.is_empty()).and_then(|answer| {
        let chart = answer.charts.iter().find(|chart| chart.measure == page.hand.measure)?;
        Some(
            el("div").attr_if(page.overdue, "class", "stale").child(chart::distribution(page, answer, chart)),
        )
    });
    Some(
        el("div.sketch")
            .attr_if(sketch.board.width > grid::NARROW, "data-wide", "")
            .child(starts::draw(page, sketch.design))
            .child(grid::draw(page, &sketch))
            .child(palette::draw(page, &sketch, tapped)),
    )
}

/// Changes the sketch, and the link if that alters it.
fn change(page: &mut Page, alter: &mut dyn FnMut(&mut Sketch, &mut Editor)) {
    let Some(design) = design(page) else { return };
    let mut sketch = Sketch::read(design, &page.link);
    let before = sketch.write(&page.link);
    alter(&mut sketch, &mut page.editor);
    if !is_aimed(page, design) {
        sketch.aim.clear();
    }
    let after = sketch.write(&page.link);
    if after != before {
        page.edit(after);
    }
}

/// Keeps the inputs for Undo as they give way to `next`. A whole stroke is one step.
pub fn remember(page: &mut Page, next: &Link) {
    let mut old = page.link.clone();
    old.set(SEED.name, &next.get(SEED.name));
    let repeated =
        page.editor.stroke.as_mut().is_some_and(|stroke| std::mem::replace(&mut stroke.changed, true));
    if design(page).is_some() && old != *next && !repeated {
        page.editor.history.push(page.link.clone());
    }
}

fn undo(page: &mut Page) {
    let Some(link) = page.editor.history.pop() else { return };
    let depth = page.editor.history.len();
    (page.editor.picked, page.form.draft) = (None, None);
    page.edit(link);
    page.editor.history.truncate(depth);
}
