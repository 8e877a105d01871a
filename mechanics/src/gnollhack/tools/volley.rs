//! Casting until the monster is dead or something runs out.

use super::duel::inputs::{self, *};
use super::duel::{self, setup, verdict};
use super::hero;
use crate::answer::{Answer, Table, format, markup};
use crate::gnollhack::caster::Caster;
use crate::gnollhack::mana::{Refill, Regeneration};
use crate::gnollhack::params::{self, *};
use crate::gnollhack::spell::Spell;
use crate::gnollhack::volley::{Shortage, Supplies, Volley};
use crate::link::{Fault, Param, Question, Tool};
use crate::odds::PARTS;
use crate::{fill, texts};

/// Each shortage's row in the table, and its sentence in the verdict.
static ENDINGS: [(Shortage, &str, &str); 5] = [
    (Shortage::Nothing, "Nothing: the fight is over", ""),
    (Shortage::Mana, "Too little mana", "You run out of mana first {}."),
    (Shortage::Castings, "No castings left", "You run out of castings first {}."),
    (Shortage::Cooldown, "The cooldown", "You must wait out the cooldown {}."),
    (Shortage::Turns, "The turns run out", ""),
];

static TURNS: Param = Param::number("turns", "Within turns", 1, 100).default("5");
static START: Param = MANA.blank("full");
static CASTINGS: Param =
    Param::number("castings", "Castings", 0, 99_999).blank("one mix").describes(&["spell"]);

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
    example: "spell=magic-arrow&monster=hill-orc",
    offers: inputs::offers,
    answer: |question| hero::answer(question, write),
    ..Tool::CALCULATOR
};

fn supplies(question: &Question, spell: &Spell) -> Supplies {
    let (caster, turns, max) =
        (params::caster(question), question.number(&TURNS), question.number(&MAX_MANA));
    let worn = caster.outfit.iter().any(|worn| worn.item.regenerates);
    let least = if worn { Regeneration::Normal } else { Regeneration::None };
    Supplies {
        success: caster.success(spell.level, spell.school),
        cost: spell.cost(caster.skill),
        cooldown: spell.cooldown,
        castings: if spell.castings == 0 {
            turns
        } else {
            question.optional(&CASTINGS).unwrap_or(spell.castings)
        },
        mana: question.optional(&START).unwrap_or(max) * PARTS,
        refill: Refill::new(max, params::regeneration(question).max(least)),
        turns,
    }
}

fn write(answer: &mut Answer, question: &Question, caster: &mut Caster) -> Result<(), Fault> {
    let (spell, attack, turns) = (params::spell(question), setup::check(question)?, question.number(&TURNS));
    if !attack.kills() {
        let fault = Fault::new(&SPELL, fill!("{} kills nothing", spell.name));
        return Err(fault.offer("see what it does", params::carry(question, &super::attack::TOOL)));
    }
    params::check_mana(question)?;
    let (volley, spread) = duel::solve(answer, question, &|question| Volley {
        fight: setup::fight(question, attack, turns),
        supplies: Some(supplies(question, spell)),
    });
    let (target, often) = (volley.fight.target.species.the(), spread.in_words("killed", markup::good));
    answer.say(fill!("Within {}, {} kills {} {}.", format::plural(turns, "turn"), spell.name, target, often));
    if caster.success(spell.level, spell.school) == 0 {
        answer.say("Every cast fails.");
    }
    verdict::conclude(answer, question, &volley.fight, &spread);
    endings(answer);
    hero::ask_for_caster(answer, question, caster, spell.school);
    hero::assume_attribute(answer, caster, caster.best_attribute(spell.school));
    hero::assume_outfit(answer, question, caster);
    explain(answer, question, spell);

    let kill_turn = spread.variants[0].get("kill-turn");
    let dead = |_, turn| 100.0 * kill_turn.between(1, turn).yes;
    answer.section("By turn").plot("Turn|Chance in percent|dead", 0, turns, turns, &dead);
    Ok(())
}

/// Says what stops the hero first.
fn endings(answer: &mut Answer) {
    let mut table = Table::new("What stops you first|Chance");
    for &(shortage, label, sentence) in &ENDINGS {
        let chance = answer.odds.get("runs-out").named(shortage.slug());
        if chance.possible() {
            table.row(texts![label, chance]);
            answer.say(fill!(sentence, format::often(chance, markup::strong)));
        }
    }
    answer.section("What runs out").table(table);
}

fn explain(answer: &mut Answer, question: &Question, spell: &Spell) {
    let supplies = supplies(question, spell);
    answer.assume(&START, fill!("{} of {} mana", supplies.mana / PARTS, question.text(&MAX_MANA)));
    if spell.castings > 0 {
        answer.assume(&CASTINGS, format::plural(supplies.castings, "casting"));
    }
    answer.note("You move at normal speed and cast whenever you can, waiting for mana if you must.");
    let why = markup::link("see why", params::carry(question, &super::cast::TOOL));
    answer.step("Each cast works", why, fill!("{}%", supplies.success));
    let working =
        fill!("half for a failure; you regain {} a turn", format::decimal(supplies.refill.rate(), 2));
    answer.step("Mana a cast", working, format::decimal(supplies.cost, 1));
    answer.sources += "; spell.c:spelleffects";
}
