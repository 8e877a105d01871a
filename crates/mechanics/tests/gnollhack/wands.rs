//! Charges, recharging, prices, generation and identification.

use super::{answer, chance, decision, items, refusal, verdict, warnings};
use crate::support::{assert_close, assert_sampler_agrees, named};
use zapwise_mechanics::Game;
use zapwise_mechanics::param::Choose;
use zapwise_mechanics::rules::gnollhack::Wand;

fn share(link: &str, measure: &str, name: &str) -> f64 {
    named(&format!("gnollhack/{link}"), measure, name)
}

fn prices(query: &str) -> Vec<(i32, f64)> {
    answer(&format!("price/?{query}")).odds.get("price").outcomes.clone()
}

#[test]
fn every_wand_has_a_page_that_says_what_it_is_for() {
    let wands = Wand::all(Game::GnollHack);
    assert_eq!(wands.len(), 33);
    assert_eq!(wands.iter().map(|wand| wand.facts().per_thousand).sum::<i32>(), 1_000);
    for wand in wands {
        let page = answer(&format!("wands/{}/", wand.choice().slug));
        assert!(!page.verdict.is_empty() && !items(&page, "Use it for").is_empty(), "{wand:?}");
    }
}

#[test]
fn a_recharge_explodes_by_the_cube_of_those_before() {
    assert_close(chance("recharge/?wand=fire&recharged=3", "exploded"), 27.0 / 343.0);
    assert_eq!(chance("recharge/?wand=wishing&recharged=1", "exploded"), 1.0);
    assert_eq!(chance("recharge/?wand=wishing&charges=3", "exploded"), 1.0);
    assert_eq!(
        answer("recharge/?wand=wishing&scroll=blessed&charges=-1").odds.get("charges").outcomes,
        [(3, 1.0)]
    );
    assert_eq!(decision("recharge/?wand=wishing&recharged=1"), "Do not risk it");
}

#[test]
fn an_exploding_wand_can_kill() {
    // Its fourth charge makes 5d12.
    let link = "recharge/?wand=wishing&charges=3&difficulty=expert";
    assert_close(chance(&format!("{link}&hero-hp=60"), "hero-killed"), 12_f64.powi(-5));
    assert!(warnings(link).contains("at 60 hit points"));
    assert!(warnings(&format!("{link}&hero=improved-magic-missile-resistance")).contains("at 15 hit points"));
}

#[test]
fn a_cursed_scroll_empties_all_but_a_blessed_wand() {
    let left = |status| {
        answer(&format!("recharge/?wand=cold&charges=5&scroll=cursed&wand-status={status}"))
            .odds
            .get("charges")
            .max()
    };
    assert_eq!(["cursed", "uncursed", "blessed"].map(left), [0, 0, 5]);
}

#[test]
fn prices_round_halves_up() {
    assert_eq!(prices("wand=fire&cha=10"), [(233, 0.75), (311, 0.25)]);
    assert_eq!(prices("wand=fire&deal=sell"), [(66, 0.25), (88, 0.75)]);
    // (4 × 175 + 100) / 2, and a third more for anger.
    assert_eq!(prices("wand=fire&cha=19&quality=elite&identified=true&angry=true"), [(534, 1.0)]);
    assert_eq!(prices("wand=death&charges=-1&deal=sell"), [(0, 1.0)]);
    assert_eq!(answer("price/?wand=fire").unset, ["cha"]);
}

#[test]
fn deadly_wands_are_kept_off_the_floor() {
    assert_eq!(share("generate/?depth=20", "wand", "death"), 0.0);
    assert_close(share("generate/?depth=20", "wand", "fire"), 0.04 + 0.015);
    for lifted in ["place=container", "hero=reflection", "luck=-5", "hero=death-resistance"] {
        assert_close(share(&format!("generate/?depth=20&{lifted}"), "wand", "death"), 0.01);
    }
    // In the Mines, only what was a deadly wand is of fire.
    assert_close(share("generate/?depth=20&place=mines", "wand", "fire"), 0.015);
    assert_eq!(answer("generate/").unset, ["depth"]);
}

#[test]
fn a_price_and_an_engraving_narrow_a_wand() {
    // Sleep and death both stop the bugs, 45 to 10.
    assert_close(share("identify/?engraving=bugs-stop&depth=30", "wand", "death"), 10.0 / 55.0);
    assert_eq!(decision("identify/?engraving=bugs-stop&price=500&cha=12&depth=30"), "It is death");
    // 200 at Charisma 12 is a wand of 200 without the surcharge, or one of 150 with it.
    let link = "identify/?price=200&cha=12&depth=12&place=container&engraving=vanishes";
    assert_close(
        share(link, "wand", "teleportation"),
        0.75 * 40.0 / (0.75 * (40.0 + 35.0) + 0.25 * (25.0 + 45.0)),
    );
    assert!(refusal("identify/?price=1&cha=12").starts_with("price: no wand fits"));
    assert_eq!(answer("identify/?price=200&depth=5").unset, ["cha"]);
}

#[test]
fn a_wand_that_is_not_made_here_is_not_ruled_out() {
    let link = "identify/?engraving=bugs-stop&depth=3";
    assert!(verdict(link).contains("if it was made here"));
    assert!(warnings(link).contains("may also be death"));
    assert_eq!(decision("identify/?engraving=flames&depth=3"), "It is fire");
}

#[test]
fn the_sampler_agrees() {
    for link in [
        "charges/?wand=digging",
        "recharge/?wand=cold&recharged=5&charges=3&difficulty=adept&hero-hp=30",
        "recharge/?wand=wishing&charges=2",
        "price/?wand=sleep&cha=7",
        "generate/?depth=30",
    ] {
        assert_sampler_agrees(&format!("gnollhack/{link}"), 20_000);
    }
}
