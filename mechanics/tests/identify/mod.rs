//! Identifying wands. Expected odds are worked by hand from the generation table.

mod brute_force;
mod calibration;
mod keeping;
mod paste;

use crate::support::{answer, assert_close, refusal};
use zapwise_mechanics::answer::{Block, markup};
use zapwise_mechanics::nethack::identify::{clue, notebook, wand_odds};
use zapwise_mechanics::nethack::{Version, appearance};
use zapwise_mechanics::{Game, Link, ask, character};

/// Checks a look's odds, given as weights, and that nothing else is possible.
#[track_caller]
fn assert_odds(version: &str, query: &str, look: &str, weights: &[(&str, f64)]) {
    let answer = answer(&format!("nethack-{version}/identify/?{query}"));
    let (measure, total) = (answer.odds.get(look), weights.iter().map(|weight| weight.1).sum::<f64>());
    assert_eq!(measure.outcomes.len(), weights.len(), "{query}: {measure:?}");
    for (wand, weight) in weights {
        assert_close(measure.named(wand).yes, weight / total);
    }
}

fn fixes(link: &str) -> Vec<(String, String)> {
    let Err(fault) = ask(link) else { panic!("{link} was answered") };
    let typed = Link::parse(link).unwrap();
    fault.fixes.into_iter().map(|fix| (fix.label, typed.follow(&fix.target))).collect()
}

#[test]
fn a_price_alone_weighs_the_surcharge() {
    let answer = answer("nethack-3.6.7/identify/?oak=quoted:200");
    let oak = answer.odds.get("oak");
    assert_eq!(oak.outcomes.len(), 16);
    for wand in ["cancellation", "create-monster", "polymorph", "teleportation"] {
        assert_close(oak.named(wand).yes, 27.0 / 212.0);
    }
    assert_close(oak.named("striking").yes, 15.0 / 212.0);
}

#[test]
fn clues_join_in_any_order() {
    let odds = [("cancellation", 3.0), ("teleportation", 3.0), ("make-invisible", 1.0)];
    assert_odds("3.6.7", "oak=quoted:200,engrave:vanishes", "oak", &odds);
    assert_odds("3.6.7", "Oak=Engrave:Vanishes&oak_wand=price:$200", "oak", &odds);
    assert_odds("3.6.7", "aluminium=quoted:200&aluminum=engrave:vanishes", "aluminum", &odds);
}

#[test]
fn a_second_wand_of_a_look_favours_the_common_type() {
    assert_odds("3.4.3", "oak=engrave:bugs-stop", "oak", &[("sleep", 10.0), ("death", 1.0)]);
    assert_odds("3.4.3", "oak=engrave:bugs-stop&oak-2=seen", "oak", &[("sleep", 100.0), ("death", 1.0)]);
}

#[test]
fn one_look_settles_another() {
    let query = "oak=engrave:vanishes&tin=engrave:vanishes,offered:100&known=cancellation";
    assert_odds("3.4.3", query, "tin", &[("teleportation", 1.0)]);
    assert_odds("3.4.3", query, "oak", &[("make-invisible", 1.0)]);
}

#[test]
fn the_wand_of_nothing_has_one_aim_for_a_whole_game() {
    let silent = "oak=engrave:silent,no-direction";
    assert_odds("5.0.0", &format!("{silent},worked:5"), "oak", &[("stasis", 9.0), ("nothing", 5.0)]);
    // Half of games, once, not a half for each wand.
    let both = [("stasis", 45.0 * 45.0), ("nothing", 25.0 * 25.0 / 2.0)];
    assert_odds("5.0.0", &format!("{silent}&oak-2=no-direction"), "oak", &both);
}

#[test]
fn without_charisma_a_price_claims_nothing() {
    let answer = answer("nethack-3.6.7/identify/?oak=quoted:150,engrave:vanishes");
    assert_eq!(answer.unset, ["charisma"]);
    assert!(markup::plain(&answer.verdict).contains("cancellation (0% to 42.9%)"), "{}", answer.verdict);
    assert!(answer.hazards[0].contains("bag of holding"));
    let at_16 = [("cancellation", 3.0), ("teleportation", 3.0), ("make-invisible", 1.0)];
    assert_odds("3.6.7", "oak=quoted:150,engrave:vanishes&charisma=16", "oak", &at_16);
}

#[test]
fn quotes_share_a_surcharge() {
    // 200 then 150 fits base 200 plain and base 150 surcharged, still three to one.
    let odds = [("cancellation", 3.0), ("teleportation", 3.0), ("make-invisible", 1.0)];
    assert_odds("3.6.7", "oak=quoted:200,quoted:150:cha16,engrave:vanishes&charisma=11", "oak", &odds);
    assert!(
        refusal("nethack-3.6.7/identify/?oak=quoted:200,quoted:267&charisma=11").contains("no wand fits")
    );
}

