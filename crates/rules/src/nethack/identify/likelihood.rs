//! The likelihood of one look's clues for each type of wand, prices aside.

use super::{Clue, Entry, Origin};
use crate::nethack::engrave::Engraving;
use crate::nethack::generation::Place;
use crate::nethack::{Version, Wand, charges};
use std::ops::RangeInclusive;
use zapwise_odds::Dist;

/// One type against one look.
#[derive(Clone, Debug)]
pub struct Fit {
    /// The chance of finding the look's wands, and of their clues.
    pub weight: f64,
    /// The part of the weight in which it asks for a direction.
    pub aimed: f64,
    /// For each wand of the look, the weight split by its charges left.
    pub charges: Vec<Dist>,
}

impl Fit {
    /// Whether the wand of nothing asks for a direction is settled once a game. Only one look can
    /// be that wand, so it is enough to share the answer between the wands of a look.
    pub fn of(entries: &[&Entry], wand: Wand, version: Version) -> Self {
        let mut fit = Self { weight: 0.0, aimed: 0.0, charges: vec![Dist::default(); entries.len()] };
        for (aimed, prior) in charges::aims(wand, version) {
            let each: Option<Vec<Dist>> =
                entries.iter().map(|entry| weigh(entry, wand, version, aimed)).collect();
            let Some(each) = each else { continue };
            let weight = each.iter().fold(prior.yes, |weight, left| weight * left.total());
            fit.weight += weight;
            fit.aimed += if aimed { weight } else { 0.0 };
            for (sum, left) in fit.charges.iter_mut().zip(&each) {
                sum.mix(weight / left.total(), left);
            }
        }
        fit
    }
}

/// The chance of finding this wand and seeing its clues, by the charges that it now has. `None` if
/// the clues rule it out.
fn weigh(entry: &Entry, wand: Wand, version: Version, aimed: bool) -> Option<Dist> {
    let mut weight = 1.0;
    let mut origin = Origin::Place(Place::Dungeon);
    let empty = Engraving::when_empty(version);
    // The uses that surely took a charge. A silent engraving with a used wand may have found none.
    let least = if entry.may_be_used() { entry.uses_if_empty_shows(empty) } else { entry.uses() };
    let mut is_empty = false;
    let mut empty_after = None;
    for clue in &entry.clues {
        let fits = match *clue {
            Clue::Used
            | Clue::Worked(_)
            | Clue::Quoted(_)
            | Clue::Offered(_)
            | Clue::Letter(_)
            | Clue::InShop
            | Clue::Gone => true,
            Clue::Is(named) => named == wand,
            Clue::UsedByMonster(how) => how.fits(wand, version),
            Clue::Engraved(seen, setting) => {
                let fits_charged = seen == Engraving::of(wand, version, setting);
                is_empty |= !fits_charged;
                fits_charged || (entry.may_be_used() && seen == empty)
            }
            Clue::AsksDirection(asks) => asks == aimed,
            Clue::Zapped(target, seen) => {
                weight *= target.sights(wand, version).get(&seen)?;
                aimed
            }
            Clue::EmptyAfter(times) => empty_after.replace(times).is_none_or(|other| other == times),
            Clue::From(found) => {
                origin = found;
                true
            }
        };
        if !fits {
            return None;
        }
    }
    let exactly = empty_after.or(is_empty.then_some(least));
    let left = charges_left(entry, charges::fresh(wand, version, aimed), least, exactly);
    Some(left.scaled(weight * origin.weight(wand, version))).filter(|left| left.total() > 0.0)
}

/// The chance of a wand's uses, by the charges that they leave if it was made with `fresh`. It was found
/// with at `least` so many, or with `exactly` so many if it is known to be empty.
fn charges_left(entry: &Entry, fresh: RangeInclusive<i32>, least: i32, exactly: Option<i32>) -> Dist {
    let spent = entry.uses();
    let by_monster = entry.clues.iter().any(|clue| matches!(clue, Clue::UsedByMonster(_)));
    let may_be_used = entry.may_be_used();
    let mut left = Dist::default();
    for made in fresh.clone() {
        // Any number of earlier uses is taken to be as likely as any other.
        let when_found = if may_be_used { 0..=made - i32::from(by_monster) } else { made..=made };
        let share = 1.0 / (fresh.clone().count() * when_found.clone().count()) as f64;
        for found in when_found.filter(|&found| found >= least) {
            match exactly {
                None => left.add((found - spent).max(0), share),
                Some(exactly) if exactly == found => left.add(0, share),
                Some(_) => {}
            }
        }
    }
    left
}
