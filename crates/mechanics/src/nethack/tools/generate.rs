//! Which wands are found where.

use crate::answer::{Answer, Error, Figure, Operator, Table, Tone, Work, markup};
use crate::link::{Link, Logic, Reader, Tool};
use crate::nethack::identify::words;
use crate::nethack::params::{self, GAMES};
use crate::nethack::subject;
use crate::param::{Number, One, Param, Target, choose_variants};
use crate::text::format::{self, percent, whole_percent};
use itertools::Itertools;
use zapwise_rules::budget;
use zapwise_rules::nethack::generation::{Hunt, Place};
use zapwise_rules::nethack::{Version, Wand};

pub const PLACE: Param<One<Place>> = Param::one("place", "Place");
const WAND: Param<One<Wand>> = params::WAND.label("Looking for").blank("any wand");
const ITEMS: Param<Number> = Param::number("items", "Random items seen", 1, 10_000);

pub static TOOL: Tool = Tool {
    slug: "generate",
    name: "Generation",
    title: "Find a wand",
    summary: "How often each wand turns up in the dungeon, in Gehennom and in containers.",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

choose_variants!(Place);

fn read(link: &mut Reader<'_>) -> Option<Hunt> {
    let place = link.or(&PLACE, Place::Dungeon);
    let wanted = link.optional(&WAND);
    let items = link.or(&ITEMS, 1);
    Some(Hunt { version: link.game().nethack()?, place, wanted, items })
}

fn answer(hunt: &Hunt, work: &mut Work) -> Result<Answer, Error> {
    let Hunt { version, place, wanted, .. } = *hunt;
    let mut answer = Answer::measured(&work.measure(hunt, budget::STANDARD)?);
    answer.watch(*hunt, work);
    headline(hunt, &mut answer);
    answer.assume(&PLACE, words::place(place));
    answer.assume(&ITEMS, format::plural(hunt.items, "random item"));
    answer.step("An item is a wand", words::place(place), percent(place.wands()));
    match wanted {
        Some(wand) => answer.step("A wand is this one", wand, percent(place.chance_of(wand, version))),
        None => answer.note(other_mix(hunt)),
    }
    answer.cite("mkobj.c:mkobj, mkbox_cnts");
    answer.section("Every wand").table(every_wand(hunt));
    Ok(answer)
}

fn headline(hunt: &Hunt, answer: &mut Answer) {
    let Hunt { version, place, wanted, items } = *hunt;
    let thing = wanted.map_or_else(|| "a wand".into(), |wand| format!("a wand of {wand}"));
    let per_item = hunt.per_item();
    answer.title = format!("Finding {thing} {}", words::place(place)).into();
    subject::wand(answer, wanted, words::place(place));

    let found = Figure::chance("You find one", hunt.found(), Tone::Win)
        .note(format!("in {}", format::plural(items, "item")));
    if per_item.possible() {
        let wait = format::count((1.0 / per_item.yes).round() as i64);
        let figures = [found, Figure::text("One in every", &wait, Tone::Neutral).note("items, on average")];
        answer.decide(format!("Search about {wait} items"), figures);
    } else {
        answer.decide("Look elsewhere", [found]);
    }
    answer.headline.caution =
        Some("This counts random items, not a shop's stock or what a monster is made with.".into());
    if let Some(wand) = wanted {
        answer.term(None, Figure::chance("An item is a wand", place.wands(), Tone::Neutral));
        answer.term(
            Some(Operator::Times),
            Figure::chance("It is this one", place.chance_of(wand, version), Tone::Neutral),
        );
        answer.term(Some(Operator::Equals), Figure::chance("For each item", per_item, Tone::Win));
    }
    let often = whole_percent(hunt.found()).often(markup::strong);
    answer.say(match items {
        1 => format!("A random item {} is {thing} {often}.", words::place(place)),
        _ => {
            format!("{} random items {} include {thing} {often}.", format::count(items), words::place(place))
        }
    });
}

fn other_mix(&Hunt { version, place, items, .. }: &Hunt) -> String {
    let other = if version >= Version::V500 { Version::V367 } else { Version::V500 };
    let there = Link::new(other.into(), &TOOL).with_value(&PLACE, &place).with_value(&ITEMS, &items);
    format!(
        "The mix differs in {}: striking is {} of wands (here {}).",
        markup::link(other, &Target::absolute(there.canonical())),
        percent(place.chance_of(Wand::Striking, other)),
        percent(place.chance_of(Wand::Striking, version))
    )
}

/// Commonest first.
fn every_wand(hunt: &Hunt) -> Table {
    let share = |wand| hunt.place.chance_of(wand, hunt.version);
    let mut table = Table::new(["Wand", "Of wands", "Of items"]);
    for wand in Wand::all(hunt.version).sorted_by(|&a, &b| share(b).yes.total_cmp(&share(a).yes)) {
        let name = markup::link(wand, &Target::here().set(&WAND, &wand));
        table.row([name.into(), share(wand).into(), Hunt { wanted: Some(wand), ..*hunt }.per_item().into()]);
    }
    table
}
