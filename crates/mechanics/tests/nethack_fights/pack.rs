//! What bursts in the hero's pack.

use crate::support::{all_text, answer, assert_close, assert_sampler_agrees, chance, mean, refusal, verdict};
use zapwise_mechanics::answer::FigureValue;

#[test]
fn an_unset_pack_is_a_range_and_is_asked_for() {
    let link = "nethack-3.4.3/zapped/?wand=lightning&distance=3&hero-hp=40";
    let open = answer(link);
    assert_eq!(open.unset, ["pack"]);
    let FigureValue::Chance(dies) = open.headline.figures[1].value else { panic!("no chance of death") };
    // 6d6 alone cannot do 40, and the game kills 10.8% of those with 8 wands.
    assert!(!dies.low.possible() && dies.high.yes > 0.108);
    assert!(verdict(link).contains("depending on your pack"), "{}", verdict(link));
    assert!(answer(&format!("{link}&pack=empty")).unset.is_empty());
}

#[test]
fn a_pack_that_nothing_can_reach_costs_nothing() {
    let open = "nethack-3.6.7/zap/?wand=fire&monster=troll&depth=8&xl=7&hero-hp=30";
    assert!(answer(open).unset.is_empty());
    assert_eq!(answer(open).odds.work, answer(&format!("{open}&pack=potions:20")).odds.work);
    assert!(answer("nethack-3.6.7/zapped/?wand=magic-missile&hero-hp=30").unset.is_empty());
}

#[test]
fn every_tool_counts_it() {
    let hero = "depth=8&xl=7&hero-hp=3&hero=fire-resistance";
    for (tool, measure) in [
        ("zap/?wand=fire&monster=troll&wall=2", "hero-killed"),
        ("zap/?spell=fireball&monster=troll&int=16&dex=10", "hero-killed"),
        ("room/?wand=fire&board=h1&monsters=troll&direction=e", "hero-killed"),
        ("zapped/?wand=fire&distance=2", "hero-killed"),
        ("advise/?wands=fire:1&monster=troll&wall=2", "hero-killed-fire"),
    ] {
        let link = format!("nethack-3.6.7/{tool}&{hero}");
        assert_close(chance(&link, measure), 0.0);
        assert!(answer(&link).unset.iter().any(|name| *name == "pack"), "{link}");
        assert!(chance(&format!("{link}&pack=potions:6"), measure) > 0.05, "{link}");
    }
}

#[test]
fn a_blast_reaches_every_stack_before_5_0_0() {
    let link =
        "nethack-3.4.3/zap/?spell=fireball&monster=troll&hero=fire-resistance&pack=potions:3,scrolls:6";
    assert_close(mean(link, "items-lost"), 9.0 / 3.0);
    assert_close(mean(link, "hero-damage"), 3.5);
    assert_sampler_agrees(
        "nethack-5.0.0/zap/?spell=fireball&monster=troll&hero-hp=50&pack=potions:9,scrolls:4",
        5_000,
    );
}

#[test]
fn what_is_worn_guards_it_in_5_0_0() {
    // 12d6 always reaches two stacks.
    let lost =
        |hero| mean(&format!("nethack-5.0.0/zap-self/?wand=cold&pack=potions:2&hero={hero}"), "items-lost");
    assert_close(lost("cold-resistance"), 2.0 / 3.0);
    assert_close(lost("dwarvish-cloak"), 0.1 * 2.0 / 3.0);
    assert_close(lost("worn-cold-resistance,dwarvish-cloak"), 0.01 * 2.0 / 3.0);
    assert!(
        all_text("nethack-5.0.0/zap-self/?wand=cold&hero=cold-resistance").contains("a worn one also guards")
    );
}

#[test]
fn a_pack_is_tidied_and_holds_52() {
    let link = "nethack-3.4.3/zapped/?wand=fire&pack=";
    assert!(answer(&format!("{link}wand:2,empty,potions,wands:3")).link.ends_with("pack=potions:1,wands:5"));
    assert!(refusal(&format!("{link}potions:40,wands:13")).contains("52 stacks at most"));
}

#[test]
fn what_is_not_counted_is_named_where_it_applies() {
    let says = |link: &str, words: &str| all_text(&format!("nethack-{link}")).contains(words);
    assert!(says("5.0.0/zapped/?wand=lightning&pack=rings:1", "explode an enchanted ring"));
    assert!(!says("3.6.7/zapped/?wand=lightning&pack=rings:1", "explode an enchanted ring"));
    assert!(says("3.6.7/zapped/?wand=fire&pack=potions:1", "vapours"));
    assert!(!says("3.6.7/zapped/?wand=fire&pack=scrolls:1", "vapours"));
}
