//! Between a sketch and its link, and the way back from each change.

use itertools::Itertools;
use zapwise_mechanics::Link;
use zapwise_mechanics::board::{AimParam, BoardSpec, Detail, Sketch};
use zapwise_mechanics::link::{Form, Presence, SEED};

/// The board that a link holds, right or wrong.
pub fn read(spec: &'static BoardSpec, form: &Form) -> Sketch {
    Sketch::read(spec, form.valid.game, |name| {
        let field = form.field(name)?;
        let default = if let Presence::Default(default) = &field.presence { Some(default) } else { None };
        field.text.as_ref().or(default).cloned()
    })
}

/// Sets only the inputs that differ, so that a faulty one which the sketch could not read is kept.
pub fn write(link: &Link, before: &Sketch, after: &Sketch) -> Link {
    let mut link = link.clone();
    for ((name, old), (_, new)) in before.inputs().into_iter().zip(after.inputs()) {
        if old != new && link.tool.param(name).is_some() {
            link.set(name, &new);
        }
    }
    link
}

/// Replaces the board and what goes with it. Other inputs stay, unless the query sets them.
pub fn start_from(link: &Link, spec: &BoardSpec, query: &str) -> Link {
    let mut next = link.clone();
    next.remove(spec.creatures.name);
    next.remove(spec.overlay.name);
    // A direction is needed, and suits any board; a square does not.
    if let AimParam::Square(target) = spec.aim {
        next.remove(target.name);
    }
    let mut next = next.with(query);
    // Tools share a board, but not all their inputs.
    next.inputs.retain(|(name, _)| link.tool.param(name).is_some() || link.get(name).is_some());
    next
}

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
