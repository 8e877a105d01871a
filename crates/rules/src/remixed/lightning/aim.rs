//! Where a bolt goes (`Ballistica.cast`).

use super::fight::{Creature, Lightning, index_at};
use crate::{Square, Terrain};
use indexmap::IndexMap;
use itertools::iproduct;
use std::collections::VecDeque;

impl Lightning {
    /// The same zap, aimed at a square. The bolt flies on past it.
    #[must_use]
    pub fn aimed_at(mut self, target: Square) -> Self {
        self.target = target;
        self.first = self.struck_by(target);
        self.earliest_hit = vec![None; self.creatures.len()];
        // A breadth-first search from the first victim.
        let mut queue: VecDeque<(usize, usize)> = self.first.map(|first| (first, 0)).into_iter().collect();
        while let Some((index, hit)) = queue.pop_front() {
            if self.earliest_hit[index].is_none() {
                self.earliest_hit[index] = Some(hit);
                queue.extend(self.neighbours[index].iter().map(|&next| (next, hit + 1)));
            }
        }
        self
    }

    /// The squares that the bolt enters, up to where it ends.
    pub fn flight(&self) -> Vec<Square> {
        self.flight_to(self.target)
    }

    /// Bresenham's line, which ends before a wall, and on a creature, a closed door or tall grass.
    fn flight_to(&self, target: Square) -> Vec<Square> {
        let from = self.hero().square;
        let length = from.distance(target);
        let mut flight = Vec::new();
        if length == 0 {
            return flight;
        }
        for step in 1.. {
            let along = |delta: i32| delta.signum() * ((length / 2 + step * delta.abs()) / length);
            let square = from.offset(along(target.x - from.x), along(target.y - from.y));
            let terrain = self.room.terrain(square);
            if terrain.is_solid() {
                break;
            }
            flight.push(square);
            if matches!(terrain, Terrain::Door | Terrain::Grass)
                || index_at(&self.creatures, square).is_some()
            {
                break;
            }
        }
        flight
    }

    fn struck_by(&self, target: Square) -> Option<usize> {
        index_at(&self.creatures, *self.flight_to(target).last()?)
    }

    /// Each mob that some aim within so many columns and rows strikes first, with the plainest
    /// such aim: its own square if that works, or else the nearest to it.
    pub fn aims(&self, columns: i32, rows: i32) -> Vec<(&Creature, Square)> {
        let mut aims: IndexMap<usize, Square, rustc_hash::FxBuildHasher> = IndexMap::default();
        for target in iproduct!(0..rows, 0..columns).map(|(y, x)| Square::new(x, y)) {
            let Some(index) = self.struck_by(target) else { continue };
            let mob = self.creatures[index].square;
            let miss = |aim: Square| (aim.x - mob.x).abs() + (aim.y - mob.y).abs();
            let best = aims.entry(index).or_insert(target);
            if miss(target) < miss(*best) {
                *best = target;
            }
        }
        aims.into_iter().map(|(index, target)| (&self.creatures[index], target)).collect()
    }
}
