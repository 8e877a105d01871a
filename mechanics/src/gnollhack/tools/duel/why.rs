//! A fight's rolls, with this player's numbers in them.

use super::inputs::{DEX, HERO_AC, HP};
use super::setup;
use crate::answer::{Answer, append, format};
use crate::fill;
use crate::gnollhack::attack::{Damage, Element, Form};
use crate::gnollhack::fight::Fight;
use crate::gnollhack::params;
use crate::link::Question;

pub fn explain(answer: &mut Answer, question: &Question, fight: &Fight) {
    let attack = fight.attack;
    let (reach, source) = match attack.form {
        Form::Ray => ("each square costs 1, a hit 2 more, a bounce 1 more", "zap.c:dobuzz, zap_hit"),
        _ if attack.bursts() => ("it bursts over 3 by 3 squares, and never misses", "explode.c:explode"),
        Form::Circle => ("it never misses", "zap.c:zapnodir"),
        _ => ("it never misses", "zap.c:bhitm"),
    };
    answer.cite(source);
    answer.sources += "; zap.c:get_spell_damage; uhitm.c:adjust_damage";
    answer.step("Range", reach, attack.range);
    chances(answer, question, fight);
    if attack.element == Element::Sleep {
        mean(answer, "Turns asleep", &setup::dice(question, attack, false), &[]);
    } else if attack.element.deals_damage() {
        damage(answer, question, fight);
    }
}

fn chances(answer: &mut Answer, question: &Question, fight: &Fight) {
    let (attack, target, skill) = (fight.attack, &fight.target, params::skill(question));
    if attack.is_ray() {
        let aim = format::signed(attack.aim(skill));
        let working = fill!("AC {}, {} for skill, Dexterity {}", target.ac, aim, question.text(&DEX));
        answer.step("Each pass hits it", working, target.hit[0]);
    }
    if target.saves.possible() {
        let working = fill!("by its {}, against your skill", attack.saving_throw(target.species, skill).0);
        answer.step("It saves", working, target.saves);
    }
    let halved = attack.halved_by(target.species);
    if halved.possible() {
        answer.step("It halves the damage", "by its magic resistance", halved);
    }
    if attack.is_ray() && answer.odds.possible("hero-hit") {
        answer.step("A pass hits you", fill!("AC {}", question.text(&HERO_AC)), fight.hero.hit);
    }
}

fn damage(answer: &mut Answer, question: &Question, fight: &Fight) {
    let (attack, species) = (fight.attack, fight.target.species);
    if !fight.target.spared {
        let toughness = params::difficulty(question).toughness();
        let divisors = [(species.resilience(attack.element), "its nature"), (toughness, "difficulty")];
        mean(answer, "Damage per hit", &setup::dice(question, attack, false), &divisors);
    }
    if answer.odds.possible("hero-hit")
        && let Some(divisor) = setup::protection(question, attack.element)
    {
        mean(answer, "Damage to you", &setup::dice(question, attack, true), &[(divisor, "resistance")]);
    }
    if !question.has(&HP) {
        let level = setup::level(question, species);
        let working = fill!("level {}, Constitution {}", level, species.con);
        answer.step("Its hit points", working, &species.hit_points(level));
    }
}

/// Adds the mean of some dice after their divisors, each of which has a reason.
fn mean(answer: &mut Answer, label: &str, dice: &Damage, divisors: &[(f64, &str)]) {
    let (mut working, mut mean) = (dice.text(), dice.mean());
    for &(divisor, reason) in divisors {
        if divisor != 1.0 {
            append(&mut working, ", ", fill!("divided by {} for {}", format::decimal(divisor, 4), reason));
            mean /= divisor;
        }
    }
    answer.step(label, working, fill!("{} on average", format::decimal(mean, 1)));
}
