//! The exceptions that kill or lose items. Counts are of 1,000 trials in the running games; the rest
//! was read from their source.

use super::{assert_says, page, situation, slug, unfolded};
use crate::support::{assert_close, mean, plausible, verdict};
use itertools::Itertools;
use strum::VariantArray;
use zapwise_mechanics::rules::nethack::Version;

const ALL: [bool; 3] = [true, true, true];
const ONLY_343: [bool; 3] = [true, false, false];
const FROM_367: [bool; 3] = [false, true, true];
const ONLY_500: [bool; 3] = [false, false, true];

fn in_versions(show: fn(&str) -> String, link: &str, words: &str) -> Vec<bool> {
    Version::VARIANTS
        .iter()
        .map(|&version| show(&format!("{}/{link}", slug(version))).contains(words))
        .collect()
}

/// Checks that a wand's page says it outside its folds in just these versions, and that the list of
/// changes has its rule under each version in which it begins or ends.
#[track_caller]
fn assert_shown(wand: &str, words: &str, versions: [bool; 3], rule: Option<&str>) {
    assert_eq!(in_versions(unfolded, &format!("wands/{wand}/"), words), versions, "{wand}: {words}");
    let changed = versions.iter().tuple_windows().map(|(before, after)| before != after);
    for (version, _) in Version::VARIANTS[1..].iter().zip(changed).filter(|&(_, changed)| changed) {
        assert_says(&format!("{}/changes/", slug(*version)), rule.expect("a change has a rule"));
    }
}

/// Checks that a wand's page says it somewhere, in just these versions.
#[track_caller]
fn assert_told(wand: &str, words: &str, versions: [bool; 3]) {
    assert_eq!(in_versions(page, &format!("wands/{wand}/"), words), versions, "{wand}: {words}");
}

/// The chance of the outcomes that start with these words, with no switch supposed.
fn chance_of(link: &str, words: &str) -> f64 {
    let exact = situation(link).exact();
    let possible = exact.cases().into_iter().flat_map(|case| case.possibilities(&exact));
    possible.filter(|each| each.summary().starts_with(words)).map(|each| each.chance.yes).sum()
}

#[test]
fn digging_sideways_from_a_pit_floods_it() {
    assert_shown("digging", "floods yours", FROM_367, Some("Digging sideways from a pit"));
    assert_told("digging", "A magical trap there explodes", ONLY_500);
}

#[test]
fn zapping_from_elbereth_erases_it() {
    for wand in ["striking", "slow-monster", "magic-missile", "fire"] {
        assert_shown(wand, "The word is erased, even if burned", FROM_367, Some("from an Elbereth square"));
    }
    assert_shown("sleep", "The word is erased", [false, true, false], Some("from an Elbereth square"));
}

#[test]
fn breaking_digging_kills_beside_an_altar_or_lava() {
    assert_shown("digging", "Its god strikes you dead", ONLY_500, Some("Breaking digging beside an altar"));
    assert_shown("digging", "you die about 3 times in 4", FROM_367, Some("Breaking digging beside lava"));
    assert_told("digging", "The altar is destroyed", [true, true, false]);
    assert_told("digging", "just as if you had zapped down on it", ALL);
}

#[test]
fn digging_down_is_no_escape_when_you_are_held() {
    assert_shown("digging", "Down is no escape when you are held", ALL, None);
    for &version in Version::VARIANTS {
        assert!(
            verdict(&format!("{}/wands/digging/?target=down&hero=held", slug(version)))
                .contains("you do not fall")
        );
    }
    assert_told("digging", "You are jerked back by your pet!", ALL);
}

#[test]
fn the_fall_itself_can_kill() {
    assert_shown("digging", "turn to stone", ALL, None);
    assert_shown("digging", "80%: The ball lands on you for 25 to 31 damage", ALL, None);
    assert_shown("digging", "level below. You take 1 to 6 damage", ONLY_500, Some("Falling through a hole"));
    assert_close(
        mean("nethack-3.4.3/wands/digging/?target=down&hero=metal-helmet", "ball-on-helmet-damage"),
        3.0,
    );
}

#[test]
fn a_shopkeeper_grabs_your_pack() {
    assert_shown("digging", "grabs your pack as you fall", ALL, None);
    assert_told("digging", "If you fall from a shop", ONLY_500);
}

#[test]
fn a_demon_lord_blocks_teleporting() {
    assert_shown("teleportation", "demon lord or prince", ONLY_500, Some("A demon lord or prince"));
    assert!(
        verdict("nethack-5.0.0/wands/teleportation/?target=self&where=demon-lord").ends_with("You stay.")
    );
    assert_told("teleportation", "you may land in water", ALL);
    assert_told("teleportation", "unpaid goods is theft", ALL);
}

#[test]
fn some_forms_cannot_zap() {
    assert_told("fire", "You aren't able to zap anything in your current form.", ONLY_500);
    assert_shown("polymorph", "Without hands you cannot zap again", ONLY_500, Some("without hands"));
    assert_told("fire", "Overtaxed", ALL);
}

