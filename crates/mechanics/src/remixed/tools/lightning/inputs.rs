//! The board and the parameters that go with it.

use crate::Game;
use crate::board::{
    AimParam, BoardSpec, Detail, Entries, Entry, Fight, OneSquare, Populated, Rows, Size, Squares, Tag,
};
use crate::link::Reader;
use crate::param::{Choice, Choose, Many, One, Param};
use crate::remixed::params::{self, ARMOUR, Character, DEPTH, EXPERT, LEVEL, Power};
use zapwise_rules::remixed::{Hero, Lightning, Mob, Room, SetupError, Species, Trait};
use zapwise_rules::{Square, Terrain};

pub const SIZE: Size = Size { columns: 9, rows: 9 };
const ROWS: Rows = Rows {
    size: SIZE,
    terrain: &[
        (Terrain::Floor, "floor"),
        (Terrain::Wall, "wall"),
        (Terrain::Door, "closed door"),
        (Terrain::Grass, "tall grass"),
    ],
    noun: "mob",
};
const ENTRIES: Entries<&Species> = Entries {
    kinds: One(Choose::all),
    details: &[Detail::Hp],
    tags: &[Tag::Levitating, Tag::Stunned, Tag::Pet],
};

pub const BOARD: Param<Rows> = Param::new("board", "Board", ROWS).help(
    "Rows from the top, joined by -, up to 9 by 9: . floor, x wall, d closed door, g tall grass, h hero, 1 to 9 a mob.",
);
pub const MOBS: Param<Entries<&Species>> = Param::new("mobs", "Mobs", ENTRIES)
    .help("Entry n describes digit n: a kind, then any of :hp, :levitating, :stunned and :pet.");
pub const WATER: Param<Squares> =
    Param::new("water", "Water", Squares(SIZE)).help("Squares such as c2, or all.");
pub const TARGET: Param<OneSquare> = Param::new("target", "Aim at", OneSquare(SIZE)).blank("the first mob");
pub const HERO: Param<Many<Levitating>> = Param::many("hero", "You are");

pub const EXAMPLE: &str = "board=..121-h111-...1&mobs=gnoll,shaman&water=c1,d1,c2,d2&target=b2";

pub static SPEC: BoardSpec = BoardSpec {
    board: &BOARD,
    creatures: &MOBS,
    newcomer: "rat",
    overlay: &WATER,
    overlay_terrain: (Terrain::Pool, "water"),
    aim: AimParam::Square(&TARGET),
    fights: &[
        Fight { name: "Gnolls in a pool", query: EXAMPLE },
        Fight { name: "Surrounded", query: "board=111-1h1-111&mobs=rat" },
        Fight { name: "A queue in a corridor", query: "board=xxxxxxx-h.11212-xxxxxxx&mobs=gnoll,crab" },
        Fight { name: "Skeletons", query: "board=.h11-..11&mobs=skeleton:8" },
        Fight { name: "A pet in the way", query: "board=.-h.2.1-...11-.&mobs=crab,gnoll:pet&target=e2" },
        Fight { name: "Round a door", query: "board=...x11-h..d1-..1.1g&mobs=gnoll&target=c3" },
        Fight { name: "An empty room", query: "board=.......-h-.-." },
    ],
};

/// The one state of the hero that lightning cares about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levitating;

impl Choose for Levitating {
    fn all(_: Game) -> Vec<Self> {
        vec![Self]
    }

    fn choice(self) -> Choice {
        Choice::new("levitating")
    }
}

#[derive(Clone, Debug)]
pub struct Input {
    pub field: Populated<&'static Species>,
    pub power: Power,
    pub target: Option<Square>,
    pub levitating: bool,
    pub character: Character,
}

pub fn read(link: &mut Reader<'_>) -> Option<Input> {
    let board = link.required(&BOARD);
    let entries = link.or(&MOBS, vec![Entry::new(params::rat())]);
    let upgrades = link.or(&LEVEL, 0);
    let water = link.or_default(&WATER);
    let target = link.optional(&TARGET);
    let hp = params::hero_hp(link);
    let levitating = !link.or_default(&HERO).is_empty();
    let character = Character::read(link, hp);
    link.show_if(entries.iter().any(|entry| entry.kind.is(Trait::Bursts)), &[&ARMOUR, &EXPERT]);
    link.show_if(entries.iter().any(grows), &[&DEPTH]);
    link.show_if(
        board.as_ref().and_then(|board| board.hero()).is_some_and(|hero| water.contains(hero)),
        &[&HERO],
    );

    let field = SPEC.populate(&board?, &entries, &water).map_err(|fault| link.refuse(fault)).ok()?;
    Some(Input { field, power: Power { upgrades, ring: character.ring }, target, levitating, character })
}

/// Whether its hit points depend on the depth.
pub fn grows(entry: &Entry<&Species>) -> bool {
    entry.hp.is_none() && entry.kind.hp_per_depth > 0
}

impl AsMut<Character> for Input {
    fn as_mut(&mut self) -> &mut Character {
        &mut self.character
    }
}

impl Input {
    pub fn fight(&self) -> Result<Lightning, SetupError> {
        let Populated { board, hero, creatures } = &self.field;
        let mut room = Room::new(board.width(), board.height());
        for (square, tile) in board.tiles() {
            room.set(square, tile.terrain);
        }
        let mob = |&(square, entry): &(Square, Entry<&'static Species>)| {
            let unhurt = entry.kind.at_depth(self.character.depth.value());
            let mob = Mob {
                hp: entry.hp.unwrap_or(unhurt.hp),
                levitating: entry.tags.contains(Tag::Levitating),
                stunned: entry.tags.contains(Tag::Stunned),
                pet: entry.tags.contains(Tag::Pet),
                ..unhurt
            };
            (square, mob)
        };
        let mobs: Vec<(Square, Mob)> = creatures.iter().map(mob).collect();
        let hero = (*hero, Hero { levitating: self.levitating, ..self.character.hero() });
        let fight = Lightning::new(room, hero, &mobs, self.power.level())?;
        Ok(match self.target {
            Some(target) => fight.aimed_at(target),
            None => fight,
        })
    }
}
