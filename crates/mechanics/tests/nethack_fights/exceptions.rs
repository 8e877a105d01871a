//! States of the hero that change the odds, and the rare ways to die.

use crate::support::{all_text, answer, assert_close, chance, mean, plausible, verdict};

#[test]
fn a_stunned_or_confused_zap_strays() {
    let duel = "nethack-3.6.7/zap/?wand=teleportation&monster=troll&hero=";
    assert_close(chance(&format!("{duel}stunned"), "teleported"), 1.0 / 8.0);
    assert_close(chance(&format!("{duel}confused"), "teleported"), 0.8 + 0.2 / 8.0);
    let behind = "nethack-3.4.3/room/?wand=teleportation&board=1h.&monsters=troll&direction=e&hero=stunned";
    assert_close(chance(behind, "teleported-a1"), 1.0 / 8.0);
    let at_self = "nethack-5.0.0/zap-self/?wand=death&hero=";
    assert_close(chance(&format!("{at_self}confused"), "hero-killed"), 0.8);
    assert!(verdict(&format!("{at_self}stunned")).contains("random direction"));
}

#[test]
fn confusion_stops_spells_and_later_so_does_stun() {
    let link = |version, state| format!("nethack-{version}/zap/?spell=force-bolt&monster=newt&hero={state}");
    assert_close(mean(&link("3.4.3", "confused"), "damage"), 0.0);
    assert!(mean(&link("3.4.3", "stunned"), "damage") > 0.0);
    assert_close(mean(&link("3.6.7", "stunned"), "damage"), 0.0);
    assert!(all_text(&link("3.6.7", "stunned")).contains("you cannot cast while stunned"));
}

#[test]
fn striking_fells_the_drawbridge_under_you() {
    for (version, counted) in [("3.4.3", 0.768), ("3.6.7", 0.730), ("5.0.0", 0.746)] {
        let link = format!("nethack-{version}/zapped/?wand=striking&hero=magic-resistance");
        assert!(all_text(&link).contains("no drawbridge under you"));
        assert!(plausible(counted, 1_000.0, chance(&format!("{link},on-drawbridge"), "hero-killed")));
    }
}

#[test]
fn zapping_from_elbereth_erases_it() {
    let warns =
        |link: &str| all_text(&format!("nethack-{link}&monster=troll&hero=on-elbereth")).contains("erases");
    assert!(warns("3.6.7/zap/?wand=sleep") && warns("5.0.0/zap/?wand=striking"));
    assert!(warns("3.6.7/advise/?wands=striking"));
    assert!(!warns("5.0.0/zap/?wand=sleep"));
}

#[test]
fn control_armour_and_unchanging_change_a_self_polymorph() {
    let dies = |hero| {
        chance(
            &format!("nethack-3.6.7/zap-self/?wand=polymorph&con=7&xl=1&hero-hp=5&hero={hero}"),
            "hero-killed",
        )
    };
    // One time in five it is still a new you, who loses a level two times in five.
    assert_close(dies("polymorph-control"), 0.2 * 0.4);
    assert_close(dies("dragon-armour"), 0.0);
    assert_close(dies("unchanging"), 0.0);
}

#[test]
fn a_new_self_in_3_4_3_goes_by_the_maximum() {
    let link = "nethack-3.4.3/zap-self/?wand=polymorph&con=19&xl=10&hero-hp=";
    assert_eq!(answer(&format!("{link}5")).unset, ["hero-max-hp"]);
    assert_close(chance(&format!("{link}5&hero-max-hp=80"), "hero-killed"), 0.0);
    assert!(plausible(0.103, 10_000.0, chance(&format!("{link}1&hero-max-hp=80"), "hero-killed")));
}

#[test]
fn a_self_zap_names_its_versions_exceptions() {
    let says =
        |version, query, words| all_text(&format!("nethack-{version}/zap-self/?{query}")).contains(words);
    assert!(
        says("5.0.0", "wand=teleportation", "demon lord")
            && !says("3.6.7", "wand=teleportation", "demon lord")
    );
    assert!(
        says("5.0.0", "wand=polymorph", "without hands") && !says("3.6.7", "wand=polymorph", "without hands")
    );
    let armoured = "wand=polymorph&hero=dragon-armour";
    assert!(says("3.6.7", armoured, "into scales") && !says("3.4.3", armoured, "into scales"));
    assert!(says("3.4.3", "wand=polymorph", "levitation boots"));
}

#[test]
fn a_black_dragon_resists_drain_in_5_0_0() {
    let damage =
        |version| mean(&format!("nethack-{version}/zap/?spell=drain-life&monster=black-dragon"), "damage");
    assert!(damage("3.6.7") > 0.0);
    assert_close(damage("5.0.0"), 0.0);
}

#[test]
fn versions_differ_only_in_what_was_given_and_matters() {
    let differs = |link: &str| all_text(link).contains("Differs");
    assert!(!differs("nethack-3.4.3/zap-self/?wand=fire&hero=half-physical-damage"));
    assert!(!differs("nethack-3.6.7/zap-self/?wand=polymorph&con=18&xl=1&hero-hp=16"));
    assert!(!differs("nethack-5.0.0/zapped/?wand=digging"));
    let given = "nethack-3.4.3/zap-self/?wand=fire&hero=half-physical-damage&hero-hp=40&pack=empty";
    assert!(all_text(given).contains("you die 0% (here"), "{}", all_text(given));
}
