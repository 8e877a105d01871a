//! Which wands are found where.

use super::ranking::Ranking;
use crate::answer::{Answer, format, markup};
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::nethack::generation::Place;
use crate::nethack::{Version, Wand};
use crate::odds::{self, Value};
use crate::{fill, texts};

static PLACE: Param = Param::one("place", "Place", Options::Words(Place::WORDS)).default("dungeon");
static WAND: Param = Param::one("wand", "Looking for", Wand::OPTIONS).blank("any wand");
static ITEMS: Param = Param::number("items", "Random items seen", 1, 10_000).default("1");

pub static TOOL: Tool = Tool {
    slug: "generate",
    name: "Generation",
    title: "Find a wand",
    summary: "How often each wand turns up in the dungeon, in Gehennom and in containers.",
    params: &[&PLACE, &WAND, &ITEMS],
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (place, version) = (Place::from_slug(question.text(&PLACE)), Version::of(question));
    let (wand, particular, items) = (Wand::asked(question), question.has(&WAND), question.number(&ITEMS));
    let share = |wand| place.chance_of(wand, version);
    let per_item = |wand| place.wands().and(share(wand));
    let found = if particular { per_item(wand) } else { place.wands() }.within(items);
    let experiment = odds::once(move |dice| {
        let (wand, is_wand, found) =
            (place.wand(version, dice), dice.happens(place.wands()), dice.happens(found));
        dice.report("wand", Value::Name(wand.slug()));
        dice.report("is-wand", is_wand);
        dice.report("found", found);
    });
    let mut answer = Answer::of(question, experiment);
    answer.say(fill!(
        if items == 1 { "A random item" } else { "{} random items" },
        format::count(items.into())
    ));
    answer.say(fill!(
        if items == 1 { "{} is {} {}." } else { "{} include {} {}." },
        place.phrase(),
        fill!(if particular { "a wand of {}" } else { "a wand" }, wand),
        format::often(found, markup::strong)
    ));
    answer.assume(&PLACE, "random items, not a shop's stock or what a monster is made with");
    answer.step("An item is a wand", place.phrase(), place.wands());
    if particular {
        answer.step("A wand is this one", wand.name(), share(wand));
    } else {
        let other = if version == Version::V500 { Version::V367 } else { Version::V500 };
        answer.note(fill!(
            "The mix differs in [{}](/{}/generate/?{}): striking is {} of wands (here {}).",
            other.game().version(),
            other.game().slug(),
            question.link.query(),
            place.chance_of(Wand::Striking, other),
            share(Wand::Striking)
        ));
    }
    answer.cite("mkobj.c:mkobj, mkbox_cnts");

    let mut ranking = Ranking::new("Wand|Of wands|Of items");
    for &wand in &Wand::of(version) {
        ranking.add(
            share(wand).yes,
            texts![fill!("[{}](?wand={})", wand, wand.slug()), share(wand), per_item(wand)],
        );
    }
    answer.section("Every wand").table(ranking.table);
    Ok(answer)
}
