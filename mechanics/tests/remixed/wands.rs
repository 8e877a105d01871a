//! The other wands, and the reference pages.

use crate::support::{answer, assert_close, assert_sampler_agrees, refusal};
use zapwise_mechanics::Game;
use zapwise_mechanics::odds::Odds;
use zapwise_mechanics::remixed::{Mob, Wand};

fn zap(query: &str) -> Odds {
    answer(&format!("remixed/zap/?{query}")).odds
}

#[test]
fn poison_takes_a_third_of_the_turns_left_and_one() {
    // With 5 down to 1 turns left: 2 + 2 + 2 + 1 + 1.
    assert_eq!(zap("wand=poison&mob=brute").get("final-damage").outcomes, [(8, 1.0)]);
    assert!(zap("wand=poison&mob=zombie").get("final-damage").outcomes.is_empty());
}

#[test]
fn burning_goes_out_sooner_on_the_badly_hurt() {
    // Of 5 hit points, a bolt of 1 to 7 and catching fire leave 3, 2 or 1, each 1 time in 7. A turn
    // deals 1 to 4, and the fire then goes out with a chance of the points lost in 15.
    let (at_one, stays) = (1.0, |left: f64| 1.0 - (5.0 - left) / 15.0);
    let at_two = 0.75 + 0.25 * stays(1.0) * at_one;
    let at_three = 0.5 + 0.25 * stays(2.0) * at_two + 0.25 * stays(1.0) * at_one;
    let dies = zap("wand=firebolt&hp=5&depth=1").chance("final-killed").yes;
    assert_close(dies, (4.0 + at_one + at_two + at_three) / 7.0);
    // At depth 6 a turn deals at least 4.
    assert!(zap("wand=firebolt&hp=5&depth=6").chance("final-killed").certain());
}

#[test]
fn a_skeleton_bursts_only_on_a_hero_beside_it() {
    // The blast is 9 one time in 36, and armour of 2 takes a point off one time in 3.
    let kill = "wand=shadowbolt&mob=skeleton&hp=4&hero-hp=9";
    assert_close(zap(&format!("{kill}&distance=1")).chance("hero-killed").yes, 1.0 / 36.0);
    assert_close(zap(&format!("{kill}&distance=1&hero-armour=2")).chance("hero-killed").yes, 1.0 / 54.0);
    assert!(!zap(kill).chance("hero-damage").possible());
}

#[test]
fn elementals_suffer_their_opposites() {
    let ice = zap("wand=icebolt&mob=fire-elemental");
    assert_eq!(
        (ice.get("damage").min(), ice.get("damage").max(), ice.get("frost-turns").max()),
        (4, 3 + 43, 0)
    );
    assert_eq!(zap("wand=firebolt&mob=water-elemental&hp=48").get("damage").max(), 7 + 16 + 6);
}

#[test]
fn a_corridor_is_a_board_of_one_row() {
    let board = answer("remixed/lightning/?board=h1&mobs=shaman:9&level=5&hero-hp=8").odds;
    let corridor = zap("wand=lightning&mob=shaman&hp=9&level=5&hero-hp=8&distance=1");
    assert_close(corridor.get("damage").mean(), board.get("damage-b1").mean());
    assert_close(corridor.chance("hero-killed").yes, board.chance("hero-killed").yes);
}

#[test]
fn every_wand_rolls_as_it_is_solved() {
    for wand in &Wand::ALL[..13] {
        let wand = wand.slug();
        assert_sampler_agrees(
            &format!("remixed/zap/?wand={wand}&level=3&mob=skeleton&distance=1&wall=3&zaps=3"),
            5_000,
        );
    }
}

#[test]
fn decisive_inputs_are_asked_for() {
    assert_eq!(answer("remixed/zap/?wand=avalanche&distance=5").unset, ["wall"]);
    assert_eq!(answer("remixed/zap/?wand=magic-missile&mob=statue").unset, ["depth"]);
    assert_eq!(answer("remixed/price/?wand=blink").unset, ["depth"]);
    assert!(refusal("remixed/zap/?wand=amok&distance=4&wall=4").starts_with("wall: "));
}

#[test]
fn the_wall_is_not_asked_for_when_telekinesis_pushes_nothing() {
    // Two squares short of a reach of 4, wherever the wall is.
    let link = "remixed/zap/?wand=telekinesis&level=1&mob=bee-hive";
    assert_eq!(answer(&format!("{link}&wall=9")).odds.get("damage").outcomes, [(2, 1.0)]);
    assert!(answer(link).unset.is_empty());
    assert!(answer("remixed/zap/?wand=telekinesis&distance=4").unset.is_empty());
    assert_eq!(answer("remixed/zap/?wand=telekinesis").unset, ["wall"]);
}

#[test]
fn mobs_are_suggested_by_the_games_names() {
    for (typed, slug) in [("gnoll sha", "shaman"), ("sewer", "crab"), ("evil ey", "eye")] {
        assert_eq!(Mob::OPTIONS.suggest(Game::Remixed, typed)[0].slug, slug);
    }
}

#[test]
fn every_row_of_the_tables_is_sound() {
    let known = |list: &str, words: &str| {
        list.split_terminator(',').all(|item| words.split(' ').any(|word| word == item))
    };
    assert_eq!(Mob::all().count(), 84);
    for mob in Mob::all() {
        assert!(mob.hp(1) > 0 && mob.armour(1) >= 0, "{}", mob.slug());
        assert!(
            known(mob.traits(), "flying immovable boss")
                && known(mob.resistances(), "poison lightning disintegration")
        );
        assert!(known(mob.immunities(), "amok burning firebolt frost poison roots stun"));
        assert!(answer(&format!("remixed/zap/?wand=amok&mob={}", mob.name())).verdict.contains(&mob.name()));
    }
    assert_eq!(Wand::total_weight(), 113);
    for wand in Wand::ALL {
        assert!(answer(&format!("remixed/wands/{}/", wand.slug())).verdict.ends_with('.'));
        assert_eq!(wand.weight() == 0, !wand.origin().is_empty());
    }
}
