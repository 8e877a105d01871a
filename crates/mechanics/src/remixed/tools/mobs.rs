//! A page for each mob, and their list.

use super::outcome::Outcome;
use crate::answer::{
    Action, Answer, Block, Cell, Error, Icon, Infobox, Item, Placement, Subject, Table, Work, markup,
};
use crate::link::{Logic, Reader, Tool};
use crate::param::Target;
use crate::remixed::params::{Character, DEPTH, GAMES, LEVEL, MOB, Power, RING, WAND};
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
    summary: "Its hit points and immunities, and what each wand does to it.",
    subject: Some(&MOB),
    ..Tool::reference(GAMES, &Logic { read, answer: page })
};

struct Input {
    species: &'static Species,
    power: Power,
    character: Character,
}

fn read_index(link: &mut Reader<'_>) -> Option<Character> {
    let (_, character, _) = Character::read_for_reference(link);
    link.show_if(false, &[&LEVEL, &RING]);
    Some(character)
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let species = link.required(&MOB);
    let (power, character, _) = Character::read_for_reference(link);
    Some(Input { species: species?, power, character })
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

fn page(&Input { species, power, character }: &Input, work: &mut Work) -> Result<Answer, Error> {
    let depth = character.depth.given().or(species.depths.map(|depths| depths.usual));
    let mob = species.at_depth(depth.unwrap_or(character.depth.value()));
    let name = capital(species.name);
    let mut answer = Answer::saying(lede(species, depth));
    answer.title = name.clone().into();
    answer.headline.subject = Some(Subject { icon: None, name, detail: format!("{} HP", mob.hp) });
    let zap_it = Target::page("zap").set(&WAND, &Wand::MagicMissile);
    answer.headline.actions.push(Action { label: "Zap it".into(), target: zap_it });
    answer.infobox = Some(infobox(species, depth));
    power.assume(&mut answer);
    answer.assume(&DEPTH, format!("depth {}", mob.depth));
    if depth.is_none() && species.hp_per_depth > 0 {
        answer.ask_for(&DEPTH);
    }

    let danger = |quality| Item {
        icon: Some(Icon::Warning),
        title: words::describe(quality).into(),
        ..Item::default()
    };
    if !species.traits.is_disjoint(DANGERS) {
        let rows = (species.traits & DANGERS).iter().map(danger).collect();
        answer.section("Dangers").place(Placement::Lead).add(Block::Rows(rows));
    }
    let solve = |&wand: &Wand| Outcome::solve(Zap::new(wand, power.level(), character.hero(), mob), work);
    // These three do the same whoever they are aimed at.
    let aimed = Wand::ALL.iter().filter(|wand| !matches!(wand, Wand::Blink | Wand::Flock | Wand::Regrowth));
    let mut outcomes: Vec<Outcome> = aimed.map(solve).try_collect()?;
    outcomes.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    let row = |outcome: &Outcome| {
        let wand = outcome.zap.wand;
        let target = Target::page("zap").set(&WAND, &wand);
        Item {
            icon: Some(words::wand_icon(wand)),
            title: capital(words::wand_name(wand)).into(),
            target: Some(if wand == Wand::Firebolt && depth.is_some() {
                target.set(&DEPTH, &mob.depth)
            } else {
                target
            }),
            ..outcome.item()
        }
    };
    let level = format::signed(power.level());
    let label = format!("One zap at level {level} and depth {}, two squares away by a wall", mob.depth);
    answer
        .section("What each wand does")
        .add(Block::Label(label))
        .add(Block::Rows(outcomes.iter().map(row).collect()));
    if !(species.traits - DANGERS).is_empty() {
        answer.section("Also").list((species.traits - DANGERS).iter().map(words::describe));
    }
    Ok(answer)
}

/// Higher for a likelier kill, then for more damage, then for any effect.
fn merit(outcome: &Outcome) -> f64 {
    let Outcome { zap, odds } = outcome;
    let damage = odds.later.as_ref().map_or(odds.mob.damage.mean(), |later| later.damage().mean());
    let useless = if outcome.does_nothing() { 1.0 } else { 0.0 };
    odds.killed_in_the_end(&zap.mob).yes + damage / f64::from(100 * zap.mob.hp) - useless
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
    Infobox {
        facts: facts.into_iter().flatten().map(|(label, value)| (label.into(), value.into())).collect(),
        lines: lines.map(|(label, harms)| (label.into(), names(harms).into())).collect(),
    }
}
