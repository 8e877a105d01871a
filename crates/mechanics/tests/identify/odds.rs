//! Expected odds are worked out from the generation table.

use crate::support::{answer, assert_close, refusal};
use crate::{notebook, wand_odds};
use zapwise_mechanics::answer::markup;
use zapwise_mechanics::rules::nethack::{Look, Version};
use zapwise_mechanics::{Detail, ask_at_once, ask_with};

/// Checks a look's odds, given as weights, and that nothing else is possible.
#[track_caller]
fn assert_odds(version: &str, query: &str, look: &str, weights: &[(&str, f64)]) {
    let answer = answer(&format!("nethack-{version}/identify/?{query}"));
    let measure = answer.odds.get(look);
    let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
    assert_eq!(measure.outcomes.len(), weights.len(), "{query}: {measure:?}");
    for (wand, weight) in weights {
        assert_close(measure.named(wand).unwrap().yes, weight / total);
    }
}

#[test]
fn a_price_alone_weighs_the_surcharge() {
    let answer = answer("nethack-3.6.7/identify/?oak=quoted:200");
    let oak = answer.odds.get("oak");
    assert_eq!(oak.outcomes.len(), 16);
    for wand in ["cancellation", "create-monster", "polymorph", "teleportation"] {
        assert_close(oak.named(wand).unwrap().yes, 27.0 / 212.0);
    }
    assert_close(oak.named("striking").unwrap().yes, 15.0 / 212.0);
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
    assert!(markup::plain(&answer.verdict).contains("cancellation (0% to 43%)"), "{}", answer.verdict);
    assert!(markup::plain(&answer.hazards[0]).contains("bag of holding"));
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
    let oak = &wand_odds(&notebook(Version::V343, "oak=offered:250,engrave:silent,used")).unwrap()[0];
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
    let oak = &wand_odds(&notebook(Version::V367, "oak=is:fire,worked:5")).unwrap()[0];
    assert_close(oak.candidates[0].empty().yes, 0.25);
    assert_close(oak.candidates[0].charges.at_least(3).total(), 0.25);
    assert_odds("3.6.7", "oak=offered:250,empty-after:2", "oak", &[("wishing", 1.0)]);
}

#[test]
fn there_can_be_a_look_for_every_type_but_no_more() {
    let looks = Look::all(Version::V343).map(Look::name).collect::<Vec<_>>();
    let link = |count: usize| format!("nethack-3.4.3/identify/?{}=seen", looks[..count].join("=seen&"));
    // When every type has a look, no type is likelier than another.
    assert_close(answer(&link(24)).odds.get("oak").named("wishing").unwrap().yes, 1.0 / 24.0);
    assert!(refusal(&link(25)).contains("only 24 types"));
}

#[test]
fn a_zap_shows_what_the_fight_prints() {
    // From 5.0.0 a magic-resistant monster is said to resist polymorph.
    assert_odds("5.0.0", "oak=zap:gray-dragon:resists", "oak", &[("polymorph", 1.0)]);
    assert!(refusal("nethack-3.6.7/identify/?oak=zap:gray-dragon:resists").contains("no wand fits"));
    // Only 3.4.3 speaks of the speed of what cannot move.
    assert_odds("3.4.3", "oak=zap:brown-mold:slows", "oak", &[("slow-monster", 1.0)]);
    assert!(refusal("nethack-3.6.7/identify/?oak=zap:brown-mold:slows").contains("no wand fits"));
}

#[test]
fn a_quote_from_before_charisma_changed_keeps_its_meaning() {
    let odds = [("cancellation", 3.0), ("teleportation", 3.0), ("make-invisible", 1.0)];
    assert_odds("3.6.7", "oak=quoted:150:cha16:no-dupe,engrave:vanishes&charisma=11&dupe=true", "oak", &odds);
}

#[test]
fn a_vague_notebook_is_marked_as_estimated_until_it_is_solved() {
    let link = "nethack-5.0.0/identify/?oak=from:troll&tin=from:lich&zinc=from:soldier&pine=from:ogre\
        &iron=from:shopkeeper&glass=used&maple=worked:5&ebony=worked:6&brass=worked:7&long=seen&long-2=seen\
        &short=asks-direction&runed=from:minotaur&steel=worked:2&silver=used,worked:3&copper=from:captain";
    let [quick, full] = [Detail::Quick, Detail::Full].map(|detail| ask_with(link, detail).unwrap());
    assert!(quick.pending && quick.odds.get("oak").trials > 0);
    assert!(!full.pending && full.odds.get("oak").trials == 0);
    // Each of seven Charismas would need an estimate of its own, which is too much for a keystroke.
    assert!(ask_at_once(&format!("{link}&balsa=quoted:200")).is_none());
}

#[test]
fn an_ordinary_notebook_is_answered_at_once() {
    let link = "nethack-3.6.7/identify/?oak=quoted:200,engrave:vanishes&tin=engrave:silent,zap:monster:nothing\
        &zinc=seen&pine=offered:75&iron=engrave:bugs-stop&known=fire,digging";
    assert!(!ask_at_once(link).unwrap().unwrap().pending);
    let thirteen = "nethack-5.0.0/identify/?aluminum=quoted:200&balsa=engrave:vanishes&brass=engrave:silent\
        &copper=offered:75&crystal=engrave:bugs-stop&curved=seen&ebony=quoted:150&ebony-2=seen&forked=worked:5\
        &glass=engrave:silent,quoted:150&hexagonal=from:soldier&iridium=no-direction&iron=quoted:175&charisma=12";
    assert!(!ask_at_once(thirteen).unwrap().unwrap().pending);
}
