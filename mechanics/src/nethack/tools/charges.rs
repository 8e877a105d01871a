//! The charges of a newly found wand.

use crate::answer::{Answer, format, markup};
use crate::fill;
use crate::link::{Fault, Param, Question, Tool};
use crate::nethack::generation::Status;
use crate::nethack::params::WAND;
use crate::nethack::{Version, Wand, charges};
use crate::odds::{self, Measure, Roll, Value};

static USED: Param = Param::number("used", "Charges you have used", 0, 15).default("0").describes(&["wand"]);

pub static TOOL: Tool = Tool {
    slug: "charges",
    name: "Charges",
    title: "Charges in a wand",
    summary: "How many charges a wand is made with, and how many are left after the zaps so far.",
    params: &[&WAND, &USED],
    example: "wand=fire",
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (wand, used) = (Wand::asked(question), question.number(&USED));
    let fresh = charges::fresh_dist(wand, Version::of(question));
    let most = fresh.max();
    if used > most {
        let message = fill!("a new wand of {} has at most {}", wand, format::plural(most, "charge"));
        return Err(Fault::new(&USED, message).offer(most, fill!("?used={}", most)));
    }
    // Having worked so often, it cannot have been made with fewer.
    let left = fresh.map(&|count| count - used).at_least(0);
    let left = Roll::from(left.scaled(1.0 / left.total()));
    let experiment = odds::once(move |dice| {
        dice.report("charges", Value::Roll(left.clone()));
        let status = Status::ALL[dice.pick(&Status::CHANCES)];
        dice.report("status", Value::Name(status.slug()));
    });
    let mut answer = Answer::of(question, experiment);
    let left = answer.odds.get("charges");
    let (count, empty) = (in_words(left, "[{} charges](*), {} on average", "[{}](*)"), left.between(0, 0));
    answer.say(fill!(if used == 0 { "A new" } else { "After {}, your" }, format::plural(used, "use")));
    answer.say(fill!("wand of {} has {}.", wand, count));
    if empty.possible() && !empty.certain() {
        answer.say(fill!("It is empty {}.", format::often(empty, markup::bad)));
    }
    answer.assume(&USED, "a wand never recharged, and used by nobody else");
    answer.hazard("A wand from a monster or a bones pile may have fewer, or none.");
    answer
        .note(fill!("New wands are {} blessed, and as often [cursed](backfire/).", Status::Cursed.chance()));
    answer.chart("charges", "Charges left");
    let working = if fresh.weights().contains(&0.0) {
        "low in games where it asks for a direction, high in the others"
    } else {
        "all equally likely"
    };
    answer.step("Made with", working, &fresh);
    answer.cite("mkobj.c:mksobj");
    Ok(answer)
}

/// A count of charges: `several` filled with its range and mean, or `one` with "3 charges".
pub(super) fn in_words(charges: &Measure, several: &str, one: &str) -> String {
    if charges.min() < charges.max() {
        fill!(several, format::range(charges.min(), charges.max()), format::mean(charges))
    } else {
        fill!(one, format::plural(charges.min(), "charge"))
    }
}
