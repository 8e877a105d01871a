//! The other wands, and the reference pages.

use crate::support::reading::rows;
use crate::support::{answer, assert_close, assert_sampler_agrees, plausible, refusal, verdict};
use zapwise_mechanics::answer::markup;
use zapwise_mechanics::odds::Odds;
use zapwise_mechanics::param::{Choose, One, suggest};
use zapwise_mechanics::rules::remixed::{Species, Wand, treasure};
use zapwise_mechanics::text::format::count;
use zapwise_mechanics::{Game, Link};

fn zap(query: &str) -> Odds {
    answer(&format!("remixed/zap/?{query}")).odds
}

#[test]
fn poison_takes_a_third_of_the_turns_left_and_one() {
    // With 5 down to 1 turns left: 2 + 2 + 2 + 1 + 1. By its place among the hero and the poison,
    // a mob may miss the first, take 1 more, or both.
    let outcomes = zap("wand=poison&mob=brute").get("final-damage").outcomes.clone();
    let sixths: Vec<(i32, f64)> =
        outcomes.iter().map(|&(damage, chance)| (damage, (chance * 6.0).round())).collect();
    assert_eq!(sixths, [(6, 1.0), (7, 2.0), (8, 2.0), (9, 1.0)]);
    assert_close(zap("wand=poison").chance("final-killed").yes, 0.5);
    assert!(zap("wand=poison&mob=zombie").find("final-damage").is_none());
}

#[test]
fn burning_goes_out_sooner_on_the_badly_hurt() {
    // Of 5 hit points, a bolt of 1 to 7 and catching fire leave 3, 2 or 1, each 1 time in 7. A turn
    // deals 1 to 4, and the fire then goes out with a chance of the points lost in 15.
    let (at_one, stays) = (1.0, |left: f64| 1.0 - (5.0 - left) / 15.0);
    let at_two = 0.75 + 0.25 * stays(1.0) * at_one;
    let at_three = 0.5 + 0.25 * stays(2.0) * at_two + 0.25 * stays(1.0) * at_one;
    let dies = zap("wand=firebolt&mob=spider-mind&depth=1").chance("final-killed").yes;
    assert_close(dies, (4.0 + at_one + at_two + at_three) / 7.0);
    // At depth 6 a turn deals at least 4.
    assert!(zap("wand=firebolt&hp=5&depth=6").chance("final-killed").certain());
}

#[test]
fn a_mob_that_stays_in_the_flames_is_relit() {
    // Counted in the game, in 4,000 trials each.
    for (query, counted) in [
        ("level=1&mob=golem&depth=19&zaps=2", 0.339),
        ("level=2&mob=brute&depth=12", 0.508),
        ("mob=water-elemental&depth=8&level=2", 0.476),
    ] {
        let chance = zap(&format!("wand=firebolt&{query}")).chance("final-killed-in-flames").yes;
        assert!((chance - counted).abs() < 0.02 && plausible(counted, 4_000.0, chance), "{query}: {chance}");
    }
}

#[test]
fn a_wounded_mob_catches_fire_by_its_full_hit_points() {
    // Of DM-300's 200 hit points, catching fire takes 1 to 25.
    let odds = zap("wand=firebolt&mob=dm300&hp=20&depth=15");
    assert!((0.3..0.36).contains(&odds.chance("killed").yes));
    assert!((0.95..0.97).contains(&odds.chance("final-killed").yes));
}

#[test]
fn a_skeleton_that_burns_to_death_beside_you_is_counted() {
    // Every blast kills a hero of 3 hit points.
    let link = "remixed/zap/?wand=firebolt&mob=skeleton&depth=8&distance=1&hero-hp=3";
    let answer = answer(link);
    assert!(!answer.odds.chance("hero-killed").possible());
    assert_close(
        answer.odds.chance("final-hero-killed").yes,
        answer.odds.chance("final-killed-in-flames").yes,
    );
    assert_eq!(markup::plain(&answer.headline.decision), "Don't zap from here");
}

#[test]
fn on_expert_half_of_all_skeletons_hit_harder() {
    // A level 2 skeleton adds 2 two times in 9, to a blow that is 8 one time in 18.
    let kill = "wand=shadowbolt&mob=skeleton&hp=4&hero-hp=10&distance=1";
    assert!(!zap(kill).chance("hero-killed").possible());
    assert_close(zap(&format!("{kill}&expert=true")).chance("hero-killed").yes, 0.5 * 2.0 / 9.0 / 18.0);
}

#[test]
fn a_gnoll_zombie_rises_unless_it_burns() {
    assert_close(zap("wand=shadowbolt&mob=zombie-gnoll&hp=4").chance("stays-dead").yes, 0.66);
    // With 2 hit points it survives a bolt of 1, one time in 7, and then catches fire.
    assert_close(
        zap("wand=firebolt&mob=zombie-gnoll&hp=2").chance("stays-dead").yes,
        6.0 / 7.0 * 0.66 + 1.0 / 7.0,
    );
    assert!(verdict("remixed/zap/?wand=shadowbolt&mob=zombie-gnoll&hp=4").contains("for good 66%"));
}

