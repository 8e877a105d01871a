//! An attack spell or wand against one monster, given that the cast works.

use super::duel::{self, *};
use super::report;
use crate::answer::{Answer, format, markup};
use crate::fill;
use crate::gnollhack::attack::{Attack, Element, Form};
use crate::gnollhack::params::{self, *};
use crate::gnollhack::spell::Spell;
use crate::link::{Fault, Param, Question, Tool};
use crate::odds::{self, Dist, Roll, Value};
use std::rc::Rc;

static CASTS: Param = Param::number("casts", "Casts", 1, 50).default("1");
/// A healing spell needs none.
static TARGET: Param = Param { required: false, ..MONSTER };
/// They give only the chance that the cast works.
static FOLDED: [Param; 5] =
    [INT.advanced(), WIS.advanced(), CHA.advanced(), ROLE.advanced(), WEARING.advanced()];

pub static TOOL: Tool = Tool {
    slug: "attack",
    name: "Attack",
    title: "Attack a monster",
    summary: "The chance that a spell or wand kills a monster, and that it comes back at you.",
    params: &[
        &ANY_SPELL,
        &WAND,
        &TARGET,
        &DIFFICULTY,
        &SKILL,
        &QUALITY,
        &XL,
        &DEX,
        &HP,
        &DEPTH,
        &DISTANCE,
        &WALL,
        &CASTS,
        &HERO_HP,
        &HERO_AC,
        &HERO,
        &WALL_BEHIND,
        &AC,
        &REFLECTS,
        &FOLDED[0],
        &FOLDED[1],
        &FOLDED[2],
        &FOLDED[3],
        &FOLDED[4],
    ],
    example: "spell=lightning-bolt&monster=soldier-ant&difficulty=expert&skill=skilled&xl=10&depth=8&distance=2&wall=4&hero-hp=28&int=17",
    offers: duel::offers,
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (attack, casts, caster) =
        (duel::attack(question)?, question.number(&CASTS), params::caster(question)?);
    let mut answer =
        if attack.form == Form::Heal { heal(question, attack, casts) } else { harm(question, casts)? };
    if let Some(spell) = Spell::find(attack.slug) {
        let (which, percent) =
            (caster.best_attribute(spell.school), caster.success(spell.level, spell.school));
        let attribute =
            markup::field(MIND[which], fill!("{} {}", ATTRIBUTE_NAMES[which], caster.attribute(which)));
        let note = "This assumes that the cast works. At level {} with {} it does [{}% of the time]({}).";
        let mut note =
            fill!(note, caster.xl, attribute, percent, params::carry(question, &super::cast::TOOL));
        if !question.has(MIND[which]) {
            let attribute = markup::field(MIND[which], ATTRIBUTE_NAMES[which]);
            note =
                fill!("This assumes that the cast works. Give your {} to see how often it does.", attribute);
        }
        if attack.form != Form::Heal && attack.element != Element::Sleep {
            note +=
                &fill!(" [Allow for failures and mana]({}).", params::carry(question, &super::volley::TOOL));
        }
        answer.notes.insert(0, note);
    }
    Ok(answer)
}

fn harm(question: &Question, casts: i32) -> Result<Answer, Fault> {
    let fight = duel::fight(question, casts as u32)?;
    let (mut answer, spread) = report::solve(question, &fight, |question| {
        Ok(Rc::new(duel::fight(question, question.number(&CASTS) as u32)?))
    })?;
    let (verdict, measure) = match fight.attack.element {
        Element::Sleep => ("{}{} puts {} to sleep {}.", "sleep-turns"),
        _ => ("{}{} kills {} {}.", "killed"),
    };
    let verb = if fight.attack.wand().is_some() { "zaps" } else { "casts" };
    let within = if casts > 1 { fill!("Within {} {}, ", casts, verb) } else { String::new() };
    let (target, often) = (fight.target.species.the(), spread.often(measure, markup::good));
    answer.verdict = format::capital(fill!(verdict, within, fight.attack.name, target, often));
    let damage = answer.odds.get("damage");
    if answer.unset.is_empty() && damage.max() > 0 && answer.odds.chance("killed").yes < 0.5 {
        answer.verdict += &fill!(" It does [{}](*) damage on average.", format::mean(damage));
    }
    report::conclude(&mut answer, question, &fight, &spread);
    Ok(answer)
}

/// What a healing spell restores: its dice, whatever the skill, level or difficulty
/// (`zap.c:zapyourself`, `bhitm`).
fn heal(question: &Question, attack: &Attack, casts: i32) -> Answer {
    let dice = duel::dice(question, attack)[0];
    let total: Dist = dice.dist().times(casts);
    let (range, roll) = (format::range(total.min(), total.max()), Roll::from(total));
    let mut answer =
        Answer::of(question, odds::once(move |dice| dice.report("healed", Value::Roll(roll.clone()))));
    let whom =
        if attack.slug.contains("undeath") { "an undead creature" } else { "you or any living creature" };
    let mean = format::decimal(dice.mean() * f64::from(casts), 1);
    let verdict = "{} restores [{}](+) hit points to {}, {} on average, and takes no turn.";
    answer.verdict = fill!(verdict, format::capital(attack.name), range, whom, mean);
    answer.assume(&CASTS, format::plural(casts, "cast"));
    answer.chart("healed", "Hit points restored");
    answer.step("Each cast", "the same at any skill, level or difficulty", dice.text());
    answer.sources = "zap.c:zapyourself, bhitm".into();
    answer
}
