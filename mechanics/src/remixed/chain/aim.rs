//! Where a bolt goes (`Ballistica.cast`).

use super::fight::{Fight, HERO, MOST_HITS};
use crate::board::{Board, Square};

impl Fight {
    /// Aims the bolt at a square.
    pub fn aim(&mut self, target: Square) {
        self.target = target;
        self.fly(target);
        for creature in &mut self.creatures {
            creature.earliest_hit = MOST_HITS;
        }
        if let Some(first) = self.first {
            self.reach(first, 0);
        }
    }

    /// Follows the bolt, on past its target, to the first creature or wall.
    fn fly(&mut self, target: Square) {
        let from = self.creatures[HERO].square;
        let (dx, dy) = (target.x - from.x, target.y - from.y);
        let long = dx.abs().max(dy.abs());
        self.flight.clear();
        self.first = None;
        if long == 0 {
            return;
        }
        for step in 1.. {
            let along = |delta: i32| delta.signum() * ((long / 2 + step * delta.abs()) / long);
            let square = from.step(along(dx), along(dy));
            match self.board.cell(square) {
                Some(cell) if self.board.letters[cell] == Board::FLOOR => self.flight.push(cell as u16),
                _ => return self.first = self.on(square),
            }
        }
    }

    /// Notes that a hit, counted from 0, could be on a creature, and so the next on its neighbours.
    fn reach(&mut self, at: usize, hit: usize) {
        if hit < self.creatures[at].earliest_hit {
            self.creatures[at].earliest_hit = hit;
            for near in 0..self.near[at].len() {
                self.reach(self.near[at][near].0, hit + 1);
            }
        }
    }

    /// Each mob that some aim within `size` by `size` strikes first, with the plainest such aim:
    /// its own square if that works, or else the nearest to it.
    pub fn aims(&mut self, size: i32) -> Vec<(usize, Square)> {
        let mut aims: Vec<(usize, Square)> = Vec::new();
        for at in 0..size * size {
            let target = Square { x: at % size, y: at / size };
            self.fly(target);
            let Some(mob) = self.first else { continue };
            let Square { x, y } = self.creatures[mob].square;
            let awkward = |aim: Square| (aim.x - x).abs() + (aim.y - y).abs();
            match aims.iter_mut().find(|aim| aim.0 == mob) {
                Some(aim) if awkward(target) < awkward(aim.1) => aim.1 = target,
                Some(_) => {}
                None => aims.push((mob, target)),
            }
        }
        self.fly(self.target);
        aims
    }
}
