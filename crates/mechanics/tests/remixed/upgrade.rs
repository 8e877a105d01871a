//! The zaps that a kill needs, and the rankings that rest on them.

use crate::support::reading::rows;
use crate::support::{answer, assert_close, refusal, table};
use std::collections::HashMap;
use zapwise_mechanics::answer::{Cell, markup};
use zapwise_mechanics::ask_at_once;
use zapwise_mechanics::rules::remixed::{Chapter, Hero, Species, Wand, Zap};

fn zap(wand: Wand, level: i32, mob: &str, depth: i32) -> Zap {
    Zap::new(wand, level, Hero::with_hp(9_999), Species::find(mob).unwrap().at_depth(depth))
}

#[test]
fn the_mean_zaps_match_a_sum_worked_by_hand() {
    // Lightning at +0 deals 5 to 9, so 2 zaps in 5 kill a rat's 8, and a second always does.
    assert_close(zap(Wand::Lightning, 0, "rat", 1).mean_needed().unwrap(), 1.6);
    // Shadowbolt at +0 deals exactly 4.
    assert_close(zap(Wand::Shadowbolt, 0, "goo", 5).mean_needed().unwrap(), 17.0);
    assert_eq!(zap(Wand::Poison, 3, "skeleton", 6).mean_needed(), None);
    assert_eq!(zap(Wand::Slowness, 3, "rat", 1).mean_needed(), None);
}

#[test]
fn the_mean_zaps_agree_with_the_solver_at_each_number_of_zaps() {
    for zap in [
        zap(Wand::MagicMissile, 1, "crab", 4),
        zap(Wand::Firebolt, 1, "brute", 12),
        zap(Wand::Firebolt, 2, "water-elemental", 8),
        zap(Wand::Lightning, 4, "shaman", 7),
        zap(Wand::Icebolt, 2, "fire-elemental", 16),
        zap(Wand::Disintegration, 3, "goo", 5),
        zap(Wand::Poison, 1, "goo", 5),
        zap(Wand::Poison, 2, "spinner", 13),
    ] {
        let survives = |zaps| Zap { zaps, ..zap }.odds().unwrap().killed_in_the_end(&zap.mob).no;
        let summed = 1.0 + (1..=30).map(survives).take_while(|&chance| chance > 1e-9).sum::<f64>();
        assert!((zap.mean_needed().unwrap() - summed).abs() < 1e-6, "{zap:?}: {summed}");
    }
}

/// The zaps of +0 firebolt still to come for a crab of 15 hit points on depth 4, with so many turns of
/// burning left (`Burning.act`). A zap deals 1 to 7, catching fire 1, and each turn 3 to 6.
fn zaps_to_come(lost: i32, turns: i32, known: &mut HashMap<(i32, i32), f64>) -> f64 {
    if lost >= 15 {
        return 0.0;
    }
    if let Some(&zaps) = known.get(&(lost, turns)) {
        return zaps;
    }
    let zaps = if turns == 0 {
        1.0 + (2..=8).map(|damage| zaps_to_come(lost + damage, 8, known)).sum::<f64>() / 7.0
    } else {
        let after = |lost: i32| {
            let out = f64::from(lost) / 45.0;
            out * zaps_to_come(lost, 0, known) + (1.0 - out) * zaps_to_come(lost, turns - 1, known)
        };
        (lost + 3..=lost + 6).map(after).sum::<f64>() / 4.0
    };
    known.insert((lost, turns), zaps);
    zaps
}

#[test]
fn a_fire_that_is_left_to_burn_out_saves_zaps() {
    let expected = zaps_to_come(0, 0, &mut HashMap::new());
    assert_close(zap(Wand::Firebolt, 0, "crab", 4).mean_needed_burning_out().unwrap(), expected);
    assert_eq!(zap(Wand::Poison, 0, "crab", 4).mean_needed_burning_out(), None);
    let tengu = answer("remixed/mobs/tengu/?wands=firebolt");
    assert!(rows(&tengu, "Your wands")[0].detail.to_string().contains("Let each burn out"));
}

#[test]
fn a_depth_chooses_its_chapter() {
    let chapters = [1, 5, 6, 20, 21, 25, 26, 99].map(|depth| Chapter::at(depth).slug);
    assert_eq!(chapters, ["sewers", "sewers", "prison", "city", "halls", "halls", "guts", "guts"]);
    for chapter in Chapter::all() {
        assert_close(chapter.mobs().map(|(_, share)| share).sum(), 1.0);
        assert!(!answer(&format!("remixed/upgrade/?chapter={}", chapter.slug)).sections.is_empty());
    }
}

#[test]
fn the_upgrade_goes_where_it_adds_the_most_kills() {
    // Everything in the necropolis is immune to poison.
    let page = answer("remixed/upgrade/?wands=poison:5,shadowbolt&chapter=necropolis");
    assert_eq!(markup::plain(&page.headline.decision), "Upgrade shadowbolt");
    // Shadowbolt deals 4 and then 6: a zombie has 33 hit points, and the lich 200.
    let zaps = table(&page, "Zaps for each mob");
    let row = |name: &str| {
        let row = zaps.rows.iter().find(|row| row[0].plain() == name).unwrap();
        row[1..].iter().map(Cell::plain).collect::<Vec<_>>()
    };
    assert_eq!(row("zombie"), ["9 → 6", "never"]);
    assert_eq!(row("lich")[0], "50 → 34");
}

#[test]
fn what_is_not_given_is_asked_for_and_bad_wands_are_named() {
    assert_eq!(answer("remixed/upgrade/").unset, ["wands", "depth"]);
    assert!(refusal("remixed/upgrade/?wands=blink").starts_with("wands: blink cannot kill"));
    assert!(refusal("remixed/upgrade/?wands=firebolt:30").starts_with("wands: firebolt would reach +31"));
    assert!(refusal("remixed/upgrade/?wands=firbolt").contains("did you mean firebolt"));
    assert!(refusal("remixed/upgrade/?chapter=attic").starts_with("chapter:"));
}

#[test]
fn a_mobs_page_ranks_every_wand_with_an_outcome() {
    let page = answer("remixed/mobs/skeleton/");
    let ranked = rows(&page, "Every wand");
    assert_eq!(ranked.len(), Wand::ALL.len());
    assert!(ranked[0].best && ranked.iter().all(|row| row.figure.is_some()));
    let useless: Vec<String> =
        ranked.iter().skip_while(|row| !row.bar.is_empty()).map(|row| markup::plain(&row.title)).collect();
    assert_eq!(useless, ["Poison +0", "Amok +0"]);
}

#[test]
fn ordinary_questions_need_no_worker() {
    for link in ["upgrade/", "upgrade/?wands=firebolt:4,lightning:2,poison:1&depth=13", "mobs/goo/"] {
        assert!(ask_at_once(&format!("remixed/{link}")).is_some(), "{link}");
    }
}

#[test]
fn a_wand_that_hurts_you_ranks_below_a_weaker_one() {
    let page = answer("remixed/zap/?wand=lightning&mob=crab&distance=1&wands=lightning:9,magic-missile");
    let titles: Vec<String> = rows(&page, "Your wands").iter().map(|row| markup::plain(&row.title)).collect();
    assert_eq!(titles, ["Magic missile +0", "Lightning +9"]);
}
