//! NetHack's monsters and fights, through the typed API.

mod brute_force;
mod combat;
mod coverage;
mod duels;
mod effects;
mod ranking;
mod rooms;
mod tables;

use zapwise_rules::nethack::{AttackSpell, Hero, Monster, Skill, Species, Spellcraft, Version, Weapon};

/// A count is refused when its chance is below 1e-9.
const SURPRISE_LIMIT: f64 = 20.7;

#[track_caller]
fn assert_close(got: f64, expected: f64) {
    assert!((got - expected).abs() < 1e-9, "got {got}, expected {expected}");
}

/// Whether seeing a share of `seen` in so many trials fits a chance (Chernoff bound).
fn plausible(seen: f64, trials: f64, chance: f64) -> bool {
    let term = |a: f64, b: f64| if a > 1e-12 { a * (a / b).ln() } else { 0.0 };
    trials * (term(seen, chance) + term(1.0 - seen, 1.0 - chance)) < SURPRISE_LIMIT
}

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