#[test]
fn a_shopkeeper_is_always_low_or_never_from_367() {
    let query = "oak=offered:75:izchak,engrave:vanishes&tin=offered:38:Izchak";
    assert_odds("3.6.7", query, "oak", &[("cancellation", 1.0), ("teleportation", 1.0)]);
    assert_odds(
        "3.4.3",
        query,
        "oak",
        &[("cancellation", 1.0), ("teleportation", 1.0), ("make-invisible", 3.0)],
    );
}

#[test]
fn engraving_blind_or_on_a_bare_floor_shows_less() {
    let dear = [("cancellation", 1.0), ("polymorph", 1.0), ("teleportation", 1.0)];
    assert_odds("3.4.3", "oak=offered:100,engrave:silent:bare", "oak", &dear);
    assert_odds("3.4.3", "oak=offered:87,engrave:silent:blind", "oak", &[("cold", 4.0), ("sleep", 5.0)]);
}

#[test]
fn a_used_wand_may_be_silent_because_it_is_empty() {
    assert!(refusal("nethack-3.4.3/identify/?oak=offered:250,engrave:silent").contains("no wand fits"));
    let empty = |most: &[f64]| most.iter().map(|most| 1.0 / (most + 1.0)).sum::<f64>() / most.len() as f64;
    let odds = [("death", empty(&[4.0, 5.0, 6.0, 7.0, 8.0])), ("wishing", empty(&[1.0, 2.0, 3.0]))];
    assert_odds("3.4.3", "oak=offered:250,engrave:silent,used", "oak", &odds);
    let oak = &wand_odds(Version::V343, "oak=offered:250,engrave:silent,used").unwrap()[0];
    assert!(oak.candidates.iter().all(|candidate| candidate.empty().certain()));
}

#[test]
fn a_zap_that_does_nothing_may_have_been_resisted() {
    assert_odds("3.4.3", "oak=engrave:vanishes,zap:monster:nothing", "oak", &[("cancellation", 1.0)]);
    let silent = [("undead-turning", 50.0), ("opening", 25.0), ("nothing", 25.0), ("probing", 30.0)];
    assert_odds("3.4.3", "oak=engrave:silent,zap:door:nothing", "oak", &silent);
    // A soldier ant resists nothing; a level 11 lich with MR 30 resists 30 times in 101.
    let lich =
        [("undead-turning", 50.0 * 30.0 / 101.0), ("opening", 25.0), ("nothing", 25.0), ("locking", 25.0)];
    assert_odds("3.4.3", "oak=engrave:silent,zap:lich:nothing", "oak", &lich);
}

#[test]
fn a_soldiers_wand_is_death_far_more_often() {
    let (item, dropped) = (6.0 / 75.0, 0.04 / 6.0);
    let odds =
        [("death", item / 35.0 + dropped * 0.005), ("sleep", item * 34.0 / 35.0 / 13.0 + dropped * 0.05)];
    assert_odds("3.6.7", "oak=from:soldier,engrave:bugs-stop", "oak", &odds);
    let bagged = [("teleportation", 1.0), ("make-invisible", 1.0)];
    assert_odds("3.6.7", "oak=from:bag-of-holding,engrave:vanishes", "oak", &bagged);
    assert_odds("3.6.7", "oak=monster:vanished", "oak", &bagged);
}

#[test]
fn charges_left_follow_the_uses() {
    // Of 4 to 8 charges, having worked five times leaves 0 to 3.
    let oak = &wand_odds(Version::V367, "oak=is:fire,worked:5").unwrap()[0];
    assert_close(oak.candidates[0].empty().yes, 0.25);
    assert_close(oak.candidates[0].left[3], 0.25);
    assert_odds("3.6.7", "oak=offered:250,empty-after:2", "oak", &[("wishing", 1.0)]);
}

#[test]
fn the_best_next_test_comes_first_with_its_risk() {
    let answer = answer("nethack-3.4.3/identify/?oak=offered:250");
    let Block::Table(tests) = &answer.sections[0].blocks[0] else { panic!("no table") };
    let first: Vec<String> = tests.rows[0].iter().map(|cell| markup::plain(cell)).collect();
    assert!(first[0].contains("engrave") && first[0].contains("50% uses up a wish"), "{first:?}");
    assert_eq!(first[1], "100%");
    assert!(tests.rows.iter().any(|row| markup::plain(&row[0]).contains("50% kills you")));
    assert!(answer.notes.iter().any(|note| note.contains("`oak: death/wish`")));
}

