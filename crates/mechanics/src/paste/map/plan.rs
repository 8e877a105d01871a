//! The squares within a ray's range of the hero.

use super::grid::{Grid, HIDDEN, SIDES};
use super::ground::{CORRIDORS, Doubt, Meaning, Reading, neighbours};
use crate::param::Fault;
use itertools::{Itertools, iproduct};
use zapwise_rules::nethack::dice::RAY_RANGE;
use zapwise_rules::{Square, Terrain};

/// Squares from the hero to the edge of a [`Plan`].
const RADIUS: i32 = RAY_RANGE.high;
pub const WIDTH: i32 = 2 * RADIUS + 1;
/// The hero's square in a [`Plan`].
pub const CENTRE: Square = Square::new(RADIUS, RADIUS);

/// A reading of each square, row by row.
pub struct Plan(Vec<Reading>);

fn squares() -> impl Iterator<Item = Square> {
    iproduct!(0..WIDTH, 0..WIDTH).map(|(y, x)| Square::new(x, y))
}

fn index(square: Square) -> Option<usize> {
    (square.distance(CENTRE) <= RADIUS).then(|| (square.y * WIDTH + square.x) as usize)
}

/// The square of the distance from the hero.
pub fn remoteness(square: Square) -> i32 {
    (square.x - CENTRE.x).pow(2) + (square.y - CENTRE.y).pow(2)
}

pub fn is_in_line(square: Square) -> bool {
    let (dx, dy) = (square.x - CENTRE.x, square.y - CENTRE.y);
    dx == 0 || dy == 0 || dx.abs() == dy.abs()
}

impl Plan {
    pub fn read(grid: &Grid, hero: Square) -> Self {
        let reading = |square: Square| Reading::of(grid, square.offset(hero.x - RADIUS, hero.y - RADIUS));
        let mut plan = Self(squares().map(reading).collect());
        for square in squares() {
            if plan.terrain(square) == Some(Terrain::Floor) {
                plan.doubt_blanks_beside(square);
            }
        }
        for square in squares().filter(|&square| square != CENTRE) {
            if plan.terrain(square) == Some(Terrain::Corridor) {
                plan.doubt_blanks_past(square);
            }
        }
        plan
    }

    /// Refuses a plan with a square that cannot be read.
    pub fn check(&self) -> Result<(), Fault> {
        let strange = self.0.iter().find(|reading| reading.monster && !reading.symbol.is_ascii_graphic());
        match strange.map(|reading| reading.symbol) {
            None => Ok(()),
            Some(HIDDEN) => {
                Err(Fault::invalid("A menu or message covers the map. Close it, and copy the screen again."))
            }
            Some(symbol) => Err(Fault::invalid(format!(
                "The map holds \"{symbol}\", which is no ASCII, DEC or IBM symbol. Copy the screen as plain text."
            ))),
        }
    }

    pub fn get(&self, square: Square) -> Option<Reading> {
        index(square).map(|index| self.0[index])
    }

    pub fn terrain(&self, square: Square) -> Option<Terrain> {
        self.get(square).map(|reading| reading.terrain)
    }

    /// Its symbols as rows of text, without the blank rows above and below, and a square's column and
    /// row there.
    pub fn picture(&self, mark: Square) -> (Vec<String>, (usize, usize)) {
        let row = |row: &[Reading]| {
            row.iter().map(|reading| reading.symbol).collect::<String>().trim_end().to_owned()
        };
        let mut rows = self.0.chunks(WIDTH as usize).map(row).collect_vec();
        let (column, row) = (mark.x as usize, mark.y as usize);
        let shown = rows.iter().positions(|row| !row.is_empty()).chain([row]);
        let (first, last) = shown.minmax().into_option().unwrap_or((row, row));
        rows[row] = format!("{:width$}", rows[row], width = column + 1);
        (rows.drain(first..=last).collect(), (column, row - first))
    }

    /// In reading order.
    pub fn readings(&self) -> impl Iterator<Item = (Square, Reading)> {
        squares().zip(self.0.iter().copied())
    }

    pub fn nearest_first(&self) -> impl Iterator<Item = (Square, Reading)> {
        self.readings().sorted_by_key(|&(square, _)| remoteness(square))
    }

    /// Settles a square's doubt, along with all others that share it.
    pub fn settle(&mut self, settled: Square, doubt: Doubt, meaning: Meaning) {
        for (square, reading) in squares().zip(&mut self.0) {
            if square == settled || (doubt.is_shared() && reading.doubt == Some(doubt)) {
                reading.settle(meaning);
            }
        }
    }

    /// Puts a square in doubt if it is blank and not yet so. Returns whether it did.
    fn doubt_blank(&mut self, square: Square, doubt: Doubt) -> bool {
        let reading = index(square).map(|index| &mut self.0[index]);
        let blank = reading.filter(|reading| reading.symbol == ' ' && reading.doubt.is_none());
        blank.map(|reading| reading.doubt = Some(doubt)).is_some()
    }

    /// Room floor never meets rock, so a blank beside it has not been seen.
    fn doubt_blanks_beside(&mut self, floor: Square) {
        for next in SIDES.map(|side| floor.step(side)) {
            let by_corridor =
                neighbours(next).filter_map(|at| self.get(at)).any(|at| CORRIDORS.contains(at.symbol));
            if !by_corridor && self.doubt_blank(next, Doubt::BlankBesideFloor) {
                self.doubt_blanks_beside(next);
            }
        }
    }

    /// Where a corridor or doorway stops short, it may go on unexplored.
    fn doubt_blanks_past(&mut self, end: Square) {
        for side in SIDES {
            let (dx, dy) = side.delta();
            let solid = |dx, dy| self.terrain(end.offset(dx, dy)).is_some_and(Terrain::is_solid);
            if !solid(-dx, -dy) && solid(dy, dx) && solid(-dy, -dx) {
                let mut next = end.step(side);
                while self.doubt_blank(next, Doubt::BlankPastCorridor) {
                    next = next.step(side);
                }
            }
        }
    }
}
