//! An example's values are not the player's, and what describes a subject goes when it changes.

use zapwise_mechanics::board::Entry;
use zapwise_mechanics::link::{Kind, Layout, Tool};
use zapwise_mechanics::{Effort, Game, Link, ask_with, character};

const SUBJECTS: [&str; 4] = ["wand", "spell", "monster", "mob"];
/// What it takes to lay out a board.
const BOARD: [&str; 5] = ["board", "monsters", "mobs", "water", "target"];

fn calculators() -> impl Iterator<Item = (Game, &'static Tool)> {
    let tools = |game: Game| game.tools().iter().map(move |&tool| (game, tool));
    Game::ALL.into_iter().flat_map(tools).filter(|(_, tool)| tool.layout == Layout::Calculator)
}

fn example(game: Game, tool: &'static Tool) -> Link {
    Link::new(game, tool).with(tool.example)
}

/// The inputs that say more than what the question is about.
fn details(link: &Link) -> Vec<&str> {
    let mut names: Vec<&str> = link.inputs.iter().map(|input| input.0.as_str()).collect();
    names.retain(|name| !SUBJECTS.contains(name) && !BOARD.contains(name));
    names.retain(|name| !link.tool.param(name).is_some_and(|param| param.required));
    names
}

fn edited(link: &str, name: &str, value: &str) -> String {
    let mut link = Link::parse(link).unwrap();
    link.edit(name, value);
    link.query()
}

#[test]
fn every_example_is_answered() {
    for (game, tool) in calculators() {
        let link = example(game, tool).to_string();
        assert_eq!(ask_with(&link, Effort::Glance).err(), None, "{link}");
    }
}

#[test]
fn no_detail_of_an_example_outlives_a_change_of_subject() {
    for (game, tool) in calculators() {
        for param in tool.params.iter().filter(|param| SUBJECTS.contains(&param.name)) {
            let Kind::One(options) = param.kind else { panic!("{} is no picker", param.name) };
            let mut link = example(game, tool);
            assert!(link.is_example(), "{link}");
            let other = options.list(game).into_iter().find(|it| it.slug != link.get(param.name)).unwrap();
            link.edit(param.name, other.slug);
            link.drop_example();
            assert_eq!(details(&link), [""; 0], "{link}");
            assert_eq!(link.get(param.name), other.slug);
        }
    }
}

#[test]
fn no_example_gives_figures_to_the_hero_or_to_a_creature_on_a_board() {
    for (game, tool) in calculators() {
        let sheet = character::sheet(game, "").tool;
        let link = example(game, tool);
        assert!(details(&link).iter().all(|name| sheet.param(name).is_none()), "{link}");
        assert!(!(link.get("monsters") + &link.get("mobs")).contains(':'), "{link}");
        let Some(Kind::Board(design)) = tool.param("board").map(|param| param.kind) else { continue };
        for (name, query) in design.fights {
            assert!(!query.contains("hero") && !query.contains("level"), "{name}: {query}");
        }
    }
}

#[test]
fn a_wand_added_to_the_examples_pack_replaces_it() {
    let bare = Link::parse("nethack-3.6.7/advise/").unwrap();
    let pack = example(bare.game, bare.tool).get("wands");
    for wand in ["death", pack.split(',').next().unwrap()] {
        let mut link = example(bare.game, bare.tool);
        link.edit("wands", &format!("{pack},{wand}"));
        link.drop_example();
        assert_eq!(link.get("wands"), wand);
    }
}

#[test]
fn with_a_saved_character_no_example_value_stands_in_for_the_players() {
    for (game, tool) in calculators() {
        let link = character::fill(&Link::new(game, tool), "depth=3", "");
        let link = if link.inputs.is_empty() { example(game, tool) } else { link };
        assert!(details(&link).iter().all(|&name| name == "depth"), "{link}");
        assert_eq!(link.get("role"), "", "{link}");
    }
    let advice = character::fill(&Link::parse("nethack-3.6.7/advise/").unwrap(), "", "oak=seen");
    assert_eq!(details(&advice), ["oak"]);
}

#[test]
fn a_small_pool_of_mana_is_not_refused() {
    let link = character::fill(&Link::parse("gnollhack/volley/").unwrap(), "max-mana=18", "");
    assert_eq!(ask_with(&link.to_string(), Effort::Glance).err(), None, "{link}");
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
        assert_eq!(edited(&format!("{path}/?{old}"), name, new), format!("{name}={new}"), "{path}");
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

#[test]
fn a_board_entry_of_another_kind_starts_afresh() {
    let mut entry = Entry::parse("soldier-ant:7:30:pet");
    entry.change_kind("Soldier ant");
    assert_eq!(entry, Entry::parse("soldier-ant:7:30:pet"));
    entry.change_kind("newt");
    assert_eq!(entry, Entry::parse("newt"));
}
