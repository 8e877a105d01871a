//! Which test would tell most about a wand, and at what risk.

use super::{Candidate, Clue, Sight, WandOdds, ZapTarget};
use crate::nethack::engrave::{Engraving, Setting};
use crate::nethack::price::{Customer, LOW_OFFER, SURCHARGE};
use crate::nethack::{Aim, Wand};
use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use zapwise_odds::{Chance, Weighted};

/// Something to try with a wand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Test {
    /// Dropping it in a shop.
    Offer,
    /// Asking its price in a shop.
    Quote,
    /// Engraving with it, sighted, over writing in the dust.
    Engrave,
    /// Zapping a living monster that resists nothing.
    ZapMonster,
    /// Zapping a locked door.
    ZapLockedDoor,
    /// Zapping a closed, unlocked door.
    ZapDoor,
    /// Zapping down at writing in the dust.
    ZapFloor,
}

/// What can go wrong with a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Risk {
    /// It grants a wish, ready or not.
    UsesWish,
    /// It makes monsters.
    MakesMonsters,
    /// Its flash blinds the hero.
    Blinds,
    /// The hero falls through a hole.
    Falls,
    /// The monster becomes more dangerous.
    StrengthensMonster,
    /// A ray that hurts or puts to sleep may bounce back.
    RayMayBounce,
    /// A death ray may bounce back.
    DeathRayMayBounce,
    /// Such a ray comes straight back from the floor.
    RayHits,
    /// A death ray comes straight back from the floor.
    Kills,
}

/// How good a test is for one wand.
#[derive(Clone, Debug)]
pub struct Rating {
    /// The test.
    pub test: Test,
    /// That it leaves one type.
    pub settles: Chance,
    /// That the likeliest type afterwards is the right one.
    pub best_guess_right: Chance,
    /// Each risk, with the chance that the wand is of a type that has it.
    pub risks: Vec<(Risk, Chance)>,
}

/// What a test can show. Types that show the same cannot be told apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shown {
    Price(i32),
    Engraving(Engraving),
    Sight(Sight),
    NoDirection,
    Empty,
    Named(Wand),
}

/// The tests that could tell a wand's types apart, the most telling first.
pub fn rate_tests(odds: &WandOdds, clues: &[Clue], customer: Customer) -> Vec<Rating> {
    let untried = Test::VARIANTS.iter().filter(|test| !clues.iter().any(|clue| test.is_repeat_of(clue)));
    let mut ratings = untried.filter_map(|test| test.rate(odds, customer)).collect_vec();
    // Rounding keeps equal tests in their own order.
    let score = |rating: &Rating| (rating.settles.yes + rating.best_guess_right.yes) as f32;
    ratings.sort_by(|one, other| score(other).total_cmp(&score(one)));
    ratings
}

impl Test {
    /// What it zaps, if it is a zap.
    pub fn target(self) -> Option<ZapTarget> {
        match self {
            Self::Offer | Self::Quote | Self::Engrave => None,
            Self::ZapMonster => Some(ZapTarget::PlainMonster),
            Self::ZapLockedDoor => Some(ZapTarget::LockedDoor),
            Self::ZapDoor => Some(ZapTarget::Door),
            Self::ZapFloor => Some(ZapTarget::Floor),
        }
    }

