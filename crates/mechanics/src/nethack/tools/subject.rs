//! The heading of an answer about one wand.

use crate::answer::{Answer, Icon, Subject};
use crate::nethack::params;
use zapwise_rules::nethack::Wand;

/// Sets the subject and its colour. `None` is a wand of no particular kind.
pub fn wand(answer: &mut Answer, wand: Option<Wand>, detail: impl Into<String>) {
    answer.element = wand.map(params::element).unwrap_or_default();
    answer.headline.subject = Some(Subject {
        icon: Some(Icon::Symbol('/', answer.element)),
        name: wand.map_or_else(|| "Any wand".into(), |wand| format!("Wand of {wand}")),
        detail: detail.into(),
    });
}
