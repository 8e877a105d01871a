//! An attack spell or wand against one monster, given that the cast works.

use super::duel::inputs::{self, *};
use super::duel::{self, setup, verdict};
use super::hero;
use crate::answer::{Answer, append, format, markup};
use crate::fill;
use crate::gnollhack::attack::{Attack, Element, Form};
use crate::gnollhack::caster::Caster;
use crate::gnollhack::params::{self, *};
use crate::gnollhack::spell::Spell;
use crate::gnollhack::volley::Volley;
use crate::link::{Fault, Param, Question, Tool};
use crate::odds::Roll;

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
    example: "spell=lightning-bolt&monster=soldier-ant",
    offers: inputs::offers,
    answer: |question| hero::answer(question, write),
    ..Tool::CALCULATOR
};

fn write(answer: &mut Answer, question: &Question, caster: &mut Caster) -> Result<(), Fault> {
    let (attack, casts) = (setup::check(question)?, question.number(&CASTS));
    if let Some(spell) = Spell::find(attack.slug) {
        answer.note(how_often_it_works(question, caster, spell, attack));
    }
    if attack.form == Form::Heal {
        heal(answer, question, attack, casts);
    } else {
        harm(answer, question, attack, casts);
    }
    Ok(())
}

fn how_often_it_works(question: &Question, caster: &Caster, spell: &Spell, attack: &Attack) -> String {
    let which = caster.best_attribute(spell.school);
    let template = if question.has(MIND[which]) {
        "This assumes that the cast works. With [{}](#{}) {} at level {} it does [{}% of the time]({})."
    } else {
        "This assumes that the cast works. Give your [{}](#{}) to see how often it does."
    };
    let (percent, why) =
        (caster.success(spell.level, spell.school), params::carry(question, &super::cast::TOOL));
    let mut note = fill!(
        template,
        ATTRIBUTE_NAMES[which],
        MIND[which].name,
        caster.attribute(which),
        caster.xl,
        percent,
        why
    );
    if attack.kills() {
        append(
            &mut note,
            " ",
            fill!("[Allow for failures and mana]({}).", params::carry(question, &super::volley::TOOL)),
        );
    }
    note
}

fn harm(answer: &mut Answer, question: &Question, attack: &'static Attack, casts: i32) {
    let set_up =
        |question: &Question| Volley { fight: setup::fight(question, attack, casts), supplies: None };
    let (volley, spread) = duel::solve(answer, question, &set_up);
    let (template, measure) = match attack.element {
        Element::Sleep => ("{} puts {} to sleep {}.", "sleep-turns"),
        _ => ("{} kills {} {}.", "killed"),
    };
    if casts > 1 {
        answer.say(fill!(if attack.is_wand() { "Within {} zaps," } else { "Within {} casts," }, casts));
    }
    answer.say(fill!(
        template,
        attack.name,
        volley.fight.target.species.the(),
        spread.in_words(measure, markup::good)
    ));
    answer.verdict[..1].make_ascii_uppercase();
    if spread.open.is_empty() && answer.odds.possible("damage") && answer.odds.chance("killed").yes < 0.5 {
        answer.say(fill!("It does [{}](*) damage on average.", format::mean(answer.odds.get("damage"))));
    }
    verdict::conclude(answer, question, &volley.fight, &spread);
}

/// What a healing spell restores: its dice, whatever the skill, level or difficulty
/// (`zap.c:zapyourself`, `bhitm`).
fn heal(answer: &mut Answer, question: &Question, attack: &Attack, casts: i32) {
    let dice = setup::dice(question, attack, false);
    let total = Roll::from(dice.dist().times(casts));
    let whom =
        if attack.slug.contains("undeath") { "an undead creature" } else { "you or any living creature" };
    let mean = format::decimal(dice.mean() * f64::from(casts), 1);
    let verdict = "{} restores [{}](+) hit points to {}, {} on average, and takes no turn.";
    answer.say(fill!(verdict, format::capital(attack.name), total.dist(), whom, mean));
    answer.solve(question, super::one_roll("healed", total));
    answer.assume(&CASTS, format::plural(casts, "cast"));
    answer.chart("healed", "Hit points restored");
    answer.step("Each cast", "the same at any skill, level or difficulty", dice.text());
    answer.cite("zap.c:zapyourself, bhitm");
}
