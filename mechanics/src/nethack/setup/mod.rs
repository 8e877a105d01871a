//! From a question to a [`Fight`](super::fight::Fight).

pub mod duel;
pub mod inputs;
pub mod room;
mod wounded;

use super::casting::{INT, SKILL, Skill};
use super::fight::{Caster, Hero, Spell, Spot, Zap};
use super::params::{HERO_AC, HERO_HP, Property, XL};
use super::{Version, Wand};
use crate::link::{Fault, Question};
use inputs::{DEX, SPELL, WAND};

/// The question's wand or spell.
pub fn zap(question: &Question) -> Result<Zap, Fault> {
    if question.has(&SPELL) {
        Ok(cast(question, Spell::from_slug(question.text(&SPELL))))
    } else if question.has(&WAND) {
        Ok(wave(question, Wand::asked(question)))
    } else {
        Err(Fault::new(&WAND, "give a wand or a spell").offer("fire", "?wand=fire"))
    }
}

fn wave(question: &Question, wand: Wand) -> Zap {
    Zap::wand(Version::of(question), wand, caster(question), Property::MagicMirror.held(question))
}

fn cast(question: &Question, spell: Spell) -> Zap {
    Zap::spell(Version::of(question), spell, caster(question), Property::MagicMirror.held(question))
}

fn caster(question: &Question) -> Caster {
    let (xl, int, dex) = (question.number(&XL), question.number(&INT), question.number(&DEX));
    Caster { xl, int, dex, skill: Skill::from_slug(question.text(&SKILL)) as usize }
}

pub fn hero(question: &Question, at: Spot, zap: &Zap) -> Hero {
    Hero::new(at, question.number(&HERO_HP), question.number(&HERO_AC), Property::bits(question), zap)
}
