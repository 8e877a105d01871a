//! Every route that the arc could take if it never weakened.

use super::fight::{Fight, MOST_HITS, Set};
use crate::odds::Merge;
use std::ops::Range;

/// Where a state keeps its last creature, above the set of those struck.
const LAST: u32 = 96;

/// Routes that have struck the same creatures and stand on the same one are a single stop.
pub struct Routes {
    /// One for each hit.
    pub(super) layers: Vec<Layer>,
    /// The creatures that are on every route.
    pub(super) unavoidable: Set,
    /// If work ran out, the creatures that every unfinished route had already struck.
    pub(super) unfinished: Option<Set>,
}

#[derive(Default)]
pub(super) struct Layer {
    /// Each stop's creature, and its part of `jumps`.
    pub stops: Vec<(usize, Range<usize>)>,
    /// Stops of the next layer.
    pub jumps: Vec<usize>,
    /// For each creature, the chance that this hit is on it.
    pub visits: Vec<f64>,
    /// The chances that a route ends here, and that it goes on.
    pub ends: f64,
    pub goes_on: f64,
}

impl Routes {
    /// Explores hit by hit, until there would be more than `limit` stops. The result holds for
    /// every wand level.
    pub fn explore(fight: &Fight, limit: usize) -> Self {
        let mut routes = Self { layers: Vec::new(), unavoidable: Set::MAX, unfinished: None };
        let (mut next, mut jumps, mut spent) = (Merge::<Set>::default(), [(0, 0); 8], 0);
        let state = |struck: Set, last: usize| struck | (last as Set) << LAST;
        match fight.first {
            Some(first) => next.add(state(1 << first, first), 1.0),
            None => routes.unavoidable = 0,
        }
        while !next.states.is_empty() {
            let states = next.take();
            spent += states.len();
            let mut layer = Layer { visits: vec![0.0; fight.creatures.len()], ..Layer::default() };
            let mut shared = Set::MAX;
            for (key, chance) in states {
                let (last, struck) = ((key >> LAST) as usize, key & ((1 << LAST) - 1));
                let count = if routes.layers.len() + 1 < MOST_HITS {
                    fight.jumps(last, struck, &mut jumps)
                } else {
                    0
                };
                let start = layer.jumps.len();
                if spent + next.states.len() <= limit {
                    for &(to, bit) in &jumps[..count] {
                        layer.jumps.push(next.place(state(struck | bit, to), chance / count as f64));
                    }
                }
                layer.stops.push((last, start..layer.jumps.len()));
                layer.visits[last] += chance;
                if count == 0 {
                    layer.ends += chance;
                    routes.unavoidable &= struck;
                } else {
                    layer.goes_on += chance;
                    shared &= struck;
                }
            }
            routes.layers.push(layer);
            if spent + next.states.len() > limit {
                routes.unavoidable &= shared;
                routes.unfinished = Some(shared);
                break;
            }
        }
        routes
    }

    /// The layers that a fight's arc can reach, if they are all known.
    pub(super) fn solved(&self, fight: &Fight) -> Option<&[Layer]> {
        self.layers.get(..fight.most_hits()).or(self.unfinished.is_none().then_some(&self.layers))
    }
}
