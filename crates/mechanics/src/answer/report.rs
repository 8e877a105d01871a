use super::played::Playable;
use super::{
    Action, Block, Chart, Figure, Headline, Infobox, Item, Placement, RankedAction, Rich, Scene, Section,
    WandRow, markup,
};
use crate::param::{AnyParam, Element, Target};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::rc::Rc;
use zapwise_odds::{Chance, Dist, Key, Measure, Odds, Shape};

/// All that a page shows for one question.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Answer {
    /// The canonical link that this answers.
    pub link: String,
    /// The question in a few words, for the tab and the heading: "Fire at a troll", "Wand of fire".
    /// If it is empty, the tool's title serves.
    pub title: Rich,
    /// The colour of its wand or spell.
    pub element: Element,
    pub headline: Headline,
    /// The whole answer in a sentence or two, worth pasting into chat. A reference page opens with it.
    pub verdict: Rich,
    /// Phrases that follow "Assuming", each pointing at its input.
    pub assumptions: Vec<Rich>,
    /// Sentences on dangers that the numbers leave out, worst first.
    pub hazards: Vec<Rich>,
    /// Other sentences: advice, and how other versions differ.
    pub notes: Vec<Rich>,
    /// Decisive inputs that matter here and were not given.
    pub unset: Vec<String>,
    pub odds: Odds,
    /// What to set beside other versions' answers.
    #[serde(skip)]
    pub comparison: Comparison,
    /// The measures worth drawing, most important first.
    pub charts: Vec<Chart>,
    pub scene: Option<Scene>,
    /// The game's messages, as plain text, each with its chance of appearing in the opening.
    pub messages: Vec<(String, Chance)>,
    /// What the messages and the scene's path are for, if not the whole question: "the first zap".
    pub opening: Option<String>,
    /// The main figure as one line of arithmetic, where one is true.
    pub formula: Vec<Term>,
    pub why: Vec<Step>,
    /// Where the game does this: `zap.c:buzz, zap_hit`.
    pub sources: Option<String>,
    pub infobox: Option<Infobox>,
    pub sections: Vec<Section>,
    /// For advice: its actions, best first.
    pub options: Option<Vec<RankedAction>>,
    /// For a notebook: a row for each wand known by its look, the open one first.
    pub wands: Vec<WandRow>,
    /// Asked for [quickly](super::Detail::Quick), it left something out that a full answer would add.
    pub pending: bool,
    /// Whether there is an experiment to roll.
    pub rolls: bool,
    #[serde(skip)]
    pub(super) experiment: Option<Rc<dyn Playable>>,
}

/// How an answer is compared with the same question's in another version.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Comparison {
    /// The measures whose chances count, each with what to call it. `None` for all, by their names.
    pub chances: Option<Vec<(String, String)>>,
    /// The number of zaps, if the tool chose it. Answers for different numbers are not compared.
    pub zaps: Option<i32>,
}

/// One row of the working.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub label: Rich,
    /// The formula, with this player's numbers in it.
    pub working: Rich,
    pub result: Rich,
}

/// One figure of the formula, and the sign before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Term {
    pub operator: Option<Operator>,
    pub figure: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
pub enum Operator {
    #[strum(to_string = "+")]
    Plus,
    #[strum(to_string = "−")]
    Minus,
    #[strum(to_string = "×")]
    Times,
    #[strum(to_string = "÷")]
    Over,
    #[strum(to_string = "=")]
    Equals,
}

impl Answer {
    /// An answer with odds and nothing else yet. A key prints as its measure's name.
    pub fn measured<K: Key + Display>(odds: &Odds<K>) -> Self {
        Self { odds: odds.clone().rename(|key| key.to_string()), ..Self::default() }
    }

    /// An answer with a verdict and nothing else yet.
    pub fn saying(verdict: impl Into<Rich>) -> Self {
        Self { verdict: verdict.into(), ..Self::default() }
    }

