//! Links as people type them and as chat programs mangle them.

mod support;

use support::{answer, refusal};
use zapwise_mechanics::{Game, Link};

const CLEAN: &str =
    "nethack-3.4.3/zap/?wand=magic-missile&monster=soldier-ant&zaps=3&hero=reflection,magic-resistance";

fn zap(query: &str) -> String {
    format!("nethack-3.4.3/zap/?{query}")
}

/// Where the fixes for a link's first fault lead.
fn fixes(link: &str) -> Vec<String> {
    support::reading::fixes(link).into_iter().map(|(_, address)| address).collect()
}

fn notes(link: &str) -> String {
    answer(link).notes.iter().map(ToString::to_string).collect()
}

fn edited(link: &str, name: &str, value: &str) -> String {
    let mut link = Link::parse(link).unwrap();
    link.edit(name, value);
    link.canonical().query()
}

#[test]
fn mangled_links_mean_the_same() {
    for typed in [
        "NetHack-3.4.3/ZAP/?Wand=Magic+Missile&MONSTER=Soldier%20Ant&zaps=%2B3&hero=Magic_Resistance,reflection",
        "nethack-3.4.3/zap?monster=soldier_ant&wand=wand of magic missile&zaps=+3&hero=reflection%2Cmagic-resistance.",
        "(https://example.org/games/zapwise/nethack-3.4.3/zap/index.html?wand=mm&monster=a+soldier+ant&zaps=3&hero=mr&hero=reflection)",
        "/nethack-3.4.3/zap/?utm_source=chat&wand=magic-missile&amp;monster=soldier-ant&zaps=3&zaps=3&distance=1&wall=none&hp=&hero=reflection,+mr,&fbclid=x#answer\r",
    ] {
        assert_eq!(answer(typed).link, CLEAN, "{typed}");
    }
}

#[test]
fn a_decisive_input_stays_even_at_its_default() {
    assert_eq!(
        answer(&zap("wand=fire&monster=imp&depth=1&distance=1")).link,
        zap("wand=fire&monster=imp&depth=1")
    );
}

#[test]
fn faults_name_their_parameter() {
    for (query, fault) in [
        ("wand=fire&monster=jakal", "monster: no \"jakal\" in NetHack 3.4.3; did you mean jackal?"),
        ("wand=fire&monster=imp&hp=-3", "hp: \"-3\" is out of range; give 1 to 9,999"),
        ("wand=fire&monster=imp&zaps=1000000", "zaps: \"1000000\" is out of range; give 1 to 50"),
        ("wand=fire&monster=imp&hp=1,5", "hp: \"1,5\" is not a whole number; give 1 to 9,999"),
        ("wand=fire&monster=imp&hp=3&hp=4", "hp: given twice, as \"3\" and \"4\""),
        ("wand=fire&monster=imp&distanse=3", "distanse: no such input; did you mean distance?"),
        ("wand=fire&monster=imp&distance=3&wall=2", "wall: 2 is not beyond the monster, which is at 3"),
        ("wand=fire&spell=sleep&monster=imp", "spell: give this or wand, not both"),
        ("wand=stasis&monster=jackal", "wand: \"stasis\" exists only in NetHack 5.0.0"),
        ("wand=fire", "monster: this is needed"),
    ] {
        assert_eq!(refusal(&zap(query)), fault);
    }
    assert!(refusal(&zap("wand=<b>x</b>")).starts_with("wand: no \"<b>x</b>\""));
    assert_eq!(refusal(&zap(&"x".repeat(8_000))), "link: longer than 8,000 characters");
    assert!(refusal("angband/zap/").starts_with("game: "));
}

#[test]
fn a_fix_keeps_the_other_inputs() {
    let link = zap("wand=fire&monster=imp&hero=reflection,fire-resistence");
    assert_eq!(fixes(&link)[0], zap("wand=fire&monster=imp&hero=reflection,fire-resistance"));
    let stasis = zap("wand=stasis&monster=jackal");
    assert_eq!(fixes(&stasis)[0], "nethack-5.0.0/zap/?wand=stasis&monster=jackal");
}

