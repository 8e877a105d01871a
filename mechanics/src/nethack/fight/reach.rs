//! Who a zap can touch at all. Leaving the rest out keeps a crowded room cheap and exact.

use super::{Fight, Foe, Form, Spot, Tile};
use crate::nethack::dice::{BOUNCE_COST, HIT_COST, RAY_RANGE};
use crate::nethack::monster::Trait;
use crate::nethack::params::Property;

/// From a wall farther off than this, no ray has the range to come back.
const FARTHEST_REBOUND: i32 = RAY_RANGE.high / 2;

impl Fight {
    /// The same fight with walls on its unseen squares: on all of them, and then round each one that
    /// the zap may enter, as a corner that sends a ray straight back.
    pub fn with_unseen_walls(&self) -> Vec<Self> {
        let unseen = |at: &Spot| self.map.tile(*at) == Tile::Unseen;
        let entered = || self.zones().into_iter().map(|zone| zone.0).filter(unseen);
        if !self.map.has_unseen() || self.zap.form == Form::Idle || entered().next().is_none() {
            return Vec::new();
        }
        let walled = |is_wall: &dyn Fn(Spot) -> bool| {
            let mut fight = self.clone();
            for (cell, tile) in fight.map.tiles.iter_mut().enumerate() {
                if *tile == Tile::Unseen && is_wall(self.map.spot(cell)) {
                    *tile = Tile::Wall;
                }
            }
            fight
        };
        let mut fights = vec![walled(&|_| true)];
        for corner in entered().filter(|at| at.distance(self.hero.at) <= FARTHEST_REBOUND + 1) {
            fights.push(walled(&|at| (at.x - corner.x).abs() + (at.y - corner.y).abs() <= 1));
        }
        fights
    }

    /// The same fight without its bystanders, and the bystanders.
    pub fn without_bystanders(&self) -> (Self, Vec<&Foe>) {
        let (mut touched, mut zones, mut next) = (vec![self.duel; self.foes.len()], self.zones(), 0);
        while let Some(&(centre, radius)) = zones.get(next) {
            next += 1;
            for (foe, touched) in self.foes.iter().zip(&mut touched) {
                if !*touched && foe.at.distance(centre) <= radius {
                    *touched = true;
                    if foe.species.is(Trait::ExplodesOnDeath) {
                        zones.push((foe.at, 1));
                    }
                }
            }
        }
        let (mut fight, mut bystanders, mut kept) = (self.clone(), Vec::new(), 0);
        for (index, foe) in self.foes.iter().enumerate() {
            if touched[index] {
                fight.foes.swap(kept, index);
                kept += 1;
            } else {
                bystanders.push(foe);
            }
        }
        fight.foes.truncate(kept);
        (fight, bystanders)
    }

    /// At least every square that the zap can enter, and how far its explosions reach from there.
    /// Doors may burn, and any bounce is allowed.
    fn zones(&self) -> Vec<(Spot, i32)> {
        let radius = match self.zap.form {
            Form::Bursts => 2,
            Form::Ball => 1,
            _ => 0,
        };
        let (mut zones, mut rays) = (vec![(self.hero.at, radius)], vec![(self.hero.at, self.direction, 0)]);
        while let Some((from, heading, spent)) = rays.pop() {
            let (at, spent) = (from + heading, spent + 1);
            if spent > RAY_RANGE.high || self.duel {
                continue;
            }
            if !zones.contains(&(at, radius)) {
                zones.push((at, radius));
            }
            let (solid, Spot { x, y }) = (self.map.tile(at).is_solid(), heading);
            if !solid {
                rays.push((at, heading, spent));
            }
            if self.zap.form == Form::Ray && (solid || self.may_reflect(at)) {
                rays.push((at, -heading, spent + if solid { BOUNCE_COST } else { HIT_COST }));
                if solid && x * y != 0 {
                    rays.push((at, Spot::new(x, -y), spent + BOUNCE_COST));
                    rays.push((at, Spot::new(-x, y), spent + BOUNCE_COST));
                }
            }
        }
        zones
    }

    fn may_reflect(&self, at: Spot) -> bool {
        let mirrored = |foe: &Foe| foe.at == at && foe.outfits.iter().any(|outfit| !outfit.mirror.is_empty());
        if at == self.hero.at { self.hero.has(Property::Reflection) } else { self.foes.iter().any(mirrored) }
    }
}
