//! The charges of a newly found wand.

use crate::answer::{Answer, format, markup};
use crate::fill;
use crate::link::{Fault, Param, Question, Tool};
use crate::nethack::generation::Status;
use crate::nethack::params::WAND;
use crate::nethack::{Version, Wand, charges};
use crate::odds::{self, Roll, Value};

static USED: Param = Param::number("used", "Charges you have used", 0, 15).default("0");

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
    let (wand, version, used) =
        (Wand::from_slug(question.text(&WAND)), Version::of(question), question.number(&USED));
    let fresh = charges::fresh_dist(wand, version);
    if used > fresh.max() {
        let message =
            fill!("a new wand of {} has at most {}", wand.name(), format::plural(fresh.max(), "charge"));
        return Err(Fault::new(&USED, message).offer(fresh.max(), fill!("?used={}", fresh.max())));
    }
    // Having worked so often, it cannot have been made with fewer.
    let mut left = odds::Dist::default();
    let enough = fresh.total() - fresh.clone().below(used).total();
    for (count, chance) in fresh.iter().filter(|&(count, _)| count >= used) {
        left.add(count - used, chance / enough);
    }
    let left = Roll::from(left);
    let statuses = [Status::Uncursed, Status::Blessed, Status::Cursed].map(|status| status.chance().yes);
    let experiment = odds::once(move |dice| {
        dice.report("charges", Value::Roll(left.clone()));
        let status = Status::ALL[dice.pick(&statuses)];
        dice.report("status", Value::Name(status.slug()));
    });
    let mut answer = Answer::of(question, experiment);
    let left = answer.odds.get("charges");
    let count = match left.outcomes.len() {
        1 => markup::strong(format::plural(left.min(), "charge")),
        _ => fill!("[{} to {} charges](*), {} on average", left.min(), left.max(), format::mean(left)),
    };
    let empty = left.between(0, 0);
    answer.verdict = match used {
        0 => fill!("A new wand of {} has {}.", wand.name(), count),
        _ => fill!("After {}, your wand of {} has {}.", format::plural(used, "use"), wand.name(), count),
    };
    if empty.possible() && !empty.certain() {
        answer.verdict += &fill!(" It is empty {}.", format::often(empty, markup::bad));
    }
    answer.assume(&USED, "a wand never recharged, and used by nobody else");
    answer.hazard("A wand from a monster or a bones pile may have fewer, or none.");
    let cursed = format::percent(Status::Cursed.chance());
    answer.note(fill!("New wands are {} blessed, and as often [cursed](backfire/).", cursed));
    answer.chart("charges", "Charges left");
    let both_kinds = fresh.iter().count() < fresh.weights().len();
    let working = if both_kinds {
        "low in games where it asks for a direction, high in the others"
    } else {
        "all equally likely"
    };
    answer.step("Made with", working, format::range(fresh.min(), fresh.max()));
    answer.sources = "mkobj.c:mksobj".into();
    Ok(answer)
}
