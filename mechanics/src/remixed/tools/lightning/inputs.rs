//! The board and the parameters that go with it.

use crate::answer::Cell;
use crate::board::{Aim, Design, Field, Overlay, Terrain};
use crate::link::{Kind, Options, Param};
use crate::odds::Glyph;
use crate::remixed::{Mob, corridor};

pub static BOARD: Param = Param::new(Design::PARAM, "Board", Kind::Board(&DESIGN))
    .required()
    .help("Rows from the top, joined by -, up to 9 by 9: . floor, x wall, h hero, 1 to 9 a mob.");
pub static MOBS: Param =
    Param::new("mobs", "Mobs", Kind::Entries(Mob::OPTIONS, |text, game| DESIGN.read_entry(text, game)))
        .default("rat")
        .help("Entry n describes digit n: a kind, then any of :hp, :levitating, :stunned and :pet.");
pub static WATER: Param = Param::new("water", "Water", Kind::List(|text, _| DESIGN.read_squares(text)))
    .help("Squares such as c2, or all.");
pub static TARGET: Param =
    Param::text("target", "Aim at", |text, _| DESIGN.read_square(text)).blank("the first mob");
pub static HERO: Param = Param::many("hero", "You are", Options::Words("levitating"));

pub const FIGHTS: &[(&str, &str)] = &[
    ("Gnolls in a pool", "board=..121-h111-...1&mobs=gnoll,shaman&water=c1,d1,c2,d2&target=b2"),
    ("Surrounded", "board=111-1h1-111&mobs=rat"),
    ("A queue in a corridor", "board=xxxxxxx-h.11212-xxxxxxx&mobs=gnoll,crab"),
    ("Skeletons", "board=.h11-..11&mobs=skeleton:12"),
    ("A pet in the way", "board=.-h.2.1-...11-.&mobs=crab,gnoll:pet&target=e2"),
    ("An empty room", "board=.......-h-.-."),
];

pub static DESIGN: Design = Design {
    columns: 9,
    rows: 9,
    terrain: &[
        Terrain { letter: b'.', name: "floor", glyph: Cell::FLOOR },
        Terrain { letter: b'x', name: "wall", glyph: corridor::WALL },
    ],
    creatures: &MOBS,
    noun: "mob",
    newcomer: "rat",
    fields: &[Field { label: "HP", min: 1, max: 9_999 }],
    tags: "levitating stunned pet",
    overlay: Overlay {
        param: &WATER,
        ground: Terrain { letter: 0, name: "water", glyph: Glyph::new('~', "bright-blue") },
    },
    aim: Aim::Square(&TARGET),
    fights: FIGHTS,
    paste: None,
};
