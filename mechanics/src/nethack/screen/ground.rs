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
/// Furniture, which stands only on room floor.
const FURNITURE: &str = "_{\\";
/// Objects, traps, stairs and a worm's tail, which hide the ground.
const THINGS: &str = ")[%?/=!(\"*$`0^<>~";

/// One square.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub symbol: char,
    /// Its terrain's letter on a board; while it is in doubt, the likeliest.
    pub letter: u8,
    /// What it may be, separated by `|`: a terrain letter and a name each. Empty once it is known.
    pub doubt: &'static str,
    /// Squares in doubt that share a symbol and this are settled together.
    pub group: Square,
    pub monster: bool,
}

/// The squares within a ray's range of the hero, row by row.
pub struct Plan(pub Vec<Reading>);

impl Plan {
    pub fn read(screen: &Screen, hero: Square) -> Result<Self, Fault> {
        let mut plan = Self(Vec::new());
        for cell in 0..(WIDTH * WIDTH) as usize {
            let Square { x, y } = Self::square(cell);
            plan.0.push(read_square(screen, hero.step(x - RADIUS, y - RADIUS))?);
        }
        plan.doubt_the_dark();
        plan.doubt_dead_ends();
        Ok(plan)
    }

    pub fn square(cell: usize) -> Square {
        Square { x: cell as i32 % WIDTH, y: cell as i32 / WIDTH }
    }

    pub fn cell(square: Square) -> Option<usize> {
        ((0..WIDTH).contains(&square.x) && (0..WIDTH).contains(&square.y))
            .then_some((square.y * WIDTH + square.x) as usize)
    }

    pub fn at(&self, square: Square) -> Reading {
        Self::cell(square).map_or(Reading::default(), |cell| self.0[cell])
    }

    /// Puts a square in doubt, if it is blank and not yet so.
    fn doubt_blank(&mut self, square: Square, doubt: &'static str) -> bool {
        let Some(reading) = Self::cell(square).map(|cell| &mut self.0[cell]) else { return false };
        let fresh = reading.symbol == ' ' && reading.doubt.is_empty();
        if fresh {
            (reading.doubt, reading.group) = (doubt, Square::default());
        }
        fresh
    }

    /// Room floor never meets rock, so a blank beside it has not been seen.
    fn doubt_the_dark(&mut self) {
        let mut open: Vec<usize> = (0..self.0.len()).filter(|&cell| self.0[cell].letter == b'.').collect();
        while let Some(cell) = open.pop() {
            for (dx, dy) in SIDES {
                let next = Self::square(cell).step(dx, dy);
                let outside =
                    DIRECTIONS.iter().any(|way| CORRIDORS.contains(self.at(next.step(way.1, way.2)).symbol));
                if !outside && self.doubt_blank(next, "rwall or rock|.unlit floor") {
                    open.extend(Self::cell(next));
                }
            }
        }
    }

    /// Where a corridor or doorway stops short, it may go on unexplored.
    fn doubt_dead_ends(&mut self) {
        for end in (0..self.0.len()).map(Self::square).filter(|&end| end != CENTRE) {
            for (dx, dy) in SIDES {
                let solid = |dx, dy| matches!(self.at(end.step(dx, dy)).letter, b'r' | b'x');
                if self.at(end).letter == b'c' && !solid(-dx, -dy) && solid(dy, dx) && solid(-dy, -dx) {
                    let mut next = end.step(dx, dy);
                    while self.doubt_blank(next, "rrock|ca corridor: those that stop short go straight on") {
                        next = next.step(dx, dy);
                    }
                }
            }
        }
    }
}

