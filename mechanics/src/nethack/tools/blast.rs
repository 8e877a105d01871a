//! What `recharge/` and `backfire/` share: charges as the game writes them, and an exploding wand.

use crate::answer::{Answer, Text, format, markup};
use crate::link::{Fault, Param, Question, read_number};
use crate::nethack::charges::{CANCELLED, RECHARGE_LIMIT};
use crate::nethack::params::{self, HERO, HERO_HP, Property};
use crate::nethack::{Version, Wand};
use crate::odds::{Dice, Experiment, Roll, Value};
use crate::{fill, table};
use std::rc::Rc;

const MOST_CHARGES: i32 = 127;

pub const CHARGES: Param = Param::text("charges", "Charges", |text, _| read_charges(text))
    .help("A number, or the game's (1:3) for 3 charges after one recharge. A cancelled wand has -1.");

/// Reads `3`, `1:3`, `(1:3)` or a whole inventory line.
fn read_charges(text: &str) -> Result<String, Fault> {
    let bracketed = table::split(text, '(')[1..].iter().copied().find(|part| part.contains(':'));
    let text = bracketed.map_or(text.trim_matches(['(', ')']), |part| table::cut(part, ')').0);
    Ok(match text.split_once(':') {
        Some((recharged, charges)) => {
            let recharged = read_number(recharged, 0, RECHARGE_LIMIT)?;
            let charges = read_number(charges, CANCELLED, MOST_CHARGES)?;
            fill!("{}:{}", recharged, charges)
        }
        None => read_number(text, CANCELLED, MOST_CHARGES)?.into_string(),
    })
}

/// The recharges, if the input gives them, and the charges.
pub fn counts(question: &Question, param: &Param) -> (Option<i32>, i32) {
    let text = question.text(param);
    let (recharged, charges) = text.split_once(':').unwrap_or(("", text));
    (recharged.parse().ok(), charges.parse().unwrap_or(0))
}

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
