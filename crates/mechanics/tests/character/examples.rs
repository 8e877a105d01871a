//! An example's values are not the player's, and what describes a subject goes when it changes.

use crate::{filled, link};
use zapwise_mechanics::character::{self, Saved};
use zapwise_mechanics::link::{Editor, Layout, Presence};
use zapwise_mechanics::param::Kind;
use zapwise_mechanics::{Detail, Game, Link, ask_with};

const SUBJECTS: [&str; 4] = ["wand", "spell", "monster", "mob"];
/// What it takes to lay out a board.
const BOARD: [&str; 6] = ["board", "monsters", "mobs", "water", "target", "direction"];

/// A bare link to each calculator.
fn calculators() -> impl Iterator<Item = Link> {
    let links = |game: Game| game.tools().iter().map(move |tool| Link::new(game, tool));
    Game::ALL.into_iter().flat_map(links).filter(|link| link.tool.layout == Layout::Calculator)
}

/// The inputs that say more than what the question is about.
fn details(link: &Link) -> Vec<&str> {
    let form = link.form();
    let required = |name: &str| form.field(name).is_some_and(|field| field.presence == Presence::Required);
    let names = link.inputs.iter().map(|(name, _)| name.as_str());
    names.filter(|name| !SUBJECTS.contains(name) && !BOARD.contains(name) && !required(name)).collect()
}

fn edited(text: &str, name: &str, value: &str) -> String {
    let mut link = link(text);
    link.edit(name, value);
    link.query()
}

#[test]
fn every_example_is_answered() {
    for link in calculators().map(Link::or_example) {
        assert_eq!(ask_with(&link.to_string(), Detail::Measures).err(), None, "{link}");
    }
}

#[test]
fn no_detail_of_an_example_outlives_a_change_of_subject() {
    for example in calculators().map(Link::or_example) {
        for param in example.tool.all_params().iter().filter(|param| SUBJECTS.contains(&param.name)) {
            let Kind::One(choices) = param.syntax.control(example.game) else {
                panic!("{param:?} is no picker")
            };
            let is_other = |slug: &&str| example.get(param.name).as_deref() != Some(slug);
            let other = choices.iter().map(|choice| choice.slug).find(is_other).unwrap();
            let mut next = example.clone();
            next.edit(param.name, other);
            let next = example.edited_to(next);
            assert!(details(&next).iter().all(|name| example.get(name).is_none()), "{next}");
            assert_eq!(next.get(param.name).unwrap(), other);
        }
    }
}

#[test]
fn a_roll_does_not_end_the_example() {
    let example = link("nethack-3.6.7/advise/").or_example();
    let rolled = example.with("seed=7");
    assert_eq!(example.edited_to(rolled.clone()), rolled);
}

#[test]
fn no_example_gives_figures_to_the_hero_or_to_a_creature_on_a_board() {
    for link in calculators().map(Link::or_example) {
        let is_character = |name: &&str| character::params(link.game).iter().any(|param| param.name == *name);
        assert!(!details(&link).iter().any(is_character), "{link}");
        let Editor::Board(spec) = link.tool.editor else { continue };
        assert!(!link.get(spec.creatures.name).unwrap_or_default().contains(':'), "{link}");
        for fight in spec.fights {
            assert!(!fight.query.contains("hero") && !fight.query.contains("level"), "{fight:?}");
        }
    }
}

#[test]
fn a_wand_added_to_the_examples_pack_replaces_it() {
    let example = link("nethack-3.6.7/advise/").or_example();
    let pack = example.get("wands").unwrap();
    for wand in ["death", pack.split(',').next().unwrap()] {
        let mut next = example.clone();
        next.edit("wands", &format!("{pack},{wand}"));
        assert_eq!(example.edited_to(next).get("wands").unwrap(), wand);
    }
}

#[test]
fn with_a_saved_character_no_example_value_stands_in_for_the_players() {
    for bare in calculators() {
        let link = Saved::new(bare.game, "depth=3", "").fill(&bare).or_example();
        assert!(details(&link).iter().all(|&name| name == "depth"), "{link}");
        assert_eq!(link.get("role"), None, "{link}");
    }
    assert_eq!(details(&filled("nethack-3.6.7/advise/", "", "oak=seen")), ["oak"]);
}

#[test]
fn a_small_pool_of_mana_is_not_refused() {
    let link = filled("gnollhack/volley/", "max-mana=18", "");
    assert_eq!(ask_with(&link.to_string(), Detail::Measures).err(), None, "{link}");
}

#[test]
fn what_describes_a_subject_goes_when_it_changes() {
    let troll =
        "monster=troll&level=7&hp=30&ac=0&mr=9&gear=none&monster-has=undead&damage-taken=4&survived=fire:1";
    for (path, old, name, new) in [
        ("nethack-3.4.3/zap", troll, "monster", "minotaur"),
        ("nethack-3.6.7/advise", troll, "monster", "minotaur"),
        ("nethack-5.0.0/zapped", "monster=troll&hp=30&first-zap=true", "monster", "minotaur"),
        ("nethack-3.6.7/recharge", "wand=fire&charges=3&recharged=2&wand-status=cursed", "wand", "cold"),
        ("nethack-3.6.7/charges", "wand=fire&used=6", "wand", "wishing"),
        ("nethack-3.6.7/price", "wand=fire&charges=-1&identified=true", "wand", "cold"),
        ("nethack-3.6.7/cast", "spell=fireball&skill=expert", "spell", "healing"),
        ("gnollhack/attack", "monster=troll&hp=30&ac=0&reflects=true", "monster", "minotaur"),
        ("gnollhack/attack", "wand=fire&quality=elite&skill=expert", "spell", "fireball"),
        ("gnollhack/volley", "spell=fireball&skill=expert&castings=2", "spell", "force-bolt"),
        ("gnollhack/learn", "spell=fireball&book=blessed&skill=expert", "spell", "wish"),
        ("remixed/zap", "mob=crab&hp=3", "mob", "goo"),
        ("remixed/zap", "hp=3", "mob", "goo"),
        ("remixed/price", "wand=lightning&level=3&identified=false", "wand", "firebolt"),
    ] {
        let before = link(&format!("{path}/?{old}"));
        let mut after = before.clone();
        after.edit(name, new);
        // Choosing a mob also gives the depth that it is met at.
        after.inputs.retain(|(name, _)| before.get(name).is_some() || name != "depth");
        assert_eq!(after.query(), format!("{name}={new}"), "{path}");
    }
}

#[test]
fn other_edits_keep_what_the_player_gave() {
    let zap = |query: &str, name, value| edited(&format!("nethack-3.6.7/zap/?{query}"), name, value);
    assert_eq!(zap("monster=troll&hp=30&xl=7&wall=3", "monster", "newt"), "monster=newt&xl=7&wall=3");
    assert_eq!(zap("wand=fire&monster=troll&hp=30", "wand", "cold"), "wand=cold&monster=troll&hp=30");
    // The same monster, a mended spelling, and a monster named after its figures.
    assert_eq!(zap("monster=troll&hp=30", "monster", "Troll"), "monster=Troll&hp=30");
    assert_eq!(zap("monster=trol&hp=30", "monster", "troll"), "monster=troll&hp=30");
    assert_eq!(zap("hp=30", "monster", "troll"), "hp=30&monster=troll");
}
