//! Spell failure, and what would lower it.

use crate::support::answer;
use crate::support::reading::{address, caution, cells, rows, targets};
use crate::{chance_figure, decision};
use zapwise_mechanics::answer::{FigureValue, Item, markup};
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::{Game, Link};

fn help(link: &str) -> Vec<Item> {
    rows(&answer(link), "What would help").into_iter().cloned().collect()
}

fn titles(link: &str) -> Vec<String> {
    help(link).iter().map(|item| markup::plain(&item.title)).collect()
}

fn success(link: &str) -> i32 {
    answer(link).odds.get("success-percent").min()
}

#[test]
fn each_change_to_a_cast_leads_to_the_figure_shown() {
    let link = "nethack-5.0.0/cast/?role=wizard&spell=fireball&xl=12&int=18&skill=basic&wearing=small-shield,metal-helmet";
    for single in [
        "Put on a robe",
        "Take off the small shield",
        "Take off the metal helmet",
        "Wield a quarterstaff",
        "Become skilled",
    ] {
        assert!(titles(link).iter().any(|title| title == single), "{single}");
    }
    for item in help(link) {
        let after = success(&Link::parse(link).unwrap().follow(&item.target.unwrap()));
        let FigureValue::Chance(fail) = item.figure.unwrap().value else { panic!("no chance") };
        assert_eq!(fail.to_string(), format!("{}%", 100 - after), "{}", item.title);
        assert!(after > success(link));
    }
}

#[test]
fn two_changes_are_offered_where_one_is_no_use() {
    // A Valkyrie's penalty is 10, the suit's 9 and the gloves' 6: either leaves it past what 33 + 15 bears.
    let link = "nethack-3.6.7/cast/?role=valkyrie&spell=jumping&xl=1&wis=6&wearing=metal-suit,metal-gloves";
    assert_eq!(success(link), 0);
    assert!(titles(link).contains(&"Take off the metal suit and metal gloves".into()), "{:?}", titles(link));
    assert!(!titles(link).contains(&"Take off the metal gloves".into()));
}

#[test]
fn changes_that_leave_certain_failure_are_not_listed() {
    let link =
        "nethack-3.6.7/cast/?role=barbarian&spell=finger-of-death&xl=1&int=7&wearing=metal-suit,metal-boots";
    assert_eq!(help(link), []);
    assert_eq!(decision(link), "Do not cast it");
}

#[test]
fn the_decision_is_the_least_that_is_enough() {
    // 119 × 9 / 15 − 11 in the suit, and over 100 without it.
    let link = "nethack-3.6.7/cast/?role=wizard&spell=force-bolt&xl=1&int=18&skill=basic";
    let in_mail = format!("{link}&wearing=metal-suit");
    assert_eq!([success(&in_mail), success(link)], [60, 100]);
    assert_eq!([decision(&in_mail), decision(link)], ["Take off the suit", "Cast force bolt"]);
}

#[test]
fn the_light_shields_of_500_are_small() {
    for shield in ["shield of shock resistance", "shield of drain resistance"] {
        let link = answer(&format!("nethack-5.0.0/cast/?role=wizard&spell=sleep&wearing={shield}")).link;
        assert!(link.ends_with("wearing=small-shield"), "{link}");
    }
}

#[test]
fn a_character_without_a_role_is_asked_for_it() {
    let saved = Saved::new(Game::NetHack367, "xl=7&int=18&wis=8", "");
    let link = saved.fill(&Link::parse("nethack-3.6.7/cast/").unwrap()).to_string();
    let answer = answer(&link);
    assert_eq!(answer.unset, ["role"], "{link}");
    assert!(chance_figure(&answer, "It fails").varies());
    assert_eq!(decision(&link), "Give your role");
}

#[test]
fn a_level_and_an_attribute_that_matter_only_together_are_asked_for() {
    let link = "nethack-3.6.7/cast/?role=wizard&spell=polymorph";
    assert_eq!([success(&format!("{link}&xl=30")), success(&format!("{link}&int=20"))], [0, 0]);
    assert_eq!(answer(link).unset, ["xl", "int"]);
}

#[test]
fn skills_are_read_by_school() {
    let link = answer("nethack-3.6.7/cast/?role=priest&spell=healing&skills=Healing skilled,matter").link;
    assert!(link.ends_with("skills=healing:skilled,matter:basic"), "{link}");
    assert_eq!(success(&link), success("nethack-3.6.7/cast/?role=priest&spell=healing&skill=skilled"));
}

#[test]
fn the_spell_menu_knows_each_version_and_each_roles_limits() {
    let menu =
        |version| cells(&answer(&format!("nethack-{version}/cast/?role=valkyrie&spell=sleep")), "All spells");
    let row = |version, name: &str| menu(version).into_iter().find(|row| row[0] == name).unwrap();
    assert_eq!((menu("3.4.3").len(), menu("5.0.0").len()), (40, 41));
    assert_eq!([&row("3.6.7", "sleep")[1], &row("5.0.0", "sleep")[1]], ["1 enchantment", "3 enchantment"]);
    assert_eq!(row("3.4.3", "sleep")[3], "–");
    assert_ne!(row("3.4.3", "force bolt")[3], "–");
}

#[test]
fn a_link_without_its_roles_starting_skill_says_so() {
    let link = "nethack-3.6.7/cast/?role=wizard&xl=3&int=18&spell=magic-missile";
    assert_eq!(decision(link), "Give your skill");
    let unskilled = answer(link);
    assert!(caution(&unskilled).starts_with("A Wizard starts with basic skill in attack and enchantment"));
    let counted = targets(&unskilled).into_iter().find(|target| target.as_str().contains("skills=")).unwrap();
    // The difficulty falls from 2 to −4, which lifts an ability of 99 by 20.
    assert_eq!(success(&address(&unskilled, &counted)), 100);
}
