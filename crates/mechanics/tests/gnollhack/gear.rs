//! Monsters as the game makes them. The counts are of 10,000 monsters made by the game's own code.

use super::attack::hits;
use super::{answer, chance, decision, verdict, warnings};
use crate::support::{assert_close, assert_sampler_agrees, plausible};

#[track_caller]
fn assert_counted(query: &str, measure: &str, count: u32) {
    let calculated = chance(&format!("attack/?{query}"), measure);
    assert!(plausible(f64::from(count) / 1e4, 1e4, calculated), "{query}: {calculated}");
}

#[test]
fn armour_counts_by_default() {
    assert_counted("wand=disintegration&monster=gnoll&depth=4&distance=3", "killed", 1_281);
    assert_counted("wand=death&monster=captain&depth=20&distance=3", "killed", 3_263);
    assert_counted("wand=death&monster=high-priest&depth=40&skill=expert&distance=3", "killed", 4_902);
    assert_counted("spell=touch-of-death&monster=captain&depth=20", "killed", 9_498);
    assert_counted(
        "wand=cold&monster=soldier&difficulty=standard&xl=10&depth=12&distance=3",
        "killed",
        5_094,
    );
}

#[test]
fn a_soldiers_suit_takes_the_first_disintegration() {
    let link = "attack/?wand=disintegration&monster=soldier&depth=12&distance=3";
    assert_eq!(chance(link, "killed"), 0.0);
    assert!(verdict(link).contains("always wears a shield or suit"));
    assert!(chance(&format!("{link}&casts=3"), "killed") > 0.1);
    assert_close(chance(&format!("{link}&gear=none"), "killed"), hits(8, 0, 0));
}

#[test]
fn the_reflection_that_monsters_are_made_with_kills_heroes() {
    let vlad = "wand=cold&monster=vlad-the-impaler&difficulty=expert&skill=expert&xl=18&depth=35&distance=2&hero-hp=30";
    assert_counted(vlad, "hero-killed", 2_770);
    assert_eq!(decision(&format!("attack/?{vlad}")), "Do not zap it");
    assert_counted("wand=death&monster=archon&depth=35&distance=2", "hero-killed", 2_684);
    let angel = "wand=death&monster=angel&depth=20&skill=skilled&distance=2";
    assert_counted(angel, "hero-killed", 1_831);
    assert_counted(angel, "killed", 5_419);
    assert!(warnings(&format!("attack/?{angel}")).contains("have an item of reflection"));
    for never in ["jubilex", "yacc"] {
        assert!(!warnings(&format!("attack/?wand=fire&monster={never}")).contains("reflection"));
    }
}

#[test]
fn gear_makes_the_depth_decisive() {
    assert_eq!(answer("attack/?wand=death&monster=soldier").unset, ["depth"]);
    assert!(answer("attack/?wand=death&monster=soldier&gear=none").unset.is_empty());
}

#[test]
fn a_given_ac_overrides_the_gears() {
    assert_close(
        chance("attack/?wand=death&monster=gnoll&depth=30&ac=-3&gear=none", "killed"),
        hits(-3, 0, 0),
    );
    // About 1 soldier in 500 also wears something that stops death.
    assert!((chance("attack/?wand=death&monster=soldier&ac=-3", "killed") - hits(-3, 0, 0)).abs() < 0.005);
}

#[test]
fn the_sampler_agrees() {
    for link in [
        "attack/?wand=disintegration&monster=black-orc&depth=20&casts=3&wall=2&hero=suit",
        "attack/?spell=freezing-touch&monster=arch-lich&depth=35&hp=60&casts=3",
        "volley/?spell=lightning-bolt&monster=angel&depth=30&hp=30&int=20&hero-hp=30&max-mana=50",
    ] {
        assert_sampler_agrees(&format!("gnollhack/{link}"), 20_000);
    }
}
