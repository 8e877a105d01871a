//! The odds of a fight: exact where the budget allows, and estimated where it does not.

use super::fight::{Lightning, has_strength_after};
use super::odds::{Key, LightningOdds};
use super::routes::{Layer, Routes};
use super::totals::{self, Total};
use crate::budget::ChainBudget;
use itertools::Itertools;
use zapwise_odds::{Chance, Dist, Measure, Shape, Weighted};

impl Lightning {
    /// Its odds.
    pub fn odds(&self, budget: ChainBudget) -> LightningOdds {
        self.odds_along(&Routes::explore(self, budget.nodes), budget)
    }

    /// The same, from the routes of a zap that differs at most in level and hit points.
    pub fn odds_along(&self, routes: &Routes, budget: ChainBudget) -> LightningOdds {
        let strengths = self.strengths(routes.layers.len());
        let exact = |index: usize| {
            let creature = &self.creatures[index];
            let strength = arriving(index, routes, &strengths);
            self.creature_odds(index, above_zero(&strength), &creature.damage(&strength))
        };
        let bursts = self.may_burst();
        let Some(layers) = routes.solved(self).filter(|_| !bursts) else {
            let mut odds = self.estimate(0, budget.trials);
            for (index, estimate) in [&mut odds.hero].into_iter().chain(&mut odds.mobs).enumerate() {
                if self.is_settled(index, routes, bursts) {
                    *estimate = exact(index);
                }
            }
            return odds;
        };

        let mut measures = vec![Measure::new(Key::Hits, Shape::Whole, &hits(layers, &strengths))];
        if totals::cost(self, layers) <= budget.totals {
            let solve = |total: Total| Measure::new(total.into(), Shape::Whole, &total.solve(self, layers));
            measures.extend(Total::of(self).map(solve));
        } else if budget.samples_totals {
            let estimates = self.estimate(0, budget.trials).totals;
            measures.extend(Total::of(self).map(|total| estimates.get(Key::from(total)).clone()));
        }
        self.gather((0..self.creatures.len()).map(exact).collect(), measures, arcs(layers, &strengths))
    }

    /// Whether a creature's odds are known though the chain's are not: whatever the arc goes on to
    /// do, it has passed this one or never gets to it.
    fn is_settled(&self, index: usize, routes: &Routes, bursts: bool) -> bool {
        let passed = !bursts && routes.unfinished.is_some_and(|struck| struck.contains(index));
        let first_or_never = self.first == Some(index) || !self.reaches(index);
        let blasted = bursts && self.blasts.iter().flatten().flatten().any(|&(victim, _)| victim == index);
        passed || (first_or_never && !blasted)
    }
}

/// The chance that a strength is above 0.
fn above_zero(strength: &Dist) -> Chance {
    Measure::new((), Shape::Whole, strength).chance()
}

/// The length of the chain.
fn hits(layers: &[Layer], strengths: &[Dist]) -> Dist {
    if layers.is_empty() {
        return Dist::constant(0);
    }
    let mut hits = Dist::default();
    for ((layer, strength), length) in layers.iter().zip(strengths).zip(1..) {
        for (strength, weight) in strength.iter() {
            let ends = match strength {
                0 => 0.0,
                _ if has_strength_after(strength) => layer.ends,
                _ => layer.ends + layer.goes_on,
            };
            hits.add(length, weight * ends);
        }
    }
    hits
}

/// The strength with which the arc reaches a creature; 0 if it does not.
fn arriving(index: usize, routes: &Routes, strengths: &[Dist]) -> Dist {
    let mut strength = Dist::default();
    for (hit, layer) in routes.layers.iter().enumerate() {
        match strengths.get(hit) {
            Some(at_hit) => strength.mix(layer.visits[index], at_hit),
            None => strength.add(0, layer.visits[index]),
        }
    }
    if !routes.unavoidable.contains(index) {
        let visited: f64 = routes.layers.iter().map(|layer| layer.visits[index]).sum();
        // Rounding must not make it certain.
        strength.add(0, (1.0 - visited).max(f64::EPSILON));
    }
    strength
}

/// The chance of each jump from one creature to another.
fn arcs(layers: &[Layer], strengths: &[Dist]) -> impl Iterator<Item = ((usize, usize), Chance)> {
    let mut arcs: Weighted<(usize, usize)> = Weighted::default();
    for ((layer, next), strength) in layers.iter().tuple_windows().zip(&strengths[1..]) {
        let alive = above_zero(strength).yes;
        for node in &layer.nodes {
            for &edge in &layer.edges[node.edges.clone()] {
                let chance = alive * node.chance / node.edges.len() as f64;
                *arcs.entry((node.creature, next.nodes[edge].creature)).or_default() += chance;
            }
        }
    }
    arcs.into_iter().map(|(arc, chance)| (arc, Chance::weigh(chance, (1.0 - chance).max(0.0))))
}
