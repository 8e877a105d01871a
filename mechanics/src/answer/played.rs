use super::Answer;
use crate::odds::{self, Event, Glyph, Odds};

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
