//! Advice on wands, and its measures of zaps while nobody moves. A ray hits AC 3 on 19 of its 20 rolls and on a fifth of the last; AC 10 on
//! nine tenths of the last.

use crate::advise;
use crate::reading::{GAMES, action, address, behind, decision, figure, input, rows, titles};
use crate::support::{answer, assert_close, refusal};
use zapwise_mechanics::answer::Block;
use zapwise_mechanics::answer::markup::{Mark, plain};
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::param::escape;
use zapwise_mechanics::{Answer, Game, Link};

const OPTIONS: &str = "Your options";
const HITS_AC_3: f64 = 0.96;
const HITS_AC_10: f64 = 0.995;
/// At speed 18 it can strike after two zaps.
const ANT: &str = "monster=soldier-ant&distance=4&depth=8&xl=7&hero-hp=35";
/// It resists sleep, but not death.
const ELF: &str = "monster=green-elf&gear=none&depth=8&xl=7";

#[track_caller]
fn chance(answer: &Answer, measure: &str) -> f64 {
    answer.odds.chance(measure).yes
}

fn details(answer: &Answer, section: &str) -> Vec<String> {
    rows(answer, section).iter().map(|row| plain(&row.detail)).collect()
}

#[test]
fn charges_limit_the_zaps_and_an_empty_wand_may_be_wrested() {
    let advice = advise(&format!("wands=death:0,death:1,death:5,death:-1&{ANT}"));
    let (miss, wrest) = (1.0 - HITS_AC_3, 1.0 / 121.0);
    assert_close(chance(&advice, "stopped-death"), (1.0 - (1.0_f64 - wrest).powi(2)) * HITS_AC_3);
    assert_close(chance(&advice, "stopped-death-2"), HITS_AC_3 + miss * wrest * HITS_AC_3);
    assert_close(chance(&advice, "stopped-death-3"), 1.0 - miss * miss);
    assert_close(chance(&advice, "stopped-death-4"), 0.0);
    assert_eq!(titles(&advice, "Left out"), ["Zap death (0)", "Zap death (-1)"]);
    assert_eq!(details(&advice, "Left out")[0], "The wand is empty.");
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
}

#[test]
fn a_wand_may_be_both_identified_and_in_the_notebook() {
    let advice = advise(&format!("oak=engrave:ice-cubes&wands=cold&{ANT}"));
    assert_close(chance(&advice, "stopped-oak"), chance(&advice, "stopped-cold"));
}

#[test]
fn nobody_zaps_a_sleeping_monster_again() {
    let sleeps =
        |question: &str, measure| chance(&answer(&format!("nethack-3.6.7/{question}&{ANT}&wall=5")), measure);
    let once = sleeps("zap/?wand=sleep", "hero-sleep-turns");
    let twice = sleeps("advise/?wands=sleep&zaps=2", "hero-hurt-sleep");
    assert_close(sleeps("advise/?wands=sleep&zaps=1", "hero-hurt-sleep"), once);
    assert!(once < twice && twice < once * (2.0 - HITS_AC_3), "{once}, {twice}");
}

#[test]
fn each_row_leads_to_the_question_behind_it() {
    let advice = advise(&format!("oak=engrave:bugs-stop&wands=fire&{ANT}&wall=5"));
    let row =
        |title: &str| rows(&advice, OPTIONS).into_iter().find(|row| plain(&row.title) == title).unwrap();
    let fire = &behind(&advice, row("Zap fire"));
    assert!(fire.link.contains("fight/?wand=fire") && fire.link.contains("wall=5"), "{}", fire.link);
    assert!(behind(&advice, row("Zap the oak wand")).link.contains("identify/?oak="));

    let Block::List(unknown) = &advice.sections.last().unwrap().blocks[0] else { panic!("no list") };
    let spans = unknown[0].spans();
    let Some((Mark::Link(target), _)) = spans.iter().find(|(_, label)| *label == "death") else {
        panic!("no death")
    };
    assert!(address(&advice, target).contains("fight/?wand=death&monster=soldier-ant"));
}

