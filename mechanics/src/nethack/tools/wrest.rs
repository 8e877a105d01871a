//! Wresting a last charge from an empty wand.

use crate::answer::{Answer, format, markup};
use crate::link::{Fault, Param, Question, Tool};
use crate::nethack::charges::WRESTS;
use crate::odds;

static TRIES: Param = Param::number("tries", "Tries", 1, 10_000).default("1");

pub static TOOL: Tool = Tool {
    slug: "wrest",
    name: "Wrest",
    title: "Wrest a last charge",
    summary: "The chance of getting one more zap out of an empty wand.",
    params: &[&TRIES],
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let tries = question.number(&TRIES);
    let chance = WRESTS.within(tries);
    let experiment = odds::once(move |dice| {
        let wrested = dice.happens(chance);
        dice.say(if wrested {
            "You wrest one last charge from the worn-out wand."
        } else {
            "Nothing happens."
        });
        dice.report("wrested", wrested);
    });
    let mut answer = Answer::of(question, experiment);
    answer.verdict = format!("You wrest a last charge {}.", format::often(chance, markup::good));
    answer.assume(&TRIES, &format::plural(tries, "zap"));
    answer.step("Each try", "at 0 charges, not cancelled", &format::percent(WRESTS));
    answer.sources = "zap.c:zappable".into();
    Ok(answer)
}
