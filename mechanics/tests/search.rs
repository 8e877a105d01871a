//! What a player types, and where it leads.

use zapwise_mechanics::Game::{self, GnollHack, NetHack343, NetHack367, NetHack500, Remixed};
use zapwise_mechanics::search::{LENGTH_LIMIT, search};
use zapwise_mechanics::{Effort, Link, ask_with};

fn links(text: &str, game: Game) -> Vec<String> {
    search(text, game).into_iter().map(|hit| hit.link).collect()
}

/// Checks the first hit of each text, given within `game` unless it starts with `/`, and that
/// every hit answers, or asks for what it needs.
#[track_caller]
fn assert_first(game: Game, cases: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (text, target) in cases {
        let expected = target.strip_prefix('/').map_or(format!("{}/{target}", game.slug()), String::from);
        let found = links(text, game);
        if found.first() != Some(&expected) {
            wrong.push(format!("{text}: expected {expected}, found {found:?}"));
        }
        for link in found.iter().filter(|link| Link::parse(link).is_ok_and(|link| !link.inputs.is_empty())) {
            wrong.extend(
                ask_with(link, Effort::Quick)
                    .err()
                    .filter(|fault| fault.fixes.is_empty())
                    .map(|fault| format!("{text}: {link}: {fault}")),
            );
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn names_are_found_however_they_are_typed() {
    assert_first(
        NetHack343,
        &[
            ("fire", "wands/fire/"),
            ("Wand of Cold", "wands/cold/"),
            ("a wand of digging (0:5)", "wands/digging/"),
            ("cancelation", "wands/cancellation/"),
            ("lightnign", "wands/lightning/"),
            ("mm", "wands/magic-missile/"),
            ("/oW", "wands/wishing/"),
            ("oW", "wands/wishing/"),
            ("WoD", "wands/death/"),
            ("/oMM", "wands/magic-missile/"),
            ("/ of fire", "wands/fire/"),
            ("Soldier Ant", "monsters/soldier-ant/"),
            ("jakal", "monsters/jackal/"),
            ("drawbridge", "targets/drawbridge/"),
            ("digging vs door", "wands/digging/?target=door"),
            ("zap cold at a moat", "wands/cold/?target=water"),
            ("secret door detection", "wands/secret-door-detection/"),
            ("recharge", "recharge/"),
        ],
    );
    assert_first(
        GnollHack,
        &[("magic arow", "spells/magic-arrow/"), ("spellbook of fireball", "spells/fireball/")],
    );
    assert_first(Remixed, &[("avalanch", "wands/avalanche/")]);
}

#[test]
fn a_fight_leads_to_its_calculation() {
    let fire_at_troll = "zap/?wand=fire&monster=troll";
    assert_first(
        NetHack367,
        &[
            ("fire vs troll", fire_at_troll),
            ("Troll vs. wand of fire", fire_at_troll),
            ("fire troll", fire_at_troll),
            ("zap fire at a trol", fire_at_troll),
            ("/oD vs Archon", "zap/?wand=death&monster=archon"),
            ("mm v soldier ant", "zap/?wand=magic-missile&monster=soldier-ant"),
        ],
    );
    assert_first(GnollHack, &[("fireball vs troll", "attack/?spell=fireball&monster=troll")]);
    assert_first(Remixed, &[("firebolt vs crab", "zap/?wand=firebolt&mob=crab")]);
}

#[test]
fn a_question_leads_to_the_calculator_that_it_names() {
    assert_first(
        NetHack500,
        &[
            ("can I recharge wishing?", "recharge/?wand=wishing"),
            ("polymorph self", "zap-self/?wand=polymorph"),
            ("which wand for a soldier ant", "monsters/soldier-ant/"),
            ("gnollhack read spellbook", "/gnollhack/learn/"),
            ("gnollhack mana regeneration", "/gnollhack/regen/"),
            ("remixed pixel dungeon wand price", "/remixed/price/"),
        ],
    );
}

#[test]
fn appearances_and_prices_lead_to_identification() {
    assert_first(
        NetHack367,
        &[
            ("oak", "identify/?oak=seen"),
            ("jewelled wand", "identify/?jeweled=seen"),
            ("267", "identify/?unnamed=quoted:267"),
            ("$200", "identify/?unnamed=quoted:200"),
            ("sell 75 zorkmids", "identify/?unnamed=offered:75"),
            ("1,000", "identify/?unnamed=quoted:1000"),
            ("9", "price/"),
            ("f - an oak wand (unpaid, 267 zorkmids).", "identify/?oak=quoted:267"),
        ],
    );
    // 50 × (2 + 1) × 5 at depths 1 to 4, or 50 × 15 at depths 10 to 14.
    let priced = links("750", Remixed);
    assert!(priced.contains(&"remixed/price/?wand=lightning&level=2&depth=1".into()), "{priced:?}");
    assert!(priced.contains(&"remixed/price/?wand=lightning&level=0&depth=10".into()), "{priced:?}");
    assert_first(Remixed, &[("purpleheart wand", "generate/")]);
}

#[test]
fn a_pasted_message_leads_to_its_causes() {
    let stop = links("The bugs on the floor stop moving!--More--", NetHack343);
    assert_eq!(stop[0], "nethack-3.4.3/identify/?unnamed=engrave:bugs-stop");
    for wand in ["sleep", "death"] {
        assert!(stop.contains(&format!("nethack-3.4.3/wands/{wand}/?target=engrave")), "{stop:?}");
    }
    assert_first(
        NetHack343,
        &[
            ("The bolt of fire hits the soldier ant!", "wands/fire/?target=monster"),
            ("The gnome lord shudders!", "wands/polymorph/?target=monster"),
            ("self-knowledgeable", "wands/enlightenment/?target=zap"),
        ],
    );
    assert_first(GnollHack, &[("You fail to cast the spell correctly.", "cast/")]);
    assert_first(Remixed, &[("You teleported gnoll scout to somewhere", "wands/teleportation/")]);
}

#[test]
fn a_version_or_another_game_is_found_when_named_or_needed() {
    assert_first(
        NetHack343,
        &[
            ("3.6", "/nethack-3.6.7/"),
            ("NetHack 3.7", "/nethack-5.0.0/"),
            ("fire vs troll 5.0", "/nethack-5.0.0/zap/?wand=fire&monster=troll"),
            ("3.6.7 /oW", "/nethack-3.6.7/wands/wishing/"),
            ("stasis", "/nethack-5.0.0/wands/stasis/"),
            ("magic arrow", "/gnollhack/spells/magic-arrow/"),
            ("remixed dungeon lightning", "/remixed/wands/lightning/"),
            ("gnome leader", "monsters/gnome-lord/"),
        ],
    );
    assert_first(NetHack500, &[("succubus", "monsters/amorous-demon/")]);
}

#[test]
fn a_pasted_link_is_opened_as_it_stands() {
    let hits = search("https://example.org/zapwise/nethack-3.4.3/wrest/?tries=84", GnollHack);
    assert_eq!((hits[0].link.as_str(), hits[0].fillable), ("nethack-3.4.3/wrest/?tries=84", false));
}

#[test]
fn nonsense_finds_nothing() {
    for text in ["", "  ", "/", "qqqqqq", "/oéééé", "🙂", "<>{}", &"fire ".repeat(LENGTH_LIMIT)] {
        assert_eq!(links(text, NetHack500), Vec::<String>::new(), "{text:.20}");
    }
}