    /// Whether it takes no charge.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Offer | Self::Quote)
    }

    /// Whether it could show nothing that this clue has not.
    fn is_repeat_of(self, clue: &Clue) -> bool {
        match (self, clue) {
            (Self::Quote, Clue::Quoted(_)) | (Self::ZapMonster, Clue::Zapped(ZapTarget::PlainMonster, _)) => {
                true
            }
            (Self::ZapMonster, Clue::Zapped(ZapTarget::Monster(species), _)) => species.mr == 0,
            _ => false,
        }
    }

    /// `None` unless some result rules a type out.
    fn rate(self, odds: &WandOdds, customer: Customer) -> Option<Rating> {
        // The joint chance of each result and each type.
        let mut joint = IndexMap::<Shown, Weighted<Wand>, FxBuildHasher>::default();
        for candidate in &odds.candidates {
            for (shown, chance) in
                self.results(candidate, customer).into_iter().filter(|&(_, chance)| chance > 0.0)
            {
                *joint.entry(shown).or_default().entry(candidate.wand).or_default() +=
                    candidate.chance.yes * chance;
            }
        }
        joint.values().find(|types| types.len() < odds.candidates.len())?;

        let weight = |settled: bool| {
            let results = joint.values().filter(|types| (types.len() == 1) == settled);
            results.flat_map(Weighted::values).fold(0.0, |sum, chance| sum + chance)
        };
        let right: f64 = joint.values().map(|types| types.values().copied().fold(0.0, f64::max)).sum();
        let wrong = if weight(false) > 0.0 { (1.0 - right).max(f64::EPSILON) } else { 0.0 };
        let chance = |yes, no| Chance { trials: odds.trials(), ..Chance::weigh(yes, no) };
        let risks = odds.candidates.iter().filter_map(|candidate| self.risk(candidate.wand)).unique();
        Some(Rating {
            test: self,
            settles: chance(weight(true), weight(false)),
            best_guess_right: chance(right, wrong),
            risks: risks.map(|risk| (risk, odds.chance_that(|wand| self.risk(wand) == Some(risk)))).collect(),
        })
    }

    /// What it may show if the wand is this type, each with its chance.
    fn results(self, candidate: &Candidate, customer: Customer) -> Vec<(Shown, f64)> {
        let Candidate { wand, aimed, .. } = *candidate;
        let version = customer.version;
        let empty = candidate.empty();
        let engraving = Engraving::of(wand, version, Setting::default());
        let unless_named =
            |shown| if engraving == Engraving::NamesItself { Shown::Named(wand) } else { shown };
        let prices = |price: fn(Customer, i32, bool) -> i32, unusual: Chance| {
            let shown = |unusual| Shown::Price(price(customer, wand.cost(), unusual));
            vec![(shown(false), unusual.no), (shown(true), unusual.yes)]
        };
        match self.target() {
            Some(target) => {
                let seen = target.sights(wand, version).into_iter().map(|(sight, chance)| {
                    let shown = if sight == Sight::Ray { Shown::Named(wand) } else { Shown::Sight(sight) };
                    (shown, empty.no * aimed.yes * chance)
                });
                seen.chain([
                    (Shown::Empty, empty.yes),
                    (unless_named(Shown::NoDirection), empty.no * aimed.no),
                ])
                .collect()
            }
            None if self == Self::Offer => prices(Customer::offer, LOW_OFFER),
            None if self == Self::Quote => prices(Customer::quote, SURCHARGE),
            None => vec![
                (Shown::Engraving(Engraving::when_empty(version)), empty.yes),
                (unless_named(Shown::Engraving(engraving)), empty.no),
            ],
        }
    }

    /// What goes wrong if it is this wand.
    fn risk(self, wand: Wand) -> Option<Risk> {
        use Wand::*;
        let is_ray = wand.aim() == Aim::Ray && wand != Digging;
        match (self, wand) {
            (Self::Offer | Self::Quote, _) => None,
            (_, Wishing) => Some(Risk::UsesWish),
            (_, CreateMonster) => Some(Risk::MakesMonsters),
            (Self::Engrave, Lightning) => Some(Risk::Blinds),
            (Self::Engrave, _) => None,
            (Self::ZapFloor, Death) => Some(Risk::Kills),
            (Self::ZapFloor, Digging) => Some(Risk::Falls),
            (Self::ZapFloor, _) => is_ray.then_some(Risk::RayHits),
            (_, Death) => Some(Risk::DeathRayMayBounce),
            (Self::ZapMonster, Polymorph | SpeedMonster | MakeInvisible) => Some(Risk::StrengthensMonster),
            _ => is_ray.then_some(Risk::RayMayBounce),
        }
    }
}
