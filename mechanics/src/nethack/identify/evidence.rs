//! How well each type of wand fits the clues about one look.

use super::clue::{Clue, MOST_CHARGES};
use super::notebook::{Entry, Look};
use super::origin::Origin;
use super::zap_test;
use crate::nethack::engrave::Engraving;
use crate::nethack::generation::Place;
use crate::nethack::price::{Customer, LOW_OFFER, SURCHARGE};
use crate::nethack::{Version, Wand, charges};

/// A weight for each number of charges left.
pub type Charges = [f64; MOST_CHARGES as usize + 1];

/// One type against one look, prices aside.
#[derive(Clone, Debug, Default)]
pub struct Fit {
    pub weight: f64,
    /// The part of the weight in which it asks for a direction.
    pub aimed: f64,
    /// For each wand of the look, the weight split by its charges left.
    pub left: Vec<Charges>,
}

/// Whether the wand of nothing asks for a direction is settled once a game. Only one look can be
/// that wand, so it is enough to share the answer between the wands of a look.
pub fn fit(look: &Look, wand: Wand, version: Version) -> Fit {
    let aims = charges::asks_direction(wand, version);
    let mut fit = Fit { left: vec![Charges::default(); look.wands.len()], ..Fit::default() };
    for (aimed, mut weight) in [(true, aims.yes), (false, aims.no)] {
        let mut each = Vec::new();
        for entry in &look.wands {
            if weight > 0.0 {
                let left = weigh(entry, wand, version, aimed);
                let total: f64 = left.iter().sum();
                weight *= total;
                each.push((left, total));
            }
        }
        if weight > 0.0 {
            fit.weight += weight;
            fit.aimed += if aimed { weight } else { 0.0 };
            for (sums, (left, total)) in fit.left.iter_mut().zip(&each) {
                for (sum, part) in sums.iter_mut().zip(left) {
                    *sum += weight * (part / total);
                }
            }
        }
    }
    fit
}

/// The chance of finding this wand and seeing its clues, by the charges that it now has.
fn weigh(entry: &Entry, wand: Wand, version: Version, aimed: bool) -> Charges {
    let (used, by_monster) =
        (entry.may_be_used(), entry.clues.iter().any(|clue| matches!(clue, Clue::Monster(_))));

    let (mut weight, mut origin) = (1.0, Origin::Place(Place::Dungeon));
    // Uses that surely took a charge, and silent engravings that may have found none.
    let (mut engravings, mut zaps, mut prompted, mut worked, mut doubtful) = (0, 0, 0, 0, 0);
    let (mut empty, mut held) = (false, None);
    for clue in &entry.clues {
        let fits = match *clue {
            Clue::Is(named) => named == wand,
            Clue::Monster(deed) => deed.fits(wand, version),
            Clue::Engraved(seen, setting) => {
                let charged = seen == Engraving::of(wand, version, setting);
                let spent = used && seen == Engraving::when_empty(version);
                *(if spent { &mut doubtful } else { &mut engravings }) += 1;
                empty |= !charged;
                charged || spent
            }
            Clue::AsksDirection(asks) => {
                prompted = 1;
                asks == aimed
            }
            Clue::Zapped(target, seen) => {
                zaps += 1;
                weight *= zap_test::chance_of(seen, wand, target, version);
                aimed
            }
            Clue::Worked(times) => {
                worked = worked.max(times);
                true
            }
            Clue::EmptyAfter(times) => held.replace(times).is_none_or(|other| other == times),
            Clue::From(from) => {
                origin = from;
                true
            }
            _ => true,
        };
        if !fits {
            return Charges::default();
        }
    }
    weight *= origin.weight(wand, version);

    let counted = engravings + zaps.max(prompted);
    let (least, spent) = (worked.max(counted), worked.max(counted + doubtful));
    let exactly = held.or(empty.then_some(least));
    let (low, high) = charges::fresh(wand, version, aimed);
    let mut left = Charges::default();
    for made in low..=high {
        // Any number of earlier uses is taken to be as likely as any other.
        let (fewest, most) = if used { (0, made - i32::from(by_monster)) } else { (made, made) };
        for found in least.max(fewest)..=most {
            if exactly.is_none_or(|exactly| exactly == found) {
                let now = if exactly.is_some() { 0 } else { (found - spent).max(0) };
                left[now as usize] += weight / f64::from((high - low + 1) * (most - fewest + 1));
            }
        }
    }
    left
}

/// The chance of a look's prices at a base cost. `keepers` says which shopkeepers make low offers.
pub fn price_chance(look: &Look, cost: i32, usual: Customer, keepers: &[(&str, bool)]) -> f64 {
    let mut chance = 1.0;
    for entry in &look.wands {
        // The surcharge belongs to the wand, so all its quotes have it or none.
        let (mut plain, mut surcharged) = (SURCHARGE.no, SURCHARGE.yes);
        for clue in &entry.clues {
            match clue {
                Clue::Quoted(deal) => {
                    let asked =
                        |surcharged| one_if(deal.customer(usual).quote(cost, surcharged) == deal.price);
                    (plain, surcharged) = (plain * asked(false), surcharged * asked(true));
                }
                Clue::Offered(deal) => {
                    let offered = |low| one_if(deal.customer(usual).offer(cost, low) == deal.price);
                    chance *= match keepers.iter().find(|keeper| keeper.0 == deal.keeper) {
                        Some(&(_, low)) => offered(low),
                        None => LOW_OFFER.no * offered(false) + LOW_OFFER.yes * offered(true),
                    };
                }
                _ => {}
            }
        }
        chance *= plain + surcharged;
    }
    chance
}

fn one_if(fact: bool) -> f64 {
    u8::from(fact).into()
}
