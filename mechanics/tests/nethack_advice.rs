//! Which wand to zap. A ray hits AC 3 on 19 of its 20 rolls and on a fifth of the last; AC 10 on
//! nine tenths of the last.

use crate::support::{answer, assert_close, refusal};
use zapwise_mechanics::answer::Block;
use zapwise_mechanics::answer::markup::{self, Mark};
use zapwise_mechanics::nethack::identify::paste;
use zapwise_mechanics::{Answer, Game, Link, character};

const HITS_AC_3: f64 = 0.96;
const HITS_AC_10: f64 = 0.995;
/// At speed 18 it can strike after two zaps.
const ANT: &str = "monster=soldier-ant&distance=4&depth=8&xl=7&hero-hp=35";
/// It resists sleep, but not death.
const ELF: &str = "monster=green-elf&gear=none&depth=8&xl=7";

fn advise(query: &str) -> Answer {
    answer(&format!("nethack-3.6.7/advise/?{query}"))
}

fn chance(answer: &Answer, measure: &str) -> f64 {
    assert!(!answer.odds.get(measure).outcomes.is_empty(), "no {measure}");
    answer.odds.chance(measure).yes
}

fn rows(answer: &Answer) -> &[Vec<String>] {
    let Block::Table(table) = &answer.sections[0].blocks[0] else { panic!("no table") };
    &table.rows
}

fn names(answer: &Answer) -> Vec<String> {
    rows(answer).iter().map(|row| markup::plain(&row[0])).collect()
}

/// The answers behind the links of a row's name.
fn behind(advice: &Answer, row: usize) -> Vec<Answer> {
    let here = Link::parse(&advice.link).unwrap();
    let follow =
        |span| if let (Mark::Link(target), _) = span { Some(answer(&here.follow(target))) } else { None };
    markup::spans(&rows(advice)[row][0]).into_iter().filter_map(follow).collect()
}

#[test]
fn charges_limit_the_zaps_and_an_empty_wand_may_be_wrested() {
    let advice = advise(&format!("wands=death:0,death:1,death:5,death:-1&{ANT}"));
    let (miss, wrest) = (1.0 - HITS_AC_3, 1.0 / 121.0);
    assert_close(chance(&advice, "stopped-death"), (1.0 - (1.0_f64 - wrest).powi(2)) * HITS_AC_3);
    assert_close(chance(&advice, "stopped-death-2"), HITS_AC_3 + miss * wrest * HITS_AC_3);
    assert_close(chance(&advice, "stopped-death-3"), 1.0 - miss * miss);
    assert_close(chance(&advice, "stopped-death-4"), 0.0);
    assert_eq!(names(&advice), ["death (5)", "death (1)", "death (0)", "death (-1)"]);
    assert_eq!(markup::plain(&rows(&advice)[1][5]), "runs out");
}

#[test]
fn a_used_wand_has_any_of_its_charges_left() {
    let empty = (4..=8).map(|made| 1.0 / f64::from(made + 1)).sum::<f64>() / 5.0;
    let advice = advise(&format!("oak=is:cold,used&wands=death:used&{ELF}"));
    assert_close(chance(&advice, "empty-death"), empty);
    assert_close(chance(&advice, "empty-oak"), empty);
    assert_close(chance(&advice, "stopped-death"), (1.0 - empty + empty / 121.0) * HITS_AC_10);
}

#[test]
fn an_unidentified_wand_counts_as_its_odds() {
    // Sleep is ten times as common as death.
    let stops =
        |others: &str| chance(&advise(&format!("oak=engrave:bugs-stop&{others}&{ELF}")), "stopped-oak");
    assert_close(stops("wands=light"), HITS_AC_10 / 11.0);
    assert_close(stops("wands=sleep"), HITS_AC_10);
    assert_close(stops("tin=is:sleep&left-behind=tin"), HITS_AC_10);
    // Cancellation, make invisible and teleportation are equally common.
    let advice = advise(&format!("tin=engrave:vanishes&{ELF}"));
    assert_close(chance(&advice, "stopped-tin"), 1.0 / 3.0);
    assert!(markup::plain(&advice.verdict).contains("makes it invisible 33.3%"), "{}", advice.verdict);
}

