//! Which squares can matter to a zap, found by firing a ray each way.

use super::ground::Reading;
use super::plan::{CENTRE, Plan, WIDTH};
use std::collections::HashSet;
use strum::VariantArray;
use zapwise_odds::observe;
use zapwise_rules::nethack::fight::{Map, Room};
use zapwise_rules::nethack::{Hero, Property, Version, Wand};
use zapwise_rules::{Direction, Event, Square, Terrain, budget};

/// The squares of a plan that a zap can enter.
pub struct Reach(HashSet<Square>);

/// A rectangle, by its top left and bottom right.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub first: Square,
    pub last: Square,
}

impl Bounds {
    pub fn contains(self, square: Square) -> bool {
        (self.first.x..=self.last.x).contains(&square.x) && (self.first.y..=self.last.y).contains(&square.y)
    }
}

impl Reach {
    /// Monsters, doors and whatever is in doubt are taken away, since they can only cut a zap short.
    pub fn of(plan: &Plan, version: Version) -> Self {
        let cleared = |(_, reading): (Square, Reading)| match reading.terrain {
            _ if reading.doubt.is_some() => Terrain::Floor,
            Terrain::Door => Terrain::Corridor,
            terrain => terrain,
        };
        let map = Map { width: WIDTH, terrain: plan.readings().map(cleared).collect(), walled: true };
        let hero = Hero { ac: 0, ..Hero::new(1, 1) }.with(Property::MagicResistance);
        let mut squares = HashSet::from([CENTRE]);
        for &direction in Direction::VARIANTS {
            let room = Room::new(version, hero, Wand::MagicMissile, map.clone(), CENTRE, direction);
            let fight = room.fight().expect("the hero is alone, in the middle of the map");
            let entered = observe(&fight, budget::EVENTS, |event| match *event {
                Event::Travel { to, .. } if map.contains(to) => vec![to],
                _ => Vec::new(),
            });
            squares.extend(entered.into_iter().map(|(square, _)| square));
        }
        Self(squares)
    }

    pub fn crosses(&self, square: Square) -> bool {
        self.0.contains(&square)
    }

    /// Whether a zap can enter a square, or test it as a side in a bounce.
    pub fn tests(&self, plan: &Plan, square: Square) -> bool {
        let solid =
            |square| plan.get(square).is_some_and(|seen| seen.terrain.is_solid() && seen.doubt.is_none());
        let is_side = |direction: &Direction| {
            let (dx, dy) = direction.delta();
            let (across, along) = (square.offset(dx, 0), square.offset(0, dy));
            self.crosses(across) && self.crosses(along) && solid(across) != solid(along)
        };
        self.crosses(square) || Direction::VARIANTS.iter().any(is_side)
    }

    /// All that a zap can enter, cut to so many rows.
    pub fn bounds(&self, rows: i32) -> Bounds {
        let corner = |pick: fn(i32, i32) -> i32| {
            self.0.iter().fold(CENTRE, |corner, at| Square::new(pick(corner.x, at.x), pick(corner.y, at.y)))
        };
        let mut bounds = Bounds { first: corner(i32::min), last: corner(i32::max) };
        while bounds.last.y - bounds.first.y >= rows {
            if CENTRE.y - bounds.first.y > bounds.last.y - CENTRE.y {
                bounds.first.y += 1;
            } else {
                bounds.last.y -= 1;
            }
        }
        bounds
    }
}
