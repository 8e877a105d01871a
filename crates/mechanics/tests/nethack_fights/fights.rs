//! `fight/`, and what `zap/` says of it.

use crate::support::reading::figure;
use crate::support::{all_text, answer, assert_close, chance, mean, refusal, verdict};
use zapwise_mechanics::answer::markup::plain;
use zapwise_mechanics::answer::{Block, Detail};
use zapwise_mechanics::link::Link;
use zapwise_mechanics::rules::Event;
use zapwise_mechanics::{ask_at_once, ask_with};

const OWLBEAR: &str = "wand=striking&monster=owlbear&zaps=5&depth=11&xl=8&hero-hp=48&hero-ac=3";

fn fight(inputs: &str) -> String {
    format!("nethack-3.6.7/fight/?{inputs}")
}

#[test]
fn nine_measured_fights_in_ten_are_exact() {
    let link =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["link"].as_str().unwrap().to_owned();
    let links: Vec<String> = include_str!("../cases/nethack-fight.jsonl").lines().map(link).collect();
    let exact =
        links.iter().filter(|link| !ask_with(link, Detail::Measures).unwrap().odds.is_estimate()).count();
    assert!(exact * 10 >= links.len() * 9, "{exact} of {}", links.len());
}

#[test]
fn an_attack_that_is_not_played_comes_first_and_is_never_safe() {
    let link = fight("wand=death&monster=mind-flayer&distance=7&depth=15&xl=12&hero-hp=500&hero-ac=-10");
    let answer = answer(&link);
    assert!(verdict(&link).starts_with("Not counted: its eating your brain."));
    assert!(plain(answer.headline.caution.as_ref().unwrap()).starts_with("Not counted"));
    assert_eq!(plain(&answer.headline.decision), "Beware its attacks");
    assert_eq!(answer.headline.figures[1].value.to_string(), "?");
}

#[test]
fn a_passive_attack_is_named_only_in_melee() {
    let eye = "wand=striking&monster=floating-eye&hero-hp=20";
    assert!(!all_text(&fight(eye)).contains("paralysed"));
    assert!(verdict(&fight(&format!("{eye}&melee=1d6"))).contains("paralysed"));
}

#[test]
fn inputs_that_were_not_given_are_asked_for() {
    let open = answer(&fight("wand=striking&monster=owlbear&zaps=5"));
    assert_eq!(open.unset, ["hero-hp", "hero-ac", "depth", "xl"]);
    assert_eq!(plain(&open.headline.decision), "Check your HP");
    assert!(answer(&fight(OWLBEAR)).unset.is_empty());
}

#[test]
fn a_spell_fails_as_often_as_cast_says() {
    let caster = "spell=force-bolt&role=valkyrie&xl=8&wis=12";
    let works = mean(&format!("nethack-3.6.7/cast/?{caster}"), "success-percent") / 100.0;
    let killed = chance(&fight(&format!("{caster}&monster=lichen&hp=1&ac=20&energy=5&zaps=9")), "killed");
    assert!(works > 0.0 && works < 1.0);
    assert_close(killed, works);
}

#[test]
fn a_weapon_does_its_other_dice_to_a_large_monster() {
    let turns =
        |slug| mean(&fight(&format!("monster={slug}&hp=2&to-hit=40&melee=1d1&melee-large=2d1")), "turns");
    assert_eq!((turns("mumak"), turns("jackal")), (1.0, 2.0));
}

#[test]
fn the_plot_rises_to_the_chance_of_winning() {
    let answer = answer(&fight(OWLBEAR));
    let mut blocks = answer.sections.iter().flat_map(|section| &section.blocks);
    let plot =
        blocks.find_map(|block| if let Block::Plot(plot) = block { Some(plot) } else { None }).unwrap();
    let won = answer.odds.get("ending").named("won").unwrap();
    assert_close(plot.lines[0].points.last().unwrap().1, 100.0 * won.yes);
}

#[test]
fn the_monster_comes_and_strikes_on_the_stage() {
    let events = answer(&fight("wand=nothing&zaps=9&monster=soldier-ant&distance=4&hero-hp=500"))
        .roll(1)
        .unwrap()
        .events;
    let moves = events.iter().position(|event| matches!(event, Event::Moves(..))).unwrap();
    let bites =
        events.iter().position(|event| *event == Event::Say("The soldier ant bites!".into())).unwrap();
    assert!(moves < bites);
}