    /// Sets the decision and its figures.
    pub fn decide(&mut self, decision: impl Into<Rich>, figures: impl IntoIterator<Item = Figure>) {
        self.headline.decision = decision.into();
        self.headline.figures = figures.into_iter().collect();
    }

    /// Adds something that the player may want next.
    pub fn offer(&mut self, label: impl Into<String>, target: Target) {
        self.headline.actions.push(Action::new(label, target));
    }

    /// Adds a sentence to the verdict.
    pub fn say(&mut self, sentence: impl Into<Rich>) {
        self.verdict.push(sentence);
    }

    /// Names the game's source files and functions.
    pub fn cite(&mut self, sources: impl Into<String>) {
        self.sources = Some(sources.into());
    }

    /// Adds an assumption that leads to its input when tapped.
    pub fn assume(&mut self, param: &AnyParam, phrase: impl Display) {
        self.assumptions.push(markup::field(param, phrase).into());
    }

    /// Notes that a decisive input matters and was not given.
    pub fn ask_for(&mut self, param: &AnyParam) {
        if !self.unset.iter().any(|name| name == param.name) {
            self.unset.push(param.name.into());
        }
    }

    pub fn hazard(&mut self, sentence: impl Into<Rich>) {
        self.hazards.push(sentence.into());
    }

    pub fn note(&mut self, sentence: impl Into<Rich>) {
        self.notes.push(sentence.into());
    }

    /// Adds a row to the working.
    pub fn step(&mut self, label: impl Display, working: impl Display, result: impl Display) {
        let rich = |text: &dyn Display| Rich::from(text.to_string());
        self.why.push(Step { label: rich(&label), working: rich(&working), result: rich(&result) });
    }

    /// Adds a figure to the formula.
    pub fn term(&mut self, operator: Option<Operator>, figure: Figure) {
        self.formula.push(Term { operator, figure });
    }

    /// Draws a measure, if the answer has it and it has several values. Returns the chart, to add to.
    pub fn chart(&mut self, key: impl Key + Display, title: impl Into<String>) -> Option<&mut Chart> {
        let measure = key.to_string();
        self.odds.find(&*measure).filter(|measure| measure.outcomes.len() > 1)?;
        self.charts.push(Chart { measure, title: title.into(), ..Chart::default() });
        self.charts.last_mut()
    }

    /// [Draws](Self::chart) a monster's damage, setting apart what kills it if its hit points are known.
    pub fn chart_damage(&mut self, key: impl Key + Display, title: impl Into<String>, hp: Option<i32>) {
        if let Some(chart) = self.chart(key, title) {
            chart.of_monster(hp);
        }
    }

    /// The same, for the hero's.
    pub fn chart_hero_damage(&mut self, key: impl Key + Display, hp: Option<i32>) {
        if let Some(chart) = self.chart(key, "Damage to you") {
            chart.of_hero(hp);
        }
    }

    /// Adds a measure.
    pub fn add_measure(&mut self, measure: Measure<impl Key + Display>) {
        self.odds.measures.push(measure.rename(|key| key.to_string()));
    }

    /// Adds a measure that has only one value.
    pub fn state(&mut self, key: impl Key + Display, shape: Shape, value: i32) {
        self.add_measure(Measure::new(key, shape, &Dist::constant(value)));
    }

    /// Adds rows that lead a reference page, if there are any.
    pub fn lead(&mut self, title: &str, rows: Vec<Item>) {
        if !rows.is_empty() {
            self.section(title).place(Placement::Lead).add(Block::Rows(rows));
        }
    }

    /// Starts the fold in which a reference page names the game's code.
    pub fn sources_fold(&mut self) -> &mut Section {
        self.section("Sources").summarise("The game's code").place(Placement::Folded)
    }

    /// Starts a section; an empty title gives it no heading.
    pub fn section(&mut self, title: impl Into<String>) -> &mut Section {
        self.sections.push_mut(Section { title: title.into(), ..Section::default() })
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Answer")
            .field("link", &self.link)
            .field("verdict", &self.verdict)
            .finish_non_exhaustive()
    }
}
