//! A room's board: its parameters, and what its editor offers.

use crate::board::{AimParam, BoardSpec, Compass, Detail, Entries, Fight, Rows, Size, Squares, Tag};
use crate::param::{Choose, One, Param};
use zapwise_rules::Terrain;
use zapwise_rules::nethack::Species;

const SIZE: Size = Size { columns: 27, rows: 21 };
const TERRAIN: &[(Terrain, &str)] = &[
    (Terrain::Floor, "floor"),
    (Terrain::Wall, "wall"),
    (Terrain::Corridor, "corridor"),
    (Terrain::Rock, "rock"),
    (Terrain::Door, "door"),
    (Terrain::Pool, "pool"),
    (Terrain::Moat, "moat"),
    (Terrain::Lava, "lava"),
    (Terrain::Ice, "ice"),
    (Terrain::Unseen, "unseen"),
];

pub const BOARD: Param<Rows> =
    Param::new("board", "Room", Rows { size: SIZE, terrain: TERRAIN, noun: "monster" }).shared().help(
        "Rows from the top, joined by -: . floor, c corridor, x wall, r rock, d closed door, p pool, m moat, \
         l lava, i ice, u unseen (floor or wall), h you, 1 to 9 a monster.",
    );
pub const MONSTERS: Param<Entries<&Species>> = Param::new(
    "monsters",
    "Monsters",
    Entries {
        kinds: One(<&Species as Choose>::all),
        details: &[Detail::Level, Detail::Hp],
        tags: &[Tag::Pet, Tag::Peaceful],
    },
)
.shared()
.help("One for each digit: its name, then perhaps :level, :hp, and :pet or :peaceful.");
pub const CORRIDOR: Param<Squares> = Param::new("corridor", "In a corridor", Squares(SIZE))
    .shared()
    .help("Squares under you or a monster that are corridor, not room floor; or all.");
pub const DIRECTION: Param<Compass> = Param::new("direction", "Direction", Compass);

pub static SPEC: BoardSpec = BoardSpec {
    board: &BOARD,
    creatures: &MONSTERS,
    newcomer: "jackal",
    overlay: &CORRIDOR,
    overlay_terrain: (Terrain::Corridor, "corridor"),
    aim: AimParam::Direction(&DIRECTION),
    fights: &[
        Fight {
            name: "Into a corner",
            query: "wand=fire&board=h....-.1...-..2.d&monsters=troll,soldier&corridor=&direction=se",
        },
        Fight {
            name: "A bank shot",
            query: "wand=sleep&board=.......-h.2.1..-.......-.......-.......\
                    &monsters=soldier-ant,kitten:pet&corridor=&direction=ne",
        },
        Fight {
            name: "A corridor",
            query: "wand=lightning&board=rrrrrrrrr-chc112ccc-rrrrrrrrr\
                    &monsters=hill-orc,orc-captain&corridor=all&direction=e",
        },
        Fight {
            name: "Gas spores",
            query: "wand=magic-missile&board=...2...-h..11..-...2...\
                    &monsters=gas-spore,hill-orc&corridor=&direction=e",
        },
        Fight {
            name: "Over a moat",
            query: "wand=cold&board=..mm....-h.mm.1..-..mm....&monsters=fire-giant&corridor=&direction=e",
        },
    ],
};
