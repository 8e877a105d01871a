//! Editing a board, on Remixed's design and on NetHack's.

use zapwise_mechanics::Link;
use zapwise_mechanics::board::{Brush, Sketch, Square};
use zapwise_mechanics::link::Kind;

const LIGHTNING: &str = "remixed/lightning/?";
const ROOM: &str = "nethack-3.4.3/room/?";

fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

/// The query after a change to its sketch.
fn edited(tool: &str, query: &str, change: impl Fn(&mut Sketch)) -> String {
    let link = Link::parse(&[tool, query].concat()).unwrap();
    let Kind::Board(design) = link.tool.param("board").unwrap().kind else { panic!("{tool} has no board") };
    let mut sketch = Sketch::read(design, &link);
    change(&mut sketch);
    sketch.write(&link).query()
}

fn painted(tool: &str, query: &str, name: &str, brush: Brush) -> String {
    edited(tool, query, |sketch| sketch.paint(square(name), brush))
}

#[test]
fn columns_run_on_past_z() {
    assert_eq!(square("AA21"), Square { x: 26, y: 20 });
    assert_eq!([25, 26].map(|x| Square { x, y: 0 }.to_string()), ["z1", "aa1"]);
    assert_eq!(["a0", "7", "a", "é1", "a-1"].map(Square::parse), [None; 5]);
}

#[test]
fn painting_outside_widens_the_room() {
    assert_eq!(
        painted(LIGHTNING, "board=h1&mobs=bat", "d3", Brush::Letter(b'1')),
        "board=h1-.-...1&mobs=bat"
    );
    assert_eq!(painted(LIGHTNING, "board=h1&mobs=bat", "d2", Brush::Letter(b'.')), "board=h1..-.&mobs=bat");
}

#[test]
fn there_is_always_one_hero() {
    assert_eq!(painted(LIGHTNING, "board=h1&mobs=bat", "a1", Brush::Letter(b'x')), "board=h1&mobs=bat");
    assert_eq!(painted(LIGHTNING, "board=h1h&mobs=bat", "b1", Brush::Letter(b'h')), "board=.h.&mobs=bat");
}

#[test]
fn floor_takes_the_mob_before_its_water() {
    let once = painted(LIGHTNING, "board=h1&mobs=bat&water=all", "b1", Brush::Letter(b'.'));
    assert_eq!(once, "board=h.&mobs=bat&water=all");
    assert_eq!(painted(LIGHTNING, &once, "b1", Brush::Letter(b'.')), "board=h.&mobs=bat&water=a1");
}

#[test]
fn the_aim_follows_a_mob_that_is_carried() {
    let carry = |to| move |sketch: &mut Sketch| _ = sketch.carry(square("b1"), square(to));
    assert_eq!(
        edited(LIGHTNING, "board=h1.x&mobs=bat&target=b1", carry("c1")),
        "board=h.1x&mobs=bat&target=c1"
    );
    assert_eq!(
        edited(LIGHTNING, "board=h1.x&mobs=bat&target=b1", carry("d1")),
        "board=h1.x&mobs=bat&target=b1"
    );
}

#[test]
fn dismissing_an_entry_renumbers_the_rest() {
    assert_eq!(
        edited(LIGHTNING, "board=h123&mobs=bat,rat:3,crab:pet", |sketch| sketch.dismiss(1)),
        "board=h1.2&mobs=bat,crab:pet"
    );
}

#[test]
fn a_corridor_stays_under_whoever_walks_it() {
    let step = |sketch: &mut Sketch| _ = sketch.carry(square("a1"), square("b1"));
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