#[test]
fn a_monsters_striking_destroys_the_bridge_under_you() {
    assert_shown("striking", "The bridge is destroyed, and you die", ALL, None);
    for (&version, dead) in Version::VARIANTS.iter().zip([0.768, 0.730, 0.746]) {
        let link = format!("{}/wands/striking/?target=zapped&hero=magic-resistance", slug(version));
        assert!(plausible(dead, 1_000.0, chance_of(&link, "The bridge is destroyed, and you die")));
    }
}

#[test]
fn stunned_or_confused_a_zap_goes_astray() {
    assert_shown("fire", "It can go astray", ALL, None);
    for (state, counts) in [("stunned", [0.131, 0.123, 0.127]), ("confused", [0.827, 0.809, 0.811])] {
        for (&version, on_aim) in Version::VARIANTS.iter().zip(counts) {
            let link = format!("{}/wands/fire/?target=monster&hero={state}", slug(version));
            assert!(plausible(on_aim, 1_000.0, chance_of(&link, "The zap goes where you aim it")), "{link}");
        }
    }
}

#[test]
fn being_stunned_cancels_polymorph_control() {
    let link = "wands/polymorph/?target=self&hero=stunned,polymorph-control";
    assert_eq!(in_versions(page, link, "You take the form you choose"), ONLY_343);
    assert_says("nethack-3.6.7/changes/", "Polymorph control while stunned");
}

#[test]
fn polymorphing_yourself_loses_armour() {
    assert_shown("polymorph", "comes back as mere scales", FROM_367, Some("Polymorph in dragon scale mail"));
    assert_told("polymorph", "A cloak over it is torn apart", [true, true, false]);
    assert_shown("polymorph", "fall at your feet are polymorphed too", ONLY_343, Some("Breaking polymorph"));
    assert_shown("polymorph", "drops you in", ALL, None);
    assert_says("nethack-3.6.7/wands/polymorph/?form=undead", "cockatrice corpse bare-handed");
}

#[test]
fn polymorphing_objects_loses_things() {
    assert_shown("polymorph", "A bag's contents are lost", ALL, None);
    assert_shown("polymorph", "makes the shopkeeper attack", ALL, None);
    assert_told("polymorph", "a ring's enchantment and a tool's charges do not", ALL);
    assert_told("polymorph", "too faint", FROM_367);
    assert_says("nethack-3.6.7/changes/", "read or polymorphed three times");
}

#[test]
fn lightning_can_explode_a_chargeable_ring() {
    assert_shown("lightning", "A ring with a high plus", ONLY_500, Some("Lightning and a chargeable ring"));
    assert_told("lightning", "loses a +3 ring 40% of the time, and a +5 ring 59%", ONLY_500);
    // A third of a third break; two thirds are recharged, and explode one time in 7 for each plus.
    let lost = |plus: f64| 1.0 / 9.0 + 2.0 / 3.0 * plus / 7.0;
    assert!(plausible(0.4042, 10_000.0, lost(3.0)) && plausible(0.58065, 20_000.0, lost(5.0)));
}

#[test]
fn light_names_itself_to_a_blind_hero_in_3_6_7_alone() {
    let link = "wands/light/?target=zap&hero=blind";
    assert_eq!(in_versions(page, link, "Identifies the wand: everything"), [false, true, false]);
}

#[test]
fn smaller_exceptions_are_told() {
    assert_told("polymorph", "A vampire only becomes a bat or fog cloud", FROM_367);
    assert_shown("polymorph", "that costs you 1 Luck", ALL, None);
    assert_told("cancellation", "A camera, tinning kit or can of grease keeps its charges", ALL);
    assert_told("cancellation", "crystal ball", ONLY_500);
    assert_shown("fire", "a grave raises a ghoul", ALL, None);
    assert_told("sleep", "the wand's usual message is not shown", ALL);
    assert_told("create-monster", "the wand stays unknown", ALL);
}

#[test]
fn rarer_messages_are_on_their_wands_pages() {
    for (wand, message, versions) in [
        ("undead-turning", "<Corpse> glows iridescently.", FROM_367),
        ("undead-turning", "It suddenly comes alive!", ONLY_500),
        ("fire", "you snap it in two!", FROM_367),
        ("locking", "You are caught by a spider web!", FROM_367),
        ("locking", "A bear trap closes on your foot!", FROM_367),
        ("sleep", "You add to the writing in the dust with <a wand>.", ALL),
        ("teleportation", "vanishes and reappears close by.", ONLY_500),
        ("teleportation", "vanishes and reappears next to you.", ONLY_500),
        ("teleportation", "You and <monster> teleport together.", ONLY_500),
        ("teleportation", "You materialize in a different location!", ONLY_500),
        ("cancellation", "<Monster> turns into a chameleon!", ONLY_500),
        ("polymorph", "You break out of <monster>!", ALL),
        ("striking", "You meet Medusa's gaze.", ALL),
    ] {
        assert_told(wand, message, versions);
    }
}
