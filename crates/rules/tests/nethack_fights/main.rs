//! NetHack's monsters and fights, through the typed API.

mod brute_force;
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
use zapwise_rules::nethack::{AttackSpell, Hero, Monster, Skill, Species, Spellcraft, Version, Weapon};

/// A hero with hit points to spare.
fn hero(level: i32) -> Hero {
    Hero::new(level, 1_000)
}

#[track_caller]
fn species(version: Version, slug: &str) -> &'static Species {
    Species::find(version, slug).unwrap_or_else(|| panic!("no {slug} in {version}"))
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
