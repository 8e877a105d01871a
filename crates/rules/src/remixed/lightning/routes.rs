//! Every route that the arc could take if it never weakened.

use super::fight::{Lightning, has_room_after};
use super::set::CreatureSet;
use std::ops::Range;
use zapwise_odds::Weighted;

/// The routes of one aim, which hold for every wand level and any hit points.
///
/// They form a layered graph: routes that have struck the same creatures, and stand on the same
/// one, share a node.
#[derive(Debug)]
pub struct Routes {
    /// One for each hit.
    pub(super) layers: Vec<Layer>,
    /// The creatures that are on every route.
    pub(super) unavoidable: CreatureSet,
    /// If work ran out, the creatures that every unfinished route had already struck.
    pub(super) unfinished: Option<CreatureSet>,
}

#[derive(Debug)]
pub(super) struct Node {
    pub creature: usize,
    /// The chance that the route passes through it.
    pub chance: f64,
    /// Its part of its layer's edges.
    pub edges: Range<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Layer {
    pub nodes: Vec<Node>,
    /// Indexes into the next layer's nodes.
    pub edges: Vec<usize>,
    /// For each creature, the chance that this hit is on it.
    pub visits: Vec<f64>,
    /// The chance that a route ends here.
    pub ends: f64,
    /// The chance that it goes on.
    pub goes_on: f64,
}

impl Routes {
    /// Explores hit by hit, until there would be more than `most_nodes`.
    pub fn explore(fight: &Lightning, most_nodes: usize) -> Self {
        let Some(first) = fight.first else {
            return Self { layers: Vec::new(), unavoidable: CreatureSet::EMPTY, unfinished: None };
        };
        let mut routes = Self { layers: Vec::new(), unavoidable: CreatureSet::ALL, unfinished: None };
        // Those struck, and the last of them.
        let mut next = Weighted::from_iter([((CreatureSet::EMPTY.with(first), first), 1.0)]);
        let mut nodes = 0;
        while !next.is_empty() && routes.unfinished.is_none() {
            nodes += next.len();
            let may_jump = has_room_after(routes.layers.len() + 1);
            let mut layer = Layer { visits: vec![0.0; fight.creatures.len()], ..Layer::default() };
            let mut on_all_that_go_on = CreatureSet::ALL;
            for ((struck, creature), chance) in std::mem::take(&mut next) {
                let jumps = fight.jumps(creature, if may_jump { struck } else { CreatureSet::ALL });
                let count = jumps.clone().count();
                let first_edge = layer.edges.len();
                if nodes + next.len() <= most_nodes {
                    for to in jumps {
                        let entry = next.entry((struck.with(to), to));
                        layer.edges.push(entry.index());
                        *entry.or_default() += chance / count as f64;
                    }
                }
                layer.nodes.push(Node { creature, chance, edges: first_edge..layer.edges.len() });
                layer.visits[creature] += chance;
                if count == 0 {
                    layer.ends += chance;
                    routes.unavoidable = routes.unavoidable.intersection(struck);
                } else {
                    layer.goes_on += chance;
                    on_all_that_go_on = on_all_that_go_on.intersection(struck);
                }
            }
            routes.layers.push(layer);
            if nodes + next.len() > most_nodes {
                routes.unavoidable = routes.unavoidable.intersection(on_all_that_go_on);
                routes.unfinished = Some(on_all_that_go_on);
            }
        }
        routes
    }

    /// The layers that a fight's arc can reach, if they are all known.
    pub(super) fn solved(&self, fight: &Lightning) -> Option<&[Layer]> {
        self.layers.get(..fight.most_hits()).or(self.unfinished.is_none().then_some(&self.layers))
    }
}
