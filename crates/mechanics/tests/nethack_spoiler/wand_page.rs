//! The top of a wand's page: lede, infobox, uses, dangers, tiles and panel.

use super::{assert_says, assert_silent_on, page, unfolded, wand_pages};
use crate::support::reading::items_under;
use crate::support::{answer, assert_close};
use zapwise_mechanics::answer::{FigureValue, Icon, Item, Placement, markup};
use zapwise_mechanics::ask_at_once;
use zapwise_mechanics::rules::nethack::Aim;

fn rows(link: &str, title: &str) -> Vec<Item> {
    items_under(&answer(link), title).into_iter().cloned().collect()
}

#[test]
fn every_wand_has_a_lede_an_infobox_uses_and_one_panel() {
    for (_, wand, link) in wand_pages() {
        let answer = answer(&link);
        assert!(markup::plain(&answer.verdict).len() < 75, "{link}: {}", answer.verdict);
        assert!(answer.infobox.is_some() && !rows(&link, "Use it for").is_empty(), "{link}");
        assert_eq!(answer.scene.is_some(), wand.aim() != Aim::None, "{link}");
        assert_eq!(answer.sections.iter().filter(|section| section.placement == Placement::Panel).count(), 1);
        assert!([0, 6].contains(&rows(&link, "On monsters").len()), "{link}");
        assert!(page(&link).matches("Identifies the wand").count() <= 1, "{link}");
        assert!(ask_at_once(&link).is_some(), "{link}");
    }
}

#[test]
fn a_danger_is_red_only_if_it_can_kill_this_character() {
    let zapping_yourself = |query: &str| {
        let dangers = rows(&format!("nethack-3.6.7/wands/fire/?{query}"), "Dangers");
        dangers.into_iter().find(|row| markup::plain(&row.title) == "Zapping yourself")
    };
    // 12d6 makes 35 or more 89.6% of the time.
    let frail = zapping_yourself("hero-hp=35").unwrap();
    assert_eq!(frail.icon, Some(Icon::Deadly));
    assert_eq!(markup::plain(&frail.detail), "does 12d6 damage (at your 35 HP, fatal 90% of the time).");
    assert_eq!(zapping_yourself("hero-hp=80").unwrap().icon, Some(Icon::Warning));
    assert_eq!(zapping_yourself("hero=fire-resistance"), None);
    assert!(
        unfolded("nethack-3.6.7/wands/death/?hero=magic-resistance,reflection")
            .contains("Zapping yourself kills you")
    );
}

#[test]
fn a_tile_has_the_chance_for_one_zap_and_a_range_without_depth_and_level() {
    let tile = |link: &str, name: &str| {
        let tile = rows(link, "On monsters").into_iter().find(|tile| tile.title == name.into()).unwrap();
        let FigureValue::Chance(range) = tile.figure.unwrap().value else { panic!("a tile has a chance") };
        range
    };
    // With MR 0 it never resists, and a ray misses AC 6 one time in 40.
    assert_close(tile("nethack-3.4.3/wands/sleep/?depth=8&xl=7", "Minotaur").low.yes, 0.975);
    assert!(!tile("nethack-3.4.3/wands/death/", "Master lich").high.possible());
    assert!(!tile("nethack-3.4.3/wands/cold/", "Yeti").high.possible());
    assert!(tile("nethack-3.4.3/wands/fire/", "Soldier ant").varies());
    assert_eq!(answer("nethack-3.4.3/wands/fire/").unset, ["depth", "xl"]);
    assert!(answer("nethack-3.4.3/wands/fire/?depth=8&xl=7").unset.is_empty());
}

#[test]
fn the_shop_price_is_for_this_character() {
    // A third more for Charisma 8, and a third again for a surcharge or a Tourist.
    assert_says("nethack-3.6.7/wands/fire/?charisma=8", "In a shop, at your Charisma 8: 233 or 311");
    assert_says("nethack-3.6.7/wands/fire/?charisma=8&role=tourist&xl=3", "Charisma 8: 311 or 415");
    assert_says("nethack-3.6.7/wands/fire/", "In a shop: 88 to 467, by Charisma");
}

#[test]
fn the_panel_ranks_recharging_wresting_and_breaking() {
    let best = |link: &str| {
        let rows = rows(&format!("nethack-{link}"), "This wand is");
        rows.iter().find(|row| row.best).map(|row| row.title.to_string())
    };
    assert_eq!(best("3.6.7/wands/fire/?counts=(1:0)").unwrap(), "Recharge it");
    assert_eq!(best("3.6.7/wands/fire/?counts=(1:3)").unwrap(), "Use it up first");
    assert_eq!(best("3.6.7/wands/fire/?counts=(6:0)").unwrap(), "Wrest it");
    assert_eq!(best("3.6.7/wands/fire/?counts=(3:0)").unwrap(), "Recharge it");
    assert_eq!(best("3.6.7/wands/fire/?counts=(3:0)&hero-hp=10").unwrap(), "Wrest it");
    assert_eq!(best("3.4.3/wands/wishing/?counts=(0:0)").unwrap(), "Recharge it");
    assert_eq!(best("3.4.3/wands/wishing/?counts=(1:0)").unwrap(), "Wrest it");
    assert_eq!(best("3.4.3/wands/wishing/?counts=(1:-1)"), None);
    // One earlier recharge explodes it 1 time in 343.
    assert_says(
        "nethack-3.6.7/wands/fire/?counts=1:0",
        "Recharge it (+6 charges) Blessed scroll: 4 to 8. It explodes 0.3% of the time.",
    );
    assert_says("nethack-3.6.7/wands/fire/?counts=0:3", "Break it (24 damage)");
    assert_says("nethack-5.0.0/wands/wishing/", "Recharge it (+1 charge)");
    assert_silent_on("nethack-3.4.3/wands/fire/", "still blows up");
}

#[test]
fn half_physical_damage_counts_against_a_recharge_that_explodes() {
    let recharging = |hero: &str| {
        let rows = rows(&format!("nethack-3.6.7/wands/fire/?counts=6:0&{hero}"), "This wand is");
        rows.into_iter().find(|row| row.title == "Recharge it".into()).unwrap().detail
    };
    // Halved and rounded up, a blast does 12 if it would have done 23.
    let halved = recharging("hero-hp=12&hero=half-physical-damage");
    assert_eq!(halved, recharging("hero-hp=23"));
    assert_ne!(halved, recharging("hero-hp=12"));
}