fn read_square(screen: &Screen, square: Square) -> Result<Reading, Fault> {
    let symbol = screen.at(square);
    let [left, right, above, below] = SIDES.map(|(dx, dy)| WALLS.contains(screen.at(square.step(dx, dy))));
    let (across, upright) = (left && right && !above && !below, above && below && !left && !right);
    let outside = screen.touches(square, " #░");
    let stem = |dy| "|│+".contains(screen.at(square.step(0, dy)));
    let reading = Reading { symbol, letter: underfoot(screen, square), group: square, ..Reading::default() };
    let known = |letter| Reading { letter, ..reading };
    let doubt = |doubt: &'static str| Reading { doubt, ..known(doubt.as_bytes()[0]) };
    let doubt_all = |options| Reading { group: Square::default(), ..doubt(options) };
    Ok(match symbol {
        ' ' => known(b'r'),
        PASSAGE => known(b'c'),
        // An open door is drawn across its wall.
        '|' if across => known(b'c'),
        '-' if upright => known(b'c'),
        '|' if !(outside || stem(-1) || stem(1) || (above && below)) => doubt("xa wall|.a grave"),
        '|' | '-' | UPRIGHT | LEVEL => known(b'x'),
        '.' => known(if is_doorway(screen, square) { b'c' } else { b'.' }),
        '+' if in_wall(screen, square) => known(b'd'),
        '+' if outside || (left && right) || (above && below) => doubt("da closed door|.a spellbook"),
        '#' if in_room(screen, square) => {
            doubt_all("xa tree or a raised drawbridge|.a sink or a cloud|ciron bars or a corridor")
        }
        '#' => known(b'c'),
        '}' => doubt_all("pa pool|ma moat|llava"),
        '`' if screen.lettered => doubt_all(".a boulder|pa pool|ma moat|llava"),
        'a' if screen.lettered && ((left && right) || (above && below)) => doubt("can open door|?a monster"),
        'g' if screen.lettered => doubt("xa tree|?a monster"),
        'y' | 'z' if screen.lettered => doubt(".a ladder|?a monster"),
        'j'..='n' | 'q' | 't'..='x' if screen.lettered && (outside || left || right || above || below) => {
            doubt("xa wall|?a monster")
        }
        _ if FURNITURE.contains(symbol) => known(b'.'),
        _ if symbol == '+' || THINGS.contains(symbol) => reading,
        HIDDEN => {
            return Err(Fault::says(
                "A menu or message covers the map. Close it, and copy the screen again.",
            ));
        }
        _ if symbol.is_ascii_graphic() => Reading { monster: true, ..reading },
        _ => {
            let message =
                "The map holds {}, which is no ASCII, DEC or IBM symbol. Copy the screen as plain text.";
            return Err(Fault::says(fill!(message, Fault::quote(symbol.encode_utf8(&mut [0; 4])))));
        }
    })
}

/// Whether a square is a gap in the line of a wall, rather than a way between two walls.
fn in_wall(screen: &Screen, square: Square) -> bool {
    let [left, right, above, below] = SIDES.map(|(dx, dy)| screen.at(square.step(dx, dy)));
    let gap = |a, b, along: &str| {
        WALLS.contains(a) && WALLS.contains(b) && (along.contains(a) || along.contains(b))
    };
    gap(left, right, "-─") || gap(above, below, "|│")
}

fn is_doorway(screen: &Screen, square: Square) -> bool {
    let floors = SIDES.iter().filter(|&&(dx, dy)| screen.at(square.step(dx, dy)) == '.').count();
    // Found from a corridor, its wall may still be unseen.
    let near = |way: &(_, i32, i32)| CORRIDORS.contains(screen.at(square.step(way.1, way.2)));
    let met = if floors == 0 {
        DIRECTIONS.iter().any(near)
    } else {
        floors == 1 && screen.touches(square, CORRIDORS)
    };
    let from_corridor = met && screen.touches(square, " ");
    from_corridor || (in_wall(screen, square) && screen.touches(square, " #░"))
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
    let corridor = is_doorway(screen, square) || (!in_room(screen, square) && screen.touches(square, " #░"));
    if corridor { b'c' } else { b'.' }
}
