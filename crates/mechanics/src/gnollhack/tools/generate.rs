//! Which wand a random one is.

use crate::answer::{Answer, Block, Error, Figure, Spread, Tone, Unknown, Work, markup};
use crate::gnollhack::choices::words;
use crate::gnollhack::facts;
use crate::gnollhack::params::{DEFENCES, DEPTH, GAMES, LUCK};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Decisive, One, Param, Target};
use crate::text::format;
use itertools::Itertools;
use strum::VariantArray;
use zapwise_odds::{Chance, Odds};
use zapwise_rules::budget;
use zapwise_rules::gnollhack::generation::{ELEMENTAL_DEPTH, GEHENNOM, Generation, GenerationKey, Place};
use zapwise_rules::gnollhack::{Defence, Quality, Wand};

pub const PLACE: Param<One<Place>> = Param::one("place", "Found in or on");

pub static TOOL: Tool = Tool {
    slug: "generate",
    name: "Finding",
    title: "What a random wand is",
    summary: "The chance of each wand, and of an exceptional or elite one, by depth.",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

struct Input {
    generation: Generation,
    depth: Decisive<i32>,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let depth = link.decisive(&DEPTH, 1);
    let place = link.or_default(&PLACE);
    let defences = link.or_default(&DEFENCES).into_iter().collect();
    let generation = Generation { depth: depth.value(), place, defences, luck: link.or(&LUCK, 0) };
    link.show_if(place != Place::Container, &[&DEFENCES, &LUCK]);
    let changes_anything = |defence: Defence| {
        let with = Generation { defences: defence.into(), ..Generation::new(1) };
        Wand::VARIANTS.iter().any(|&wand| with.replacements(wand) != Generation::new(1).replacements(wand))
    };
    link.show_choices_if(&DEFENCES, changes_anything);
    Some(Input { generation, depth })
}

pub fn place_phrase(place: Place) -> &'static str {
    match place {
        Place::Floor => "on the floor",
        Place::Container => "in a container",
        Place::Mines => "on the floor of the Mines",
    }
}

fn answer(&Input { generation, depth }: &Input, work: &mut Work) -> Result<Answer, Error> {
    let odds = work.measure(&generation, budget::STANDARD)?;
    let mut answer = Answer::measured(&odds);
    answer.watch(generation, work);
    let set = |generation: &mut Generation, depth: Decisive<i32>| generation.depth = depth.value();
    let share = |odds: &Odds<GenerationKey>, wand: Wand| odds.get(GenerationKey::Wand).chance_of(wand);
    let spread = Spread::over_one(
        &generation,
        odds,
        Unknown::new(&DEPTH, "depth", depth, &[GEHENNOM], set),
        |generation, _| Ok(Some(work.measure(generation, budget::STANDARD)?)),
    )?;
    let wishing = spread.range(|odds| share(odds, Wand::Wishing));
    let death = spread.range(|odds| share(odds, Wand::Death));
    let better = spread.range(|odds| odds.get(GenerationKey::Quality).chance_of(Quality::Normal).opposite());
    let place = place_phrase(generation.place);
    let whereabouts = depth.given().map_or(place.into(), |depth| format!("{place} at depth {depth}"));

    answer.title = format!("A wand {whereabouts}").into();
    answer.decide(
        if depth.is_given() { "Engrave to find out" } else { "Give your depth" },
        [
            Figure::chance("Wishing", wishing, Tone::Win),
            Figure::chance("Death", death, Tone::Win),
            Figure::chance("Exceptional or elite", better, Tone::Win),
        ],
    );
    answer.offer("Identify one", Target::page("identify").set(&PLACE, &generation.place));
    answer.say(format!(
        "A wand {whereabouts} is of wishing {}{}.",
        wishing.often(markup::good),
        spread.depending(&[wishing])
    ));
    answer.assume(&DEPTH, format!("depth {}", generation.depth));
    answer.assume(&PLACE, format!("it was made {place}"));
    explain(&mut answer, &generation);
    spread.ask(&mut answer);

    let chances = Wand::VARIANTS.iter().map(|&wand| (wand, share(&spread.usual, wand)));
    let (found, absent): (Vec<(Wand, Chance)>, Vec<_>) = chances.partition(|(_, chance)| chance.possible());
    let ranked = found.into_iter().sorted_by(|a, b| b.1.yes.total_cmp(&a.1.yes));
    let tiles = ranked.map(|(wand, chance)| facts::wand_row(wand, chance, String::new())).collect();
    let absent = format::list(absent.into_iter().map(|(wand, _)| words(wand)), "or");
    answer
        .section(format!("At depth {}", generation.depth))
        .add(Block::Tiles(tiles))
        .text(format!("Never {absent}."));
    Ok(answer)
}

fn explain(answer: &mut Answer, generation: &Generation) {
    answer.step(
        "The draw",
        "by each wand's share; death, disintegration and petrification from depth 6, wishing from 12",
        "33 wands",
    );
    for (wands, rule) in [
        (
            [Wand::Fire, Wand::Cold, Wand::Lightning],
            format!("on the floor above depth {ELEMENTAL_DEPTH}, or in the Mines"),
        ),
        (
            [Wand::Death, Wand::Disintegration, Wand::Petrification],
            format!("on the floor above depth {GEHENNOM}"),
        ),
    ] {
        let replaced =
            wands.into_iter().filter(|&wand| !generation.replacements(wand).is_empty()).collect_vec();
        if let Some(&first) = replaced.first() {
            let instead = format::list(generation.replacements(first).iter().copied().map(words), "or");
            let label = format::capital(format::list(replaced.into_iter().map(words), "and"));
            answer.step(
                label,
                format!("{rule}, unless you reflect, are protected or have Luck of -5 or less"),
                format!("become {instead}"),
            );
        }
    }
    answer.step("Quality", "only wands of damage and of nothing: exceptional 1 in 4 from depth 16; in Gehennom 3 in 8, and elite 1 in 4", "by depth");
    answer.cite("mkobj.c:random_objectid_from_class, mksobj_with_flags");
}
