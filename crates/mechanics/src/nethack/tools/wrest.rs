//! Wresting a last charge from an empty wand.

use crate::answer::{Answer, Cell, Error, Figure, Table, Tone, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::counts::{CHARGES, Counts};
use crate::nethack::params::GAMES;
use crate::nethack::subject;
use crate::param::{Number, Param, Target};
use crate::text::format::{self, percent, whole_percent};
use zapwise_rules::budget;
use zapwise_rules::nethack::charges::BACKFIRES;
use zapwise_rules::nethack::wrest::{self, Wrested, Wresting};

const TRIES: Param<Number> = Param::number("tries", "Tries", 1, 10_000);

pub static TOOL: Tool = Tool {
    slug: "wrest",
    name: "Wrest",
    title: "Wrest a last charge",
    summary: "The chance of getting one more zap out of an empty wand.",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

fn read(link: &mut Reader<'_>) -> Option<Wresting> {
    Some(Wresting { tries: link.or(&TRIES, 1) })
}

fn answer(wresting: &Wresting, work: &mut Work) -> Result<Answer, Error> {
    let odds = work.measure(wresting, budget::STANDARD)?;
    let wrested = odds.chance(Wrested);
    let zaps = format::plural(wresting.tries, "zap");

    let mut answer = Answer::measured(&odds);
    answer.watch(*wresting, work);
    answer.title = format!("Wresting a charge in {zaps}").into();
    subject::wand(&mut answer, None, "with no charges left");
    answer.decide(
        "Keep zapping",
        [
            Figure::text("It takes about", wrest::ONE_IN, Tone::Neutral).note("tries, a turn each"),
            Figure::chance("You get it", wrested, Tone::Win).note(format!("in {zaps}")),
        ],
    );
    answer.say(format!("Keep zapping: it takes about {} tries.", wrest::ONE_IN));
    answer.say(format!("In {zaps} you wrest a last charge {}.", whole_percent(wrested).often(markup::good)));
    answer.assume(&TRIES, &zaps);
    let recharge = markup::link("recharge it", &Target::page("recharge"));
    answer.hazard(format!("The wand then turns to dust, so {recharge} first if you mean to."));
    let explodes = markup::link("explodes", &Target::page("backfire").set(&CHARGES, &Counts::of(0)));
    let share = percent(BACKFIRES);
    answer.hazard(format!(
        "A cursed wand {explodes} on {share} of wrested zaps. A cancelled one cannot be wrested."
    ));
    answer.step("Each try", "at 0 charges; it takes a turn", percent(wrest::CHANCE));
    answer.cite("zap.c:zappable");

    let mut table = Table::new(["To be this sure", "Tries"]);
    for sure in [25, 50, 75, 90, 99] {
        let tries = wrest::tries_needed(f64::from(sure) / 100.0);
        let link = markup::link(tries, &Target::here().set(&TRIES, &tries));
        table.row([Cell::worded(format!("{sure}%"), sure), Cell::worded(link, tries)]);
    }
    answer.section("How long it takes").table(table);
    Ok(answer)
}
