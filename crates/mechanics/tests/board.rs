//! Editing a board, on Remixed's spec and on NetHack's.

use zapwise_mechanics::Link;
use zapwise_mechanics::board::{Brush, Occupant, Sketch};
use zapwise_mechanics::link::Editor;
use zapwise_mechanics::rules::{Square, Terrain};

const LIGHTNING: &str = "remixed/lightning/?";
const ROOM: &str = "nethack-3.4.3/room/?";
const FLOOR: Brush = Brush::Terrain(Terrain::Floor);

fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

/// The query after a change to its sketch.
fn edited(tool: &str, query: &str, change: impl Fn(&mut Sketch)) -> String {
    let mut link = Link::parse(&[tool, query].concat()).unwrap();
    let Editor::Board(spec) = link.tool.editor else { panic!("{tool} has no board") };
    let mut sketch = Sketch::read(spec, link.game, |name| link.get(name));
    change(&mut sketch);
    for (name, text) in sketch.inputs() {
        link.set(name, &text);
    }
    link.query()
}

fn painted(tool: &str, query: &str, name: &str, brush: Brush) -> String {
    edited(tool, query, |sketch| sketch.paint(square(name), brush))
}

#[test]
fn columns_run_on_past_z() {
    assert_eq!(square("AA21"), Square::new(26, 20));
    assert_eq!([25, 26].map(|x| Square::new(x, 0).to_string()), ["z1", "aa1"]);
    assert_eq!(["a0", "7", "a", "é1", "a-1"].map(Square::parse), [None; 5]);
}

#[test]
fn painting_outside_widens_the_room() {
    let bat = Brush::Occupant(Occupant::Creature(0));
    assert_eq!(painted(LIGHTNING, "board=h1&mobs=bat", "d3", bat), "board=h1-.-...1&mobs=bat");
    assert_eq!(painted(LIGHTNING, "board=h1&mobs=bat", "d2", FLOOR), "board=h1..-.&mobs=bat");
}

#[test]
fn there_is_always_one_hero() {
    assert_eq!(
        painted(LIGHTNING, "board=h1&mobs=bat", "a1", Brush::Terrain(Terrain::Wall)),
        "board=h1&mobs=bat"
    );
    assert_eq!(
        painted(LIGHTNING, "board=h.h&mobs=bat", "b1", Brush::Occupant(Occupant::Hero)),
        "board=.h.&mobs=bat"
    );
}

#[test]
fn floor_takes_the_mob_before_its_water() {
    let once = painted(LIGHTNING, "board=h1&mobs=bat&water=all", "b1", FLOOR);
    assert_eq!(once, "board=h.&mobs=bat&water=all");
    assert_eq!(painted(LIGHTNING, &once, "b1", FLOOR), "board=h.&mobs=bat&water=a1");
}

#[test]
fn the_aim_follows_a_mob_that_is_moved() {
    let moved =
        |query, to| edited(LIGHTNING, query, |sketch| _ = sketch.move_creature(square("b1"), square(to)));
    assert_eq!(moved("board=h1.x&mobs=bat&target=b1", "c1"), "board=h.1x&mobs=bat&target=c1");
    assert_eq!(moved("board=h1.x&mobs=bat&target=b1", "d1"), "board=h1.x&mobs=bat&target=b1");
    assert_eq!(moved("board=h11.&mobs=bat", "d1"), "board=h.11&mobs=bat&target=d1");
}

#[test]
fn the_aim_that_a_link_leaves_out_is_the_first_mob() {
    edited(LIGHTNING, "board=h..1-1", |sketch| assert_eq!(sketch.target(), Some(square("d1"))));
}

#[test]
fn removing_an_entry_renumbers_the_rest() {
    assert_eq!(
        edited(LIGHTNING, "board=h123&mobs=bat,rat:3,crab:pet", |sketch| sketch.remove_entry(1)),
        "board=h1.2&mobs=bat,crab:pet"
    );
}

#[test]
fn another_kind_keeps_none_of_the_former_ones_details() {
    let change = |sketch: &mut Sketch| {
        let bat = sketch.entries[1].kind;
        sketch.entries.iter_mut().for_each(|entry| entry.change_kind(bat));
    };
    assert_eq!(edited(LIGHTNING, "board=h12&mobs=rat:3:pet,bat:7", change), "board=h12&mobs=bat,bat:7");
}

#[test]
fn a_corridor_stays_under_whoever_walks_it() {
    let step = |sketch: &mut Sketch| _ = sketch.move_creature(square("a1"), square("b1"));
    assert_eq!(
        edited(ROOM, "board=hc1&monsters=troll::30&corridor=a1", step),
        "board=ch1&monsters=troll::30&corridor=b1"
    );
}

#[test]
fn a_tap_aims_in_the_nearest_direction() {
    for (name, direction) in [("f2", "e"), ("d3", "se"), ("a3", "s")] {
        assert!(
            painted(ROOM, "board=h&direction=n", name, Brush::Aim)
                .ends_with(&format!("direction={direction}"))
        );
    }
}

/// An input after the first fix for a link's fault.
fn mended(tool: &str, query: &str, name: &str) -> String {
    let link = Link::parse(&[tool, query].concat()).unwrap();
    let fault = link.question().unwrap_err();
    Link::parse(&link.fixed(&fault, &fault.fixes[0])).unwrap().get(name).unwrap()
}

#[test]
fn a_fix_mends_a_square_among_others_with_spaces_between() {
    assert_eq!(mended(LIGHTNING, "board=h1&water=a1+z9", "water"), "a1,i9");
}

#[test]
fn a_fix_for_one_number_of_an_entry_keeps_an_equal_one() {
    let troll = |numbers| {
        mended(ROOM, &format!("wand=fire&board=h1&direction=e&monsters=troll:{numbers}"), "monsters")
    };
    assert_eq!(troll("60:60"), "troll:50:60");
    assert_eq!(troll("0:0"), "troll:0:1");
}
