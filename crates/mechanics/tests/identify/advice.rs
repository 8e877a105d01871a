//! The next step: telling, but safe first.

use crate::support::answer;
use crate::support::reading::{rows, titles};
use strum::VariantArray;
use zapwise_mechanics::answer::markup;
use zapwise_mechanics::rules::nethack::identify::{Clue, Test};
use zapwise_mechanics::rules::nethack::{Look, Version, Wand};

const TESTS: &str = "What to try next";

#[test]
fn the_best_next_test_comes_first_with_its_risk() {
    let answer = answer("nethack-3.4.3/identify/?oak=offered:250");
    let first = rows(&answer, TESTS)[0];
    assert_eq!(markup::plain(&answer.headline.decision), "Engrave with it");
    assert!(first.best && markup::plain(&first.detail).contains("50% uses up a wish"), "{first:?}");
    assert_eq!(first.figure.as_ref().unwrap().value.to_string(), "100%");
    assert_eq!(answer.wands[0].step.detail, "That settles it. Have a wish ready.");
    assert_eq!(answer.wands[0].call_name.as_deref(), Some("oak: death/wish"));
    let last = rows(&answer, TESTS).pop().unwrap();
    assert!(markup::plain(&last.detail).contains("50% is a death ray"), "{last:?}");
}

#[test]
fn an_untested_wand_is_engraved_with_before_it_is_zapped() {
    for version in Version::VARIANTS {
        for clues in ["seen", "asks-direction", "from:soldier", "offered:75", "quoted:200", "quoted:175"] {
            let answer = answer(&format!("nethack-{version}/identify/?oak={clues}&charisma=11"));
            let titles = titles(&answer, TESTS);
            let place = |start| titles.iter().position(|title| title.starts_with(start)).unwrap();
            assert!(place("Engrave") < place("Zap"), "{version} {clues}: {titles:?}");
        }
        let untested = answer(&format!("nethack-{version}/identify/?oak=seen"));
        assert_eq!(untested.wands[0].step.test, Some(Test::Engrave));
    }
}

#[test]
fn a_wand_that_may_be_a_ray_is_never_zapped_downward() {
    let zaps_down = |query: &str| {
        titles(&answer(&format!("nethack-3.6.7/identify/?{query}")), TESTS)
            .iter()
            .any(|title| title.contains("down"))
    };
    // 100 is light or nothing at Charisma 11, but may be magic missile at 18.
    for query in
        ["oak=seen", "oak=offered:250", "oak=engrave:bugs-stop", "oak=from:soldier", "oak=quoted:100"]
    {
        assert!(!zaps_down(query), "{query}");
    }
    assert!(zaps_down("oak=engrave:silent"));
}

#[test]
fn sleep_or_death_is_not_tried_where_the_ray_can_come_back() {
    let answer = answer("nethack-3.6.7/identify/?oak=engrave:bugs-stop");
    assert_eq!(answer.wands[0].step.test, Some(Test::Offer));
    assert_eq!(titles(&answer, TESTS).last().unwrap(), "Zap a weak monster");
    assert!(markup::plain(&answer.hazards[0]).contains("may be death (9%)"));
}

#[test]
fn a_price_without_charisma_asks_for_it_first() {
    assert_eq!(answer("nethack-3.6.7/identify/?oak=quoted:150").wands[0].step.title, "Give your Charisma");
}

#[test]
fn every_wand_has_a_row_and_a_known_one_needs_no_test() {
    let two = answer("nethack-3.4.3/identify/?oak=engrave:bugs-stop,is:sleep&tin=engrave:bugs-stop");
    let tin = &two.wands[1];
    assert_eq!((tin.guesses.len(), &*tin.guesses[0].name, tin.charges.clone()), (1, "death", 3..=7));
    for wand in Wand::all(Version::V500) {
        let known = answer(&format!("nethack-5.0.0/identify/?oak=is:{}", wand.slug()));
        let row = &known.wands[0];
        assert!(
            row.step.test.is_none() && row.call_name.is_none() && rows(&known, TESTS).is_empty(),
            "{wand}"
        );
    }
    assert_eq!(
        answer("nethack-3.6.7/identify/?oak=is:fire,empty-after:5").wands[0].step.title,
        "It is empty"
    );
}

#[test]
fn a_junk_scroll_tells_apart_the_wands_that_erase_writing() {
    for version in Version::VARIANTS {
        let oak = |clues: &str| {
            answer(&format!("nethack-{version}/identify/?oak=letter:f,engrave:vanishes{clues}"))
                .wands
                .remove(0)
        };
        assert_eq!((oak("").step.test, &*oak("").step.detail), (Some(Test::ZapScroll), "That settles it."));
        for (sight, wand) in
            [("vanishes", "teleportation"), ("blanks", "cancellation"), ("nothing", "make invisible")]
        {
            let guesses = oak(&format!(",zap:scroll:{sight}")).guesses;
            assert_eq!((guesses.len(), &*guesses[0].name), (1, wand));
        }
    }
}

#[test]
fn a_box_or_a_corpse_names_a_silent_wand() {
    for (clue, wand) in [
        ("box:locks", "locking"),
        ("locked-box:unlocks", "opening"),
        ("locked-chest:probed", "probing"),
        ("corpse:revives", "undead turning"),
    ] {
        let row = answer(&format!("nethack-3.6.7/identify/?oak=engrave:silent,zap:{clue}")).wands.remove(0);
        assert_eq!((row.guesses.len(), &*row.guesses[0].name), (1, wand));
    }
}

#[test]
fn no_next_step_lets_a_ray_loose() {
    for clues in
        ["letter:f,engrave:bugs-stop,offered:250", "letter:f,engrave:silent:blind", "monster:attacked"]
    {
        let step = answer(&format!("nethack-3.6.7/identify/?oak={clues}")).wands.remove(0).step;
        let stops_rays = [Test::Offer, Test::Engrave, Test::ZapDoor, Test::ZapLockedDoor];
        assert!(step.test.is_none_or(|test| stops_rays.contains(&test)), "{clues}: {step:?}");
    }
}

#[test]
fn a_wand_in_a_shop_is_priced_and_bought_before_it_is_used() {
    let step = |clues: &str| {
        answer(&format!("nethack-3.6.7/identify/?oak=in-shop{clues}&charisma=11")).wands.remove(0).step
    };
    assert_eq!(step("").test, Some(Test::Quote));
    assert_eq!(step(",quoted:500").title, "Buy it, then engrave");
    assert_eq!(step(",quoted:175").title, "Worth buying");
    assert_eq!(step(",quoted:100").title, "It can wait");
}

#[test]
fn a_zap_is_one_use_more_than_the_clues_count() {
    let mut notebook = crate::notebook(Version::V367, "oak=engrave:ice-cubes&tin=empty-after:4,letter:f");
    for id in [Look::Oak, Look::Oak, Look::Tin] {
        notebook.spend(id.into());
    }
    notebook.note(Look::Oak.into(), Clue::Letter('f'));
    assert_eq!(notebook.link().query(), "oak=engrave:ice-cubes,worked:3,letter:f&tin=empty-after:4");
    // Cold is made with 4 to 8 charges.
    assert_eq!(answer(&notebook.link().to_string()).wands[0].charges, 1..=5);
}
