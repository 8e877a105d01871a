//! Between a sketch and the inputs of its link.

use zapwise_mechanics::Link;
use zapwise_mechanics::board::{AimParam, BoardSpec, Sketch};
use zapwise_mechanics::link::{Form, Presence};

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
