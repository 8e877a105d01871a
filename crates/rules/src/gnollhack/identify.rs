//! What an unknown wand may be, by Bayes' rule.

use super::generation::Generation;
use super::shop::{Customer, WORSE_DEAL, Ware};
use super::{Engraving, Quality, Wand};
use itertools::Itertools;
use zapwise_odds::{Chance, Weighted};

/// What is known of a wand.
#[derive(Clone, Debug, PartialEq)]
pub struct Clues {
    /// The ways in which it may have been made, all equally likely.
    pub origins: Vec<Generation>,
    /// A quote for it, and who the hero may be, all equally likely.
    pub price: Option<(i32, Vec<Customer>)>,
    /// What it did over an engraving.
    pub engraving: Option<Engraving>,
    /// Wands that the hero knows under other looks.
    pub known: Vec<Wand>,
}

impl Clues {
    fn likelihood(&self, wand: Wand, quality: Quality) -> f64 {
        if self.known.contains(&wand) || self.engraving.is_some_and(|seen| seen != wand.facts().engraving) {
            return 0.0;
        }
        let Some((price, customers)) = &self.price else { return 1.0 };
        let ware = Ware { wand, quality, identified: false, cancelled: false };
        let chance = |customer: &Customer| {
            let share = |worse, share| if customer.price(ware, worse) == *price { share } else { 0.0 };
            share(true, WORSE_DEAL.yes) + share(false, WORSE_DEAL.no)
        };
        customers.iter().map(chance).sum()
    }

    /// The wands that fit, likeliest first.
    pub fn candidates(&self) -> Vec<(Wand, Chance)> {
        let mut priors = Weighted::<(Wand, Quality)>::default();
        for (made, chance) in self.origins.iter().flat_map(Generation::chances) {
            *priors.entry(made).or_default() += chance;
        }
        let mut weights = Weighted::<Wand>::default();
        for ((wand, quality), prior) in priors {
            *weights.entry(wand).or_default() += prior * self.likelihood(wand, quality);
        }
        weights.retain(|_, weight| *weight > 0.0);
        let chance =
            |wand: Wand| Chance::tally(weights.iter().map(|(&other, &weight)| (other == wand, weight)));
        let chances = weights.keys().map(|&wand| (wand, chance(wand)));
        chances.sorted_by(|a, b| b.1.yes.total_cmp(&a.1.yes)).collect()
    }
}