#[test]
fn a_safe_wand_goes_before_a_likelier_one_that_may_kill_you() {
    let advice = advise("wands=death,striking&monster=soldier-ant&hp=5&level=3&wall=2&hero-hp=60&hero-ac=0");
    let wands = titles(&advice, OPTIONS).into_iter().filter(|title| title.starts_with("Zap"));
    assert_eq!(wands.collect::<Vec<_>>(), ["Zap striking", "Zap death"]);
}

#[test]
fn a_wall_that_was_not_mentioned_is_warned_of() {
    let minotaur = "oak=engrave:bugs-stop&monster=minotaur&depth=20&xl=12&hero-hp=70&hero-ac=3";
    let advice = advise(minotaur);
    assert_eq!(decision(&advice), "Check for a wall");
    assert_eq!(decision(&answer(&action(&advice, "No wall within 6").unwrap())), "Zap the oak wand");
    assert!(plain(&advice.verdict).contains("With a wall just behind it"), "{}", advice.verdict);
    assert_eq!(decision(&advise(&format!("{minotaur}&hero=reflection"))), "Zap the oak wand");
}

#[test]
fn omitted_inputs_give_ranges() {
    let advice = advise("oak=quoted:200&wands=fire&monster=troll&wall=2");
    for wanted in ["depth", "xl", "pack", "hero-hp", "hero-ac", "charisma"] {
        assert!(advice.unset.iter().any(|name| name == wanted), "{wanted}");
    }
    assert!(figure(&advice, "You die").unwrap().varies());
}

#[test]
fn polymorph_stops_little_and_speed_is_left_out() {
    let advice = advise(&format!("wands=speed-monster,polymorph&{ANT}&zaps=1"));
    // Only system shock, 1 time in 25, kills; the ant has no MR.
    assert_close(chance(&advice, "stopped-polymorph"), 0.04);
    assert_eq!(details(&advice, "Left out"), ["It only helps the monster."]);
}

#[test]
fn a_monster_that_steers_its_teleport_is_seldom_stopped_by_it() {
    // Teleport control lets it land elsewhere only 1 time in 13.
    let advice = answer("nethack-5.0.0/advise/?wands=teleportation&monster=wizard-of-yendor");
    assert_close(chance(&advice, "stopped-teleportation"), 1.0 / 13.0);
}

#[test]
fn facing_one_monster_instead_never_picks_a_friend() {
    let advice = advise("wands=fire&board=h12..3&monsters=kitten:pet,gnome:peaceful,troll");
    assert_eq!(
        action(&advice, "Face one monster").unwrap(),
        "nethack-3.6.7/advise/?wands=fire&monster=troll"
    );
}

#[test]
fn in_a_room_each_wand_takes_its_best_direction() {
    // Only a ray can bank off the top wall to the ant on e2; the pet blocks the straight line.
    let room = "board=.........-h.2.1....-.........-.........-.........&monsters=soldier-ant,kitten:pet&depth=8&xl=7&hero-hp=35";
    let advice = advise(&format!("wands=sleep,teleportation&{room}&hero=sleep-resistance"));
    assert_eq!(decision(&advice), "Zap sleep north-east");
    // The beam needs 7 of its range of 6 to 13, as the pet costs 3.
    assert_close(chance(&advice, "stopped-teleportation"), 7.0 / 8.0);
    assert_eq!(details(&advice, OPTIONS)[1], "East. It hits a friend. The monster stays on the level.");
    assert_close(
        chance(&advice, "stopped-sleep"),
        chance(&behind(&advice, rows(&advice, OPTIONS)[0]), "sleep-turns-e2"),
    );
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
    let filled = |character, notebook| Saved::new(Game::NetHack367, character, notebook).fill(&bare);
    assert_eq!(
        filled("xl=9", "glass=engrave:bugs-stop&known=fire").query(),
        "glass=engrave:bugs-stop&monster=soldier-ant&xl=9&known=fire"
    );
    assert_eq!(filled("", "known=fire&wands=fire:4").get("wands").as_deref(), Some("fire:4"));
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
    for game in GAMES {
        // A box of one line turns line ends into spaces, or drops them.
        for line_end in ["\n", "\r\n", " ", ""] {
            let wands = escape(&lines.join(line_end));
            let advice = answer(&format!("{game}/advise/?wands={wands}&{ANT}"));
            assert!(advice.link.contains("wands=fire:4,lightning,sleep:5,cold&"), "{}", advice.link);
        }
    }
}

