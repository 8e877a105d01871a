//! The likelihood of a look's prices, and the hidden facts that prices share.

use super::{Clue, Entry, PriceSeen};
use crate::nethack::price::{Customer, LOW_OFFER, SURCHARGE};
use crate::nethack::{Version, Wand};
use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

/// Shopkeepers by name, each with whether their offers are low.
pub type Habits<'a> = Vec<(&'a str, bool)>;

/// The shopkeepers who made several offers, each with the habits that fit them: low, not, or either.
/// Only from 3.6.7 does a shopkeeper have a habit.
pub fn possible_habits<'a>(wands: &'a [Entry], types: &[Wand], usual: Customer) -> Vec<Habits<'a>> {
    let mut offers = IndexMap::<&str, Vec<&PriceSeen>, FxBuildHasher>::default();
    for clue in wands.iter().flat_map(|entry| &entry.clues).filter(|_| usual.version >= Version::V367) {
        if let Clue::Offered(deal @ PriceSeen { shopkeeper: Some(name), .. }) = clue {
            offers.entry(name).or_default().push(deal);
        }
    }
    let habits = |(name, deals): (&'a str, Vec<&PriceSeen>)| {
        let fits = |low| {
            let some_type_gets = |deal: &&PriceSeen| {
                types.iter().any(|wand| deal.customer(usual).offer(wand.cost(), low) == deal.price)
            };
            deals.iter().all(some_type_gets)
        };
        match fits(true) {
            true if fits(false) => vec![(name, false), (name, true)],
            low => vec![(name, low)],
        }
    };
    offers.into_iter().filter(|(_, deals)| deals.len() > 1).map(habits).collect_vec()
}

/// The chance that shopkeepers have these habits.
pub fn prior(habits: &Habits<'_>) -> f64 {
    habits.iter().map(|&(_, low)| if low { LOW_OFFER.yes } else { LOW_OFFER.no }).product()
}

/// The chance of one wand's prices, if its base price is `cost`.
pub fn likelihood(entry: &Entry, cost: i32, usual: Customer, habits: &Habits<'_>) -> f64 {
    // The surcharge belongs to the wand, so all its quotes have it or none.
    let quoted = |surcharged| {
        let misquoted = |clue: &Clue| matches!(clue, Clue::Quoted(deal) if deal.customer(usual).quote(cost, surcharged) != deal.price);
        f64::from(!entry.clues.iter().any(misquoted))
    };
    let offer = |clue: &Clue| {
        let Clue::Offered(deal) = clue else { return 1.0 };
        let offered = |low| f64::from(deal.customer(usual).offer(cost, low) == deal.price);
        match habits.iter().find(|(name, _)| Some(*name) == deal.shopkeeper.as_deref()) {
            Some(&(_, low)) => offered(low),
            None => LOW_OFFER.no * offered(false) + LOW_OFFER.yes * offered(true),
        }
    };
    (SURCHARGE.no * quoted(false) + SURCHARGE.yes * quoted(true))
        * entry.clues.iter().map(offer).product::<f64>()
}
