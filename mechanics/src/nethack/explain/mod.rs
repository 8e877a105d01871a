//! A fight's odds in words: the verdict, its hazards and Why.

pub mod danger;
pub mod hazards;
pub mod inputs;
mod losses;
pub mod outcome;
pub mod threat;
pub mod unset;
mod why;

use super::casting::{self, INT, SKILL};
use super::fight::{Fight, Foe, Form};
use super::params::{HERO_AC, Property, XL};
use super::setup::inputs::{DEX, SPELL};
use crate::answer::{Answer, Scene, Text, format, markup};
use crate::fill;
use crate::link::{Param, Question};
use std::rc::Rc;

/// A monster reads as its [`title`](Foe::title).
impl Text for &Foe {
    fn append_to(self, text: &mut String) {
        self.title().append_to(text);
    }
}

/// With its first letter in lower case.
pub fn uncapital(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    text
}

/// Adds to a measured answer everything but the verdict and its monsters' charts and assumptions.
pub fn describe(question: &Question, fight: &Fight, mut scene: Scene, answer: &mut Answer) {
    scene.mark(&answer.watch(question, Rc::new(fight.without_bystanders().0)));
    let reached = |at| scene.cells[usize::from(fight.map.cell(at))].hit.is_some();
    let concerns = &|foe: &Foe| fight.duel || reached(foe.at);
    let hero_reached = reached(fight.hero.at);
    if hero_reached || fight.map.has_unseen() {
        assume_defences(question, fight, answer);
    }
    casting(question, fight, answer);
    if fight.zaps > 1
        && let Some(foe) = threat::first_to_strike(fight)
    {
        threat::warn(foe, threat::distance(fight, foe), fight.version(), answer);
    }
    hazards::name(fight, &answer.odds, concerns, &mut answer.hazards);
    losses::list(fight, hero_reached, answer);
    why::explain(question, fight, concerns, hero_reached, answer);
    answer.scene = Some(scene);
}

fn assume_defences(question: &Question, fight: &Fight, answer: &mut Answer) {
    if matches!(fight.zap.form, Form::Ray | Form::Beam) {
        answer.restate(question, &HERO_AC, "your AC {}");
    }
    if fight.zap.form == Form::Ray {
        inputs::state_property(question, answer, Property::Reflection);
    }
    if let Some(property) = Property::against(fight.zap.wand) {
        inputs::state_property(question, answer, property);
    }
}

/// A spell's odds assume that it works; says how often it does.
fn casting(question: &Question, fight: &Fight, answer: &mut Answer) {
    static INPUTS: [(&Param, &str); 4] =
        [(&XL, "your level {}"), (&INT, "Int {}"), (&DEX, "Dex {}"), (&SKILL, "skill: {}")];
    let Some(spell) = &casting::Spell::find(fight.version(), question.text(&SPELL)) else { return };
    for (param, template) in &INPUTS {
        answer.restate(question, param, template);
    }
    let Some(caster) = &casting::Caster::of(question) else {
        answer.note(
            "These odds assume that every cast works. [Give your role](#role) to see how often it does.",
        );
        return;
    };
    let stat = caster.role.stat();
    answer.note(fill!(
        "These odds assume that every cast works. With [{} {}](#{}), one works {}, for {} Pw.",
        stat.label,
        question.text(stat),
        stat.name,
        format::often(caster.success(spell), markup::strong),
        spell.energy()
    ));
}