#[test]
fn a_pasted_line_that_is_no_identified_wand_is_named() {
    for line in ["g - an oak wand", "a - a long sword", "g) an oak wand", "g - a wand called wand of death"] {
        let refusal = refusal(&format!("nethack-3.6.7/advise/?wands=f - a wand of fire (0:4) {line}"));
        assert!(refusal.starts_with("wands:") && refusal.contains(&line[5..]), "{refusal}");
    }
}

#[test]
fn drawing_the_room_keeps_as_many_zaps_as_a_room_takes() {
    for (zaps, kept) in [(2, "2"), (5, "3")] {
        let duel = answer(&format!("nethack-3.6.7/advise/?wands=striking&monster=newt&zaps={zaps}"));
        let room = answer(&action(&duel, "Draw the room").unwrap());
        assert_eq!(input(&room.link, "zaps").as_deref(), Some(kept));
    }
}

#[test]
fn a_cursed_wand_stays_cursed_and_its_row_says_so() {
    let warns =
        |wands: &str| details(&advise(&format!("wands={wands}&{ANT}")), OPTIONS).join(" ").contains("Cursed");
    assert!(["f - a cursed wand of fire (0:4)", "cursed-fire:4", "fire:4:cursed"].into_iter().all(warns));
    assert!(
        !["f - an uncursed wand of fire (0:4)", "f - a wand of fire named cursed (0:4)"]
            .into_iter()
            .any(warns)
    );
}

#[test]
fn polymorphing_a_shapeshifter_reads_as_neither_safe_nor_exact() {
    for monster in ["chameleon", "doppelganger", "sandestin"] {
        let advice =
            advise(&format!("wands=polymorph:1&monster={monster}&depth=12&xl=8&hero-hp=40&hero-ac=4"));
        let options = rows(&advice, OPTIONS);
        let row = options.iter().find(|row| plain(&row.title).contains("polymorph")).unwrap();
        let detail = plain(&row.detail);
        assert!(detail.contains("forms of its own") && detail.contains("Not counted"), "{detail}");
        assert!(behind(&advice, row).link.contains("fight/"));
    }
}

#[test]
fn wands_that_nothing_tells_apart_share_a_row() {
    for arena in [ANT, "board=h.1..-..2..&monsters=jackal,newt"] {
        let advice = advise(&format!("oak=seen&tin=seen&glass=engrave:bugs-stop&{arena}"));
        assert_eq!(titles(&advice, OPTIONS).iter().filter(|title| title.starts_with("Zap")).count(), 2);
        assert!(details(&advice, OPTIONS).join(" ").contains("The same goes for the "));
        assert_eq!(advice.options.iter().flatten().filter(|option| option.action == "zap").count(), 3);
    }
}

#[test]
fn every_ray_warns_of_a_wall_that_was_not_ruled_out() {
    let warnings = |wall: &str| {
        let advice = advise(&format!(
            "oak=engrave:bugs-stop&wands=cold,striking&spells=magic-missile,fireball&{ANT}{wall}"
        ));
        details(&advice, OPTIONS).iter().filter(|detail| detail.contains("A wall could")).count()
    };
    assert_eq!((warnings(""), warnings("&wall=9")), (3, 0));
}
