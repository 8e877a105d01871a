//! Formulas that stand for a rule, against the rule itself.

use crate::{assert_close, hero, monster};
use itertools::iproduct;
use strum::VariantArray;
use zapwise_odds::{Dice, Dist, enumerate};
use zapwise_rules::Event;
use zapwise_rules::nethack::combat::{Encounter, Fighter, Finish, Plan, Tactic};
use zapwise_rules::nethack::explosion::{Draw, HeldWand, Message, Use};
use zapwise_rules::nethack::{Properties, Version, Wand, wrest};

#[test]
fn a_monster_first_strikes_in_the_turn_of_its_quickest_arrival() {
    for (&version, slug, distance) in iproduct!(Version::VARIANTS, ["rothe", "jackal", "giant-ant"], 1..=5) {
        let monster = monster(version, slug);
        let encounter = Encounter::new(version, Fighter::new(hero(1)), monster).distance(distance);
        let strikes_after = |zaps: i32| {
            let plan = Plan { tactics: vec![Tactic::zap(Wand::Nothing, zaps as u32)], finish: Finish::Stop };
            encounter.combat(plan).unwrap().odds().hero_damage.chance().possible()
        };
        let quickest = monster.species.arrival(distance, version).unwrap().quickest;
        assert!(strikes_after(quickest) && !strikes_after(quickest - 1), "{slug} at {distance} in {version}");
    }
}

#[test]
fn tries_give_as_many_zaps_as_drawing_them_one_by_one() {
    for (held, tries) in iproduct!(-1..=4, 1..=4) {
        let charges = Dist::constant(held);
        let wand =
            HeldWand::new(Version::V367, Use::Zap(None), charges.clone(), false, Properties::default());
        let drawn = enumerate(|dice: &mut Dice<Event<Message>>| {
            let mut zaps = 0;
            for _ in 0..tries {
                match wand.draw(zaps, dice) {
                    Draw::Charge => zaps += 1,
                    Draw::Wrested => return zaps + 1,
                    Draw::Nothing | Draw::Explodes(_) => {}
                }
            }
            zaps
        });
        let summed = wrest::zaps(&charges, tries);
        assert_close(summed.total(), 1.0);
        for (zaps, chance) in summed.iter() {
            assert_close(chance, drawn.get(&zaps).copied().unwrap_or(0.0));
        }
    }
}
