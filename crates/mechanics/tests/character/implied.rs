//! What follows from a character's role, race and level.

use crate::support::answer;
use crate::{filled, link};
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::{Link, nethack};

#[test]
fn a_tourist_below_level_15_is_a_dupe() {
    for game in nethack::params::GAMES {
        for tool in ["price/?wand=fire", "identify/?oak=quoted:200", "advise/?oak=quoted:200"] {
            let dupe =
                |character| filled(&format!("{}/{tool}", game.slug()), character, "").get("dupe").is_some();
            assert!(dupe("role=tourist&xl=3"), "{tool}");
            assert!(dupe("role=tourist&xl=14"));
            assert!(!dupe("role=tourist&xl=15"));
            assert!(dupe("role=tourist&xl=15&dupe=true"));
            assert!(!dupe("role=wizard&xl=3"));
        }
    }
}

#[test]
fn a_tourists_saved_prices_keep_their_meaning_at_level_15() {
    let odds = |link: &Link| answer(&link.to_string()).odds.get("oak").outcomes.clone();
    let dupe = link("nethack-3.6.7/identify/?oak=quoted:200&charisma=11&dupe=true");
    let novice = filled("nethack-3.6.7/identify/", "role=tourist&xl=3", "oak=quoted:200&charisma=11");
    assert_eq!(odds(&novice), odds(&dupe));
    let veteran = filled("nethack-3.6.7/identify/", "role=tourist&xl=15", &novice.query());
    assert_eq!(odds(&veteran), odds(&dupe));
    assert_eq!(veteran.get("dupe"), None);
}

#[test]
fn a_character_has_the_resistances_of_its_role_and_level() {
    for (link, character, has) in [
        ("nethack-3.4.3/zapped/", "role=valkyrie", Some("cold-resistance")),
        (
            "nethack-3.6.7/zap/",
            "role=monk&xl=11&hero=reflection",
            Some("reflection,fire-resistance,sleep-resistance,poison-resistance,fast"),
        ),
        ("nethack-5.0.0/zap-self/", "role=priest&xl=19", None),
        ("nethack-5.0.0/zap-self/", "role=priest&xl=20", Some("fire-resistance")),
        ("gnollhack/attack/", "role=valkyrie&xl=15", Some("cold-resistance,shock-resistance")),
        ("gnollhack/volley/", "race=elf&xl=3", Some("sleep-resistance")),
        ("gnollhack/mix/", "role=valkyrie&xl=15", None),
    ] {
        assert_eq!(filled(link, character, "").get("hero").as_deref(), has, "{link} for {character}");
    }
}

#[test]
fn a_new_role_or_level_changes_what_followed_from_the_old() {
    let restated = |text: &str, character: &str, name, value| {
        let link = link(text);
        let saved = Saved::new(link.game, character, "");
        saved.restate(&link, name, value, &saved.with_input(name, value)).canonical().query()
    };
    let price = "nethack-3.6.7/price/?wand=fire";
    assert_eq!(restated(price, "xl=3", "role", "tourist"), "wand=fire&dupe=true");
    assert_eq!(restated(&format!("{price}&dupe=true"), "role=tourist", "xl", "15"), "wand=fire");
    let zapped = "nethack-3.6.7/zapped/?wand=cold&hero=reflection,cold-resistance";
    assert_eq!(
        restated(zapped, "role=valkyrie", "role", "monk"),
        "wand=cold&hero=reflection,sleep-resistance,fast"
    );
}

#[test]
fn a_saved_wizard_is_a_wizard_when_learning() {
    assert_eq!(filled("gnollhack/learn/", "role=wizard&xl=14", "").get("role").unwrap(), "wizard");
}

#[test]
fn a_character_has_the_spell_skills_that_its_role_starts_with() {
    // `weapon.c:skill_init`.
    let skill = |spell, character| {
        filled(&format!("nethack-3.6.7/zap/?spell={spell}&monster=newt"), character, "").get("skill")
    };
    assert_eq!(skill("sleep", "role=wizard").unwrap(), "basic");
    assert_eq!(skill("force-bolt", "role=wizard&skills=attack:expert").unwrap(), "expert");
    assert_eq!(skill("force-bolt", "role=priest"), None);
    let skills = |character| filled("nethack-3.6.7/spells/", character, "").get("skills").unwrap();
    assert_eq!(skills("role=monk"), "healing:basic");
    assert_eq!(skills("role=wizard&skills=attack:expert"), "attack:expert,enchantment:basic");
}
