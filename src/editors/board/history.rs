//! The way back from each change.

use itertools::Itertools;
use zapwise_mechanics::Link;
use zapwise_mechanics::board::{BoardSpec, Detail};
use zapwise_mechanics::link::SEED;

#[derive(Debug)]
struct Step {
    /// The whole board, and any other input that changed, as they were.
    inputs: Vec<(String, Option<String>)>,
}

/// The editor's changes, for Undo. What the player has set in the form meanwhile stays.
#[derive(Debug, Default)]
pub struct History {
    steps: Vec<Step>,
    /// The box that the last change was typed in. More typing there belongs to the same step.
    typing: Option<Detail>,
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn record(&mut self, spec: &BoardSpec, before: &Link, after: &Link, typing: Option<Detail>) {
        let continues = typing.is_some() && typing == self.typing;
        self.typing = typing;
        if continues {
            return;
        }
        let given = before.inputs.iter().chain(&after.inputs).map(|(name, _)| name.as_str());
        let changed = given.filter(|&name| name != SEED.name && before.get(name) != after.get(name));
        let names = changed.chain(spec.names()).unique();
        self.steps.push(Step { inputs: names.map(|name| (name.into(), before.get(name))).collect() });
    }

    /// Ends a run of typing.
    pub fn pause(&mut self) {
        self.typing = None;
    }

    pub fn undo(&mut self, link: &Link) -> Option<Link> {
        self.pause();
        let mut link = link.clone();
        for (name, value) in self.steps.pop()?.inputs {
            link.set(&name, &value.unwrap_or_default());
        }
        Some(link)
    }
}
