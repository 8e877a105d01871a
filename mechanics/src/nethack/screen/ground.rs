//! What each square round the hero is, judged from its symbol and its neighbours'.

use super::text::{HIDDEN, LEVEL, PASSAGE, SIDES, Screen, UPRIGHT};
use crate::board::{DIRECTIONS, Square};
use crate::fill;
use crate::link::Fault;
use crate::nethack::dice::RAY_RANGE;

/// Squares from the hero to the edge of a [`Plan`].
pub const RADIUS: i32 = RAY_RANGE.high;
pub const WIDTH: i32 = 2 * RADIUS + 1;
/// The hero's square in a [`Plan`].
pub const CENTRE: Square = Square { x: RADIUS, y: RADIUS };
/// In place of a terrain letter: the symbol is a monster after all.
pub const MONSTER: u8 = b'?';

const WALLS: &str = "|-│─";
const CORRIDORS: &str = "#░";
/// What lies outside a room.
const OUTSIDE: &str = " #░";
/// Objects, traps, stairs and a worm's tail, which hide the ground.
const THINGS: &str = "+)[%?/=!(\"*$`0^<>~";

/// One square.
pub struct Reading {
    pub symbol: char,
    /// Its terrain's letter on a board; while it is in doubt, the likeliest.
    pub letter: u8,
    /// What it may be, separated by `|`: a terrain letter and a name each. Empty once it is known.
    pub doubt: &'static str,
    pub monster: bool,
}

impl Reading {
    /// Whether all squares in the same doubt are the same thing: a level's water is of one kind.
    pub fn is_one_of_many(&self) -> bool {
        " #}`".contains(self.symbol)
    }

    pub fn is_solid(&self) -> bool {
        matches!(self.letter, b'r' | b'x')
    }
}

/// The squares within a ray's range of the hero, row by row.
pub struct Plan(pub Vec<Reading>);

impl Plan {
    pub const CELLS: usize = (WIDTH * WIDTH) as usize;

    pub fn read(screen: &Screen, hero: Square) -> Self {
        let mut plan = Self(Vec::new());
        for cell in 0..Self::CELLS {
            let square = Self::square(cell).step(hero.x - RADIUS, hero.y - RADIUS);
            let (symbol, options) = (screen.at(square), options(screen, square));
            let monster = options.is_empty() && !THINGS.contains(symbol);
            let letter = options.bytes().next().unwrap_or_else(|| underfoot(screen, square));
            plan.0.push(Reading {
                symbol,
                letter,
                doubt: if options.len() > 1 { options } else { "" },
                monster,
            });
        }
        plan.doubt_the_dark();
        plan.doubt_dead_ends();
        plan
    }

    /// Refuses a plan with a square that cannot be read.
    pub fn check(&self) -> Result<(), Fault> {
        let Some(&Reading { symbol, .. }) =
            self.0.iter().find(|at| at.monster && !at.symbol.is_ascii_graphic())
        else {
            return Ok(());
        };
        let message = match symbol {
            HIDDEN => "A menu or message covers the map. Close it, and copy the screen again.",
            _ => "The map holds \"{}\", which is no ASCII, DEC or IBM symbol. Copy the screen as plain text.",
        };
        Err(Fault::says(fill!(message, symbol)))
    }

    pub fn square(cell: usize) -> Square {
        Square { x: cell as i32 % WIDTH, y: cell as i32 / WIDTH }
    }

    pub fn cell(square: Square) -> Option<usize> {
        ((0..WIDTH).contains(&square.x) && (0..WIDTH).contains(&square.y))
            .then_some((square.y * WIDTH + square.x) as usize)
    }

    pub fn at(&self, square: Square) -> &Reading {
        const BEYOND: &Reading = &Reading { symbol: HIDDEN, letter: 0, doubt: "", monster: false };
        Self::cell(square).map_or(BEYOND, |cell| &self.0[cell])
    }

    /// Puts a square in doubt, if it is blank and not yet so.
    fn doubt_blank(&mut self, square: Square, doubt: &'static str) -> bool {
        let Some(reading) = Self::cell(square).map(|cell| &mut self.0[cell]) else { return false };
        let fresh = reading.symbol == ' ' && reading.doubt.is_empty();
        if fresh {
            reading.doubt = doubt;
        }
        fresh
    }

    /// Room floor never meets rock, so a blank beside it has not been seen.
    fn doubt_the_dark(&mut self) {
        for cell in 0..Self::CELLS {
            if self.0[cell].letter == b'.' {
                self.spread_dark(Self::square(cell));
            }
        }
    }

