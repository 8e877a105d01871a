//! Which squares can matter to a zap, found by firing a ray each way.

use super::ground::{CENTRE, Plan, WIDTH};
use crate::board::{DIRECTIONS, Square};
use crate::nethack::fight::{Caster, Fight, Hero, Map, Spot, Tile, Zap};
use crate::nethack::params::Property;
use crate::nethack::setup::room;
use crate::nethack::{Version, Wand};
use crate::odds::{self, Event};

/// For each cell of a plan, whether a zap can enter it.
pub struct Reach([bool; Plan::CELLS]);

impl Reach {
    /// Monsters, doors and whatever is in doubt are taken away, since they can only cut a zap short.
    pub fn of(plan: &Plan, version: Version) -> Self {
        let mut tiles = Vec::new();
        for reading in &plan.0 {
            tiles.push(match reading.letter {
                _ if !reading.doubt.is_empty() => Tile::Floor,
                b'd' => Tile::Corridor,
                letter => room::tile(letter).unwrap_or(Tile::Floor),
            });
        }
        let zap = Zap::wand(version, Wand::MagicMissile, Caster { xl: 1, int: 10, dex: 10, skill: 0 }, false);
        let immune = 1 << Property::MagicResistance as u32;
        let mut fight = Fight {
            map: Map { width: WIDTH, tiles, walled: true },
            hero: Hero::new(Spot::new(CENTRE.x, CENTRE.y), 1, 0, immune, &zap),
            foes: Vec::new(),
            direction: Spot::default(),
            zaps: 1,
            duel: false,
            count_hits: false,
            spares_sleeper: false,
            zap,
        };
        let mut crossed = [false; Plan::CELLS];
        crossed[Plan::CELLS / 2] = true;
        for &(_, dx, dy) in &DIRECTIONS {
            fight.direction = Spot::new(dx, dy);
            odds::tell(&fight, &mut |event| {
                if let Event::Cross(cell, _) = event {
                    crossed.get_mut(usize::from(cell)).into_iter().for_each(|crossed| *crossed = true);
                }
                Event::Hit(0)
            });
        }
        Self(crossed)
    }

    pub fn crosses(&self, square: Square) -> bool {
        Plan::cell(square).is_some_and(|cell| self.0[cell])
    }

    /// Whether a zap can enter a square, or test it as a side in a bounce.
    pub fn tests(&self, plan: &Plan, square: Square) -> bool {
        let solid = |square| plan.at(square).is_solid() && plan.at(square).doubt.is_empty();
        self.crosses(square)
            || DIRECTIONS.iter().any(|&(_, dx, dy)| {
                let (a, b) = (square.step(dx, 0), square.step(0, dy));
                self.crosses(a) && self.crosses(b) && solid(a) != solid(b)
            })
    }

    /// The top left and bottom right of all that a zap can enter, cut to a board's rows.
    pub fn bounds(&self) -> (Square, Square) {
        let (mut first, mut last) = (CENTRE, CENTRE);
        for square in (0..Plan::CELLS).map(Plan::square) {
            if self.crosses(square) {
                first = Square { x: first.x.min(square.x), y: first.y.min(square.y) };
                last = Square { x: last.x.max(square.x), y: last.y.max(square.y) };
            }
        }
        while last.y - first.y >= room::DESIGN.rows {
            if CENTRE.y - first.y > last.y - CENTRE.y { first.y += 1 } else { last.y -= 1 }
        }
        (first, last)
    }
}
