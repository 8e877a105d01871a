//! What the fuzzers found, kept as tests.

mod checks;

use std::fs;

#[test]
fn good_input_passes_the_checks() {
    checks::link("nethack-3.4.3/room/?wand=fire&board=h.1&monsters=troll&direction=e");
    checks::search("recharge (1:0) wand of wishing");
    include_str!("../../../../fuzz/seeds/run.txt").lines().for_each(checks::run);
    include_str!("../../../../fuzz/seeds/clues.txt").lines().for_each(checks::clues);
    for screen in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/screens")).unwrap() {
        checks::screen(&String::from_utf8_lossy(&fs::read(screen.unwrap().path()).unwrap()));
    }
}

#[test]
fn nought_is_no_price() {
    checks::clues("g - a tin wand {buy 15 0-200}");
}

#[test]
fn only_a_name_is_taken_for_a_shopkeeper() {
    for word in ["cha1x", "xdupe"] {
        checks::clues(&format!("{word} offers 75 gold pieces for your tin wand."));
    }
}

#[test]
fn an_imported_notebook_may_spell_charisma_its_own_way() {
    checks::run("nethack-3.6.7 charisma=9 chari-sma=4");
}

#[test]
fn two_spellings_of_a_look_give_canonical_clues() {
    checks::link("nethack-5.0.0/identify/?brass=seen&brass-1=seen");
}