#[test]
fn short_version_names_find_their_version() {
    for (typed, slug) in
        [("3.6", "3.6.7"), ("nethack-3.6", "3.6.7"), ("nethack-3.7", "5.0.0"), ("NetHack 5.0", "5.0.0")]
    {
        assert_eq!(answer(&format!("{typed}/wrest/")).link, format!("nethack-{slug}/wrest/"));
    }
}

#[test]
fn switching_version_keeps_the_question_and_says_what_was_lost() {
    let link =
        Link::parse("nethack-5.0.0/zapped/?wand=fire&hero=reflection&first-zap=yes&monster=gnome-leader")
            .unwrap();
    let (carried, lost) = link.carry(Game::NetHack343);
    assert_eq!(carried.to_string(), "nethack-3.4.3/zapped/?wand=fire&hero=reflection&monster=gnome-lord");
    assert_eq!(lost, ["first-zap=yes"]);
    let (carried, lost) =
        Link::parse("nethack-5.0.0/advise/?wands=fire,stasis").unwrap().carry(Game::NetHack343);
    assert_eq!(carried.to_string(), "nethack-3.4.3/advise/?wands=fire");
    assert_eq!(lost, ["wands=stasis"]);
    assert!(answer("nethack-5.0.0/zap/?wand=fire&monster=succubus").link.ends_with("monster=amorous-demon"));
}

#[test]
fn another_version_that_differs_gets_a_line() {
    // Straw golems resist cold from 3.6.7, so fire does 7 more.
    let said = notes(&zap("wand=fire&monster=straw-golem&depth=3&xl=3"));
    assert!(
        said.contains("[3.6.7](/nethack-3.6.7/zap/?wand=fire&monster=straw-golem&depth=3&xl=3)"),
        "{said}"
    );
    assert!(!notes("nethack-3.4.3/wrest/").contains("Differs"));
}

#[test]
fn a_rival_or_a_default_is_a_subject_too() {
    let cast = zap("spell=fireball&monster=troll&skill=expert");
    assert_eq!(edited(&cast, "wand", "fire"), "wand=fire&monster=troll");
    assert!(!edited("remixed/zap/?wand=firebolt&hp=5", "mob", "crab").contains("hp=5"));
}

const WISHING: &str = "f - a wand of wishing (1:0)";

#[test]
fn an_inventory_line_typed_as_charges_chooses_its_wand() {
    for tool in ["recharge", "price", "backfire"] {
        let query = edited(&format!("nethack-3.6.7/{tool}/?wand=fire"), "charges", WISHING);
        assert!(query.contains("wand=wishing") && query.contains("charges=1:0"), "{query}");
    }
}

#[test]
fn an_inventory_line_in_a_link_names_the_wand_or_contradicts_it() {
    let named = answer("nethack-3.6.7/recharge/?charges=f - a cursed wand of wishing named x (1:0)");
    assert_eq!(named.link, "nethack-3.6.7/recharge/?wand=wishing&charges=1:0&wand-status=cursed");
    let link = format!("nethack-3.6.7/recharge/?wand=fire&charges={WISHING}");
    assert_eq!(refusal(&link), "charges: this says \"wishing\", but wand is \"fire\"");
    assert_eq!(
        fixes(&link),
        ["nethack-3.6.7/recharge/?wand=wishing&charges=1:0", "nethack-3.6.7/recharge/?wand=fire&charges=1:0"]
    );
    // What a player calls an unknown wand is only a guess.
    let called = "nethack-3.6.7/recharge/?wand=fire&charges=f - a wand called wand of death (1:0)";
    assert_eq!(answer(called).link, "nethack-3.6.7/recharge/?wand=fire&charges=1:0");
}
