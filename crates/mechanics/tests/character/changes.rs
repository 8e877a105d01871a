//! A paste's changes: to a run that has been edited since, and to the open page.

use crate::link;
use zapwise_mechanics::Game;
use zapwise_mechanics::character::{Saved, differences};

const ROOM: &str = "board=h.1&monsters=newt&direction=e";

fn run(character: &str, notebook: &str, room: &str) -> Saved {
    Saved { room: room.into(), ..Saved::new(Game::NetHack367, character, notebook) }
}

#[test]
fn taking_a_change_back_spares_what_was_edited_since() {
    let before = run("xl=3&depth=2", "oak=seen", "");
    let after = run("xl=7&depth=8&hero-hp=35", "tin=seen&oak=seen&wands=fire:4", ROOM);
    assert_eq!(after.changed(&after, &before), before);
    let edited = run("xl=7&depth=9&hero-hp=35&hero-ac=4", "tin=seen&oak=used&wands=fire:4", ROOM);
    assert_eq!(edited.changed(&after, &before), run("xl=3&depth=9&hero-ac=4", "oak=used", ""));
}

#[test]
fn the_room_opens_with_a_carried_wand_that_has_charges() {
    let saved = run("xl=7", "wands=digging,fire:0,cold:2", ROOM);
    assert_eq!(saved.room_link().unwrap().query(), format!("wand=cold&{ROOM}&xl=7"));
    let own = link("nethack-3.6.7/room/?wand=fire&board=h1&monsters=troll&direction=e");
    assert_eq!(saved.fill(&own).get("board").unwrap(), "h1");
    assert!(saved.check().is_ok() && run("", "", "board=h?").check().is_err());
}

#[test]
fn an_open_page_takes_what_has_changed_and_keeps_its_question() {
    let before = run("xl=3&hero=reflection", "wands=fire:4", "");
    let after = run("xl=7", "wands=cold:1", ROOM);
    let updated = |page: &str| after.update(&link(&format!("nethack-3.6.7/{page}")), &before);
    let room =
        updated("room/?wand=sleep&board=h1&monsters=troll&corridor=a1&direction=e&xl=3&hero=reflection");
    assert_eq!(room.query(), format!("wand=sleep&{ROOM}&xl=7"));
    let advice = updated("advise/?oak=seen&wands=fire:4&monster=troll");
    let inputs = ["oak", "wands", "monster", "board"].map(|name| advice.get(name));
    assert_eq!(inputs, [None, Some("cold:1".into()), Some("troll".into()), None]);
}

#[test]
fn a_link_differs_in_what_it_gives_otherwise_or_leaves_out() {
    let differing = |inputs: &str| {
        let link = link(&format!("nethack-3.6.7/zap/?wand=fire&monster=troll&{inputs}"));
        let mine = run("xl=7&hero-hp=35", "", "").taken_by(link.tool);
        differences(&mine, &link.form()).iter().map(|param| param.name).collect::<Vec<_>>()
    };
    assert!(differing("xl=7&hero-hp=35&depth=9").is_empty());
    assert_eq!(differing("xl=8&hero-hp=35"), ["xl"]);
    assert_eq!(differing("xl=7"), ["hero-hp"]);
    assert_eq!(differing("xl=7&hero-hp=35&hero=reflection"), ["hero"]);
}
