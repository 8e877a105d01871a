//! The share of random hostile monsters whose every attack and item is played. Print it with
//! `cargo test -p zapwise-rules --test nethack_fights coverage -- --nocapture`.

use std::ops::RangeInclusive;
use strum::VariantArray;
use zapwise_rules::nethack::combat::{Carries, Encounter, Fighter, Finish, Melee, Omission, Plan, Tactic};
use zapwise_rules::nethack::{Hero, Property, Version, Wand};

/// The hero's level is the depth, up to this.
const HIGHEST_LEVEL: i32 = 14;

/// The chance that a monster, with what it is made with, can do nothing that is not played.
fn wholly_played(encounter: &Encounter, plan: Plan) -> f64 {
    let combat = encounter.combat(plan).unwrap();
    if combat.omissions() != Omission::Weapons {
        return if combat.omissions().is_empty() { combat.other_items().no } else { 0.0 };
    }
    // Only some of them have such a weapon, and show it once they act.
    let wait = Plan { tactics: vec![Tactic::zap(Wand::Nothing, 12)], finish: Finish::Stop };
    encounter.clone().carries(Carries::None).combat(wait).unwrap().odds().exposed.no * combat.other_items().no
}

/// Each depth counts alike, and each species by its frequency there. The hero is fast, so slowing counts.
fn share(version: Version, depths: RangeInclusive<i32>, finish: Finish) -> f64 {
    let at_depth = |depth: i32| {
        let xl = depth.min(HIGHEST_LEVEL);
        let fighter = Fighter::new(Hero::new(xl, 50).with(Property::Fast));
        let mut played = 0.0;
        let mut total = 0.0;
        for (species, frequency) in crate::random_monsters(version, depth, xl) {
            let plan = Plan { tactics: vec![Tactic::zap(Wand::Striking, 1)], finish };
            let monster = species.generated_at(depth, xl).with_hp(1);
            played += frequency * wholly_played(&Encounter::new(version, fighter, monster), plan);
            total += frequency;
        }
        played / total
    };
    depths.clone().map(at_depth).sum::<f64>() / depths.count() as f64
}

#[test]
fn most_random_monsters_are_wholly_played() {
    for &version in Version::VARIANTS {
        for (depths, least) in [(1..=10, 0.95), (11..=25, 0.85)] {
            let zapping = share(version, depths.clone(), Finish::Stop);
            let in_melee =
                share(version, depths.clone(), Finish::Melee(Melee { armed: true, ..Melee::bare_handed(1) }));
            println!(
                "{version}, depths {depths:?}: {:.1}%; with passive attacks {:.1}%",
                100.0 * zapping,
                100.0 * in_melee
            );
            assert!(zapping > least, "{version} on {depths:?}: {zapping}");
        }
    }
}
