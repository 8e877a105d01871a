//! How fast mana comes back.

use crate::answer::{Answer, format};
use crate::fill;
use crate::gnollhack::mana::{Refill, Regeneration};
use crate::gnollhack::params::{self, MANA, MAX_MANA, REGENERATION};
use crate::link::{Choice, Fault, Param, Question, Tool};
use crate::odds::{PARTS, Shape};

pub const FULL: &str = "You feel full of energy.";

static FROM: Param = MANA.default("0");
static TURNS: Param = Param::number("turns", "Turns", 0, 10_000).default("10");

pub static TOOL: Tool = Tool {
    slug: "regen",
    name: "Regeneration",
    title: "Regain mana",
    summary: "The mana that you have after some turns, and how long a full pool takes.",
    params: &[&MAX_MANA, &FROM, &REGENERATION, &TURNS],
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    params::check_mana(question)?;
    let mut answer = Answer::blank();
    write(&mut answer, question);
    Ok(answer)
}

fn write(answer: &mut Answer, question: &Question) {
    let (max, regeneration) = (question.number(&MAX_MANA), params::regeneration(question));
    let (refill, mana, turns) =
        (Refill::new(max, regeneration), question.number(&FROM) * PARTS, question.number(&TURNS));
    let (to_full, then) = (refill.turns_to_full(mana), refill.after(mana, turns) / PARTS);
    let verdict = "After {} you have [{}](*) mana. The pool is full in [{}](*).";
    answer.say(fill!(verdict, format::plural(turns, "turn"), then, format::plural(to_full, "turn")));
    answer.state("turns-to-full", Shape::Whole, to_full);
    answer.state("mana", Shape::Whole, then);
    answer.restate(question, &FROM, "{} mana now");
    answer.restate(question, &MAX_MANA, "a maximum of {}");
    answer.restate_or(question, &REGENERATION, "{} regeneration", "no regeneration from items");
    answer.note(fill!("If you rest, the game stops you with: `{}`", FULL));
    let working = fill!("{} / {}, cut to four decimals", max, refill.period);
    answer.step("Each turn", working, format::decimal(refill.rate(), 4));
    answer.cite("allmain.c:regenerate_mana");

    // Beside the pool without regeneration: the hero's own, or else what a ring would give.
    let faster = regeneration.max(Regeneration::Normal);
    let refills = [Refill::new(max, Regeneration::None), Refill::new(max, faster)];
    let (last, names) = (
        refills[0].turns_to_full(mana).max(1),
        fill!("Turn|Mana|none|{}", Choice::new(faster.slug()).label()),
    );
    let points = |line: usize, turns| (refills[line].after(mana, turns) / PARTS).into();
    answer.section("With and without regeneration").plot(&names, 0, last, turns.min(last), &points);
}
