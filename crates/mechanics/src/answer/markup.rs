//! The inline marks in an answer's texts.
//!
//! | Mark | Meaning |
//! |---|---|
//! | `` `The door locks!` `` | the game's own words |
//! | `[92%](+)`, `[45%](!)`, `[6d6](*)` | good news, harm, emphasis |
//! | `[you die 9%](!!)` | a chance of 1% or more that you die: the only thing in red |
//! | `[fire](~fire)` | a name in its element's colour |
//! | `[T](@brown)` | a glyph in its colour |
//! | `[a wall at 3](#wall)` | leads to an input of the form |
//! | `[fire](wands/fire/)`, `[3 zaps](?zaps=3)` | a link to a [`Target`] |

use crate::param::{AnyParam, Element, Target};
use crate::text::format::whole_percent;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use zapwise_odds::Chance;
use zapwise_rules::{Colour, Glyph};

/// The least chance of death that is shown in red.
pub const DEADLY: f64 = 0.01;

/// Text with inline marks. Build it with `format!` and this module's functions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rich(String);

impl From<String> for Rich {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl From<&str> for Rich {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

/// With its marks, for building a longer text.
impl Display for Rich {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark<'a> {
    Plain,
    Message,
    Good,
    Bad,
    Deadly,
    Strong,
    Element(Element),
    Glyph(Colour),
    /// With the name of its parameter.
    Field(&'a str),
    Link(Target),
}

impl Rich {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a sentence, after a space if both have words.
    pub fn push(&mut self, sentence: impl Into<Self>) {
        let Self(sentence) = sentence.into();
        if !self.is_empty() && !sentence.is_empty() {
            self.0.push(' ');
        }
        self.0 += &sentence;
    }

    /// The text cut into its marked pieces. Marks do not nest.
    pub fn spans(&self) -> Vec<(Mark<'_>, &str)> {
        let text = self.0.as_str();
        let mut spans = Vec::new();
        let mut plain_from = 0;
        let mut at = 0;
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
        spans.retain(|(_, label)| !label.is_empty());
        spans
    }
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
        Some(("!", "!")) => Mark::Deadly,
        Some(("*", "")) => Mark::Strong,
        Some(("~", element)) => Mark::Element(element.parse().ok()?),
        Some(("@", colour)) => Mark::Glyph(colour.parse().ok()?),
        Some(("#", param)) => Mark::Field(param),
        _ => Mark::Link(Target::written(target)),
    };
    Some((mark, &text[1..end], rest))
}

/// A text without its marks.
pub fn plain(text: &Rich) -> String {
    text.spans().into_iter().map(|(_, label)| label).collect()
}

pub fn link(label: impl Display, target: &Target) -> String {
    format!("[{label}]({target})")
}

pub fn message(text: impl Display) -> String {
    format!("`{text}`")
}

pub fn good(text: impl Display) -> String {
    format!("[{text}](+)")
}

pub fn bad(text: impl Display) -> String {
    format!("[{text}](!)")
}

/// Words about the hero's death: red if its chance is [`DEADLY`].
pub fn death(text: impl Display, chance: Chance) -> String {
    if chance.yes >= DEADLY { format!("[{text}](!!)") } else { bad(text) }
}

/// How often the hero dies: "29% of the time", "<0.1% of the time".
pub fn deaths(chance: Chance) -> String {
    whole_percent(chance).often(|figure| death(figure, chance))
}

pub fn strong(text: impl Display) -> String {
    format!("[{text}](*)")
}

pub fn tinted(text: impl Display, element: Element) -> String {
    format!("[{text}](~{})", <&str>::from(element))
}

pub fn field(param: &AnyParam, label: impl Display) -> String {
    format!("[{label}](#{})", param.name)
}

pub fn glyph(glyph: Glyph) -> String {
    format!("[{}](@{})", glyph.symbol, glyph.colour)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::param::Param;
    use proptest::prelude::*;

    #[test]
    fn each_mark_is_read_as_it_was_written() {
        let target = Target::page("wands/fire").set_text("charges", "(1:0)");
        for (text, mark) in [
            (message("x"), Mark::Message),
            (good("x"), Mark::Good),
            (bad("x"), Mark::Bad),
            (strong("x"), Mark::Strong),
            (tinted("x", Element::Warp), Mark::Element(Element::Warp)),
            (field(&Param::flag("wall", "Wall"), "x"), Mark::Field("wall")),
            (link("x", &target), Mark::Link(target.clone())),
        ] {
            let rich = Rich::from(format!("a {text}."));
            assert_eq!(rich.spans(), [(Mark::Plain, "a "), (mark, "x"), (Mark::Plain, ".")]);
        }
    }

    #[test]
    fn only_one_percent_of_death_is_deadly() {
        assert_eq!(Rich::from(death("x", Chance::of(1, 100))).spans(), [(Mark::Deadly, "x")]);
        assert_eq!(Rich::from(death("x", Chance::of(1, 101))).spans(), [(Mark::Bad, "x")]);
    }

    #[test]
    fn a_glyph_may_be_a_sign_of_the_markup() {
        for symbol in ['[', ']', '`', ')'] {
            let rich = Rich::from(glyph(Glyph::new(symbol, Colour::Brown)));
            assert_eq!(rich.spans(), [(Mark::Glyph(Colour::Brown), symbol.to_string().as_str())]);
        }
    }

    #[test]
    fn what_is_no_mark_stays_as_it_is() {
        for text in ["Continue? [yn] (n)", "a ` alone", "[open](", "[x](~no-element)", "[]"] {
            assert_eq!(plain(&text.into()), text);
        }
    }

    #[test]
    fn sentences_are_joined_by_one_space() {
        let mut rich = Rich::default();
        ["One.", "", "Two."].into_iter().for_each(|sentence| rich.push(sentence));
        assert_eq!(rich.to_string(), "One. Two.");
    }

    proptest! {
        #[test]
        fn any_text_can_be_read(text in r"[\[\]()`!+*~@#aé💥 ]{0,16}") {
            prop_assert!(plain(&text.as_str().into()).len() <= text.len());
        }
    }
}
