//! A fight's odds in words: the verdict, its hazards and Why.

pub mod danger;
pub mod hazards;
mod losses;
pub mod outcome;
pub mod threat;
pub mod unset;
mod why;

use super::casting::{self, INT, ROLE, SKILL};
use super::fight::{Fight, Form};
use super::params::{HERO, HERO_AC, Property, XL};
use super::setup::inputs::{DEX, SPELL};
use crate::answer::format;
use crate::answer::{Answer, Scene, markup};
use crate::fill;
use crate::link::Question;
use crate::odds::Chance;
use std::rc::Rc;

/// Adds to a measured answer everything but the verdict and its monsters' charts and assumptions.
pub fn describe(question: &Question, fight: &Fight, mut scene: Scene, answer: &mut Answer) {
    scene.mark(&answer.watch(question, Rc::new(fight.without_bystanders().0)));
    let reached = |at| scene.cells[usize::from(fight.map.cell(at))].hit.is_some();
    let foes: Vec<_> = fight.foes.iter().filter(|foe| fight.duel || reached(foe.at)).collect();
    let hero_reached = reached(fight.hero.at);
    if hero_reached && fight.zap.form != Form::Ball && fight.zap.form != Form::Bursts {
        answer.assume(&HERO_AC, fill!("your AC {}", fight.hero.ac));
    }
    if hero_reached {
        assume_properties(fight, answer);
    }
    casting(question, fight, answer);
    hazards::name(fight, &foes, answer);
    losses::list(fight, hero_reached, answer);
    why::explain(question, fight, &foes, hero_reached, answer);
    answer.scene = Some(scene);
}

fn assume_properties(fight: &Fight, answer: &mut Answer) {
    let reflection = (fight.zap.form == Form::Ray).then_some(Property::Reflection);
    for property in reflection.into_iter().chain(Property::against(fight.zap.wand)) {
        let lacks = if fight.hero.has(property) { "" } else { "no " };
        answer.assume(&HERO, [lacks, &property.slug().replace('-', " ")].concat());
    }
}

/// A spell's odds assume that it works; says how often it does.
fn casting(question: &Question, fight: &Fight, answer: &mut Answer) {
    let Some(spell) = casting::Spell::find(fight.version(), question.text(&SPELL)) else { return };
    for (param, label) in [(&XL, "your level"), (&INT, "Int"), (&DEX, "Dex"), (&SKILL, "skill:")] {
        answer.assume(param, [label, question.text(param)].join(" "));
    }
    let note = match casting::Caster::of(question) {
        None => fill!(
            "These odds assume that every cast works. {} to see how often it does.",
            markup::field(&ROLE, "Give your role")
        ),
        Some(caster) => {
            let works = format::often(Chance::of(caster.success_percent(spell), 100), markup::strong);
            let stat = caster.role.stat();
            let given = markup::field(stat, [stat.label, question.text(stat)].join(" "));
            fill!(
                "These odds assume that every cast works. With {}, one works {}, for {} Pw.",
                given,
                works,
                spell.energy()
            )
        }
    };
    answer.note(note);
}
