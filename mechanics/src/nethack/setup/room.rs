//! A board of terrain and monsters.

use super::inputs::GEAR;
use crate::board::{Aim, Board, DIRECTIONS, Design, Field, Overlay, Terrain};
use crate::link::{Choice, Fault, Kind, Options, Param, Question};
use crate::nethack::Version;
use crate::nethack::fight::{Fight, Foe, Map, Spot, Target, Tile};
use crate::nethack::monster::Species;
use crate::nethack::params::{DEPTH, XL};
use crate::pieces;

pub static BOARD: Param = Param::new(Design::PARAM, "Room", Kind::Board(&DESIGN))
    .required()
    .help("Rows from the top, joined by -: . floor, c corridor, x wall, r rock, d closed door, p pool, m moat, l lava, i ice, u unseen (floor or wall), h you, 1 to 9 a monster.");
pub static MONSTERS: Param = Param::new(
    "monsters",
    "Monsters",
    Kind::Entries(Species::OPTIONS, |text, game| DESIGN.read_entry(text, game)),
)
.help("One for each digit: its name, then perhaps :level, :hp, and :pet or :peaceful.");
pub static CORRIDOR: Param =
    Param::new("corridor", "In a corridor", Kind::List(|text, _| DESIGN.read_squares(text)))
        .help("Squares under you or a monster that are corridor, not room floor; or all.");
pub static DIRECTION: Param = Param::one("direction", "Direction", COMPASS).required();

const COMPASS: Options = Options::Of(|_| {
    let mut choices = Vec::new();
    for (at, direction) in DIRECTIONS.iter().enumerate() {
        let name = pieces::word("north north-east east south-east south south-west west north-west", at);
        choices.push(Choice { name, also: name, ..Choice::new(direction.0) });
    }
    choices
});

const fn terrain(letter: u8, name: &'static str, tile: Tile) -> Terrain {
    Terrain { letter, name, glyph: tile.glyph() }
}

/// The tile of each of the design's terrains.
const TILES: [Tile; 10] = [
    Tile::Floor,
    Tile::Wall,
    Tile::Corridor,
    Tile::Rock,
    Tile::Door,
    Tile::Pool,
    Tile::Moat,
    Tile::Lava,
    Tile::Ice,
    Tile::Unseen,
];

pub static DESIGN: Design = Design {
    columns: 27,
    rows: 21,
    terrain: &[
        terrain(b'.', "floor", TILES[0]),
        terrain(b'x', "wall", TILES[1]),
        terrain(b'c', "corridor", TILES[2]),
        terrain(b'r', "rock", TILES[3]),
        terrain(b'd', "door", TILES[4]),
        terrain(b'p', "pool", TILES[5]),
        terrain(b'm', "moat", TILES[6]),
        terrain(b'l', "lava", TILES[7]),
        terrain(b'i', "ice", TILES[8]),
        terrain(b'u', "unseen", TILES[9]),
    ],
    creatures: &MONSTERS,
    noun: "monster",
    newcomer: "jackal",
    fields: &[Field { label: "Level", min: 0, max: 50 }, Field { label: "HP", min: 1, max: 9_999 }],
    tags: "pet peaceful",
    overlay: Overlay { param: &CORRIDOR, ground: terrain(b'c', "corridor", Tile::Corridor) },
    aim: Aim::Direction(&DIRECTION),
    fights: &[
        (
            "Into a corner",
            "wand=fire&board=h....-.1...-..2.d&monsters=troll:7:30,soldier&corridor=&direction=se",
        ),
        (
            "A bank shot",
            "wand=sleep&board=.......-h.2.1..-.......-.......-.......&monsters=soldier-ant,kitten:pet&corridor=&direction=ne",
        ),
        (
            "A corridor",
            "wand=lightning&board=rrrrrrrrr-chc112ccc-rrrrrrrrr&monsters=hill-orc,orc-captain&corridor=all&direction=e",
        ),
        (
            "Gas spores",
            "wand=magic-missile&board=...2...-h..11..-...2...&monsters=gas-spore,hill-orc&corridor=&direction=e",
        ),
        (
            "Over a moat",
            "wand=cold&board=..mm....-h.mm.1..-..mm....&monsters=fire-giant&corridor=&direction=e",
        ),
    ],
    paste: Some(crate::nethack::screen::read),
};

/// The tile of a terrain's letter.
pub fn tile(letter: u8) -> Option<Tile> {
    DESIGN.terrain.iter().position(|terrain| terrain.letter == letter).map(|at| TILES[at])
}

pub fn fight(question: &Question) -> Result<Fight, Fault> {
    let (zap, (board, entries)) = (super::zap(question)?, DESIGN.lay_out(question)?);
    let (mut kinds, mut tiles, mut foes) = (Vec::new(), Vec::new(), Vec::new());
    for entry in &entries {
        let species =
            Species::find(Version::of(question), &entry.kind).unwrap_or(&Species::all(Version::V343)[0]);
        let mut target = Target::made(species, question.number(&DEPTH), question.number(&XL));
        target.level = entry.number(0).unwrap_or(target.level);
        (target.hp, target.geared) = (entry.number(1), !question.has(&GEAR));
        let mut foe = Foe::new(&target, Spot::default(), &zap);
        foe.friendly = entry.is("pet") || entry.is("peaceful");
        kinds.push(foe);
    }
    for (square, letter) in board.squares() {
        let underfoot = || if DESIGN.overlaid(question, square) { Tile::Corridor } else { Tile::Floor };
        tiles.push(tile(letter).unwrap_or_else(underfoot));
        if let Some(at) = Board::entry(letter) {
            foes.push(kinds[at].on(square));
        }
    }
    let (hero, aim) = (board.hero(), question.text(&DIRECTION));
    let &(_, dx, dy) = DIRECTIONS.iter().find(|direction| direction.0 == aim).unwrap_or(&DIRECTIONS[0]);
    Ok(Fight {
        map: Map { width: board.width, tiles, walled: true },
        hero: super::hero(question, Spot::new(hero.x, hero.y), &zap),
        foes,
        direction: Spot::new(dx, dy),
        zaps: question.number(&super::inputs::ZAPS) as u32,
        duel: false,
        count_hits: false,
        spares_sleeper: false,
        zap,
    })
}
