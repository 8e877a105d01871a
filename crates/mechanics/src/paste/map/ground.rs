//! What a square is, judged from its symbol and its neighbours'.

use super::grid::{Grid, LEVEL, PASSAGE, UPRIGHT};
use strum::VariantArray;
use zapwise_rules::Direction::{self, E, N, S, W};
use zapwise_rules::{Square, Terrain};

const WALLS: &str = "|-│─";
pub const CORRIDORS: &str = "#░";
/// What lies outside a room.
const OUTSIDE: &str = " #░";
/// Objects, traps, stairs and a worm's tail, which hide the ground.
const THINGS: &str = "+)[%?/=!(\"*$`0^<>~";

/// A symbol that may be several things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    BlankBesideFloor,
    BlankPastCorridor,
    WallOrGrave,
    DoorOrSpellbook,
    HashInRoom,
    Water,
    BoulderOrWater,
    DoorOrMonster,
    TreeOrMonster,
    LadderOrMonster,
    WallOrMonster,
}

/// One thing that a symbol may be.
#[derive(Clone, Copy, Debug)]
pub enum Meaning {
    Ground(Terrain),
    Monster,
}

impl Doubt {
    /// What it may be, likeliest first, with the words that offer each.
    pub fn options(self) -> &'static [(Meaning, &'static str)] {
        use Meaning::{Ground, Monster};
        use Terrain::{Corridor, Door, Floor, Lava, Moat, Pool, Rock, Unseen, Wall};
        match self {
            Self::BlankBesideFloor => {
                &[(Ground(Rock), "wall or rock"), (Ground(Unseen), "unlit floor, or not seen yet")]
            }
            Self::BlankPastCorridor => {
                &[(Ground(Rock), "rock"), (Ground(Unseen), "a corridor that may go on, not explored yet")]
            }
            Self::WallOrGrave => &[(Ground(Wall), "a wall"), (Ground(Floor), "a grave")],
            Self::DoorOrSpellbook => &[(Ground(Door), "a closed door"), (Ground(Floor), "a spellbook")],
            Self::HashInRoom => &[
                (Ground(Wall), "a tree or a raised drawbridge"),
                (Ground(Floor), "a sink or a cloud"),
                (Ground(Corridor), "iron bars or a corridor"),
            ],
            Self::Water => &[(Ground(Pool), "a pool"), (Ground(Moat), "a moat"), (Ground(Lava), "lava")],
            Self::BoulderOrWater => &[
                (Ground(Floor), "a boulder"),
                (Ground(Pool), "a pool"),
                (Ground(Moat), "a moat"),
                (Ground(Lava), "lava"),
            ],
            Self::DoorOrMonster => &[(Ground(Corridor), "an open door"), (Monster, "a monster")],
            Self::TreeOrMonster => &[(Ground(Wall), "a tree"), (Monster, "a monster")],
            Self::LadderOrMonster => &[(Ground(Floor), "a ladder"), (Monster, "a monster")],
            Self::WallOrMonster => &[(Ground(Wall), "a wall"), (Monster, "a monster")],
        }
    }

    /// Whether one reply settles every square in this doubt: a level's water is of one kind.
    pub fn is_shared(self) -> bool {
        use Doubt::{BlankBesideFloor, BlankPastCorridor, BoulderOrWater, HashInRoom, Water};
        matches!(self, BlankBesideFloor | BlankPastCorridor | HashInRoom | Water | BoulderOrWater)
    }
}

/// What is known of one square.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub symbol: char,
    /// While it is in doubt, the likeliest.
    pub terrain: Terrain,
    pub doubt: Option<Doubt>,
    pub monster: bool,
}

impl Reading {
    pub fn of(grid: &Grid, square: Square) -> Self {
        let symbol = grid.at(square);
        let mut reading = Self { symbol, terrain: Terrain::Floor, doubt: None, monster: false };
        match judge(grid, square) {
            Judgement::Known(terrain) => reading.terrain = terrain,
            Judgement::Doubtful(doubt) => {
                let (likeliest, _) = doubt.options()[0];
                reading.settle(likeliest);
                reading.doubt = Some(doubt);
            }
            Judgement::Covered => {
                reading.terrain = underfoot(grid, square);
                reading.monster = !THINGS.contains(symbol);
            }
        }
        reading
    }

