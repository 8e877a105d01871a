//! Wresting a last charge from an empty wand.

use crate::answer::{Answer, Table, format, markup};
use crate::link::{Fault, Param, Question, Tool};
use crate::nethack::charges::{BACKFIRES, WRESTS};
use crate::odds;
use crate::{fill, texts};

pub const WRESTED: &str = "You wrest one last charge from the worn-out wand.";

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
        dice.say(if wrested { WRESTED } else { "Nothing happens." });
        dice.report("wrested", wrested);
    });
    let mut answer = Answer::of(question, experiment);
    answer.say(fill!("You wrest a last charge {}.", format::often(chance, markup::good)));
    answer.assume(&TRIES, format::plural(tries, "zap"));
    answer.hazard("The wand then turns to dust, so [recharge it](recharge/) first if you mean to.");
    let template = "A cursed wand [explodes](backfire/?charges=0) on {} of wrested zaps. \
        A cancelled one cannot be wrested.";
    answer.hazard(fill!(template, BACKFIRES));
    answer.step("Each try", "at 0 charges; it takes a turn", WRESTS);
    answer.cite("zap.c:zappable");

    let mut table = Table::new("To be this sure|Tries");
    let (mut failure, mut needed) = (1.0, 0);
    for &percent in &[25, 50, 75, 90, 99] {
        while 100.0 * failure > f64::from(100 - percent) {
            (failure, needed) = (failure * WRESTS.no, needed + 1);
        }
        table.row(texts![fill!("{}%", percent), fill!("[{}](?tries={})", needed, needed)]);
    }
    answer.section("How long it takes").table(table);
    Ok(answer)
}
