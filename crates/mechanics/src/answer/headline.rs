//! What an answer leads with.

use super::markup::{self, DEADLY};
use super::{Keystroke, Rich};
use crate::param::{Element, Target};
use crate::text::format::{self, percent, whole_percent};
use serde::{Deserialize, Serialize};
use std::fmt;
use zapwise_odds::Chance;
use zapwise_rules::Glyph;

/// A decision, up to three figures and one caution.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Headline {
    pub subject: Option<Subject>,
    /// Two to four words: "Zap fire", "Keep zapping", "Take off the suit".
    pub decision: Rich,
    /// How to do it in the game.
    pub keys: Vec<Keystroke>,
    /// At most three.
    pub figures: Vec<Figure>,
    /// The one thing to know before acting. Without one, the page leads with the first hazard.
    pub caution: Option<Rich>,
    /// What to do if it fails.
    pub fallback: Option<Rich>,
    /// What the player may want next, such as "It survived".
    pub actions: Vec<Action>,
}

/// What the question is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub icon: Option<Icon>,
    /// "Soldier ant".
    pub name: String,
    /// "3 squares east".
    pub detail: String,
}

/// A small picture beside a name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Icon {
    /// A monster or thing, in the game's colour.
    Glyph(Glyph),
    /// A wand's `/`, a spell's `+` or another symbol, in an element's colour.
    Symbol(char, Element),
    Warning,
    /// A warning of a 1% or greater chance that you die.
    Deadly,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Action {
    pub label: String,
    pub target: Target,
}

impl Action {
    pub fn new(label: impl Into<String>, target: Target) -> Self {
        Self { label: label.into(), target }
    }
}

/// One number, with what it is the number of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// "It dies".
    pub label: String,
    pub value: FigureValue,
    pub tone: Tone,
    /// Small words under it: "in one zap".
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FigureValue {
    Chance(ChanceRange),
    /// An amount, in a word or two: "121", "6 to 36".
    Text(String),
}

/// What an outcome means for the player, and so its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    /// You are rid of it, or get what you wanted.
    Win,
    /// You are hurt, or lose something.
    Hurt,
    /// You get away.
    Away,
    /// Nothing changes.
    Neutral,
    /// You die.
    Death,
}

/// The least and most that a chance can be, given what is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChanceRange {
    pub low: Chance,
    pub high: Chance,
}

impl From<Chance> for ChanceRange {
    fn from(chance: Chance) -> Self {
        Self { low: chance, high: chance }
    }
}

impl ChanceRange {
    /// Widened to hold another chance.
    pub fn including(self, chance: Chance) -> Self {
        let lower = chance.yes <= self.low.yes && chance.no >= self.low.no;
        let higher = chance.yes >= self.high.yes && chance.no <= self.high.no;
        Self { low: if lower { chance } else { self.low }, high: if higher { chance } else { self.high } }
    }

    /// Whether its ends round differently.
    pub fn varies(self) -> bool {
        !percent(self.low).rounds_like(percent(self.high))
    }

    /// The estimated end with the wider margin, if either is estimated.
    fn rougher_end(self) -> Option<Chance> {
        let estimates = [self.low, self.high].into_iter().filter(|end| end.is_estimate());
        estimates.max_by(|a, b| a.standard_error().total_cmp(&b.standard_error()))
    }

    /// Whether the two are the same in whole percents.
    pub fn rounds_like(self, other: Self) -> bool {
        let alike = |ours, theirs| whole_percent(ours).rounds_like(whole_percent(theirs));
        alike(self.low, other.low) && alike(self.high, other.high)
    }

    /// In whole percents, for a headline: `92%`, `12% to 80%`.
    pub fn whole(self) -> String {
        format::span(whole_percent(self.low), whole_percent(self.high))
    }

    /// "92% of the time" or "12% to 80% of the time". `mark` dresses the figure.
    pub fn often(self, mark: impl Fn(String) -> String) -> String {
        format!("{} of the time", mark(self.whole()))
    }

    /// [`often`](Self::often), for the hero's death.
    pub fn often_deadly(self) -> String {
        self.often(|figure| markup::death(figure, self.high))
    }
}

impl fmt::Display for ChanceRange {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&format::span(percent(self.low), percent(self.high)))
    }
}

impl Figure {
    pub fn chance(label: impl Into<String>, chance: impl Into<ChanceRange>, tone: Tone) -> Self {
        Self { label: label.into(), value: FigureValue::Chance(chance.into()), tone, note: None }
    }

    pub fn text(label: impl Into<String>, text: impl fmt::Display, tone: Tone) -> Self {
        Self { label: label.into(), value: FigureValue::Text(text.to_string()), tone, note: None }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    /// The tone to draw it in: none for what cannot happen, and red only for a real risk of death.
    pub fn shown_tone(&self) -> Tone {
        match self.value {
            FigureValue::Chance(range) if self.tone == Tone::Death && range.high.yes < DEADLY => {
                Tone::Neutral
            }
            FigureValue::Chance(range) if !range.high.possible() => Tone::Neutral,
            FigureValue::Chance(_) | FigureValue::Text(_) => self.tone,
        }
    }

    /// With a label that can stand alone, for one that was written to follow its value.
    #[must_use]
    pub fn capitalised(self) -> Self {
        Self { label: format::capital(&self.label), ..self }
    }

    /// What goes under the value: "1 in 66,000" or an estimate's margin, then the note.
    pub fn small_print(&self) -> Option<String> {
        let precision = match self.value {
            FigureValue::Chance(range) if let Some(end) = range.rougher_end() => Some(format::margin_of(end)),
            FigureValue::Chance(range) if !range.varies() && percent(range.high).is_one_in() => {
                Some(range.to_string())
            }
            FigureValue::Chance(_) | FigureValue::Text(_) => None,
        };
        precision.into_iter().chain(self.note.clone()).reduce(|first, second| format!("{first}, {second}"))
    }
}

impl FigureValue {
    /// Where there is little room: `12–80%`.
    pub fn compact(&self) -> String {
        match self {
            Self::Chance(range) => format::short_span(whole_percent(range.low), whole_percent(range.high)),
            Self::Text(text) => text.clone(),
        }
    }
}

impl fmt::Display for FigureValue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chance(range) => out.write_str(&range.whole()),
            Self::Text(text) => out.write_str(text),
        }
    }
}
