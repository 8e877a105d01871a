use serde::{Deserialize, Serialize};
use std::rc::Rc;
use zapwise_mechanics::answer::Played;
use zapwise_mechanics::odds::Odds;
use zapwise_mechanics::{Answer, Detail, Fault, ask_with};

const MILLION: u32 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub link: String,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Answer(Detail),
    /// Plays the outcome of a seed.
    Roll(u32),
    /// Plays a million outcomes from a seed.
    Simulate(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Answer(Result<Rc<Answer>, Fault>),
    Rolled(Option<Rc<Played>>),
    Simulated(Option<Rc<Odds>>),
}

/// What a worker posts back.
#[derive(Serialize, Deserialize)]
pub(super) struct Envelope {
    pub reply: Reply,
    /// Wasm never gives memory back, so a worker that has grown asks to be replaced.
    pub retire: bool,
}

impl Job {
    /// Does the job on this thread.
    pub fn perform(&self) -> Reply {
        let quick = || ask_with(&self.link, Detail::Quick).ok();
        match self.task {
            Task::Answer(detail) => Reply::Answer(ask_with(&self.link, detail).map(Rc::new)),
            Task::Roll(seed) => {
                Reply::Rolled(quick().and_then(|answer| answer.roll(seed.into())).map(Rc::new))
            }
            Task::Simulate(seed) => Reply::Simulated(
                quick().and_then(|answer| answer.simulate(seed.into(), MILLION)).map(Rc::new),
            ),
        }
    }
}

impl Reply {
    /// Stands in for the reply of a worker that has failed.
    pub fn failure() -> Self {
        let message = "this could not be worked out; change an input, or reload the page";
        Self::Answer(Err(Fault::invalid(message).about("link")))
    }

    pub fn into_answer(self) -> Option<Result<Rc<Answer>, Fault>> {
        if let Self::Answer(result) = self { Some(result) } else { None }
    }

    pub fn into_played(self) -> Option<Rc<Played>> {
        if let Self::Rolled(played) = self { played } else { None }
    }

    pub fn into_odds(self) -> Option<Rc<Odds>> {
        if let Self::Simulated(odds) = self { odds } else { None }
    }
}