#[test]
fn cursed_rings_weaken_every_wand() {
    for (ring, ends) in [(-1, (5, 8)), (-2, (4, 7)), (-3, (4, 6)), (-4, (3, 5))] {
        let odds = zap(&format!("wand=lightning&mob=brute&ring-of-power={ring}"));
        assert_eq!((odds.get("damage").min(), odds.get("damage").max()), ends);
        for wand in Wand::ALL {
            let link = format!("remixed/zap/?wand={}&mob=brute&distance=1&ring-of-power={ring}", wand.slug());
            assert!(answer(&link).odds.measures.iter().all(|measure| measure.min() >= 0), "{link}");
        }
    }
    assert!(verdict("remixed/charges/?wand=amok&class=mage&ring-of-power=-1").contains("stops recharging"));
}

#[test]
fn flock_and_regrowth_can_be_zapped() {
    assert_eq!(zap("wand=flock&distance=6").get("sheep").outcomes, [(2, 1.0)]);
    assert_eq!(zap("wand=flock&level=5&distance=3").get("sheep").outcomes, [(2, 1.0)]);
    assert!(verdict("remixed/zap/?wand=regrowth").contains("spreads grass"));
}

#[test]
fn the_depth_is_not_asked_for_by_a_wand_that_does_no_damage() {
    let link = "remixed/zap/?wand=slowness&mob=mimic";
    assert!(answer(link).unset.is_empty());
    assert_eq!(verdict(link), "A +0 wand of slowness slows a mimic for 3.33 turns.");
}

#[test]
fn choosing_a_mob_brings_its_depth_but_a_link_does_not() {
    let edited = |query: &str, mob: &str| {
        let mut link = Link::parse(&format!("remixed/zap/?wand=firebolt&{query}")).unwrap();
        link.edit("mob", mob);
        link.get("depth")
    };
    assert_eq!(edited("", "golem").as_deref(), Some("19"));
    assert_eq!(edited("depth=4", "Gnoll Brute").as_deref(), Some("13"));
    assert_eq!(edited("depth=12", "brute").as_deref(), Some("12"));
    assert_eq!(edited("", "mimic"), None);
    assert_eq!(zap("wand=firebolt&mob=golem"), zap("wand=firebolt&mob=golem&depth=1"));
}

#[test]
fn links_in_answers_keep_the_character() {
    let character = "level=3&hero-hp=14&depth=7&ring-of-power=2";
    let follow = |page: &str, action: usize| {
        let link = Link::parse(&format!("remixed/{page}{character}")).unwrap();
        link.follow(&answer(&link.to_string()).headline.actions[action].target)
    };
    assert_eq!(follow("wands/firebolt/?", 0), format!("remixed/zap/?wand=firebolt&{character}"));
    assert_eq!(
        follow("mobs/golem/?", 0),
        "remixed/zap/?wand=magic-missile&level=3&mob=golem&hero-hp=14&depth=7&ring-of-power=2"
    );
    assert_eq!(
        follow("zap/?wand=lightning&mob=golem&hp=50&", 1),
        format!("remixed/lightning/?board=....-h.1-.&mobs=golem:50&{character}")
    );
}

#[test]
fn the_messages_of_several_zaps_are_labelled_as_the_first_ones() {
    let answer = answer("remixed/zap/?wand=shadowbolt&zaps=2");
    assert_eq!(answer.opening.as_deref(), Some("the first zap"));
    // Two bolts of 4 kill a rat, though the first never does.
    assert_eq!(answer.scene.unwrap().creatures[1].fate.as_ref().unwrap().value.to_string(), "100%");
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
    for wand in Wand::ALL {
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
        assert_eq!(suggest(&One(<&Species as Choose>::all).choices(Game::Remixed), typed)[0].slug, slug);
    }
}

#[test]
fn every_row_of_the_tables_is_sound() {
    assert_eq!(Species::all().len(), 84);
    for mob in Species::all() {
        assert!(mob.hp(1) > 0 && mob.armour(1) >= 0, "{}", mob.slug);
        assert!(verdict(&format!("remixed/zap/?wand=amok&mob={}", mob.name)).contains(mob.name));
        assert!(verdict(&format!("remixed/mobs/{}/?depth=1", mob.slug)).contains(&count(mob.hp(1))));
    }
    assert_eq!(treasure::total_weight(), 113);
    for wand in Wand::ALL {
        let page = answer(&format!("remixed/wands/{}/", wand.slug()));
        assert!(markup::plain(&page.verdict).ends_with('.'));
        let sources = format!("{:?}", page.sections.last().unwrap());
        assert_eq!(wand.share().possible(), sources.contains("Treasure"), "{wand:?}");
    }
}

#[test]
fn wands_are_compared_where_the_mob_is_met() {
    let details = |query: &str| -> Vec<_> {
        let answer = answer(&format!("remixed/zap/?wand=firebolt&level=3&mob=dm300{query}"));
        rows(&answer, "Wands compared").iter().map(|row| row.detail.clone()).collect()
    };
    assert_eq!(details(""), details("&depth=15"));
    assert_ne!(details(""), details("&depth=1"));
}
