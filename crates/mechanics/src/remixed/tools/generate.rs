//! A random treasure wand.

use crate::answer::{Answer, Block, Error, Figure, Item, Tone, Work, markup};
use crate::link::{Logic, Tool};
use crate::remixed::params::GAMES;
use crate::remixed::words;
use crate::text::format::{self, capital, whole_percent};
use itertools::Itertools;
use std::cmp::Reverse;
use zapwise_rules::budget;
use zapwise_rules::remixed::Wand;
use zapwise_rules::remixed::treasure::{self, Key, Treasure};

pub static TOOL: Tool = Tool {
    slug: "generate",
    name: "Find",
    title: "Which wand will I find?",
    summary: "The kind and level of a random treasure wand.",
    ..Tool::calculator(GAMES, &Logic { read: |_| Some(Treasure), answer })
};

fn answer(treasure: &Treasure, work: &mut Work) -> Result<Answer, Error> {
    let odds = work.measure(treasure, budget::STANDARD)?;
    let (commonest, upgraded) = (Wand::Lightning.share(), odds.chance(Key::Level));
    let (lightning, firebolt) = (words::tinted(Wand::Lightning), words::tinted(Wand::Firebolt));

    let mut answer = Answer::measured(&odds);
    answer.watch(*treasure, work);
    answer.decide(
        format!("Expect {lightning} or {firebolt}"),
        [
            Figure::chance("Each of those", commonest, Tone::Neutral).note("of treasure wands"),
            Figure::chance("Upgraded", upgraded, Tone::Win).note("+1 or +2"),
        ],
    );
    let (commonest, upgraded) =
        (markup::good(whole_percent(commonest)), markup::good(whole_percent(upgraded)));
    answer.say(format!("The commonest treasure wands are {lightning} and {firebolt}, at {commonest} each."));
    answer.say(format!("{upgraded} of wands come upgraded."));
    answer.assumptions.push("the main dungeon's treasure".into());
    answer.chart(Key::Wand, "Kind");
    answer.chart(Key::Level, "Level");
    answer.step("Kind", format!("by weight, out of {}", treasure::total_weight()), "5 to 15");
    answer.step("Level", "+1 half the time, and then +2 15% of the time", "0 to 2");
    answer.cite("Treasury.json, Wand.random");

    let by_weight = Wand::ALL.iter().copied().sorted_by_key(|wand| Reverse(wand.sources().weight));
    let (found, never): (Vec<Wand>, Vec<Wand>) = by_weight.partition(|wand| wand.share().possible());
    let never = never.into_iter().map(|wand| markup::link(words::wand_name(wand), &words::wand_page(wand)));
    answer.note(format!("Never treasure: {}.", format::list(never, "and")));
    let tile = |wand: Wand| Item {
        icon: Some(words::wand_icon(wand)),
        title: capital(words::wand_name(wand)).into(),
        figure: Some(Figure::chance("of wands", wand.share(), Tone::Neutral)),
        target: Some(words::wand_page(wand)),
        ..Item::default()
    };
    answer.section("Each kind").add(Block::Tiles(found.into_iter().map(tile).collect()));
    Ok(answer)
}
