//! All of what the player said counts, and so does what follows from their character.

use crate::support::{answer, assert_close, refusal};
use zapwise_mechanics::search::search;
use zapwise_mechanics::{Game, Link, character};

const WISHING: &str = "f - a wand of wishing (1:0)";

/// Where the first hit for a text leads in 3.6.7.
fn sought(text: &str, character: &str, notebook: &str) -> String {
    search(text, Game::NetHack367)[0].address(character, notebook)
}

fn filled(link: &str, character: &str, notebook: &str) -> Link {
    character::fill(&Link::parse(link).unwrap(), character, notebook)
}

fn canonical(link: &str) -> String {
    Link::parse(link).unwrap().question().unwrap().link.query()
}

#[test]
fn a_search_keeps_the_charges_and_the_blessings() {
    for (text, query) in [
        ("recharge (1:0) wand of wishing", "wand=wishing&charges=1:0"),
        ("recharge wishing 1:0", "wand=wishing&charges=1:0"),
        // These are not versions of the game.
        ("recharge fire (3:4)", "wand=fire&charges=3:4"),
        ("recharge fire (5:0)", "wand=fire&charges=5:0"),
        ("recharge (2:1)", "charges=2:1"),
        ("recharge blessed wand of fire with a cursed scroll", "wand=fire&scroll=cursed&wand-status=blessed"),
    ] {
        assert_eq!(sought(text, "", ""), format!("nethack-3.6.7/recharge/?{query}"));
    }
}

#[test]
fn a_search_for_a_price_is_not_about_the_saved_unnamed_wand() {
    let link = sought("150", "", "unnamed=engrave:vanishes&oak=seen");
    assert_eq!(link, "nethack-3.6.7/identify/?unnamed=quoted:150&oak=seen");
}

#[test]
fn a_search_casts_as_the_saved_role() {
    assert_eq!(sought("cast fireball", "role=priest", ""), "nethack-3.6.7/cast/?role=priest&spell=fireball");
}

#[test]
fn an_inventory_line_typed_as_charges_chooses_its_wand() {
    for tool in ["recharge", "price", "backfire"] {
        let mut link = Link::parse(&format!("nethack-3.6.7/{tool}/?wand=fire")).unwrap();
        link.edit("charges", WISHING);
        let link = link.question().unwrap().link;
        assert_eq!([link.get("wand"), link.get("charges")], ["wishing", "1:0"]);
    }
}

#[test]
fn an_inventory_line_in_a_link_names_the_wand_or_contradicts_it() {
    let link = "nethack-3.6.7/recharge/?charges=f - a cursed wand of wishing named x (1:0)";
    assert_eq!(canonical(link), "wand=wishing&charges=1:0&wand-status=cursed");
    let link = format!("nethack-3.6.7/recharge/?wand=fire&charges={WISHING}");
    assert!(refusal(&link).contains("wishing"));
    let link = Link::parse(&link).unwrap();
    let fixes = link.question().unwrap_err().fixes;
    let fixed: Vec<String> = fixes.iter().map(|fix| canonical(&link.follow(&fix.target))).collect();
    assert_eq!(fixed, ["wand=wishing&charges=1:0", "wand=fire&charges=1:0"]);
}

#[test]
fn a_tourist_below_level_15_is_a_dupe() {
    for game in Game::NETHACKS {
        for tool in ["price/?wand=fire", "identify/?oak=quoted:200", "advise/?oak=quoted:200"] {
            let dupe = |character| filled(&format!("{}/{tool}", game.slug()), character, "").get("dupe");
            assert_eq!(dupe("role=tourist&xl=3"), "true", "{tool}");
            assert_eq!(dupe("role=tourist&xl=14"), "true");
            assert_eq!(dupe("role=tourist&xl=15"), "");
            assert_eq!(dupe("role=tourist&xl=15&dupe=true"), "true");
            assert_eq!(dupe("role=wizard&xl=3"), "");
        }
    }
}

#[test]
fn a_tourists_saved_prices_keep_their_meaning_at_level_15() {
    let odds = |link: &Link| answer(&link.to_string()).odds.get("oak").outcomes.clone();
    let dupe = filled("nethack-3.6.7/identify/?oak=quoted:200&charisma=11&dupe=true", "", "");
    let novice = filled("nethack-3.6.7/identify/", "role=tourist&xl=3", "oak=quoted:200&charisma=11");
    assert_eq!(odds(&novice), odds(&dupe));
    let veteran = filled("nethack-3.6.7/identify/", "role=tourist&xl=15", &novice.query());
    assert_eq!(odds(&veteran), odds(&dupe));
    assert_eq!(veteran.get("dupe"), "");
}

#[test]
fn a_character_has_the_resistances_of_its_role_and_level() {
    for (link, character, has) in [
        ("nethack-3.4.3/zapped/", "role=valkyrie", "cold-resistance"),
        (
            "nethack-3.6.7/zap/",
            "role=monk&xl=11&hero=reflection",
            "reflection,fire-resistance,sleep-resistance",
        ),
        ("nethack-5.0.0/zap-self/", "role=priest&xl=19", ""),
        ("nethack-5.0.0/zap-self/", "role=priest&xl=20", "fire-resistance"),
        ("gnollhack/attack/", "role=valkyrie&xl=15", "cold-resistance,shock-resistance"),
        ("gnollhack/volley/", "race=elf&xl=3", "sleep-resistance"),
        ("gnollhack/mix/", "role=valkyrie&xl=15", ""),
    ] {
        assert_eq!(filled(link, character, "").get("hero"), has, "{link} for {character}");
    }
}

#[test]
fn a_gnollhack_wizard_has_enhanced_vision_from_level_14() {
    let learn = |query: &str| answer(&format!("gnollhack/learn/?spell=wish&{query}"));
    let learned = |query| learn(query).odds.chance("learned").yes;
    assert_close(learned("xl=14&int=16&role=wizard"), 1.0);
    assert_close(learned("xl=13&int=16&role=wizard"), 0.85);
    assert_close(learned("xl=14&int=16&role=priest"), 0.9);
    // An omitted role is not a Wizard's.
    assert_close(learned("xl=14&int=16"), 0.9);
    assert!(learn("xl=14&int=16").unset.iter().any(|name| name == "role"));
    assert_eq!(filled("gnollhack/learn/", "role=wizard&xl=14", "").get("role"), "wizard");
}
