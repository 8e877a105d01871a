//! Zapping yourself, as a player meets it.

#[path = "../support/mod.rs"]
mod support;

use support::{answer, assert_close, assert_sampler_agrees, snapshot, verdict};
use zapwise_mechanics::answer::FigureValue;

#[test]
fn system_shock_follows_constitution() {
    let odds = answer("nethack-3.4.3/zap-self/?wand=polymorph&con=14&hero-hp=21&xl=10").odds;
    assert_close(odds.chance("system-shock").yes, 5.0 / 20.0);
    assert_close(odds.chance("hero-killed").yes, 5.0 / 20.0 * 10.0 / 30.0);
}

#[test]
fn an_unknown_hero_may_be_frail_and_sickly_at_once() {
    let answer = answer("nethack-3.6.7/zap-self/?wand=polymorph");
    assert_eq!(answer.unset, ["con", "hero-hp", "xl"]);
    let FigureValue::Chance(dies) = answer.headline.figures[0].value else { panic!("no chance of death") };
    // At Constitution 7 the shock comes 12 times in 20, and 21 rolls of its d30 take 10 hit points.
    // Otherwise a level 1 hero is renewed, or draws one of 4 Kops, and loses a level 2 times in 5.
    let renewed = 0.2 + 0.8 * 4.0 / 273.0;
    assert_close(dies.high.yes, 0.6 * 0.7 + 0.4 * renewed * 0.4);
}

#[test]
fn hit_points_are_asked_for_only_where_they_matter() {
    assert_eq!(answer("nethack-3.4.3/zap-self/?wand=fire").unset, ["hero-hp", "pack"]);
    for query in [
        "wand=lightning&hero=shock-resistance",
        "wand=fire&hero-hp=40&pack=empty",
        "wand=death",
        "wand=sleep",
    ] {
        assert!(answer(&format!("nethack-3.4.3/zap-self/?{query}")).unset.is_empty(), "{query}");
    }
}

#[test]
fn magic_resistance_is_no_help_against_your_own_death_ray() {
    assert!(verdict("nethack-5.0.0/zap-self/?wand=death&hero=mr,reflection").contains("always kills you"));
}

#[test]
fn resisting_fire_does_not_save_the_pack() {
    let answer = answer("nethack-3.6.7/zap-self/?wand=fire&hero=fire-resistance");
    assert!(answer.hazards[0].to_string().contains("each potion 33%"));
}

#[test]
fn rolls_agree_with_the_odds() {
    assert_sampler_agrees("nethack-3.4.3/zap-self/?wand=polymorph&con=12&hero-hp=8&xl=2", 20_000);
    assert_sampler_agrees("nethack-5.0.0/zap-self/?wand=lightning&hero-hp=45", 20_000);
}

#[test]
fn whole_answers() {
    insta::assert_snapshot!(
        "polymorph",
        snapshot("nethack-3.6.7/zap-self/?wand=polymorph&hero-hp=24&con=14&xl=4")
    );
    insta::assert_snapshot!("lightning", snapshot("nethack-3.4.3/zap-self/?wand=lightning"));
    insta::assert_snapshot!("speed", snapshot("nethack-5.0.0/zap-self/?wand=speed-monster"));
}
