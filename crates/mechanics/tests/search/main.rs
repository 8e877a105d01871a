//! What a player types, and where it leads.

mod games;

use zapwise_mechanics::Game::{self, GnollHack, NetHack343, NetHack367, NetHack500, Remixed};
use zapwise_mechanics::search::{LENGTH_LIMIT, search};
use zapwise_mechanics::{Detail, Link, ask_with};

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
                ask_with(link, Detail::Measures)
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
            ("polymorph self", "polymorph-self/"),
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
            ("1,000", "identify/?unnamed=quoted:1000:cha3"),
            ("9", "price/"),
            ("f - an oak wand (unpaid, 267 zorkmids).", "identify/?oak=quoted:267,in-shop,letter:f"),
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

#[test]
fn every_tool_is_found_by_its_name_and_its_title() {
    for game in Game::ALL {
        for &tool in game.tools() {
            // An index stands for its pages.
            let tool = game.tool(tool.slug, false).unwrap_or(tool);
            for text in [tool.slug, tool.name, tool.title] {
                let found = links(text, game);
                let page = format!("{}/{}/", game.slug(), tool.slug);
                assert!(found.iter().take(3).any(|link| link.starts_with(&page)), "{text}: {found:?}");
            }
        }
    }
}

#[test]
fn a_spell_leads_to_its_page() {
    assert_first(
        NetHack367,
        &[
            ("magic mapping", "spells/magic-mapping/"),
            ("force bolt", "spells/force-bolt/"),
            ("identify", "identify/"),
        ],
    );
}

#[test]
fn words_for_spells_and_polymorph_lead_to_their_tools() {
    for game in [NetHack343, NetHack367, NetHack500] {
        assert_first(
            game,
            &[
                ("polypile", "polypile/"),
                ("polypiling", "polypile/"),
                ("magic marker", "polypile/"),
                ("polyself", "polymorph-self/"),
                ("system shock", "polymorph-self/"),
                ("polymorph my pet", "polymorph/"),
                ("polymorph", "wands/polymorph/"),
                ("read spellbook", "learn/"),
                ("is this book safe", "learn/"),
                ("read fireball book", "learn/?spell=fireball"),
                ("spell hunger", "cast/"),
                ("force bolt", "spells/force-bolt/"),
                ("sleep spell", "spells/sleep/"),
                ("my spells", "spells/"),
                ("The book was coated with contact poison!", "learn/"),
                ("You are too hungry to cast that spell.", "cast/"),
            ],
        );
    }
}

#[test]
fn a_calculators_own_message_leads_to_it() {
    for game in [NetHack343, NetHack367, NetHack500] {
        assert_first(
            game,
            &[
                ("Nothing happens.", "wrest/"),
                ("You fail to cast the spell correctly.", "cast/"),
                ("You wrest one last charge from the worn-out wand.", "wrest/"),
                ("You wrest one last charge…", "wrest/"),
                ("The oak wand suddenly explodes!", "backfire/"),
                ("Your oak wand glows blue for a moment.", "recharge/"),
            ],
        );
    }
    let with_clues = "f - an oak wand (unpaid, 267 zorkmids). Nothing happens.";
    assert!(links(with_clues, NetHack367)[0].starts_with("nethack-3.6.7/identify/?oak=quoted:267"));
}

#[test]
fn players_own_words_lead_to_the_nearest_page() {
    assert_first(
        NetHack367,
        &[
            ("armour", "cast/"),
            ("why does my spell fail", "cast/"),
            ("why does my fireball fail", "cast/?spell=fireball"),
            ("upgrade", "recharge/"),
        ],
    );
    assert_first(
        GnollHack,
        &[("armour", "cast/"), ("why does my spell fail", "cast/"), ("read spellbook", "learn/")],
    );
}

#[test]
fn elbereth_leads_to_the_odds_of_writing_it() {
    let writing = "escape/?action=elbereth&monster=soldier-ant";
    for game in [NetHack343, NetHack367, NetHack500] {
        assert_first(
            game,
            &[
                ("Elbereth", writing),
                ("does Elbereth work?", writing),
                ("dig down", "escape/?action=dig&monster=soldier-ant"),
            ],
        );
    }
}

#[test]
fn any_price_that_a_shopkeeper_can_name_is_answered() {
    // 200 × 4/3 × 4/3 needs poor Charisma, and 500 / 3 a Tourist.
    for text in ["356", "1333", "sell 167"] {
        let first = &links(text, NetHack367)[0];
        assert!(first.contains("/identify/"), "{text}: {first}");
        assert_eq!(ask_with(first, Detail::Measures).err(), None, "{first}");
    }
}

#[test]
fn a_search_keeps_the_charges_and_the_blessings() {
    assert_first(
        NetHack367,
        &[
            ("recharge (1:0) wand of wishing", "recharge/?wand=wishing&charges=1:0"),
            ("recharge wishing 1:0", "recharge/?wand=wishing&charges=1:0"),
            // These are not versions of the game.
            ("recharge fire (3:4)", "recharge/?wand=fire&charges=3:4"),
            ("recharge fire (5:0)", "recharge/?wand=fire&charges=5:0"),
            (
                "recharge blessed wand of fire with a cursed scroll",
                "recharge/?wand=fire&scroll=cursed&wand-status=blessed",
            ),
        ],
    );
    assert_eq!(links("recharge (2:1)", NetHack367)[0], "nethack-3.6.7/recharge/?charges=2:1");
}
