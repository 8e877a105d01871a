//! A random treasure wand.

use crate::answer::Answer;
use crate::fill;
use crate::link::{Fault, Question, Tool};
use crate::odds::{self, Value};
use crate::remixed::Wand;

pub static TOOL: Tool = Tool {
    slug: "generate",
    name: "Find",
    title: "Which wand will I find?",
    summary: "The kind and level of a random treasure wand.",
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let weights: Vec<f64> = Wand::ALL.iter().map(|wand| wand.weight().into()).collect();
    let experiment = odds::once(move |dice| {
        let wand = Wand::ALL[dice.pick(&weights)];
        let level = if dice.chance(1, 2) { 1 + i32::from(dice.chance(15, 100)) } else { 0 };
        dice.report("wand", Value::Name(wand.slug()));
        dice.report("level", level);
    });
    let mut answer = Answer::of(question, experiment);
    let (commonest, upgraded) = (answer.odds.get("wand").named("lightning"), answer.odds.chance("level"));
    let template = "Lightning and firebolt are the commonest treasure wands, at [{}](+) each. [{}](+) of wands come upgraded.";
    answer.say(fill!(template, commonest, upgraded));
    answer.assumptions.push("the main dungeon's treasure".into());
    answer.note("[Magic missile](wands/magic-missile/), [icebolt](wands/icebolt/) and [shadowbolt](wands/shadowbolt/) are never treasure.");
    answer.chart("wand", "Kind");
    answer.chart("level", "Level");
    answer.step("Kind", "by weight, out of 113", "5 to 15");
    answer.step("Level", "+1 half the time, and then +2 15% of the time", "0 to 2");
    answer.cite("Treasury.json, Wand.random");
    Ok(answer)
}
