//! What `recharge/` and `backfire/` share: an exploding wand.

use crate::answer::{Answer, format, markup};
use crate::fill;
use crate::link::Question;
use crate::nethack::params::{self, HERO, HERO_HP, Property};
use crate::nethack::{Version, Wand};
use crate::odds::{Dice, Experiment, Roll, Value};
use std::rc::Rc;

/// A rule whose messages have `{}` for the wand's name.
struct WithWand {
    name: String,
    rule: Box<dyn Fn(&mut Dice)>,
}

impl Experiment for WithWand {
    fn play(&self, dice: &mut Dice) {
        (self.rule)(dice);
    }

    fn word(&self, message: &'static str, _about: i32) -> String {
        fill!(message, &self.name)
    }
}

/// Measures a rule whose messages have `{}` for the question's wand.
pub fn measure(question: &Question, rule: Box<dyn Fn(&mut Dice)>) -> Answer {
    let name = fill!(if question.has(&params::WAND) { "wand of {}" } else { "wand" }, Wand::asked(question));
    Answer::of(question, Rc::new(WithWand { name, rule }))
}

/// Of the hero's properties, only half physical damage counts against a blast, and only from 3.6.7.
pub fn offers_property(question: &Question, param: &str, item: &str) -> bool {
    let helps = item.is_empty() || item == Property::HalfPhysicalDamage.slug();
    param != HERO.name || (helps && Version::of(question) >= Version::V367)
}

/// Deals a blast, if there is one, and reports what became of the hero.
pub fn strike(hp: &Roll, blast: Option<&Roll>, dice: &mut Dice) {
    let mut health = dice.health(0, hp);
    if blast.is_some_and(|blast| dice.hurt(&mut health, blast)) {
        dice.say("You die...");
    }
    dice.report("hero-damage", Value::Damage(health));
    dice.report("hero-killed", health.is_dead());
}

/// Ends the verdict with the danger of a blast of so much damage, and draws it. `hp` is `None`
/// when the link does not say.
pub fn warn(answer: &mut Answer, damage: String, hp: Option<i32>) {
    let killed = answer.odds.chance("hero-killed");
    let fate = match hp {
        None => "; [give your HP](#hero-hp) to see whether it can kill you",
        Some(_) if killed.possible() => ", so you die {} in all",
        Some(_) => ", which cannot kill you",
    };
    answer.say(fill!("The blast does {}{}.", damage, fill!(fate, format::often(killed, markup::bad))));
    match hp {
        None => answer.ask_for(&HERO_HP),
        Some(hp) => answer.assume(&HERO_HP, fill!("{} HP", hp)),
    }
    if let Some(chart) = answer.chart_damage("hero-damage", "Damage to you", hp.filter(|_| killed.possible()))
        && hp.is_none()
    {
        chart.note = "with hit points to spare".into();
    }
}
