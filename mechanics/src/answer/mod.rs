//! An answer is data: the page draws it and holds no rule.
//!
//! Its texts use the inline marks of [`markup`]. They never hold what a user typed, only values
//! that have been checked.

pub(crate) mod corridor;
pub mod format;
pub mod markup;
mod played;
mod scene;
mod section;
mod spread;
mod summary;
mod text;
pub(crate) mod versions;

pub use played::{Beat, Played};
pub use scene::{Cell, Handle, Scene};
pub use section::{Block, Line, Plot, Section, Table};
pub(crate) use spread::{DEPENDING, Spread, Unknown};
pub use summary::Summary;
pub(crate) use text::displayed;
pub use text::{Filling, Text, Texts, append};

use crate::fill;
use crate::link::{Param, Question};
use crate::odds::{Chance, Dist, Experiment, Measure, Odds, Shape};
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Answer {
    /// The canonical link that this answers.
    pub link: String,
    /// The page's heading, if not the tool's title: "Wand of fire". Plain text.
    pub title: String,
    /// The decision, in a sentence or two worth pasting into chat.
    pub verdict: String,
    /// Phrases that follow "Assuming", each pointing at its input.
    pub assumptions: Vec<String>,
    /// Sentences on dangers that the numbers leave out.
    pub hazards: Vec<String>,
    /// Other sentences under the verdict: advice, next steps, how other versions differ.
    pub notes: Vec<String>,
    /// Decisive inputs that matter here and were not given.
    pub unset: Vec<String>,
    pub odds: Odds,
    /// The measures worth drawing, most important first.
    pub charts: Vec<Chart>,
    pub scene: Option<Scene>,
    /// The game's messages, as plain text, each with its chance of appearing in the first step.
    pub messages: Vec<(String, Chance)>,
    pub why: Vec<Step>,
    /// Where the game does this: `zap.c:buzz, zap_hit`.
    pub sources: String,
    pub sections: Vec<Section>,
    /// Asked with a quick [`Effort`](crate::Effort), it left something out that a full one would add.
    pub pending: bool,
    /// Whether there is an experiment to roll.
    pub rolls: bool,
    pub experiment: Option<Rc<dyn Experiment>>,
}

/// How to draw one measure.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    pub measure: String,
    pub title: String,
    /// Says which value of an unset input it shows, for example.
    pub note: String,
    /// Values from this one up are set apart, with a caption: "25 or more kills you".
    pub threshold: Option<(i32, String)>,
    /// It measures harm to the hero.
    pub danger: bool,
    /// Drawn only when its cell of the scene is tapped.
    pub on_tap: bool,
}

/// One row of Why.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub label: String,
    /// The formula, with this player's numbers in it.
    pub working: String,
    pub result: String,
}

impl Answer {
    /// An answer with nothing in it yet. Unlike `default`, it is compiled only once.
    #[inline(never)]
    pub fn blank() -> Self {
        Self::default()
    }

    /// An answer with odds and nothing else yet.
    #[inline(never)]
    pub fn measured(odds: Odds) -> Self {
        let mut answer = Self::blank();
        answer.odds = odds;
        answer
    }

    /// An answer with a verdict and nothing else yet.
    pub fn saying(verdict: impl Text) -> Self {
        let mut answer = Self::blank();
        answer.say(verdict);
        answer
    }

    /// Adds a sentence to the verdict, unless it is empty.
    pub fn say(&mut self, sentence: impl Text) {
        append(&mut self.verdict, " ", sentence);
    }

    /// Names the game's source files and functions.
    pub fn cite(&mut self, sources: &str) {
        self.sources = sources.into();
    }

    /// Adds an assumption that leads to its input when tapped.
    pub fn assume(&mut self, param: &Param, phrase: impl Text) {
        self.assumptions.push(markup::field(param, phrase));
    }

    /// Assumes an input: its value, in words, goes in the `{}` of the phrase.
    pub fn restate(&mut self, question: &Question, param: &Param, phrase: &str) {
        let mut value = String::new();
        for letter in question.text(param).chars() {
            match letter {
                '-' if !value.is_empty() => value += " ",
                ',' => value += " and ",
                _ => value.push(letter),
            }
        }
        self.assume(param, fill!(phrase, value));
    }

    /// [`restate`](Self::restate), with another phrase for when the input is not given.
    pub fn restate_or(&mut self, question: &Question, param: &Param, phrase: &str, otherwise: &str) {
        self.restate(question, param, if question.has(param) { phrase } else { otherwise });
    }

    /// The assumptions as one sentence.
    pub fn assuming(&self) -> String {
        fill!("Assuming {}.", format::list(&self.assumptions, "and"))
    }

    /// Notes that a decisive input matters and was not given.
    pub fn ask_for(&mut self, param: &Param) {
        self.unset.push(param.name.into());
    }

    pub fn hazard(&mut self, sentence: impl Text) {
        self.hazards.push(sentence.into_string());
    }

    pub fn note(&mut self, sentence: impl Text) {
        self.notes.push(sentence.into_string());
    }

    /// Adds a row to Why.
    pub fn step(&mut self, label: impl Text, working: impl Text, result: impl Text) {
        self.why.push(Step {
            label: label.into_string(),
            working: working.into_string(),
            result: result.into_string(),
        });
    }

    /// Draws a measure, unless it has only one value. Returns the chart, to add to.
    pub fn chart(&mut self, measure: &str, title: &str) -> Option<&mut Chart> {
        (self.odds.get(measure).outcomes.len() > 1).then_some(())?;
        self.charts.push(Chart { measure: measure.into(), title: title.into(), ..Chart::default() });
        self.charts.last_mut()
    }

    /// Draws the damage to a creature, setting apart what kills it if its hit points are known.
    pub fn chart_damage(&mut self, measure: &str, title: &str, hp: Option<i32>) -> Option<&mut Chart> {
        let chart = self.chart(measure, title)?;
        chart.danger = measure == "hero-damage";
        chart.threshold =
            hp.map(|hp| (hp, fill!("{} kills {}", hp, if chart.danger { "you" } else { "it" })));
        Some(chart)
    }

    /// Adds a measure that has only one value.
    pub fn state(&mut self, name: &str, shape: Shape, value: i32) {
        self.odds.measures.push(Measure::new(name, shape, &Dist::constant(value)));
    }

    /// Starts a section; an empty title gives it no heading.
    pub fn section(&mut self, title: impl Text) -> &mut Section {
        self.sections.push(Section { title: title.into_string(), ..Section::default() });
        let last = self.sections.len() - 1;
        &mut self.sections[last]
    }
}
