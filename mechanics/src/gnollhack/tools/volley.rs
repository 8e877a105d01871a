//! Casting until the monster is dead or something runs out.

use super::duel::{self, *};
use super::report;
use crate::answer::{Answer, Table, format, markup};
use crate::gnollhack::attack::{Element, Form};
use crate::gnollhack::mana::Regeneration;
use crate::gnollhack::params::{self, *};
use crate::gnollhack::volley::{Shortage, Volley};
use crate::link::{Fault, Param, Question, Tool};
use crate::odds::{Chance, PARTS};
use crate::{fill, texts};
use std::rc::Rc;

static TURNS: Param = Param::number("turns", "Within turns", 1, 100).default("5");
static START: Param = MANA.blank("full");
static CASTINGS: Param = Param::number("castings", "Castings", 0, 99_999).blank("one mix");

pub static TOOL: Tool = Tool {
    slug: "volley",
    name: "Volley",
    title: "Cast until it dies",
    summary: "The chance of a kill within so many turns, allowing for failures, mana, cooldown and castings.",
    params: &[
        &SPELL,
        &MONSTER,
        &DIFFICULTY,
        &TURNS,
        &MAX_MANA,
        &START,
        &CASTINGS,
        &SKILL,
        &XL,
        &INT,
        &WIS,
        &CHA,
        &ROLE,
        &WEARING,
        &REGENERATION,
        &DEX,
        &HP,
        &DEPTH,
        &DISTANCE,
        &WALL,
        &HERO_HP,
        &HERO_AC,
        &HERO,
        &WALL_BEHIND,
        &AC,
        &REFLECTS,
    ],
    example: "spell=force-bolt&monster=hill-orc&difficulty=expert&max-mana=40&mana=20&xl=5&int=17&depth=5&distance=4",
    offers: duel::offers,
    answer,
    ..Tool::CALCULATOR
};

fn volley(question: &Question) -> Result<Volley, Fault> {
    let (spell, caster, turns) =
        (params::spell(question)?, params::caster(question)?, question.number(&TURNS));
    let attack = duel::attack(question)?;
    if attack.form == Form::Heal || attack.element == Element::Sleep {
        let fault = Fault::new(&SPELL, [spell.name, " kills nothing"].concat());
        return Err(fault.offer("see what it does", params::carry(question, &super::attack::TOOL)));
    }
    let worn = caster.outfit.iter().any(|worn| worn.item.regenerates);
    let (refill, mana) =
        params::pool(question, if worn { Regeneration::Normal } else { Regeneration::None }, i32::MAX)?;
    Ok(Volley {
        fight: duel::fight(question, turns as u32)?,
        success: Chance::of(caster.success(spell.level, spell.school), 100),
        cost: spell.cost(caster.skill),
        cooldown: spell.cooldown,
        castings: if spell.castings == 0 {
            turns
        } else {
            question.optional(&CASTINGS).unwrap_or(spell.castings)
        },
        mana,
        refill,
        turns,
    })
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (plan, spell, caster) = (volley(question)?, params::spell(question)?, params::caster(question)?);
    let (mut answer, spread) =
        report::solve(question, &plan.fight, |question| Ok(Rc::new(volley(question)?)))?;
    let (turns, target) = (format::plural(plan.turns, "turn"), plan.fight.target.species.the());
    let often = spread.often("killed", markup::good);
    answer.verdict = fill!("Within {}, {} kills {} {}.", turns, spell.name, target, often);
    if !plan.success.possible() {
        answer.verdict += " Every cast fails.";
    }

    report::conclude(&mut answer, question, &plan.fight, &spread);

    let mut table = Table::new("What stops you first|Chance");
    let endings =
        "Nothing: the fight is over|Too little mana|No castings left|The cooldown|The turns run out";
    for (&shortage, label) in Shortage::ALL.iter().zip(endings.split('|')) {
        let chance = answer.odds.get("runs-out").named(shortage.slug());
        if chance.possible() {
            table.row(texts![label, format::percent(chance)]);
            let sentence = match shortage {
                Shortage::Mana | Shortage::Castings => " You run out of {} first {}.",
                Shortage::Cooldown => " You must wait out the {} {}.",
                _ => "",
            };
            answer.verdict += &fill!(sentence, shortage.slug(), format::often(chance, markup::strong));
        }
    }

    params::ask_for_caster(&mut answer, question, &caster, spell.school);
    let which = caster.best_attribute(spell.school);
    params::assume_attribute(&mut answer, &caster, which);
    params::assume_outfit(&mut answer, question, &caster);
    answer.assume(&START, fill!("{} of {} mana", plan.mana / PARTS, plan.refill.full / PARTS));
    if spell.castings > 0 {
        answer.assume(&CASTINGS, format::plural(plan.castings, "casting"));
    }
    answer.note("You move at normal speed and cast whenever you can, waiting for mana if you must.");
    let why = markup::link("see why", params::carry(question, &super::cast::TOOL));
    answer.step("Each cast works", why, format::percent(plan.success));
    let regained = format::decimal(f64::from(plan.refill.each_turn) / f64::from(PARTS), 2);
    let working = fill!("half for a failure; you regain {} a turn", regained);
    answer.step("Mana a cast", working, format::decimal(plan.cost, 1));
    answer.sources += "; spell.c:spelleffects";
    answer.section("What runs out").table(table);

    let (kill_turn, turns) = (answer.odds.get("kill-turn").clone(), (0..=plan.turns).collect::<Vec<_>>());
    super::plot(
        answer.section("By turn"),
        ["Turn", "Chance in percent"],
        &turns,
        plan.turns,
        "dead",
        &|_, turn| 100.0 * kill_turn.between(1, turn).yes,
    );
    Ok(answer)
}
