//! Where a zap can get to at all. Leaving out the monsters beyond keeps a crowded room cheap and exact.

use super::map::Map;
use super::ray::glances;
use super::setup::{Combatant, Fight};
use crate::nethack::dice::{BOUNCE_COST, HIT_COST, RAY_RANGE};
use crate::nethack::{Form, Property, Trait};
use crate::{Direction, Square, Terrain};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use strum::VariantArray;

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

    /// Whether its zap could destroy something, if the hero had a pack. It errs towards yes.
    pub fn endangers_pack(&self) -> bool {
        let zap = self.zap();
        if zap.destroys().is_empty() || zap.always_misses() {
            return false;
        }
        if zap.form() != Form::Ray {
            return true;
        }
        let mut reaches_hero = zap.is_by_monster();
        if !reaches_hero {
            self.trace(|square| reaches_hero |= square == self.hero_square);
        }
        reaches_hero && !zap.hero.has(Property::Reflection)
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
        let mut squares = IndexSet::from_iter([self.hero_square]);
        self.trace(|square| {
            squares.insert(square);
        });
        squares
    }

    /// Calls `enter` with each of them, perhaps several times; with the hero's only if it comes back.
    fn trace(&self, mut enter: impl FnMut(Square)) {
        let bounces = self.zap().form() == Form::Ray;
        let headings = if self.zap().strays().possible() { Direction::VARIANTS } else { &[self.direction] };
        let mut rays: Vec<_> = headings.iter().map(|&heading| (self.hero_square, heading, 0)).collect();
        while let Some((from, heading, spent)) = rays.pop() {
            let square = from.step(heading);
            let spent = spent + 1;
            if spent > RAY_RANGE.high {
                continue;
            }
            enter(square);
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
