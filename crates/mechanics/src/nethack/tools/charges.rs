//! The charges of a newly found wand.

use crate::answer::{Answer, Error, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::params::{GAMES, WAND};
use crate::param::{Change, Fault, Number, Param, Target};
use crate::text::format::{self, percent};
use zapwise_rules::budget;
use zapwise_rules::nethack::charges::{self, FoundWand, FoundWandKey};
use zapwise_rules::nethack::generation::Status;
use zapwise_rules::nethack::{Version, Wand};

const USED: Param<Number> = Param::number("used", "Charges you have used", 0, 15).describes(&["wand"]);

pub static TOOL: Tool = Tool {
    slug: "charges",
    name: "Charges",
    title: "Charges in a wand",
    summary: "How many charges a wand is made with, and how many are left after the zaps so far.",
    example: "wand=fire",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

struct Input {
    version: Version,
    wand: Wand,
    used: i32,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let wand = link.required(&WAND);
    let used = link.or(&USED, 0);
    Some(Input { version: link.game().nethack()?, wand: wand?, used })
}

fn answer(&Input { version, wand, used }: &Input, work: &mut Work) -> Result<Answer, Error> {
    let fresh = charges::fresh_dist(wand, version);
    let found = FoundWand::new(wand, version, used).ok_or_else(|| {
        let most = fresh.max();
        Fault::invalid(format!("a new wand of {wand} has at most {}", format::plural(most, "charge")))
            .about(USED.name)
            .offer(most.to_string(), Change::Value(most.to_string()))
    })?;
    let odds = work.measure(&found, budget::STANDARD)?;
    let left = odds.get(FoundWandKey::Charges);
    let empty = left.between(0, 0);

    let mut answer = Answer::measured(&odds);
    answer.watch(found, work);
    let count = match left.min() < left.max() {
        true => {
            format!("{} charges, {} on average", format::range(left.min(), left.max()), format::mean(left))
        }
        false => format::plural(left.min(), "charge"),
    };
    answer.say(if used == 0 {
        "A new".into()
    } else {
        format!("After {}, your", format::plural(used, "use"))
    });
    answer.say(format!("wand of {wand} has {count}."));
    if empty.possible() && !empty.certain() {
        answer.say(format!("It is empty {}.", percent(empty).often(markup::bad)));
    }
    answer.assume(&USED, "a wand never recharged, and used by nobody else");
    answer.hazard("A wand from a monster or a bones pile may have fewer, or none.");
    let cursed = markup::link("cursed", &Target::page("backfire"));
    answer
        .note(format!("New wands are {} blessed, and as often {cursed}.", percent(Status::Blessed.chance())));
    answer.chart(FoundWandKey::Charges, "Charges left");
    let aims = charges::asks_direction(wand, version);
    let working = match aims.possible() && !aims.certain() {
        true => "low in games where it asks for a direction, high in the others",
        false => "all equally likely",
    };
    answer.step("Made with", working, format::extent(&fresh));
    answer.cite("mkobj.c:mksobj");
    Ok(answer)
}
