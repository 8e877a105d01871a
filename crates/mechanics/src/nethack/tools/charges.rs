//! The charges of a newly found wand.

use crate::answer::{Answer, Error, Figure, Tone, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::params::{GAMES, WAND};
use crate::nethack::subject;
use crate::param::{Change, Fault, Number, Param, Target};
use crate::text::format::{self, percent, whole_percent};
use zapwise_odds::Measure;
use zapwise_rules::budget;
use zapwise_rules::nethack::charges::{self, FoundWand, FoundWandKey};
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::identify::MOST_CHARGES;
use zapwise_rules::nethack::{Version, Wand};

const USED: Param<Number> =
    Param::number("used", "Charges you have used", 0, MOST_CHARGES).describes(&["wand"]);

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

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let Input { version, wand, used } = *input;
    let fresh = charges::fresh_dist(wand, version);
    let found = FoundWand::new(wand, version, used).ok_or_else(|| {
        let most = fresh.max();
        Fault::invalid(format!("a new wand of {wand} has at most {}", format::plural(most, "charge")))
            .about(USED.name)
            .offer(most.to_string(), Change::Value(most.to_string()))
    })?;
    let odds = work.measure(&found, budget::STANDARD)?;
    let left = odds.get(FoundWandKey::Charges);

    let mut answer = Answer::measured(&odds);
    answer.watch(found, work);
    headline(input, left, &mut answer);
    answer.assume(&USED, format!("{} of a wand never recharged", format::plural(used, "use")));
    let cursed = markup::link("cursed", &Target::page("backfire"));
    answer.note(format!(
        "New wands are {} blessed, and as often {cursed}.",
        percent(Beatitude::Blessed.chance())
    ));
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

fn headline(&Input { wand, used, .. }: &Input, left: &Measure<FoundWandKey>, answer: &mut Answer) {
    let uses = format::plural(used, "use");
    let count = format::range(left.min(), left.max());
    let empty = left.between(0, 0);
    let varies = left.min() < left.max();
    answer.title = format!("Charges in a wand of {wand}").into();
    subject::wand(
        answer,
        Some(wand),
        if used == 0 { "as it is made".into() } else { format!("after {uses}") },
    );

    let decision = match left.min() {
        0 if empty.certain() => "Recharge it".into(),
        0 => "Have a backup ready".into(),
        least => format!("Count on {}", format::plural(least, "zap")),
    };
    let charges =
        Figure::text("Charges left", &count, if empty.certain() { Tone::Neutral } else { Tone::Win });
    let figures = [
        Some(if varies { charges.note(format!("{} on average", format::mean(left))) } else { charges }),
        (used > 0).then(|| Figure::chance("It is empty", empty, Tone::Hurt)),
    ];
    answer.decide(decision, figures.into_iter().flatten());
    answer.headline.caution = Some("A wand from a monster or a bones pile may have fewer, or none.".into());
    if !empty.certain() {
        answer.offer("It worked once more", Target::here().set(&USED, &(used + 1)));
    }
    if empty.possible() {
        answer.offer("Recharge it", Target::page("recharge"));
    }

    let whose = if used == 0 { "A new".into() } else { format!("After {uses}, your") };
    let held = if varies { format!("{count} charges") } else { format::plural(left.min(), "charge") };
    answer.say(format!("{whose} wand of {wand} has {}.", markup::strong(held)));
    if empty.possible() && !empty.certain() {
        answer.say(format!("It is empty {}.", whole_percent(empty).often(markup::bad)));
    }
}
