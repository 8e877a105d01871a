//! An answer's experiment: its messages, its likely path and its rolls.

use super::{Answer, Detail, Scene, Segment, Work};
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use std::hash::Hash;
use std::rc::Rc;
use zapwise_odds::{self as odds, Chance, Experiment, Odds};
use zapwise_rules::{Event, Narrate, Square, budget};

/// One seeded outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    /// In order, with each message in the game's words.
    pub events: Vec<Event<String>>,
    /// Its results, as measures of one value each.
    pub results: Odds,
}

/// An experiment without its types.
pub(super) trait Playable {
    fn roll(&self, seed: u64) -> Played;
    fn simulate(&self, seed: u64, trials: u32) -> Odds;
}

/// An experiment, and the function that names its measures.
struct Named<X, F>(X, F);

impl<X, M, F> Playable for Named<X, F>
where
    X: Experiment<Event = Event<M>> + Narrate<M>,
    F: Fn(X::Key) -> String,
{
    fn roll(&self, seed: u64) -> Played {
        let Self(experiment, name) = self;
        let outcome = odds::play(experiment, seed);
        let worded = |event: Event<M>| event.map_message(|message| experiment.text(&message));
        Played {
            events: outcome.events.into_iter().map(worded).collect(),
            results: outcome.results.rename(name),
        }
    }

    fn simulate(&self, seed: u64, trials: u32) -> Odds {
        let Self(experiment, name) = self;
        odds::sample(experiment, seed, trials).rename(name)
    }
}

/// Something whose chance an answer shows. Messages that read alike are one.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Seen {
    Message(String),
    Step(Square, Square),
    Crossed(Square),
    Bounce(Square),
    Blast(Square),
}

impl Answer {
    /// Lists an experiment's messages, draws its path on the scene if there is one, and keeps it to roll.
    pub fn watch<X, M>(&mut self, experiment: X, work: &Work)
    where
        X: Experiment<Event = Event<M>, Key: Display> + Narrate<M> + 'static,
        M: Clone + Eq + Hash,
    {
        self.observe(&experiment, work);
        self.keep(experiment, |key| key.to_string());
    }

    /// The first half of [`watch`](Self::watch): the messages and the path.
    pub fn observe<X, M>(&mut self, experiment: &X, work: &Work)
    where
        X: Experiment<Event = Event<M>> + Narrate<M>,
        M: Clone + Eq + Hash,
    {
        if work.detail == Detail::Measures {
            return;
        }
        // Messages that were left pending would have a slow answer solved twice.
        let is_quick = work.detail == Detail::Quick && !work.is_late();
        let budget = if is_quick { budget::EVENTS_QUICK } else { budget::EVENTS };
        let seen = odds::observe(experiment, budget, |event| match *event {
            Event::Say(ref message) => vec![Seen::Message(experiment.text(message))],
            Event::Travel { from, to } => vec![Seen::Step(from, to), Seen::Crossed(to)],
            Event::Bounce(square) => vec![Seen::Bounce(square)],
            Event::Blast(square) => vec![Seen::Blast(square)],
            Event::Acts(_)
            | Event::Hit(_)
            | Event::Injury(_)
            | Event::Moves(..)
            | Event::Vanishes(_)
            | Event::Ground(..) => {
                vec![]
            }
        });
        self.pending |= is_quick && seen.iter().any(|(_, chance)| chance.is_estimate());
        self.record(seen);
    }

    fn record(&mut self, seen: Vec<(Seen, Chance)>) {
        let mut no_scene = Scene::default();
        let scene = self.scene.as_mut().unwrap_or(&mut no_scene);
        for (thing, chance) in seen {
            match thing {
                Seen::Message(text) => self.messages.push((text, chance)),
                Seen::Step(from, to) => scene.path.push(Segment { from, to, chance }),
                Seen::Crossed(square) => scene.crossed.push((square, chance)),
                Seen::Bounce(square) => scene.bounces.push((square, chance)),
                Seen::Blast(square) => scene.blasts.push((square, chance)),
            }
        }
    }

    /// The second half of [`watch`](Self::watch): keeps an experiment to roll, and names its measures.
    pub fn keep<X, M>(&mut self, experiment: X, name: impl Fn(X::Key) -> String + 'static)
    where
        X: Experiment<Event = Event<M>> + Narrate<M> + 'static,
    {
        self.experiment = Some(Rc::new(Named(experiment, name)));
        self.rolls = true;
    }

    /// Plays the outcome that `seed` stands for; `None` if there is nothing to roll.
    pub fn roll(&self, seed: u64) -> Option<Played> {
        Some(self.experiment.as_ref()?.roll(seed))
    }

    /// Simulates `trials` outcomes; `None` if there is nothing to roll.
    pub fn simulate(&self, seed: u64, trials: u32) -> Option<Odds> {
        Some(self.experiment.as_ref()?.simulate(seed, trials))
    }
}
