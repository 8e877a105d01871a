//! The page that draws every tool, from its declaration and its answer.
//!
//! [`Page`] holds its state. The other modules are plain functions that draw a part of it and say
//! what its events do.

mod answer;
mod board;
mod chart;
mod form;
mod lane;
pub mod markup;
mod notebook;
mod page;
mod peek;
mod roll;
mod scene;
mod section;
mod table;
mod undo;
mod widget;

pub use page::Page;
pub use peek::follow_scrolling;

use crate::ui::{El, el, group, text};
use zapwise_mechanics::link::Layout;

/// A tool's heading, form and answer.
pub fn draw(page: &Page) -> El {
    let tool = page.link.tool;
    let title = page.answer.as_ref().map(|answer| answer.title.as_str()).filter(|title| !title.is_empty());
    let summary = tool.subject.is_none().then(|| text("p.soft", tool.summary));
    el(if tool.layout == Layout::Reference { "div.tool reading" } else { "div.tool" })
        .child(el("div.title").child(text("h1", title.unwrap_or(tool.title))).maybe(summary))
        .child(draw_form(page))
        .child(answer::draw(page))
        .maybe(peek::draw(page))
}

/// The form alone.
pub fn draw_form(page: &Page) -> El {
    group().part(page.stamps.form, form::draw)
}

/// Does what needs the sizes of what has just been drawn.
pub fn fit_to_screen() {
    scene::find_hero();
    peek::place();
}
