//! How fast mana comes back.

use crate::answer::{Answer, format};
use crate::fill;
use crate::gnollhack::mana::{Refill, Regeneration};
use crate::gnollhack::params::{self, MANA, MAX_MANA, REGENERATION};
use crate::link::{Fault, Param, Question, Tool};
use crate::odds::{Dist, Measure, PARTS, Shape};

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
    let (refill, mana) = params::pool(question, Regeneration::None, 0)?;
    let (turns, max) = (question.number(&TURNS), refill.full / PARTS);
    let (to_full, then) = (refill.turns_to(mana, refill.full), refill.after(mana, turns) / PARTS);
    let verdict = "After {} you have [{}](*) mana. The pool is full in [{}](*).";
    let mut answer =
        Answer::saying(fill!(verdict, format::plural(turns, "turn"), then, format::plural(to_full, "turn")));
    for (name, value) in [("turns-to-full", to_full), ("mana", then)] {
        answer.odds.measures.push(Measure::new(name, Shape::Whole, &Dist::constant(value)));
    }
    let source = if question.has(&REGENERATION) { "{} regeneration" } else { "no regeneration from items" };
    for (param, phrase) in [(&FROM, "{} mana now"), (&MAX_MANA, "a maximum of {}"), (&REGENERATION, source)] {
        params::assume(&mut answer, question, param, phrase);
    }
    answer.note(["If you rest, the game stops you with: `", FULL, "`"].concat());
    let each_turn = format::decimal(f64::from(refill.each_turn) / f64::from(PARTS), 4);
    answer.step("Each turn", fill!("{} / {}, cut to four decimals", max, refill.period), each_turn);
    answer.sources = "allmain.c:regenerate_mana".into();

    // Beside the pool without regeneration: the hero's own, or else what a ring would give.
    let kinds =
        [Regeneration::None, Regeneration::from_slug(question.text(&REGENERATION)).max(Regeneration::Normal)];
    let refills = kinds.map(|kind| Refill::new(max, kind));
    let last = refills[0].turns_to(mana, refill.full).max(1);
    let (shown, names): (Vec<i32>, _) =
        ((0..=last).collect(), ["none|", &kinds[1].slug().replace('-', " ")].concat());
    super::plot(
        answer.section("With and without regeneration"),
        ["Turn", "Mana"],
        &shown,
        turns.min(last),
        &names,
        &|line, turns| (refills[line].after(mana, turns) / PARTS).into(),
    );
    Ok(answer)
}