#[test]
fn a_wand_may_be_both_identified_and_in_the_notebook() {
    let advice = advise(&format!("oak=engrave:ice-cubes&wands=cold&{ANT}"));
    assert_close(chance(&advice, "stopped-oak"), chance(&advice, "stopped-cold"));
}

#[test]
fn nobody_zaps_a_sleeping_monster_again() {
    let risk = |tool, wand, zaps| {
        let answer = answer(&format!("nethack-3.6.7/{tool}/?{wand}=sleep&{ANT}&wall=5&zaps={zaps}"));
        answer.odds.chance("hero-hurt-sleep").yes + answer.odds.chance("hero-sleep-turns").yes
    };
    let (once, twice) = (risk("zap", "wand", 1), risk("advise", "wands", 2));
    assert_close(risk("advise", "wands", 1), once);
    assert!(once < twice && twice < once * (2.0 - HITS_AC_3), "{once}, {twice}");
}

#[test]
fn each_row_leads_to_the_question_behind_it() {
    let advice = advise(&format!("oak=engrave:bugs-stop&wands=fire&{ANT}&wall=5"));
    let at = |name: &str| names(&advice).iter().position(|row| row.starts_with(name)).unwrap();
    let fire = &behind(&advice, at("fire"))[0];
    assert!(fire.link.contains("zap/?wand=fire") && fire.link.contains("zaps=2"), "{}", fire.link);
    assert_close(chance(&advice, "stopped-fire"), chance(fire, "killed"));
    assert_close(chance(&advice, "hero-killed-fire"), chance(fire, "hero-killed"));
    let oak = behind(&advice, at("oak"));
    assert!(oak[0].link.contains("identify/?oak="));
    assert_close(chance(&advice, "hero-killed-oak"), chance(&oak[2], "hero-killed") / 11.0);
}

#[test]
fn the_likeliest_wand_comes_with_its_risk_and_a_safer_one() {
    let advice = advise("wands=death,striking&monster=soldier-ant&hp=5&level=3&wall=2&hero-hp=35");
    let verdict = markup::plain(&advice.verdict);
    assert!(verdict.contains("is death") && verdict.contains("kills you"), "{verdict}");
    assert!(markup::plain(&advice.notes[0]).starts_with("Less risky is striking"));
}

#[test]
fn polymorph_and_speed_stop_nothing_and_are_warned_of() {
    let advice = advise(&format!("wands=speed-monster,polymorph&{ANT}&zaps=1"));
    // Only system shock, 1 time in 25, kills; the ant has no MR.
    assert_close(chance(&advice, "stopped-polymorph"), 0.04);
    assert!(rows(&advice)[0][5].starts_with("polymorphs it"));
    assert_eq!(rows(&advice)[1][5], "[speeds it up](!)");
    assert!(advise(&format!("wands=speed-monster&{ANT}")).verdict.starts_with("None of your wands"));
}

#[test]
fn in_a_room_each_wand_takes_its_best_direction() {
    // Only a ray can bank off the top wall to the ant on e2; the pet blocks the straight line.
    let room = "board=.........-h.2.1....-.........-.........-.........&monsters=soldier-ant,kitten:pet&depth=8&xl=7&hero-hp=35";
    let advice = advise(&format!("wands=sleep,teleportation&{room}&hero=sleep-resistance"));
    assert_eq!(names(&advice), ["sleep NE", "teleportation E"]);
    // The beam needs 7 of its range of 6 to 13, as the pet costs 3.
    assert_close(chance(&advice, "stopped-teleportation"), 7.0 / 8.0);
    assert_eq!(rows(&advice)[1][5], "[hits a friend](!)");
    assert_close(chance(&advice, "stopped-sleep"), chance(&behind(&advice, 0)[0], "sleep-turns-e2"));
}

