//! Wresting a last charge from an empty wand.

use crate::answer::{Answer, Table, format, markup};
use crate::link::{Fault, Param, Question, Tool};
use crate::nethack::charges::{BACKFIRES, WRESTS};
use crate::odds::{self, Chance};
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
    answer.verdict = fill!("You wrest a last charge {}.", format::often(chance, markup::good));
    answer.assume(&TRIES, format::plural(tries, "zap"));
    answer.hazard("The wand then turns to dust, so [recharge it](recharge/) first if you mean to.");
    answer.hazard(fill!("A cursed wand [explodes](backfire/?charges=0) on {} of wrested zaps. A cancelled one cannot be wrested.", format::percent(BACKFIRES)));
    answer.step("Each try", "at 0 charges; it takes a turn", format::percent(WRESTS));
    answer.sources = "zap.c:zappable".into();

    let mut table = Table::new("To be this sure|Tries");
    let (mut so_far, mut needed) = (Chance::NEVER, 0);
    for sure in [25, 50, 75, 90, 99].map(|percent| Chance::of(percent, 100)) {
        while so_far.yes < sure.yes {
            (so_far, needed) = (so_far.or(WRESTS), needed + 1);
        }
        table.row(texts![format::percent(sure), fill!("[{}](?tries={})", needed, needed)]);
    }
    answer.section("How long it takes").table(table);
    Ok(answer)
}
