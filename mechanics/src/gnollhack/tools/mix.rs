//! Mixing a spell's components, and what a failure does.

use super::hero;
use crate::answer::{Answer, Spread, format, markup};
use crate::fill;
use crate::gnollhack::difficulty::Difficulty;
use crate::gnollhack::mixing::{self, Mixing};
use crate::gnollhack::params::{self, DIFFICULTY, HERO_HP, SPELL};
use crate::gnollhack::spell::Spell;
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::odds::{self, Dist};
use std::rc::Rc;

static BATCHES: Param = Param::number("batches", "Batches", 1, 999).default("1");
static COMPONENTS: Param =
    Param::one("components", "Components", Options::Words("right wrong")).default("right");
static HERO: Param = Param::many("hero", "You are", Options::Words("confused stunned"));
static LUCK: Param = Param::number("luck", "Luck", -13, 13).default("0");

pub static TOOL: Tool = Tool {
    slug: "mix",
    name: "Mix",
    title: "Mix components",
    summary: "The castings that a mix gives, and how badly a wrong or confused one burns you.",
    params: &[&SPELL, &BATCHES, &COMPONENTS, &HERO, &LUCK, &DIFFICULTY, &HERO_HP],
    example: "spell=fireball",
    offers: |question, param, _| {
        !matches!(param, "luck" | "difficulty" | "hero-hp")
            || question.has(&HERO)
            || question.has(&COMPONENTS)
    },
    answer,
    ..Tool::CALCULATOR
};

fn mixing(question: &Question, spell: &Spell, difficulty: Difficulty) -> Mixing {
    let (count, sides) = mixing::burn(spell.level);
    Mixing {
        level: spell.level,
        castings: spell.castings * question.number(&BATCHES),
        fails: mixing::failure(spell.level, question.has(&COMPONENTS), question.has(&HERO)),
        burn: Dist::dice(count, sides).into(),
        luck: question.number(&LUCK),
        difficulty,
        hero_hp: params::hero_hp(question),
    }
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let spell = params::spell(question);
    if spell.castings == 0 {
        let cause = fill!("{} has no components to mix; its castings are unlimited", spell.name);
        return Err(Fault::new(&SPELL, cause));
    }
    let mut answer = Answer::blank();
    write(&mut answer, question, spell);
    Ok(answer)
}

fn write(answer: &mut Answer, question: &Question, spell: &Spell) {
    let mix = Rc::new(mixing(question, spell, params::difficulty(question)));
    answer.solve(question, mix.clone());
    answer.assume(&BATCHES, fill!("{} × {}", question.text(&BATCHES), spell.components));
    answer.restate(question, &COMPONENTS, "the {} components");
    answer.restate_or(question, &HERO, "you are {}", "a clear head");
    answer.cite("spell.c:domaterialcomponentsmenu");
    if mix.fails.possible() {
        weigh_failure(answer, question, spell, &mix);
        explain(answer, &mix);
    }
    let gain = if mix.fails.possible() {
        "Success gives {}."
    } else {
        "The mix is [safe](+), and gives [{}](*) of {}."
    };
    if answer.odds.possible("castings") {
        answer.say(fill!(gain, format::plural(mix.castings, "casting"), spell.name));
    }
}

fn weigh_failure(answer: &mut Answer, question: &Question, spell: &Spell, mix: &Mixing) {
    let mut spread = Spread::none(&answer.odds);
    if !question.has(&DIFFICULTY) {
        spread.open.push((&DIFFICULTY, "difficulty"));
        spread.variants.push(odds::measure(&mixing(question, spell, Difficulty::GrandMaster)));
        spread.variants.push(odds::measure(&mixing(question, spell, Difficulty::Standard)));
    }
    let mildest = spread.variants[spread.variants.len() - 1].get("hero-damage");
    let least = mildest.outcomes.iter().find(|outcome| outcome.0 > 0).map_or(0, |outcome| outcome.0);
    let verdict = if spread.open.is_empty() {
        "The mix fails {}, burning you for {} damage."
    } else {
        "The mix fails {}, burning you for {} damage, depending on your [difficulty](#difficulty)."
    };
    answer.say(fill!(
        verdict,
        format::often(mix.fails, markup::bad),
        format::range(least, spread.most("hero-damage"))
    ));
    if spread.most("hero-killed") > 0 {
        answer.say(fill!("It kills you {}.", spread.often("hero-killed", markup::bad)));
    }
    hero::ask_for_hit_points(answer, question, &spread);
    answer.restate(question, &LUCK, "Luck {}");
    answer.restate(question, &DIFFICULTY, "{} difficulty");
    answer.hazard(
        "A failure wastes one batch. An explosion also burns what you carry and whoever is next to you.",
    );
    answer.note("Fire resistance halves the damage, and immunity stops it.");
    hero::chart_wounds(answer, question);
    spread.ask(answer);
}

fn explain(answer: &mut Answer, mix: &Mixing) {
    let why = "always with a wrong component; else, confused or stunned, all but 1 time in the spell's level";
    answer.step("Fails", why, mix.fails);
    let ((count, sides), harm) = (mixing::burn(mix.level), format::decimal(mix.difficulty.harm(), 4));
    answer.step("Burn", fill!("{}d{} × {} for difficulty, rounded up", count, sides, harm), "");
    let why = fill!("for 1 more: {}% + 4% for each point of the roll, less Luck", 10 * (mix.level - 2));
    answer.step("Explodes", why, answer.odds.chance("exploded"));
}
