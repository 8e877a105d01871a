//! What the tools say alike about the hero: what they assume, and what they ask for.

use crate::answer::{Answer, Spread, append, format, markup};
use crate::fill;
use crate::gnollhack::caster::Caster;
use crate::gnollhack::item;
use crate::gnollhack::params::{self, ATTRIBUTE_NAMES, HERO_HP, MIND, ROLE, SKILL, WEARING, XL};
use crate::gnollhack::spell::School;
use crate::link::{Fault, Param, Question};

/// Writes a tool's answer for the caster that its question describes.
pub type Writer = fn(&mut Answer, &Question, &mut Caster) -> Result<(), Fault>;

/// Answers a question, unless its outfit cannot be worn.
pub fn answer(question: &Question, write: Writer) -> Result<Answer, Fault> {
    item::check_outfit(question, &WEARING)?;
    let mut answer = Answer::blank();
    write(&mut answer, question, &mut params::caster(question))?;
    Ok(answer)
}

/// `Intelligence 16`, or `Intelligence 16, which items make 19`.
pub fn assume_attribute(answer: &mut Answer, caster: &Caster, which: usize) {
    let (natural, now) = (caster.natural[which], caster.attribute(which));
    let phrase = if natural == now { "{} {}" } else { "{} {}, which items make {}" };
    answer.assume(MIND[which], fill!(phrase, ATTRIBUTE_NAMES[which], natural, now));
}

/// Restates the outfit, and what is odd about it.
pub fn assume_outfit(answer: &mut Answer, question: &Question, caster: &Caster) {
    match caster.outfit.len() {
        0 => answer.assume(&WEARING, "no armour or magic items"),
        count => answer.assume(&WEARING, format::plural(count as i32, "uncursed item")),
    }
    let holds = |slot| caster.outfit.iter().any(|worn| worn.item.slot == slot);
    if holds("staff") && holds("shield") {
        answer.hazard("A staff takes both hands, so it will not go with a shield. Both are counted here.");
    }
    if caster.role_matters() {
        answer.restate(question, &ROLE, "the {} role");
    }
    for worn in &caster.outfit {
        if worn.item.only_for.ends_with("male") {
            answer.hazard(fill!(
                "Only a {} hero gains from the {}, as counted here.",
                worn.item.only_for,
                worn.item.name
            ));
        }
    }
}

/// Restates what decides the chance to cast a spell of a school.
pub fn assume_caster(answer: &mut Answer, question: &Question, caster: &Caster, school: School) {
    answer.assume(&SKILL, fill!("{} in {} spells", caster.skill.name(), school.slug()));
    answer.restate(question, &XL, "level {}");
    for which in 0..3 {
        if school.uses(which) {
            assume_attribute(answer, caster, which);
        }
    }
    assume_outfit(answer, question, caster);
}

/// Ends a verdict with the level and attribute that it only supposes, and asks for them.
pub fn ask_for_caster(answer: &mut Answer, question: &Question, caster: &Caster, school: School) {
    let (which, mut supposed) = (caster.best_attribute(school), String::new());
    let mut suppose = |param: &Param, name: &str| {
        if !question.has(param) && !answer.unset.iter().any(|asked| asked == param.name) {
            answer.ask_for(param);
            append(&mut supposed, " and ", markup::field(param, fill!("{} {}", name, param.default)));
        }
    };
    suppose(&XL, "level");
    suppose(MIND[which], ATTRIBUTE_NAMES[which]);
    answer.say(fill!(if supposed.is_empty() { "" } else { "These odds are for {}: give yours." }, supposed));
}

pub fn chart_wounds(answer: &mut Answer, question: &Question) {
    answer.chart_damage("hero-damage", "Damage to you", question.optional(&HERO_HP));
}

/// Ends a verdict with how few hit points could be fatal, if they were not given.
pub fn ask_for_hit_points(answer: &mut Answer, question: &Question, spread: &Spread) {
    let most = spread.most("hero-damage");
    if most > 0 && !question.has(&HERO_HP) {
        answer.ask_for(&HERO_HP);
        answer.say(fill!("It can kill you at [{} hit points](!) or fewer: [give yours](#hero-hp).", most));
    }
}

/// How often a measure is true, as good news from even odds up.
pub fn succeeds(answer: &Answer, measure: &str) -> String {
    let chance = answer.odds.chance(measure);
    format::often(chance, if chance.yes < 0.5 { markup::bad } else { markup::good })
}
