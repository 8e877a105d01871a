//! Sums over a whole chain, which need its route and its strength together.

use super::fight::{Creature, Lightning};
use super::routes::{Layer, Node};
use crate::budget::CHAIN_COSTLIEST_LEVEL;
use crate::remixed::wand::Wand;
use std::ops::RangeInclusive;
use zapwise_odds::Dist;

/// A sum over the mobs of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Total {
    Kills,
    EnemyKills,
    Damage,
}

impl Total {
    /// Those that are worth measuring in a fight.
    pub fn of(fight: &Lightning) -> impl Iterator<Item = Self> {
        let has_pet = fight.mobs().iter().any(Creature::is_pet);
        [Self::Kills, Self::Damage].into_iter().chain(has_pet.then_some(Self::EnemyKills))
    }

    /// What some damage to one creature adds.
    pub fn term(self, creature: &Creature, damage: i32) -> i32 {
        match self {
            _ if creature.mob.is_none() => 0,
            Self::Kills => (damage >= creature.hp).into(),
            Self::EnemyKills => (damage >= creature.hp && creature.is_enemy()).into(),
            Self::Damage => damage.min(creature.hp),
        }
    }

    /// Its distribution, by dynamic programming from the last hit back: for each node and strength,
    /// the sum from there on.
    pub fn solve(self, fight: &Lightning, layers: &[Layer]) -> Dist {
        let merged = is_uniform(fight, layers);
        let terms = |creature: &Creature| -> Vec<Dist> {
            let term = |strength| {
                creature.damage(&Dist::constant(strength)).map(|damage| self.term(creature, damage))
            };
            (0..=fight.strongest(0)).map(term).collect()
        };
        // By creature, then by strength; filled in when first needed.
        let mut own: Vec<Option<Vec<Dist>>> = vec![None; fight.creatures.len()];
        // By node of the next hit, then by strength.
        let mut later: Vec<Vec<Dist>> = Vec::new();
        for (hit, layer) in layers.iter().enumerate().rev() {
            let nodes = if merged { &layer.nodes[..1] } else { &layer.nodes };
            let from_node = |node: &Node| {
                let own = own[node.creature].get_or_insert_with(|| terms(&fight.creatures[node.creature]));
                let exits = if later.is_empty() { Exits::NONE } else { Exits::of(node, layer, merged) };
                let strongest = fight.strongest(hit);
                let onward: Vec<Dist> = (0..strongest).map(|strength| exits.sum(&later, strength)).collect();
                let from_here = |strength: i32| match strength {
                    0 => Dist::constant(0),
                    _ => average(&onward, Wand::next_strength(strength)).plus(&own[strength as usize]),
                };
                (0..=strongest).map(from_here).collect()
            };
            later = nodes.iter().map(from_node).collect();
        }
        later.first().map_or(Dist::constant(0), |sums| average(sums, Wand::first_strength(fight.level)))
    }
}

/// Where the arc goes from a node.
struct Exits<'a> {
    /// The chance that it goes nowhere.
    ends: f64,
    /// Nodes of the next layer, and the chance of each.
    next: &'a [usize],
    each: f64,
}

impl<'a> Exits<'a> {
    const NONE: Self = Self { ends: 1.0, next: &[], each: 0.0 };

    fn of(node: &Node, layer: &'a Layer, merged: bool) -> Self {
        let all = layer.ends + layer.goes_on;
        match &layer.edges[node.edges.clone()] {
            _ if merged => Self { ends: layer.ends / all, next: &[0], each: layer.goes_on / all },
            [] => Self::NONE,
            next => Self { ends: 0.0, next, each: 1.0 / next.len() as f64 },
        }
    }

    /// The sum that follows a jump at some strength.
    fn sum(&self, later: &[Vec<Dist>], strength: i32) -> Dist {
        let mut sum = Dist::from_iter([(0, self.ends)]);
        for &node in self.next {
            sum.mix(self.each, &later[node][strength as usize]);
        }
        sum
    }
}

/// What solving a total costs: nodes times the square of the greatest strength.
pub(super) fn cost(fight: &Lightning, layers: &[Layer]) -> usize {
    let nodes = match is_uniform(fight, layers) {
        true => layers.len(),
        false => layers.iter().map(|layer| layer.nodes.len()).sum(),
    };
    nodes * (*Wand::first_strength(fight.level.min(CHAIN_COSTLIEST_LEVEL)).end() as usize).pow(2)
}

/// Whether each hit can only be on creatures that are alike. Then only the route's length matters,
/// and each layer's nodes merge into one.
fn is_uniform(fight: &Lightning, layers: &[Layer]) -> bool {
    let likeness = |node: &Node| {
        let creature = &fight.creatures[node.creature];
        (creature.mob.map(|mob| mob.pet), creature.hp, creature.is_wet(), creature.resists)
    };
    layers.iter().all(|layer| layer.nodes.iter().all(|node| likeness(node) == likeness(&layer.nodes[0])))
}

/// The even mixture of the distributions for some strengths.
fn average(by_strength: &[Dist], strengths: RangeInclusive<i32>) -> Dist {
    let dists = &by_strength[*strengths.start() as usize..=*strengths.end() as usize];
    let mut mixed = Dist::default();
    // The widest first, so that the mixture is allocated once.
    for dist in dists.iter().rev() {
        mixed.mix(1.0 / dists.len() as f64, dist);
    }
    mixed
}
