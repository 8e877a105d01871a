//! A question's inputs, as the assumptions of its answer.

use crate::answer::Answer;
use crate::fill;
use crate::link::{Param, Question};
use crate::nethack::params::{HERO, Property};
use crate::nethack::setup::inputs::WALL_BEHIND;

/// Assumes an input: in the words `given` if the link gives it, else `omitted`, unless those are
/// empty. A first `{}` is its value, and a second the `s` of a plural.
pub fn restate(question: &Question, answer: &mut Answer, param: &Param, given: &str, omitted: &str) {
    let (template, value) = (if question.has(param) { given } else { omitted }, question.text(param));
    if !template.is_empty() {
        answer.assume(param, fill!(template, value, if value == "1" { "" } else { "s" }));
    }
}

pub fn restate_wall_behind(question: &Question, answer: &mut Answer, omitted: &str) {
    restate(question, answer, &WALL_BEHIND, "a wall {} square{} behind you", omitted);
}

/// Assumes that the hero has a property, or lacks it.
pub fn state_property(question: &Question, answer: &mut Answer, property: Property) {
    let template = if property.held(question) { "{}" } else { "no {}" };
    answer.assume(&HERO, fill!(template, property.slug().replace('-', " ")));
}
