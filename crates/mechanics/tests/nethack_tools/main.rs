//! NetHack's tools for one wand, and for spells.

#[path = "../support/mod.rs"]
mod support;

#[test]
fn whole_answers() {
    insta::assert_snapshot!("wrest", support::snapshot("nethack-3.4.3/wrest/?tries=84"));
}
