//! Petrification, turning, banishing, draining and the holy word.

use super::attack::hits;
use super::{answer, chance, decision, verdict};
use crate::support::{assert_close, assert_sampler_agrees};

#[test]
fn each_further_hit_hastens_petrification() {
    let odds = answer("attack/?wand=petrification&monster=troll&distance=4&casts=3").odds;
    let hit = hits(2, 0, 0);
    assert_close(odds.get("stoning-turns").between(3, 3).yes, hit.powi(3));
    assert_close(odds.get("stoning-turns").between(5, 5).yes, 3.0 * hit * (1.0 - hit).powi(2));
    assert!(verdict("attack/?wand=petrification&monster=paper-golem").contains("stone golem"));
}

#[test]
fn a_reflected_gaze_kills_even_a_hero_who_reflects() {
    let link = "attack/?spell=gaze-of-petrification&monster=silver-dragon&distance=3";
    assert_eq!(chance(&format!("{link}&hero=reflection"), "hero-killed"), 1.0);
    assert_eq!(chance(&format!("{link}&hero=petrification-resistance"), "hero-killed"), 0.0);
    assert_eq!(decision(link), "Do not cast it");
}

#[test]
fn turning_goes_by_levels_and_has_a_rolled_range() {
    // 5 × (15 + 14 - 4) is 125, so it is destroyed 1 time in 4 if the range of 6 to 13 reaches 9.
    let link = "attack/?spell=turn-undead&monster=human-zombie&xl=14&level=4&hp=99&distance=9";
    assert_close(chance(link, "killed"), 5.0 / 8.0 * 0.25);
    assert_close(chance(link, "flees"), 5.0 / 8.0 * 0.75);
    assert_eq!(chance(&format!("{link}&alignment=chaotic"), "killed"), 0.0);
    // A blessed wand counts as level 16.
    let wand = "attack/?wand=undead-turning&monster=human-zombie&xl=6&level=4&hp=99&wand-status=blessed";
    assert_close(chance(wand, "killed"), 0.35);
    assert_eq!(chance("attack/?spell=turn-undead&monster=orcus&xl=50", "routed"), 0.0);
}

#[test]
fn negation_takes_its_hit_points_before_the_difficulty() {
    let killed = |difficulty| {
        chance(
            &format!("attack/?spell=negate-undeath&monster=human-zombie&hp=200&difficulty={difficulty}"),
            "killed",
        )
    };
    assert_eq!([killed("expert"), killed("master")], [1.0, 0.0]);
    assert_eq!(chance("attack/?spell=banish-demon&monster=human-zombie", "damage"), 0.0);
}

#[test]
fn draining_deals_one_level_twice_and_kills_at_level_0() {
    // Constitution 18 makes a level d8 + 5.
    let odds = answer("attack/?spell=drain-level&monster=troll&hp=99&level=5").odds;
    assert_close(odds.get("damage").mean(), 19.0);
    assert_eq!(odds.get("levels-lost").outcomes, [(1, 1.0)]);
    assert_eq!(chance("attack/?spell=drain-level&monster=troll&hp=999&level=2&casts=3", "killed"), 1.0);
    assert_eq!(chance("attack/?spell=drain-level&monster=troll&hp=999&level=3&casts=3", "killed"), 0.0);
}

#[test]
fn a_holy_word_does_more_to_those_further_below_you() {
    for (level, effect) in [(9, "killed"), (10, "paralysed"), (15, "blinded"), (20, "stunned")] {
        let odds =
            answer(&format!("attack/?spell=holy-word&monster=troll&xl=20&level={level}&distance=5")).odds;
        // Constitution 18 saves 5 × (18 - 10 + 3) - 30 = 25%.
        assert_close(odds.get("effect").named(effect).unwrap().yes, 0.75);
    }
    assert_eq!(chance("attack/?spell=holy-word&monster=troll&distance=6", "effect"), 0.0);
}

#[test]
fn the_sampler_agrees() {
    for link in [
        "attack/?spell=flesh-to-stone&monster=tiger&wall=2&casts=3&hero-ac=-9",
        "attack/?spell=turn-undead&monster=barbed-devil&xl=30&level=10&difficulty=adept&distance=8&casts=2&hp=30",
        "attack/?spell=negate-undeath&monster=barrow-wight&difficulty=grand-master&casts=2&hp=70",
        "attack/?spell=banish-demon&monster=vrock&difficulty=adept",
        "volley/?spell=drain-level&monster=fire-giant&difficulty=adept&wis=22&depth=12&turns=3&max-mana=99",
        "volley/?spell=holy-word&monster=captain&level=4&xl=20&skill=expert&wis=18&max-mana=300",
    ] {
        assert_sampler_agrees(&format!("gnollhack/{link}"), 20_000);
    }
}
