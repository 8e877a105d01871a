//! Which wands are found where.

use crate::answer::{Answer, Table, format, markup};
use crate::link::{Fault, Options, Param, Question, Tool, spelling};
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
    let (wanted, items) =
        (question.has(&WAND).then(|| Wand::from_slug(question.text(&WAND))), question.number(&ITEMS));
    let per_item = |wand| place.wands().and(place.chance_of(wand, version));
    let found = wanted.map_or(place.wands(), per_item).within(items);
    let experiment = odds::once(move |dice| {
        let (wand, is_wand, found) =
            (place.wand(version, dice), dice.happens(place.wands()), dice.happens(found));
        dice.report("wand", Value::Name(wand.slug()));
        dice.report("is-wand", is_wand);
        dice.report("found", found);
    });
    let mut answer = Answer::of(question, experiment);
    let what = wanted.map_or("a wand".into(), |wand| "a wand of ".to_owned() + &wand.name());
    let often = format::often(found, markup::strong);
    answer.verdict = match items {
        1 => fill!("A random item {} is {} {}.", place.phrase(), what, often),
        _ => fill!("{} {} include {} {}.", format::plural(items, "random item"), place.phrase(), what, often),
    };
    answer.assume(&PLACE, "random items, not a shop's stock or what a monster is made with");
    answer.step("An item is a wand", place.phrase(), format::percent(place.wands()));
    if let Some(wand) = wanted {
        answer.step("A wand is this one", wand.name(), format::percent(place.chance_of(wand, version)));
    } else {
        let other = if version == Version::V500 { Version::V367 } else { Version::V500 };
        let (there, here) =
            (place.chance_of(Wand::Striking, other), place.chance_of(Wand::Striking, version));
        answer.note(fill!(
            "The mix differs in [{}](/{}/generate/?{}): striking is {} of wands (here {}).",
            other.game().version(),
            other.game().slug(),
            question.link.query(),
            format::percent(there),
            format::percent(here)
        ));
    }
    answer.sources = "mkobj.c:mkobj, mkbox_cnts".into();

    let (mut table, wands) = (Table::new("Wand|Of wands|Of items"), Wand::of(version));
    for at in spelling::ranked(wands.len(), &|at| Some(-place.chance_of(wands[at], version).yes)) {
        let wand = wands[at];
        let name = markup::link(wand.name(), "?wand=".to_owned() + wand.slug());
        table.row(texts![
            name,
            format::percent(place.chance_of(wand, version)),
            format::percent(per_item(wand))
        ]);
    }
    answer.section("Every wand").table(table);
    Ok(answer)
}