    fn spread_dark(&mut self, from: Square) {
        for &(dx, dy) in &SIDES {
            let next = from.step(dx, dy);
            let outside =
                DIRECTIONS.iter().any(|way| CORRIDORS.contains(self.at(next.step(way.1, way.2)).symbol));
            if !outside && self.doubt_blank(next, "rwall or rock|uunlit floor, or not seen yet") {
                self.spread_dark(next);
            }
        }
    }

    /// Where a corridor or doorway stops short, it may go on unexplored.
    fn doubt_dead_ends(&mut self) {
        for end in (0..Self::CELLS).map(Self::square) {
            for &(dx, dy) in &SIDES {
                let solid = |dx, dy| self.at(end.step(dx, dy)).is_solid();
                if end != CENTRE
                    && self.at(end).letter == b'c'
                    && !solid(-dx, -dy)
                    && solid(dy, dx)
                    && solid(-dy, -dx)
                {
                    let mut next = end.step(dx, dy);
                    while self.doubt_blank(next, "rrock|ua corridor that may go on, not explored yet") {
                        next = next.step(dx, dy);
                    }
                }
            }
        }
    }
}

/// A square's terrain letter, or its [`doubt`](Reading::doubt). Empty if something hides the ground.
fn options(screen: &Screen, square: Square) -> &'static str {
    let is = |symbols, dx, dy| screen.is(square.step(dx, dy), symbols);
    let (left, right, above, below) = (is(WALLS, -1, 0), is(WALLS, 1, 0), is(WALLS, 0, -1), is(WALLS, 0, 1));
    let between_walls = (left && right) || (above && below);
    let outside = screen.touches(square, OUTSIDE);
    match screen.at(square) {
        ' ' => "r",
        PASSAGE => "c",
        // An open door is drawn across its wall.
        '|' if left && right && !above && !below => "c",
        '-' if above && below && !left && !right => "c",
        '|' if !(outside || is("|│+", 0, -1) || is("|│+", 0, 1) || (above && below)) => {
            "xa wall|.a grave"
        }
        '|' | '-' | UPRIGHT | LEVEL => "x",
        '.' if is_doorway(screen, square) => "c",
        // Furniture stands only on room floor.
        '.' | '_' | '{' | '\\' => ".",
        '+' if in_wall(screen, square) => "d",
        '+' if outside || between_walls => "da closed door|.a spellbook",
        '#' if in_room(screen, square) => {
            "xa tree or a raised drawbridge|.a sink or a cloud|ciron bars or a corridor"
        }
        '#' => "c",
        '}' => "pa pool|ma moat|llava",
        _ if !screen.lettered => "",
        '`' => ".a boulder|pa pool|ma moat|llava",
        'a' if between_walls => "can open door|?a monster",
        'g' => "xa tree|?a monster",
        'y' | 'z' => ".a ladder|?a monster",
        'j'..='n' | 'q' | 't'..='x' if outside || left || right || above || below => "xa wall|?a monster",
        _ => "",
    }
}

/// Whether a square is a gap in the line of a wall, rather than a way between two walls.
fn in_wall(screen: &Screen, square: Square) -> bool {
    let gap = |dx: i32, dy: i32, along| {
        let (before, after) = (square.step(-dx, -dy), square.step(dx, dy));
        screen.is(before, WALLS)
            && screen.is(after, WALLS)
            && (screen.is(before, along) || screen.is(after, along))
    };
    gap(1, 0, "-─") || gap(0, 1, "|│")
}

fn is_doorway(screen: &Screen, square: Square) -> bool {
    // Found from a corridor, its wall may still be unseen.
    let met = match screen.beside(square, ".") {
        0 => DIRECTIONS.iter().any(|way| screen.is(square.step(way.1, way.2), CORRIDORS)),
        floors => floors == 1 && screen.touches(square, CORRIDORS),
    };
    let from_corridor = met && screen.touches(square, " ");
    from_corridor || (in_wall(screen, square) && screen.touches(square, OUTSIDE))
}

/// Whether room floor or water lies next to a square.
fn in_room(screen: &Screen, square: Square) -> bool {
    DIRECTIONS.iter().any(|way| {
        let next = square.step(way.1, way.2);
        screen.at(next) == '}' || (screen.at(next) == '.' && !is_doorway(screen, next))
    })
}

/// The ground under a creature or an object.
fn underfoot(screen: &Screen, square: Square) -> u8 {
    let corridor =
        is_doorway(screen, square) || (!in_room(screen, square) && screen.touches(square, OUTSIDE));
    if corridor { b'c' } else { b'.' }
}
