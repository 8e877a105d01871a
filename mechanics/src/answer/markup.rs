//! The inline marks in an answer's texts.
//!
//! | Mark | Meaning |
//! |---|---|
//! | `` `The door locks!` `` | the game's own words |
//! | `[92%](+)`, `[45%](!)`, `[6d6](*)` | good news, danger, emphasis |
//! | `[T](@brown)` | a glyph in its colour |
//! | `[a wall at 3](#wall)` | leads to an input of the form |
//! | `[fire](wands/fire/)`, `[3 zaps](?zaps=3)` | a link; see [`Link::follow`](crate::link::Link::follow) |

use super::Text;
use crate::fill;
use crate::link::Param;
use crate::odds::Glyph;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark<'a> {
    Plain,
    Message,
    Good,
    Bad,
    Strong,
    /// With the name of its colour.
    Glyph(&'a str),
    /// With the name of its parameter.
    Field(&'a str),
    Link(&'a str),
}

/// A text cut into its marked pieces. Marks do not nest.
pub fn spans(text: &str) -> Vec<(Mark<'_>, &str)> {
    let (mut spans, mut plain_from, mut at) = (Vec::new(), 0, 0);
    while let Some(offset) = text[at..].find(['`', '[']) {
        at += offset;
        let Some((mark, label, rest)) = marked(&text[at..]) else {
            at += 1;
            continue;
        };
        spans.extend([(Mark::Plain, &text[plain_from..at]), (mark, label)]);
        at = text.len() - rest.len();
        plain_from = at;
    }
    spans.push((Mark::Plain, &text[plain_from..]));
    spans.retain(|span| !span.1.is_empty());
    spans
}

/// The mark that a text starts with, its label, and what follows it.
fn marked(text: &str) -> Option<(Mark<'_>, &str, &str)> {
    if let Some(text) = text.strip_prefix('`') {
        let (message, rest) = text.split_once('`')?;
        return Some((Mark::Message, message, rest));
    }
    // The first letter may itself be a bracket, as some glyphs are.
    let end = text.bytes().skip(2).position(|letter| letter == b']')? + 2;
    let (target, rest) = text[end + 1..].strip_prefix('(')?.split_once(')')?;
    let mark = match target.split_at_checked(1) {
        Some(("+", "")) => Mark::Good,
        Some(("!", "")) => Mark::Bad,
        Some(("*", "")) => Mark::Strong,
        Some(("@", colour)) => Mark::Glyph(colour),
        Some(("#", param)) => Mark::Field(param),
        _ => Mark::Link(target),
    };
    Some((mark, &text[1..end], rest))
}

/// A text without its marks.
pub fn plain(text: &str) -> String {
    spans(text).iter().map(|span| span.1).collect()
}

pub fn link(label: impl Text, target: impl Text) -> String {
    fill!("[{}]({})", label, target)
}

pub fn good(text: impl Text) -> String {
    link(text, "+")
}

pub fn bad(text: impl Text) -> String {
    link(text, "!")
}

pub fn strong(text: impl Text) -> String {
    link(text, "*")
}

pub fn field(param: &Param, label: impl Text) -> String {
    link(label, fill!("#{}", param.name))
}

pub fn glyph(glyph: Glyph) -> String {
    link(glyph.symbol, fill!("@{}", glyph.colour_name()))
}
