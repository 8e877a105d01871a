//! The heading of an answer about one wand or spell.

use crate::answer::{Answer, Icon, Subject};
use crate::nethack::params;
use crate::text::format::capital;
use zapwise_rules::nethack::{Spell, Wand};

/// Sets the subject and its colour. `None` is a wand of no particular kind.
pub fn wand(answer: &mut Answer, wand: Option<Wand>, detail: impl Into<String>) {
    answer.element = wand.map(params::element).unwrap_or_default();
    answer.headline.subject = Some(Subject {
        icon: Some(Icon::Symbol('/', answer.element)),
        name: wand.map_or_else(|| "Any wand".into(), |wand| format!("Wand of {wand}")),
        detail: detail.into(),
    });
}

pub fn spell(answer: &mut Answer, spell: Spell) {
    answer.element = params::spell_element(spell);
    answer.headline.subject = Some(Subject {
        icon: Some(Icon::Symbol('+', answer.element)),
        name: capital(spell),
        detail: format!("level {} {} spell", spell.level, spell.school),
    });
}
