//! The board editor, which is also the scene of its tool: it shows each square's chances and plays
//! Roll. It knows no game; a tool's [`Design`] drives it.

mod grid;
mod palette;
mod starts;
mod strokes;

pub use palette::choose_kind;

use super::Page;
use super::chart;
use crate::ui::{El, el};

use zapwise_mechanics::board::{Brush, Design, Sketch, Square};
use zapwise_mechanics::link::Kind;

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
    pub(super) picked: Option<Square>,
    /// The measure of the square last tapped, whose chart stands under the board.
    pub(super) tapped: String,
    stroke: Option<strokes::Stroke>,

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

/// The board as the link now has it.
fn sketch(page: &Page) -> Option<Box<Sketch>> {
    Some(Box::new(Sketch::read(design(page)?, &page.link)))
}

/// Whether the player aims. A tool that does not take the aim chooses it, and has no one zap to roll.
fn is_aimed(page: &Page, design: &Design) -> bool {
    page.link.tool.param(design.aim.param().name).is_some()
}

pub fn draw(page: &Page) -> Option<El> {
    let sketch = sketch(page)?;
    let cast = grid::cast(page, &sketch);
    let tapped = page.shown().and_then(|answer| {
        let chart = answer.charts.iter().find(|chart| chart.measure == page.editor.tapped)?;
        Some(
            el("div").attr_if(page.overdue, "class", "stale").child(chart::distribution(page, answer, chart)),
        )
    });
    Some(
        el("div.sketch")
            .flag("data-wide", sketch.board.width > grid::NARROW)
            .child(starts::draw(page, sketch.design))
            .child(grid::draw(page, &sketch, &cast))
            .child(palette::draw(page, &sketch, &cast, tapped)),
    )
}

/// Changes the sketch, and the link if that alters it.
fn change(page: &mut Page, alter: &mut dyn FnMut(&mut Sketch, &mut Editor)) {
    let Some(mut sketch) = sketch(page) else { return };
    let before = sketch.write(&page.link);
    alter(&mut sketch, &mut page.editor);
    if !is_aimed(page, sketch.design) {
        sketch.aim.clear();
    }
    let after = sketch.write(&page.link);
    if after != before {
        page.edit_within(if page.editor.stroke.is_some() { "stroke" } else { "" }, after);
    }
}