#[test]
fn conflicts_offer_fixes_that_work() {
    for (query, wanted) in [
        ("3.6.7/identify/?oak=quoted:113", "Charisma 16 to 17"),
        ("3.6.7/identify/?oak=quoted:113:cha11:no-dupe", "Charisma 16 to 17"),
        ("3.6.7/identify/?oak=offered:58", "a dupe"),
        ("3.6.7/identify/?oak=offered:250&dupe=true", "not a dupe"),
        ("3.6.7/identify/?oak=offered:87", "NetHack 3.4.3"),
        ("3.4.3/identify/?oak=offered:250,engrave:silent", "oak was already used, or empty"),
        ("3.4.3/identify/?oak=engrave:ice-cubes&known=cold", "cold is not under another look"),
        ("3.4.3/identify/?oak=engrave:fights&tin=engrave:fights", "drop oak's \"engraving: fights\""),
    ] {
        let offered = fixes(&format!("nethack-{query}"));
        assert!(offered.iter().any(|fix| fix.0 == wanted), "{query}: {offered:?}");
        offered.iter().for_each(|fix| drop(answer(&fix.1)));
    }
    let crowded =
        refusal("nethack-3.4.3/identify/?oak=engrave:bugs-stop&tin=engrave:bugs-stop&zinc=engrave:bugs-stop");
    assert!(crowded.contains("oak, tin and zinc can only be sleep or death"), "{crowded}");
}

#[test]
fn slips_are_named_and_mended() {
    for (query, mended) in [
        ("oak=quoted:200,engrave:vanish:bare", "oak=quoted:200,engrave:vanishes:bare"),
        ("oka=quoted:200", "oak=quoted:200"),
        ("oak=worked:99", "oak=worked:15"),
        ("oak=seen:twice", "oak=seen"),
    ] {
        let offered = fixes(&format!("nethack-3.4.3/identify/?{query}"));
        assert_eq!(offered[0].1, format!("nethack-3.4.3/identify/?{mended}"));
    }
    assert!(refusal("nethack-3.4.3/identify/?redwood=seen").contains("only in NetHack 5.0.0"));
    assert!(refusal("nethack-3.4.3/identify/?oak=quoted").contains("needs more"));
    assert!(refusal("nethack-3.4.3/identify/?oak-99=seen").contains("2 to 20"));
}

#[test]
fn there_can_be_a_look_for_every_type_but_no_more() {
    let looks = appearance::looks(Version::V343);
    let link = |count: usize| format!("nethack-3.4.3/identify/?{}=seen", looks[..count].join("=seen&"));
    // When every type has a look, no type is likelier than another.
    assert_close(answer(&link(24)).odds.get("oak").named("wishing").yes, 1.0 / 24.0);
    assert!(refusal(&link(25)).contains("only 24 types"));
}

#[test]
fn every_clue_of_the_menu_can_be_true() {
    for game in Game::NETHACKS {
        for clue in clue::menu(game).into_iter().flat_map(|group| group.1) {
            // A new wand is never made with 9 or 10 charges, but a used one can have them.
            let odds = wand_odds(game.into(), &format!("oak={clue},used"));
            assert!(odds.is_ok_and(|odds| !odds[0].candidates.is_empty()), "{clue}");
        }
    }
}

#[test]
fn a_saved_price_keeps_the_charisma_that_it_was_seen_at() {
    let link = Link::parse("nethack-3.6.7/identify/?oak=quoted:150,engrave:vanishes&charisma=16").unwrap();
    let saved = character::notebook_of(&link).unwrap().unwrap();

    let reopened = character::fill(&Link::new(link.game, link.tool), "charisma=11&dupe=true", &saved);
    assert_close(answer(&reopened.to_string()).odds.get("oak").named("cancellation").yes, 3.0 / 7.0);
    assert_eq!(reopened.get("oak"), "quoted:150:cha16:no-dupe,engrave:vanishes");
    assert_eq!(notebook::unpin_prices(&reopened).get("oak"), link.get("oak"));
}

#[test]
fn a_vague_notebook_is_marked_as_estimated_until_it_is_solved() {
    use zapwise_mechanics::{Effort, ask_with};
    let clues = "oak=from:troll&tin=from:lich&zinc=from:soldier&pine=from:ogre&iron=from:shopkeeper&glass=used\
        &maple=worked:5&ebony=worked:6&brass=worked:7&long=seen&long-2=seen&short=asks-direction\
        &runed=from:minotaur&steel=worked:2&silver=used,worked:3&copper=from:captain";
    let (notebook, fight) = ("nethack-5.0.0/identify/?", "nethack-5.0.0/advise/?monster=jackal&");
    for (tool, measure) in [(notebook, "oak"), (fight, "stopped-oak")] {
        let [quick, full] =
            [Effort::Quick, Effort::Full].map(|effort| ask_with(&[tool, clues].concat(), effort).unwrap());
        assert!(quick.pending && quick.odds.get(measure).trials > 0, "{tool}");
        assert!(!full.pending && full.odds.get(measure).trials == 0, "{tool}");
    }
}