#[test]
fn each_zap_and_breath_is_called_by_its_own_name() {
    let messages = answer(&fight("wand=fire&then=striking:2&monster=winter-wolf&hp=200&distance=7")).messages;
    for wanted in [
        "The bolt of fire hits the winter wolf!",
        "The wand misses the winter wolf.",
        "The blast of frost hits you!",
    ] {
        assert!(messages.iter().any(|(message, _)| message == wanted), "{wanted}");
    }
}

#[test]
fn a_fight_needs_some_means_and_not_too_many() {
    assert!(refusal(&fight("monster=jackal")).contains("give a wand, a spell or your weapon's dice"));
    assert!(refusal(&fight("monster=jackal&then=fire,cold,sleep,death")).contains("3 more wands at most"));
}

#[test]
fn a_zap_says_what_happens_meanwhile_and_leads_to_that_fight() {
    let link = format!("nethack-3.6.7/zap/?{OWLBEAR}");
    let zap = answer(&link);
    assert!(plain(&zap.hazards[0]).contains("you die 29% of the time"));
    let action = zap.headline.actions.iter().find(|action| action.label == "It fights back").unwrap();
    assert_eq!(Link::parse(&link).unwrap().follow(&action.target), fight(OWLBEAR));
    assert_eq!(ask_at_once(&link).unwrap().unwrap().hazards[0], zap.hazards[0]);
}

#[test]
fn what_happens_meanwhile_is_a_range_without_the_armour_class() {
    let inputs = OWLBEAR.replace("&hero-ac=3", "");
    let death = figure(&answer(&format!("nethack-3.6.7/zap/?{inputs}")), "You die meanwhile").unwrap();
    assert_close(death.high.yes, chance(&fight(&format!("{inputs}&hero-ac=10")), "hero-killed"));
    assert_close(death.low.yes, chance(&fight(&format!("{inputs}&hero-ac=-15")), "hero-killed"));
}

#[test]
fn a_costly_end_of_a_range_is_estimated_at_once_and_then_solved() {
    let link = "nethack-3.6.7/zap/?wand=lightning&monster=xorn&level=30&wall=3&zaps=2&hero-hp=45";
    let (first, whole) = (ask_at_once(link).unwrap().unwrap(), answer(link));
    let [rough, exact] = [&first, &whole].map(|answer| figure(answer, "You die").unwrap());
    assert!(first.pending && rough.high.is_estimate() && !exact.high.is_estimate());
    assert_eq!(rough.low, exact.low);
    assert_close(exact.high.yes, chance(&format!("{link}&pack=wands:12"), "hero-killed"));
    assert!((rough.high.yes - exact.high.yes).abs() < 4.0 * rough.high.error_between(exact.high));
}

#[test]
fn martial_arts_touch_a_cockatrice_and_a_dagger_does_not() {
    let stoned = |inputs: &str| {
        chance(&fight(&format!("monster=cockatrice&depth=8&xl=8&hero-hp=200&melee=1d4&{inputs}")), "stoned")
    };
    let dagger = stoned("role=monk&melee-large=1d3");
    assert!(dagger < 0.2 && stoned("role=monk") > 0.8);
    assert_close(stoned("role=monk&hero=gloves"), dagger);
    assert_close(stoned("role=rogue"), dagger);
}

/// An action costs 12 points, and a turn deals 12, 9, 6 or 3. The fight opens with 12.
#[test]
fn a_load_puts_off_the_fourth_action() {
    for (load, turn) in [("", 4.0), ("burdened", 5.0), ("stressed", 7.0), ("strained", 13.0)] {
        let link = fight(&format!("wand=striking&zaps=3&monster=brown-mold&hp=999&hero={load}"));
        assert_close(mean(&link, "turns"), turn);
    }
}

#[test]
fn a_load_takes_one_three_or_five_off_the_roll_to_hit() {
    for (load, to_hit) in [("burdened", 9), ("stressed", 7), ("strained", 5)] {
        let link = fight(&format!("melee=1d8&to-hit=10&monster=jackal&hero={load}"));
        assert!(all_text(&link).contains(&format!("{to_hit} + its AC 7")), "{load}");
    }
}