#[test]
fn omitted_inputs_give_ranges() {
    let advice = advise("oak=quoted:200&wands=fire&monster=troll&wall=2");
    assert_eq!(advice.unset, ["depth", "xl", "hero-hp", "charisma"]);
    assert!(rows(&advice).iter().all(|row| row[1].contains(" to ") && row[3].contains(" to ")));
}

#[test]
fn wands_are_read_as_the_game_lists_them_and_faults_name_their_input() {
    assert!(
        advise("wands=g - an uncursed wand of fire (1:4),Sleep,mm:Used")
            .link
            .ends_with("wands=fire:4,sleep,magic-missile:used")
    );
    for (query, start) in [
        ("wands=fier", "wands: no \"fier\""),
        ("wands=fire:lots", "wands: charges"),
        ("wands=fire&monster=troll&board=h1&monsters=troll", "monster: give one monster or a room"),
        ("wands=fire&board=h1&monsters=troll&zaps=4", "zaps:"),
        ("wands=fire&monster=troll&distance=3&wall=2", "wall:"),
        ("oak=seen&left-behind=tin", "left-behind:"),
    ] {
        let refusal = refusal(&format!("nethack-3.6.7/advise/?{query}"));
        assert!(refusal.starts_with(start), "{refusal}");
    }
}

#[test]
fn the_notebook_fills_in_the_wands() {
    let bare = Link::parse("nethack-3.6.7/advise/").unwrap();
    assert_eq!(
        character::fill(&bare, "xl=9", "glass=engrave:bugs-stop&known=fire").query(),
        "glass=engrave:bugs-stop&monster=soldier-ant&xl=9&known=fire"
    );
    assert_eq!(character::fill(&bare, "", "known=fire&wands=fire:4").get("wands"), "fire:4");
}

#[test]
fn a_useless_wand_that_can_kill_you_is_warned_of() {
    let verdict = crate::support::answer("nethack-3.4.3/advise/?wands=death&monster=archon").verdict;
    assert!(verdict.starts_with("None of your wands") && verdict.contains("kills you"), "{verdict}");
}

#[test]
fn every_pasted_inventory_line_is_a_wand() {
    let lines = [
        "Wands",
        "f - a wand of fire (0:4)",
        "u - a wand of lightning",
        "g - an uncursed wand of sleep named zzz (1:5) (unpaid, 175 zorkmids)",
        "H - a wand of cold (weapon in hand).",
    ];
    for game in Game::NETHACKS.map(Game::slug) {
        // A box of one line turns line ends into spaces, or drops them.
        for line_end in ["\n", "\r\n", " ", ""] {
            let wands = Link::escape(&lines.join(line_end));
            let advice = answer(&format!("{game}/advise/?wands={wands}&{ANT}"));
            assert!(advice.link.contains("wands=fire:4,lightning,sleep:5,cold&"), "{}", advice.link);
        }
    }
}

#[test]
fn a_pasted_line_that_is_no_identified_wand_is_named() {
    for line in ["g - an oak wand", "a - a long sword", "g) an oak wand"] {
        let refusal = refusal(&format!("nethack-3.6.7/advise/?wands=f - a wand of fire (0:4) {line}"));
        assert!(refusal.starts_with("wands:") && refusal.contains(&line[5..]), "{refusal}");
    }
}

#[test]
fn a_wand_that_shows_no_charges_is_carried() {
    for game in Game::NETHACKS.map(Game::slug) {
        let carried = |before: &str| {
            let notebook = Link::parse(&format!("{game}/identify/?{before}")).unwrap();
            paste::read("f - an oak wand\nu - a wand of lightning", &notebook).unwrap().link
        };
        assert_eq!(carried("wands=lightning:3").get("wands"), "lightning:3");
        let advice = answer(&format!("{game}/advise/?{}&{ANT}", carried("").query()));
        assert_eq!(names(&advice)[0], "lightning");
    }
}