    pub fn settle(&mut self, meaning: Meaning) {
        self.doubt = None;
        (self.terrain, self.monster) = match meaning {
            Meaning::Ground(terrain) => (terrain, false),
            Meaning::Monster => (Terrain::Floor, true),
        };
    }
}

enum Judgement {
    Known(Terrain),
    Doubtful(Doubt),
    /// A creature or an object hides the ground.
    Covered,
}

pub fn neighbours(square: Square) -> impl Iterator<Item = Square> {
    Direction::VARIANTS.iter().map(move |&direction| square.step(direction))
}

fn judge(grid: &Grid, square: Square) -> Judgement {
    use Judgement::{Covered, Doubtful, Known};
    let [left, right, above, below] = [W, E, N, S].map(|side| grid.is(square.step(side), WALLS));
    let between_walls = (left && right) || (above && below);
    let outside = grid.touches(square, OUTSIDE);
    let in_upright_wall = (above && below) || [N, S].iter().any(|&side| grid.is(square.step(side), "|│+"));
    match grid.at(square) {
        ' ' => Known(Terrain::Rock),
        PASSAGE => Known(Terrain::Corridor),
        // An open door is drawn across its wall.
        '|' if left && right && !above && !below => Known(Terrain::Corridor),
        '-' if above && below && !left && !right => Known(Terrain::Corridor),
        '|' if !outside && !in_upright_wall => Doubtful(Doubt::WallOrGrave),
        '|' | '-' | UPRIGHT | LEVEL => Known(Terrain::Wall),
        '.' if is_doorway(grid, square) => Known(Terrain::Corridor),
        // Furniture stands only on room floor.
        '.' | '_' | '{' | '\\' => Known(Terrain::Floor),
        '+' if is_gap_in_wall(grid, square) => Known(Terrain::Door),
        '+' if outside || between_walls => Doubtful(Doubt::DoorOrSpellbook),
        '#' if is_in_room(grid, square) => Doubtful(Doubt::HashInRoom),
        '#' => Known(Terrain::Corridor),
        '}' => Doubtful(Doubt::Water),
        _ if !grid.lettered => Covered,
        '`' => Doubtful(Doubt::BoulderOrWater),
        'a' if between_walls => Doubtful(Doubt::DoorOrMonster),
        'g' => Doubtful(Doubt::TreeOrMonster),
        'y' | 'z' => Doubtful(Doubt::LadderOrMonster),
        'j'..='n' | 'q' | 't'..='x' if outside || grid.touches(square, WALLS) => {
            Doubtful(Doubt::WallOrMonster)
        }
        _ => Covered,
    }
}

/// Whether a square is a gap in the line of a wall, rather than a way between two walls.
fn is_gap_in_wall(grid: &Grid, square: Square) -> bool {
    let gap = |side: Direction, along: &str| {
        let ends = [square.step(side), square.step(side.opposite())];
        ends.iter().all(|&end| grid.is(end, WALLS)) && ends.iter().any(|&end| grid.is(end, along))
    };
    gap(E, "-─") || gap(S, "|│")
}

fn is_doorway(grid: &Grid, square: Square) -> bool {
    // Found from a corridor, its wall may still be unseen.
    let meets_corridor = match grid.beside(square, ".") {
        0 => neighbours(square).any(|next| grid.is(next, CORRIDORS)),
        floors => floors == 1 && grid.touches(square, CORRIDORS),
    };
    (meets_corridor && grid.touches(square, " "))
        || (is_gap_in_wall(grid, square) && grid.touches(square, OUTSIDE))
}

/// Whether room floor or water lies next to a square.
fn is_in_room(grid: &Grid, square: Square) -> bool {
    neighbours(square).any(|next| grid.at(next) == '}' || (grid.at(next) == '.' && !is_doorway(grid, next)))
}

/// The ground under a creature or an object.
fn underfoot(grid: &Grid, square: Square) -> Terrain {
    let corridor = is_doorway(grid, square) || (!is_in_room(grid, square) && grid.touches(square, OUTSIDE));
    if corridor { Terrain::Corridor } else { Terrain::Floor }
}
