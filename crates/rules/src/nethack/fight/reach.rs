//! Where a zap can get to at all. Leaving out the monsters beyond keeps a crowded room cheap and exact.

use super::map::Map;
use super::ray::glances;
use super::setup::{Combatant, Fight};
use crate::nethack::dice::{BOUNCE_COST, HIT_COST, RAY_RANGE};
use crate::nethack::{Form, Property, Trait};
use crate::{Square, Terrain};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// From a wall farther off than this, no ray has the range to come back.
const FARTHEST_REBOUND: i32 = RAY_RANGE.high / 2;

impl Fight {
    /// The same fight with walls on its unseen squares: on all of them, and then round each one that
    /// the zap may enter, as a corner that sends a ray straight back. None if it can enter none.
    pub fn with_unseen_walls(&self) -> Vec<Self> {
        if !self.map.has_unseen() || self.zap().form() == Form::Idle {
            return Vec::new();
        }
        let is_unseen = |square: &Square| self.map.terrain_at(*square) == Terrain::Unseen;
        let entered: Vec<Square> = self.enterable().into_iter().filter(is_unseen).collect();
        if entered.is_empty() {
            return Vec::new();
        }
        let walled = |is_wall: &dyn Fn(Square) -> bool| {
            let walls = self.map.squares().filter(is_unseen).filter(|&square| is_wall(square));
            self.clone()
                .on_map(walls.fold(self.map.clone(), |map: Map, square| map.with(square, Terrain::Wall)))
        };
        let corners =
            entered.into_iter().filter(|square| square.distance(self.hero_square) <= FARTHEST_REBOUND + 1);
        let round_corner =
            |corner: Square| walled(&|square| (square.x - corner.x).abs() + (square.y - corner.y).abs() <= 1);
        std::iter::once(walled(&|_| true)).chain(corners.map(round_corner)).collect()
    }

    /// The same fight without the monsters that it cannot touch. The others keep their ids and keys.
    #[must_use]
    pub fn without_bystanders(&self) -> Self {
        self.split_off_bystanders().0
    }

    pub(super) fn split_off_bystanders(&self) -> (Self, Vec<Combatant>) {
        let mut fight = self.clone();
        if self.is_duel() {
            return (fight, Vec::new());
        }
        let radius = match self.zap().form() {
            Form::Ray | Form::Beam | Form::Idle => 0,
            Form::Ball => 1,
            Form::Bursts => 2,
        };
        let mut zones: Vec<(Square, i32)> =
            self.enterable().into_iter().map(|square| (square, radius)).collect();
        if self.zap().form() == Form::Idle {
            zones.push((self.hero_square, self.zap().reach()));
        }
        let mut bystanders = std::mem::take(&mut fight.monsters);
        while let Some((centre, radius)) = zones.pop() {
            for monster in bystanders.extract_if(.., |monster| monster.square.distance(centre) <= radius) {
                if monster.species().is(Trait::ExplodesOnDeath) {
                    zones.push((monster.square, 1));
                }
                fight.monsters.push(monster);
            }
        }
        fight.monsters.sort_by_key(|monster| monster.id);
        (fight, bystanders)
    }

    /// At least every square that the zap can enter: doors may burn, and any bounce is allowed.
    fn enterable(&self) -> IndexSet<Square, FxBuildHasher> {
        let bounces = self.zap().form() == Form::Ray;
        let mut squares = IndexSet::from_iter([self.hero_square]);
        let mut rays = vec![(self.hero_square, self.direction, 0)];
        while let Some((from, heading, spent)) = rays.pop() {
            let square = from.step(heading);
            let spent = spent + 1;
            if spent > RAY_RANGE.high {
                continue;
            }
            squares.insert(square);
            if !self.map.terrain_at(square).is_solid() {
                rays.push((square, heading, spent));
                if bounces && self.may_reflect(square) {
                    rays.push((square, heading.opposite(), spent + HIT_COST));
                }
            } else if bounces {
                rays.push((square, heading.opposite(), spent + BOUNCE_COST));
                let (dx, dy) = heading.delta();
                if dx != 0 && dy != 0 {
                    rays.extend(glances(heading).map(|glance| (square, glance, spent + BOUNCE_COST)));
                }
            }
        }
        squares
    }

    fn may_reflect(&self, square: Square) -> bool {
        let reflects = |monster: &Combatant| {
            monster.square == square && monster.target.outfits().any(|outfit| outfit.reflector.is_some())
        };
        if square == self.hero_square {
            self.hero().has(Property::Reflection)
        } else {
            self.monsters.iter().any(reflects)
        }
    }
}
