//! One try to get away, in what the measured cases leave untried.

use crate::reading::{GAMES, caution, decision, figure, rows};
use crate::support::{answer, assert_close, chance, mean, refusal};
use zapwise_mechanics::answer::markup::plain;

/// Eight letters, each smudged 1 time in 25 and then wrong 46 times in 47.
const DUST_IS_LEGIBLE: f64 = 0.726_521_720_163_182;

#[test]
fn stairs_drop_a_rock_that_a_helmet_and_half_damage_soften() {
    let rock = |game: &str, hero: &str| {
        mean(&format!("{game}/escape/?action=dig&monster=newt&on=stairs&hero={hero}"), "hero-damage")
    };
    assert_close(rock(GAMES[0], "half-physical-damage"), 3.5);
    assert_close(rock(GAMES[1], "half-physical-damage"), 2.0);
    assert_close(rock(GAMES[2], "hard-helmet"), 1.5);
}

#[test]
fn only_a_neighbour_follows_you_down_and_the_held_do_not_fall() {
    let escapes = |query: &str| chance(&format!("nethack-3.6.7/escape/?action=dig&{query}"), "escaped");
    assert_close(escapes("monster=troll&distance=2"), 1.0);
    assert_close(escapes("monster=wizard-of-yendor&distance=2"), 1.0);
    assert_close(escapes("monster=owlbear&hero=held"), 0.0);
    assert_close(escapes("monster=owlbear&hero=flying"), 0.0);
    assert_close(escapes("monster=owlbear&water=3&wand-status=cursed"), 0.99 / 4.0);
}

#[test]
fn a_beam_must_reach_and_works_where_you_cannot_teleport() {
    let escapes =
        |query: &str| chance(&format!("nethack-3.6.7/escape/?monster=troll&place=castle&{query}"), "escaped");
    assert_close(escapes("action=teleport-monster&distance=10"), 4.0 / 8.0 * 390.0 / 399.0);
    assert_close(escapes("action=teleport-self"), 0.0);
    assert_close(escapes("action=teleport-self&hero=stunned"), 1.0 / 8.0 * 391.0 / 399.0);
}

#[test]
fn an_empty_wand_writes_in_the_dust_only_in_the_first_version() {
    let link =
        |game: &str, more: &str| format!("{game}/escape/?action=elbereth&monster=troll&wand=fire&{more}");
    assert_close(chance(&link(GAMES[0], "charges=0"), "legible"), DUST_IS_LEGIBLE * 120.0 / 121.0);
    assert_close(chance(&link(GAMES[0], "charges=-1"), "legible"), DUST_IS_LEGIBLE);
    assert_close(chance(&link(GAMES[0], "charges=0&hero=levitating"), "turns"), 1.0 / 121.0);
    assert_close(chance(&link(GAMES[1], "charges=0"), "legible"), 0.0);
    assert_close(chance(&link(GAMES[1], "charges=0"), "turns"), 1.0);
}

#[test]
fn a_hug_keeps_your_finger_from_the_floor_only_in_the_last_version() {
    let turns = |game: &str, monster: &str| {
        chance(&format!("{game}/escape/?action=elbereth&monster={monster}&hero=held"), "turns")
    };
    assert_close(turns(GAMES[1], "owlbear"), 1.0);
    assert_close(turns(GAMES[2], "owlbear"), 0.0);
    assert_close(turns(GAMES[2], "lichen"), 1.0);
}

#[test]
fn a_level_that_was_not_given_is_asked_for() {
    let unsure = answer("nethack-3.6.7/escape/?action=dig&monster=minotaur");
    assert_eq!(
        (decision(&unsure).as_str(), &unsure.unset[..]),
        ("Where are you?", &["place".to_owned()][..])
    );
    assert_eq!(figure(&unsure, "You get away").unwrap().whole(), "0% to 100%");
    assert_eq!(
        decision(&answer("nethack-3.6.7/escape/?action=dig&monster=minotaur&place=ordinary")),
        "Dig down"
    );
    assert!(answer("nethack-3.6.7/escape/?action=elbereth&monster=troll&depth=12").unset.is_empty());
    assert!(answer("nethack-3.4.3/escape/?action=elbereth&monster=troll").unset.is_empty());
}

#[test]
fn what_makes_a_way_useless_leads_the_answer() {
    let lich = answer("nethack-3.6.7/escape/?action=teleport-self&monster=arch-lich&place=gehennom");
    assert_eq!(decision(&lich), "It comes back");
    let castle = answer("nethack-3.6.7/escape/?action=dig&monster=minotaur&place=castle");
    assert!(caution(&castle).contains("too hard"));
    assert!(refusal("nethack-3.6.7/escape/?action=dig&wand=fire&monster=troll").starts_with("wand:"));
}

#[test]
fn a_monsters_page_says_whether_it_follows_and_reads() {
    let details = |page: &str| {
        rows(&answer(page), "Getting away").iter().map(|row| plain(&row.detail)).collect::<Vec<_>>().join(" ")
    };
    let soldier = details("nethack-3.4.3/monsters/soldier/");
    assert!(soldier.contains("follows you down") && soldier.contains("ignores Elbereth"), "{soldier}");
    assert!(!details("nethack-3.6.7/monsters/cyclops/").contains("ignores Elbereth"));
    assert!(details("nethack-5.0.0/monsters/cyclops/").contains("ignores Elbereth"));
}
