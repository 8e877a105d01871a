//! What polymorph makes of piles, monsters and the hero.

use crate::decision;
use crate::support::{all_text, answer, assert_close, assert_sampler_agrees, chance, mean, named, refusal};
use zapwise_mechanics::{Link, ask_at_once};

const HORNS: &str = "nethack-3.6.7/polypile/?item=unicorn-horn&want=magic-marker";

/// 15 tools in 1,000 are markers and 152 are magic. There are three draws for a magic one.
const MARKER: f64 = 0.95 * 0.875 * 0.015 * (1.0 + 0.848 + 0.848 * 0.848);

#[test]
fn a_horn_becomes_a_marker_in_up_to_three_draws() {
    assert_close(chance(HORNS, "got"), MARKER);
    assert_close(named(HORNS, "becomes", "magic-marker"), MARKER);
}

#[test]
fn a_revived_horn_is_mundane_junk() {
    // Only a third draw, after two magic ones, can be a marker.
    let link = format!("{HORNS}&revived=true");
    assert_close(chance(&link, "got"), 0.95 * 0.875 * 0.152 * 0.152 * 0.015);
    assert_eq!(decision(&link), "Use magic junk");
}

#[test]
fn two_items_to_a_square_raise_no_golem_and_are_exact() {
    let link = format!("{HORNS}&items=6&spread=3");
    assert!(!answer(&link).odds.is_estimate());
    assert_close(chance(&link, "got"), 1.0 - (1.0 - MARKER).powi(6));
    assert_close(mean(&link, "lost"), 6.0 * 0.95 / 8.0);
    assert_close(named(&link, "golem", "none"), 1.0);
    assert_sampler_agrees(&format!("{link}&zaps=3"), 20_000);
}

#[test]
fn a_fourth_square_is_sometimes_out_of_reach() {
    // Only a range of 6, after three squares that did not resist, falls short.
    let link = format!("{HORNS}&piles=4");
    assert!(!answer(&link).odds.is_estimate());
    assert_close(mean(&link, "wanted"), MARKER * (4.0 - 0.95_f64.powi(3) / 8.0));
}

#[test]
fn a_big_pile_is_estimated_by_a_worker_and_should_be_spread() {
    let link = format!("{HORNS}&items=12&zaps=3");
    assert!(ask_at_once(HORNS).is_some() && ask_at_once(&link).is_none());
    let answer = answer(&link);
    assert!(answer.odds.get("got").trials > 0);
    assert_eq!(decision(&link), "Use 3 squares");
    let spread = Link::parse(&link).unwrap().follow(&answer.headline.actions[0].target);
    assert_eq!(decision(&spread), "Zap it as it is");
}

#[test]
fn other_junk_adds_its_own_chances() {
    let link = format!("{HORNS}&also=magic-whistle:2,ring&spread=2");
    assert_close(mean(&link, "wanted"), 3.0 * MARKER);
}

#[test]
fn what_cannot_be_made_is_named() {
    for (want, reason) in
        [("magic-lamp", "Polymorph never makes magic lamp"), ("speed-boots", "stays in its class")]
    {
        let link = format!("nethack-3.4.3/polypile/?item=pick-axe&want={want}");
        assert_eq!(decision(&link), "Save the charge");
        assert!(all_text(&link).contains(reason), "{link}");
    }
}

#[test]
fn worm_teeth_have_no_material_and_so_raise_a_flesh_golem() {
    let link = "nethack-3.6.7/polypile/?item=worm-tooth&stack=20";
    assert!(named(link, "golem", "flesh-golem") > 0.0);
    assert_eq!(named(link, "golem", "straw-golem"), 0.0);
}

#[test]
fn an_amulet_of_unchanging_always_resists_only_in_500() {
    let kept = |version| {
        named(
            &format!("nethack-{version}/polypile/?item=amulet-of-unchanging"),
            "becomes",
            "amulet-of-unchanging",
        )
    };
    assert!(kept("3.6.7") < 0.2);
    assert_close(kept("5.0.0"), 1.0);
}

#[test]
fn a_wanted_gem_asks_for_the_depth() {
    let link = "nethack-3.6.7/polypile/?item=gem&want=dilithium-crystal";
    assert_eq!(answer(link).unset, ["depth"]);
    assert_eq!(chance(link, "got"), 0.0);
    assert!(chance(&format!("{link}&depth=27"), "got") > 0.0);
}

#[test]
fn bad_input_is_named() {
    for (query, start) in [
        ("polypile/?item=unicorn-hron", "item: no \"unicorn-hron\""),
        ("polypile/?item=ring&want=marker-pen", "want: no \"marker-pen\""),
        ("polypile/?item=ring&piles=8", "piles: \"8\" is out of range"),
        ("polypile/?item=ring&items=100&piles=7&zaps=30", "zaps: 700 stacks times 30 zaps"),
        ("polymorph/?monster=chameleon", "monster: a chameleon"),
        ("polymorph-self/?race=troll", "race: no \"troll\""),
    ] {
        let refusal = refusal(&format!("nethack-3.6.7/{query}"));
        assert!(refusal.starts_with(start), "{refusal}");
    }
}

#[test]
fn a_monster_changes_as_often_as_in_a_fight() {
    for monster in ["jackal", "vampire-lord&level=14", "gray-dragon&level=15", "lich&level=12"] {
        let own = answer(&format!("nethack-3.6.7/polymorph/?monster={monster}")).odds;
        let fight = answer(&format!("nethack-3.6.7/zap/?wand=polymorph&monster={monster}")).odds;
        for measure in ["polymorphed", "killed"] {
            assert_close(own.chance(measure).yes, fight.chance(measure).yes);
        }
    }
}

#[test]
fn a_priest_may_be_made_with_a_cloak_that_stops_the_zap() {
    // `makemon.c:m_initinv` gives a robe 6 times in 7, and else this cloak 1 time in 3. MR is 50.
    let changes = chance("nethack-3.6.7/polymorph/?monster=aligned-priest&level=12", "polymorphed");
    let unless_cloaked = 0.5 * 24.0 / 25.0;
    assert!((changes / unless_cloaked - 20.0 / 21.0).abs() < 0.005, "{changes}");
}

#[test]
fn vlad_becomes_a_wolf_one_change_in_three() {
    let link = "nethack-3.6.7/polymorph/?monster=vlad-the-impaler";
    assert_close(named(link, "form", "wolf"), chance(link, "polymorphed") / 3.0);
}

#[test]
fn the_heros_race_counts_in_both_self_zaps() {
    // Of 273 forms, 9 are orcs. A new self dies at level 1 if it loses a level, 2 times in 5.
    let new_self = 0.2 + 0.8 * 9.0 / 273.0;
    let hero = "con=19&race=orc&xl=1&hero-hp=50";
    let own = format!("nethack-3.6.7/polymorph-self/?{hero}");
    assert_close(named(&own, "form", "new-self"), new_self);
    for link in [own, format!("nethack-3.6.7/zap-self/?wand=polymorph&{hero}")] {
        assert_close(chance(&link, "hero-killed"), 0.4 * new_self);
    }
}

#[test]
fn a_chosen_form_has_no_odds_for_hands_or_suit() {
    let odds = answer("nethack-5.0.0/polymorph-self/?hero=polymorph-control").odds;
    assert_close(odds.get("form").named("chosen").unwrap().yes, 0.8);
    assert!(odds.find("hands").is_none() && odds.find("suit").is_none());
}
