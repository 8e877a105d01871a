//! The readers of a player's text, and what the fuzzers found in them.

#[path = "../support/mod.rs"]
mod support;

mod checks;
mod paste;

use std::fs;

#[test]
fn good_input_passes_the_checks() {
    checks::link("nethack-3.4.3/room/?wand=fire&board=h.1&monsters=troll&direction=e");
    checks::search("recharge (1:0) wand of wishing");
    include_str!("../../../../fuzz/seeds/run.txt").lines().for_each(checks::run);
    include_str!("../../../../fuzz/seeds/paste.txt").lines().for_each(checks::paste);
    for folder in ["screens", "pastes"] {
        for file in fs::read_dir(format!("{}/tests/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
            checks::paste(&fs::read_to_string(file.unwrap().path()).unwrap());
        }
    }
}

#[test]
fn what_a_link_cannot_hold_is_not_taken() {
    for text in ["$ - an oak wand", "This oak wand is a wand of stasis!"] {
        (0..3).for_each(|padding| checks::paste(&format!("{text}{}", " ".repeat(padding))));
    }
}

#[test]
fn nought_is_no_price() {
    checks::paste("g - a tin wand {buy 15 0-200}");
}

#[test]
fn only_a_name_is_taken_for_a_shopkeeper() {
    for word in ["cha1x", "xdupe"] {
        checks::paste(&format!("{word} offers 75 gold pieces for your tin wand."));
    }
}

#[test]
fn an_imported_notebook_may_spell_charisma_its_own_way() {
    checks::run("nethack-3.6.7 charisma=9 chari-sma=4");
}

#[test]
fn a_maximum_that_the_hit_points_have_passed_fills_no_tool() {
    checks::run("nethack-3.6.7 hero-hp=96&hero-max-hp=61");
}

#[test]
fn two_spellings_of_a_look_give_canonical_clues() {
    checks::link("nethack-5.0.0/identify/?brass=seen&brass-1=seen");
}
