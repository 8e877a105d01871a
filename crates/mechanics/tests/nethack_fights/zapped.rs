//! A monster zaps the hero.

use crate::reading::{decision, figure};
use crate::support::{answer, assert_close, json, verdict};

#[test]
fn a_reflected_ray_that_cannot_get_back_runs_out() {
    // Six squares there, 2 for the hit and six back are more than its 13.
    let link = "nethack-3.6.7/zapped/?wand=death&distance=6&hero=reflection";
    assert!(
        verdict(link).ends_with("The ray runs out before it gets back to the gnome lord."),
        "{}",
        verdict(link)
    );
    assert!(verdict(&link.replace("=6", "=5")).contains("Coming back, it kills the gnome lord"));
}

#[test]
fn the_decision_follows_the_danger() {
    for (query, expected) in [
        ("wand=death", "Get out of line"),
        ("wand=sleep", "Get out of line"),
        ("wand=death&hero=magic-resistance", "You resist it"),
        ("wand=fire&hero=reflection", "You reflect it"),
        ("wand=fire", "Check your HP"),
        ("wand=fire&hero-hp=37&pack=empty", "You can take one"),
        ("wand=striking&hero-ac=-9", "It can't hit you"),
        ("wand=locking", "It won't use it"),
    ] {
        assert_eq!(decision(&answer(&format!("nethack-3.6.7/zapped/?{query}"))), expected, "{query}");
    }
}

#[test]
fn unknown_hit_points_give_a_range_of_deaths() {
    // It hits AC 10 199 times in 200, and 2d6 is 10 or more 1 time in 6.
    let dies = figure(&answer("nethack-3.6.7/zapped/?wand=magic-missile"), "You die").unwrap();
    assert_close(dies.low.yes, 0.0);
    assert_close(dies.high.yes, 0.995 / 6.0);
}

#[test]
fn a_unique_zapper_is_named_as_in_the_game() {
    // Both are G_UNIQ in monst.c, and only Medusa is M2_PNAME.
    for (slug, name) in [("medusa", "Medusa"), ("oracle", "the Oracle"), ("troll", "a troll")] {
        let json = json(&answer(&format!("nethack-3.6.7/zapped/?wand=fire&hero=reflection&monster={slug}")));
        assert!(json["assumptions"].as_array().unwrap().contains(&name.into()), "{}", json["assumptions"]);
    }
}
