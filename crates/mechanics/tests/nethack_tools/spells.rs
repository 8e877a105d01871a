//! What spells do and cost, and reading their books.

use crate::support::reading::cells;
use crate::support::{answer, assert_close, chance, mean, refusal, verdict};
use crate::{chance_figure, decision};
use itertools::Itertools;
use zapwise_mechanics::rules::nethack::Spell;
use zapwise_mechanics::{Game, Link, ask};

#[test]
fn every_spell_has_an_effect_line_of_its_own() {
    for (game, version) in Game::ALL.into_iter().filter_map(|game| Some((game.slug(), game.nethack()?))) {
        let lines =
            Spell::all(version).map(|spell| verdict(&format!("{game}/spells/{}/", spell.slug))).collect_vec();
        assert!(lines.iter().all(|line| line.len() > 20 && line.ends_with('.')), "{lines:?}");
        assert!(lines.iter().all_unique());
        let table = cells(&answer(&format!("{game}/spells/")), "");
        assert_eq!(table.len(), lines.len());
        assert!(table.iter().all(|row| !row[1].is_empty()));
    }
}

#[test]
fn a_page_tells_of_its_own_version() {
    let invisibility = |version| verdict(&format!("nethack-{version}/spells/invisibility/"));
    assert!(invisibility("3.6.7").contains("31 to 45") && !invisibility("3.6.7").contains("6d100"));
    assert!(invisibility("5.0.0").contains("6d100"));
    assert!(refusal("nethack-3.6.7/spells/chain-lightning/").contains("only in NetHack 5.0"));
}

#[test]
fn a_spell_stops_failing_at_the_level_in_the_table() {
    let hero = "role=wizard&int=18&skills=attack:basic";
    let table = cells(&answer(&format!("nethack-3.6.7/spells/?{hero}&xl=3&spells=force-bolt,fireball")), "");
    assert_eq!(
        table.iter().map(|row| (&*row[0], &*row[3])).collect_vec(),
        [("force bolt", "5"), ("fireball", "20")]
    );
    // With a penalty of 1 the ability must reach 80. It is 99 once the difficulty, 5 − level / 3, is 0.
    assert_eq!([&table[0][4], &table[1][4]], ["now", "level 15"]);
    let works = |xl| chance(&format!("nethack-3.6.7/cast/?spell=fireball&{hero}&xl={xl}"), "cast");
    assert!(works(14) < 1.0 && works(15) == 1.0);
}

#[test]
fn a_wizards_hunger_falls_with_intelligence() {
    let hunger = |hero| mean(&format!("nethack-3.4.3/cast/?spell=fireball&{hero}"), "nutrition-used");
    let heroes = ["int=14", "int=15", "int=16", "int=17", "role=ranger&int=18", "int=9&nutrition=20"];
    for (hero, expected) in heroes.into_iter().zip([40.0, 20.0, 10.0, 0.0, 40.0, 17.0]) {
        assert_close(hunger(hero), expected);
    }
}

#[test]
fn the_amulet_adds_to_the_cost_in_343() {
    // Of costs from 6 to 15, three can be paid. The others take no time.
    let link = "nethack-3.4.3/cast/?role=wizard&spell=force-bolt&int=18&xl=9&hero=amulet&energy=8";
    assert_close(chance(link, "cast"), 0.3);
    assert_close(mean(link, "turns"), 0.3);
    assert_close(mean(link, "energy-used"), (6.0 + 7.0 + 8.0) / 10.0);
    assert_close(chance_figure(&answer(link), "It fails").high.yes, 0.7);
    assert_eq!(decision(link), "Wait for energy");
}

#[test]
fn a_cast_that_cannot_work_says_what_to_do() {
    let cast = |version, query| decision(&format!("nethack-{version}/cast/?role=wizard&xl=9&int=18&{query}"));
    assert_eq!(cast("3.6.7", "spell=light&energy=4"), "Wait for energy");
    assert_eq!(cast("3.6.7", "spell=light&nutrition=10"), "Eat first");
    assert_eq!(cast("3.6.7", "spell=detect-food&nutrition=10"), "Cast detect food");
    assert_eq!(cast("3.6.7", "spell=light&forgotten=true"), "Reread the book");
    assert_eq!(cast("3.6.7", "spell=light&hero=stunned"), "Wait until unstunned");
    assert_eq!(cast("3.4.3", "spell=light&hero=stunned"), "Cast light");
}

#[test]
fn several_changes_are_named() {
    let link = "nethack-3.6.7/cast/?role=wizard&spell=drain-life&xl=6&int=14&skill=expert";
    assert_eq!(decision(&format!("{link}&wearing=metal-suit,large-shield")), "Suit and shield off");
}

#[test]
fn a_book_that_can_kill_asks_for_hit_points() {
    let link = "nethack-3.6.7/learn/?spell=finger-of-death&xl=4&int=16";
    let open = answer(link);
    assert_eq!(open.unset, ["hero-hp"]);
    // Of 12 failures in 20, one in 7 is poison, which does 10 one time in 10, and one explodes, for
    // over 10 eight times in 10.
    assert_close(chance_figure(&open, "You die").high.yes, 0.6 * (0.1 + 0.8) / 7.0);
    assert_eq!(decision(link), "Don't read it yet");
    assert_eq!(chance(&format!("{link}&hero-hp=10&hero=gloves,magic-resistance"), "hero-killed"), 0.0);
}

#[test]
fn half_physical_damage_halves_an_exploding_book_from_367() {
    let most = |version| {
        let query = "spell=cancellation&book=cursed&hero=half-physical-damage,gloves";
        answer(&format!("nethack-{version}/learn/?{query}")).odds.get("hero-damage").max()
    };
    assert_eq!([most("3.4.3"), most("3.6.7")], [25, 13]);
}

#[test]
fn a_readers_decision_follows_the_book_and_the_odds() {
    let read = |query| decision(&format!("nethack-5.0.0/learn/?spell=identify&{query}"));
    assert_eq!(read("book=blessed"), "Read it");
    assert_eq!(read("book=cursed"), "Uncurse it first");
    assert_eq!(read("xl=8"), "Give your Intelligence");
    assert_eq!(read("xl=8&int=18"), "Read it");
    assert_eq!(read("xl=8&int=16"), "Read it somewhere quiet");
    assert_eq!(read("xl=1&int=8"), "Bless it first");
    assert_eq!(read("book=blessed&hero=blind"), "Wait until you see");
}

#[test]
fn a_spell_in_a_wands_box_leads_to_the_spell() {
    let mut link = Link::parse("nethack-3.6.7/zap/?wand=fire&monster=troll").unwrap();
    link.edit("wand", "magic missile");
    assert_eq!(link.get("spell"), None);
    link.edit("wand", "Force bolt");
    assert_eq!(link.canonical().to_string(), "nethack-3.6.7/zap/?spell=force-bolt&monster=troll");

    let typed = "nethack-3.6.7/recharge/?wand=force bolt";
    let fault = ask(typed).unwrap_err();
    assert_eq!(fault.to_string(), "wand: force bolt is a spell, not a wand");
    assert_eq!(
        Link::parse(typed).unwrap().fixed(&fault, &fault.fixes[0]),
        "nethack-3.6.7/spells/force-bolt/"
    );
}
