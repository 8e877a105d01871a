//! A page for each mob, and their list.

use super::ranking::Ranking;
use crate::answer::{Answer, Cell, Error, Icon, Infobox, Item, Subject, Table, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::param::Target;
use crate::remixed::params::{self, Character, DEPTH, GAMES, LEVEL, MOB, Power, RING, WAND, WANDS};
use crate::remixed::words;
use crate::text::format::{self, capital};
use enumset::EnumSet;
use itertools::Itertools;
use zapwise_rules::remixed::{Harm, Species, Trait, Wand, Zap};

/// The traits that can cost the player something.
const DANGERS: EnumSet<Trait> = enumset::enum_set!(
    Trait::Bursts
        | Trait::Rises
        | Trait::ReleasesBees
        | Trait::SummonsNightmares
        | Trait::SummonsLarvae
        | Trait::JumpsAway
        | Trait::GuardsCore
);

pub static INDEX: Tool = Tool {
    slug: "mobs",
    name: "Mobs",
    title: "Mobs",
    summary: "Every mob's hit points, resistances and immunities, as wands meet them.",
    ..Tool::reference(GAMES, &Logic { read: read_index, answer: index })
};

pub static PAGE: Tool = Tool {
    slug: "mobs",
    name: "Mobs",
    title: "Mob",
    summary: "Its hit points and immunities, and every wand ranked against it.",
    subject: Some(&MOB),
    ..Tool::reference(GAMES, &Logic { read, answer: page })
};

struct Input {
    species: &'static Species,
    power: Power,
    character: Character,
    own: Vec<(Wand, Power)>,
}

fn read_index(link: &mut Reader<'_>) -> Option<Character> {
    let (_, character, _) = Character::read_for_reference(link);
    link.show_if(false, &[&LEVEL, &RING]);
    Some(character)
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let species = link.required(&MOB);
    let (power, character, _) = Character::read_for_reference(link);
    let own = params::with_ring(&link.or_default(&WANDS), character.ring);
    Some(Input { species: species?, power, character, own })
}

/// Its hit points at a depth, or how they grow if none is given.
fn hit_points(species: &Species, depth: Option<i32>) -> String {
    match depth {
        None if species.hp_per_depth > 0 => format!("{} +{} a level", species.hp(1), species.hp_per_depth),
        _ => species.hp(depth.unwrap_or(1)).to_string(),
    }
}

fn names(harms: EnumSet<Harm>) -> String {
    harms.iter().join(", ")
}

fn index(character: &Character, _: &mut Work) -> Result<Answer, Error> {
    let mut answer = Answer::saying(
        "Wands never miss and ignore armour, so hit points and these few exceptions decide a zap. Resistance turns x damage into 0 to x.",
    );
    if let Some(depth) = character.depth.given() {
        answer.assume(&DEPTH, format!("depth {depth}"));
    }
    let mut table = Table::new(["Mob", "HP", "Depth", "Resists", "Immune to"]);
    for species in Species::all().iter().sorted_by_key(|species| species.name.to_lowercase()) {
        table.row([
            markup::link(species.name, &words::mob_page(species)).into(),
            Cell::worded(hit_points(species, character.depth.given()), species.hp(character.depth.value())),
            species.depths.map_or("".into(), |depths| Cell::worded(words::depths(depths), depths.first)),
            names(species.resistances).into(),
            names(species.immunities).into(),
        ]);
    }
    answer.section("").table(table);
    Ok(answer)
}

fn page(&Input { species, power, character, ref own }: &Input, work: &mut Work) -> Result<Answer, Error> {
    let depth = character.depth_of(species);
    let mob = character.meets(species);
    let name = capital(species.name);
    let mut answer = Answer::saying(lede(species, depth));
    answer.title = name.clone().into();
    answer.headline.subject = Some(Subject { icon: None, name, detail: format!("{} HP", mob.hp) });
    let zap_it = Target::page("zap").set(&WAND, &Wand::MagicMissile);
    let zap_it = if depth.is_some() { zap_it.set(&DEPTH, &mob.depth) } else { zap_it };
    answer.offer("Zap it", zap_it);
    answer.infobox = Some(infobox(species, depth));
    power.assume(&mut answer);
    answer.assume(&DEPTH, format!("depth {}, two squares away", mob.depth));
    if depth.is_none() && species.hp_per_depth > 0 {
        answer.ask_for(&DEPTH);
    }

    let danger = |quality| Item {
        icon: Some(Icon::Warning),
        title: words::describe(quality).into(),
        ..Item::default()
    };
    answer.lead("Dangers", (species.traits & DANGERS).iter().map(danger).collect());
    let target = |wand, power: Power| {
        let target = Target::page("zap").set(&WAND, &wand).set(&LEVEL, &power.upgrades);
        if wand == Wand::Firebolt && depth.is_some() { target.set(&DEPTH, &mob.depth) } else { target }
    };
    let unowned = Wand::ALL.iter().filter(|&wand| own.iter().all(|(held, _)| held != wand));
    let lists = [
        ("Your wands", own.clone()),
        (
            if own.is_empty() { "Every wand" } else { "Other wands" },
            unowned.map(|&wand| (wand, power)).collect(),
        ),
    ];
    let setting = Zap::new(Wand::MagicMissile, power.level(), character.hero(), mob);
    let mut best = None;
    for (title, wands) in lists.into_iter().filter(|(_, wands)| !wands.is_empty()) {
        let ranking = Ranking { setting, wall_given: false, wands, target: &target };
        best = best.or(ranking.add_to(&mut answer, title, work)?);
    }
    if let Some(wand) = best {
        let whose =
            if own.iter().any(|&(held, _)| held == wand) { "Of your wands" } else { "Of these wands" };
        answer.say(format!(
            "{whose}, {} needs the fewest zaps in a row, if its charges last.",
            words::tinted(wand)
        ));
    }
    if !(species.traits - DANGERS).is_empty() {
        answer.section("Also").list((species.traits - DANGERS).iter().map(words::describe));
    }
    Ok(answer)
}

fn lede(species: &Species, depth: Option<i32>) -> String {
    let kind = if species.is(Trait::Boss) { "A boss" } else { "A mob" };
    let hp = match species.hp_per_depth {
        0 => format::plural(species.hp(1), "hit point"),
        growth => match depth {
            Some(depth) => format!("{} hit points at depth {depth}", species.hp(depth)),
            None => format!("{} hit points at depth 1, and {growth} more for each level down", species.hp(1)),
        },
    };
    let found = species.depths.map(|depths| format!(", met at depth {}", words::depths(depths)));
    format!("{kind} with {hp}{}.", found.unwrap_or_default())
}

fn infobox(species: &Species, depth: Option<i32>) -> Infobox {
    let facts = [
        Some(("Hit points", hit_points(species, depth))),
        species.depths.map(|depths| ("Depth", words::depths(depths))),
        Some(("Flies", if species.is(Trait::Flying) { "yes" } else { "no" }.into())),
    ];
    let lines = [("Resists", species.resistances), ("Immune to", species.immunities)];
    let lines = lines.into_iter().filter(|(_, harms)| !harms.is_empty());
    Infobox::new(facts.into_iter().flatten(), lines.map(|(label, harms)| (label, names(harms))))
}
