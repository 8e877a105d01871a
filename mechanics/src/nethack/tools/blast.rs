//! What `recharge/` and `backfire/` share: charges as the game writes them, and an exploding wand.

use crate::answer::{Answer, format, markup};
use crate::fill;
use crate::link::{Fault, Param, Question, read_number};
use crate::nethack::charges::{CANCELLED, RECHARGE_LIMIT};
use crate::nethack::params::{HERO, HERO_HP, Property};
use crate::odds::{Dice, Dist, Experiment, Roll, Value};

const MOST_CHARGES: i32 = 127;

pub const CHARGES: Param = Param::text("charges", "Charges", |text, _| read_charges(text))
    .help("A number, or the game's (1:3) for 3 charges after one recharge. A cancelled wand has -1.");

/// Reads `3`, `1:3`, `(1:3)` or a whole inventory line.
fn read_charges(text: &str) -> Result<String, Fault> {
    let bracketed = text.split(['(', ')']).skip(1).find(|part| part.contains(':'));
    let text = bracketed.unwrap_or(text.trim_matches(['(', ')']));
    Ok(match text.split_once(':') {
        Some((recharged, charges)) => {
            let recharged = read_number(recharged, 0, RECHARGE_LIMIT)?;
            fill!("{}:{}", recharged, read_number(charges, CANCELLED, MOST_CHARGES)?)
        }
        None => read_number(text, CANCELLED, MOST_CHARGES)?.to_string(),
    })
}

/// The recharges, if the input gives them, and the charges.
pub fn counts(question: &Question, param: &Param) -> (Option<i32>, i32) {
    let text = question.text(param);
    let (recharged, charges) = text.split_once(':').unwrap_or(("", text));
    (recharged.parse().ok(), charges.parse().unwrap_or(0))
}

/// A rule whose messages have `{}` for the wand's name.
pub struct WithWand {
    pub name: String,
    pub rule: Box<dyn Fn(&mut Dice)>,
}

impl Experiment for WithWand {
    fn play(&self, dice: &mut Dice) {
        (self.rule)(dice);
    }

    fn word(&self, message: &'static str, _about: i32) -> String {
        fill!(message, &self.name)
    }
}

/// Of the hero's properties, only this one counts against a blast.
pub fn offers_property(param: &str, item: &str) -> bool {
    param != HERO.name || item.is_empty() || item == Property::HalfPhysicalDamage.slug()
}

/// A blast's damage as it reaches the hero.
pub fn taken(question: &Question, damage: Dist) -> Roll {
    let halved = question.lists(&HERO, Property::HalfPhysicalDamage.slug());
    damage.map(&|points| if halved { (points + 1) / 2 } else { points }).into()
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
pub fn warn(answer: &mut Answer, damage: &str, hp: Option<i32>) {
    let killed = answer.odds.chance("hero-killed");
    let fate = match hp {
        None => {
            answer.ask_for(&HERO_HP);
            fill!("; {} to see whether it can kill you", markup::field(&HERO_HP, "give your HP"))
        }
        Some(hp) => {
            answer.assume(&HERO_HP, fill!("{} HP", hp));
            if killed.possible() {
                fill!(", so you die {} in all", format::often(killed, markup::bad))
            } else {
                ", which cannot kill you".into()
            }
        }
    };
    answer.verdict += &fill!(" The blast does {}{}.", damage, fate);
    if let Some(chart) = answer.chart("hero-damage", "Damage to you") {
        chart.danger = true;
        match hp {
            Some(hp) if killed.possible() => chart.threshold = Some((hp, fill!("{} kills you", hp))),
            Some(_) => {}
            None => chart.note = fill!("Shown for {} HP.", HERO_HP.default),
        }
    }
}
