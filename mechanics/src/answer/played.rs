//! An answer's experiment: its odds, its messages and its rolls.

use super::Answer;
use crate::link::{Effort, Question};
use crate::odds::{self, Chance, Event, Experiment, Glyph, Odds};
use std::rc::Rc;

/// One seeded outcome, for Roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub beats: Vec<Beat>,
    /// Each measure's name and value.
    pub results: Vec<(String, String)>,
}

/// An [`Event`] with its names filled in.
#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    Say(String),
    Cross(u16, Glyph),
    Hit(u16),
    Hurt(u16, i32),
    Dies(u16),
    Becomes(u16, Glyph),
}

impl Answer {
    /// Measures an experiment, lists its messages and keeps it for Roll.
    pub fn of(question: &Question, experiment: Rc<dyn Experiment>) -> Self {
        let mut answer = Self::blank();
        answer.solve(question, experiment);
        answer
    }

    /// [`of`](Self::of), for an answer that is already begun.
    pub fn solve(&mut self, question: &Question, experiment: Rc<dyn Experiment>) {
        self.odds = odds::measure(&*experiment);
        self.watch(question, experiment);
    }

    /// Keeps an experiment for Roll and lists its messages. Returns its other events.
    pub fn watch(&mut self, question: &Question, experiment: Rc<dyn Experiment>) -> Vec<(Event, Chance)> {
        let mut events = Vec::new();
        if question.effort > Effort::Glance {
            // Messages that read alike are one message, and a cell is crossed whatever the glyph.
            let mut worded: Vec<(Event, Event, String)> = Vec::new();
            let quick = question.effort == Effort::Quick;
            let limit = odds::TELLING_LIMIT / if quick { 16 } else { 1 };
            events = odds::tell_within(&*experiment, limit, &mut |event| match event {
                Event::Cross(cell, _) => Event::Cross(cell, odds::Glyph::default()),
                Event::Say(message, about) => match worded.iter().find(|known| known.0 == event) {
                    Some(known) => known.1,
                    None => {
                        let text = experiment.word(message, about);
                        let first =
                            worded.iter().find(|known| known.2 == text).map_or(event, |known| known.1);
                        worded.push((event, first, text));
                        first
                    }
                },
                _ => event,
            });
            events.retain(|&(event, chance)| {
                self.pending |= quick && chance.trials > 0;
                let Event::Say(message, about) = event else { return true };
                self.messages.push((experiment.word(message, about), chance));
                false
            });
        }
        self.experiment = Some(experiment);
        events
    }

    /// Plays the outcome that `seed` stands for; `None` if there is nothing to roll.
    pub fn roll(&self, seed: u64) -> Option<Played> {
        let experiment = self.experiment.as_deref()?;
        let (events, odds) = odds::play(experiment, seed);
        let beat = |event: &Event| match *event {
            Event::Say(message, about) => Beat::Say(experiment.word(message, about)),
            Event::Cross(cell, glyph) => Beat::Cross(cell, glyph),
            Event::Hit(cell) => Beat::Hit(cell),
            Event::Hurt(cell, amount) => Beat::Hurt(cell, amount),
            Event::Dies(cell) => Beat::Dies(cell),
            Event::Becomes(cell, glyph) => Beat::Becomes(cell, glyph),
        };
        let results = odds.measures.iter().map(|m| (m.name.clone(), m.label(m.min()))).collect();
        Some(Played { beats: events.iter().map(beat).collect(), results })
    }

    /// Simulates `trials` outcomes; `None` if there is nothing to roll.
    pub fn simulate(&self, seed: u64, trials: u32) -> Option<Odds> {
        Some(odds::sample(self.experiment.as_deref()?, seed, trials))
    }
}
