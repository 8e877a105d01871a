//! NetHack's monsters and fights, through the typed API.

mod brute_force;
mod closed_forms;
mod combat;
mod coverage;
mod duels;
mod effects;
#[path = "../../../odds/tests/engine/numbers.rs"]
mod numbers;
mod ranking;
mod rooms;
mod tables;

use numbers::{assert_close, plausible};
use std::collections::HashMap;
use zapwise_rules::nethack::{AttackSpell, Hero, Monster, Skill, Species, Spellcraft, Version, Weapon};

/// A hero with hit points to spare.
fn hero(level: i32) -> Hero {
    Hero::new(level, 1_000)
}

#[track_caller]
fn species(version: Version, slug: &str) -> &'static Species {
    Species::find(version, slug).unwrap_or_else(|| panic!("no {slug} in {version}"))
}

/// The hostile monsters that are made at random at a depth of the main dungeon, for a hero of level `xl`,
/// each with its weight (`makemon.c:rndmonst`).
fn random_monsters(version: Version, depth: i32, xl: i32) -> impl Iterator<Item = (&'static Species, f64)> {
    let number = version.to_string();
    let rows = include_str!("frequencies.tsv").lines().filter(|line| !line.starts_with('#')).skip(1);
    let weights: HashMap<&str, Option<f64>> = rows
        .filter_map(|row| {
            let mut cells = row.split('\t');
            cells.next().filter(|since| *since <= number.as_str())?;
            Some((cells.next()?, cells.next().map(|weight| weight.parse().unwrap())))
        })
        .collect();
    let fits = move |species: &&Species| (depth / 6..=(depth + xl) / 2).contains(&species.difficulty);
    Species::all(version)
        .iter()
        .filter(fits)
        .filter_map(move |species| Some((species, (*weights.get(species.slug)?)?)))
}

/// A monster at its base level.
#[track_caller]
fn monster(version: Version, slug: &str) -> Monster {
    let species = species(version, slug);
    species.at_level(species.level)
}

/// A monster with no resistances, traits or MR.
fn plain(level: i32, ac: i32) -> Monster {
    Monster { ac: Some(ac), ..species(Version::V343, "jackal").at_level(level) }
}

fn spell(spell: AttackSpell, int: i32, skill: Skill) -> Weapon {
    Weapon::Spell(spell, Spellcraft::new(int, 10, skill))
}
