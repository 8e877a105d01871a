//! Draws the inline marks of an answer's texts.

use super::{Page, answer};
use crate::ui::{El, el, text};
use zapwise_mechanics::Link;
use zapwise_mechanics::answer::markup::{Mark, spans};
use zapwise_mechanics::odds::Glyph;

/// A glyph in its colour, on a square of the game's screen.
pub fn glyph(glyph: Glyph) -> El {
    symbol("span.glyph[aria-hidden=true]", glyph)
}

/// An element that holds a glyph in its colour.
pub fn symbol(spec: &'static str, glyph: Glyph) -> El {
    el(spec).text(glyph.symbol.encode_utf8(&mut [0; 4])).attr("data-colour", glyph.colour_name())
}

/// An element that holds a text from the answer to `link`, shown away from its form.
pub fn quoted(spec: &'static str, link: &Link, marked: &str) -> El {
    draw(spec, link, None, marked)
}

impl Page {
    /// An element that holds a text of the answer.
    pub(super) fn rich(&self, spec: &'static str, marked: &str) -> El {
        draw(spec, &self.link, Some(self), marked)
    }

    /// A link to a target of the answer or of a fix. One that changes inputs edits them in place.
    pub(super) fn link_to(&self, spec: &'static str, label: &str, target: &str) -> El {
        let anchor = text(spec, label).attr("href", self.link.follow(target));
        let Some(query) = target.strip_prefix('?') else { return anchor };
        anchor.about(query).on("click", |page, act| {
            if act.is_plain_click() {
                act.event.prevent_default();
                page.form.draft = None;
                page.edit(page.link.with(act.name));
                answer::focus_verdict();
            }
        })
    }
}

fn draw(spec: &'static str, link: &Link, page: Option<&Page>, marked: &str) -> El {
    let mut pieces = el(spec);
    for &(mark, label) in &spans(marked) {
        pieces = match (mark, page) {
            (Mark::Message, _) => pieces.child(text("samp", label)),
            (Mark::Good, _) => pieces.child(text("b.good", label)),
            (Mark::Bad, _) => pieces.child(text("b.bad", label)),
            (Mark::Strong, _) => pieces.child(text("b", label)),
            (Mark::Glyph(colour), _) => {
                pieces.child(glyph(Glyph::new(label.chars().next().unwrap_or(' '), colour)))
            }
            (Mark::Link(target), Some(page)) => pieces.child(page.link_to("a", label, target)),
            (Mark::Link(target), None) => pieces.child(text("a", label).attr("href", link.follow(target))),
            (Mark::Field(name), Some(page)) => pieces.child(page.link_to_field(label, name)),
            _ => pieces.text(label),
        };
    }
    pieces
}
