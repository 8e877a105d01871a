//! Which test would tell most about a wand, and at what risk.

use super::{Candidate, Clue, Sight, WandOdds, ZapTarget};
use crate::nethack::Wand;
use crate::nethack::effect::SpareItem;
use crate::nethack::engrave::{Engraving, Setting};
use crate::nethack::price::{Customer, Trade};
use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use strum::VariantArray;
use zapwise_odds::{Chance, Weighted};

/// Something to try with a wand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
pub enum Test {
    /// Dropping it in a shop.
    Offer,
    /// Asking its price in a shop.
    Quote,
    /// Engraving with it, sighted, over writing in the dust.
    Engrave,
    /// Zapping a spare scroll on the floor.
    ZapScroll,
    /// Zapping a living monster that resists nothing.
    ZapMonster,
    /// Zapping a locked door.
    ZapLockedDoor,
    /// Zapping a closed, unlocked door.
    ZapDoor,
    /// Zapping down at writing in the dust.
    ZapFloor,
    /// Zapping a corpse.
    ZapCorpse,
    /// Zapping a locked box.
    ZapLockedBox,
    /// Zapping an unlocked box.
    ZapBox,
}

/// What can go wrong with a test, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Risk {
    /// The monster becomes more dangerous.
    StrengthensMonster,
    /// The corpse comes back to life.
    Revives,
    /// Its flash blinds the hero.
    Blinds,
    /// The hero falls through a hole.
    Falls,
    /// It makes monsters.
    MakesMonsters,
    /// It grants a wish, ready or not.
    UsesWish,
    /// A ray that hurts or puts to sleep may bounce back.
    RayMayBounce,
    /// A death ray may bounce back.
    DeathRayMayBounce,
}

impl Risk {
    /// Whether the hero may be hit by their own ray.
    pub fn is_ray(self) -> bool {
        self >= Self::RayMayBounce
    }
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

/// Rates the tests for any of a game's wands.
pub struct Rater {
    customer: Customer,
    /// What each zap shows of each type, worked out when it is first needed.
    sights: RefCell<FxHashMap<(Test, Wand), Weighted<Sight>>>,
}

impl Rater {
    /// For a hero who shops as this customer.
    pub fn new(customer: Customer) -> Self {
        Self { customer, sights: RefCell::default() }
    }

    /// What [`rate`](Self::rate) costs, in replays: each test is tried on each type.
    pub fn work(odds: &WandOdds) -> u64 {
        (Test::VARIANTS.len() * odds.candidates.len()) as u64
    }

    /// The tests that could tell a wand's types apart, best first.
    ///
    /// Safety comes before what a test would tell. A [reckless](Test::is_reckless) one is left out, a
    /// zap whose ray may come back is last, and no zap comes before an engraving.
    pub fn rate(&self, odds: &WandOdds, clues: &[Clue]) -> Vec<Rating> {
        self.rate_those(odds, clues, |_| true)
    }

    /// The start of [`rate`](Self::rate), for less work: no zap is rated if an engraving comes before it.
    pub fn shortlist(&self, odds: &WandOdds, clues: &[Clue]) -> Vec<Rating> {
        let ratings = self.rate_those(odds, clues, |test| test.target().is_none());
        if ratings.iter().any(|rating| rating.test == Test::Engrave) {
            ratings
        } else {
            self.rate(odds, clues)
        }
    }

    fn rate_those(&self, odds: &WandOdds, clues: &[Clue], wanted: fn(Test) -> bool) -> Vec<Rating> {
        let is_worth_rating = |test: &&Test| {
            wanted(**test)
                && !clues.iter().any(|clue| test.is_ruled_out_by(clue))
                && !odds.candidates.iter().any(|candidate| test.is_reckless(candidate.wand))
        };
        let tests = Test::VARIANTS.iter().filter(is_worth_rating);
        let empties = odds.candidates.iter().map(Candidate::empty).collect_vec();
        let mut ratings = tests.filter_map(|&test| self.rating(test, odds, &empties)).collect_vec();
        let can_engrave = ratings.iter().any(|rating| rating.test == Test::Engrave);
        let danger = |rating: &Rating| {
            let ray = rating.risks.iter().map(|&(risk, _)| risk).filter(|risk| risk.is_ray()).max();
            (ray, can_engrave && rating.test.target().is_some())
        };
        // Rounding keeps equal tests in their own order.
        let gain = |rating: &Rating| (rating.settles.yes + rating.best_guess_right.yes) as f32;
        ratings.sort_by(|one, other| danger(one).cmp(&danger(other)).then(gain(other).total_cmp(&gain(one))));
        ratings
    }

    /// `None` unless some result rules a type out. `empties` are the candidates' chances of having no charge.
    fn rating(&self, test: Test, odds: &WandOdds, empties: &[Chance]) -> Option<Rating> {
        // The joint chance of each result and each type.
        let mut joint = IndexMap::<Shown, Weighted<Wand>, FxBuildHasher>::default();
        for (candidate, &empty) in odds.candidates.iter().zip(empties) {
            for (shown, chance) in
                self.results(test, candidate, empty).into_iter().filter(|&(_, chance)| chance > 0.0)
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
        let risks = odds.candidates.iter().filter_map(|candidate| test.risk(candidate.wand)).unique();
        Some(Rating {
            test,
            settles: chance(weight(true), weight(false)),
            best_guess_right: chance(right, wrong),
            risks: risks.map(|risk| (risk, odds.chance_that(|wand| test.risk(wand) == Some(risk)))).collect(),
        })
    }

    /// What a test may show if the wand is this type, each with its chance.
    fn results(&self, test: Test, candidate: &Candidate, empty: Chance) -> Vec<(Shown, f64)> {
        let Candidate { wand, aimed, .. } = *candidate;
        let version = self.customer.version;
        let engraving = Engraving::of(wand, version, Setting::default());
        let unless_named =
            |shown| if engraving == Engraving::NamesItself { Shown::Named(wand) } else { shown };
        let prices = |trade: Trade| {
            let shown = |worse| Shown::Price(self.customer.price(trade, wand.cost(), worse));
            vec![(shown(false), trade.worse().no), (shown(true), trade.worse().yes)]
        };
        match test.target() {
            Some(target) => {
                let mut cache = self.sights.borrow_mut();
                let sights = cache.entry((test, wand)).or_insert_with(|| target.sights(wand, version));
                let seen = sights.iter().map(|(&sight, chance)| {
                    let shown = if sight == Sight::Ray { Shown::Named(wand) } else { Shown::Sight(sight) };
                    (shown, empty.no * aimed.yes * chance)
                });
                seen.chain([
                    (Shown::Empty, empty.yes),
                    (unless_named(Shown::NoDirection), empty.no * aimed.no),
                ])
                .collect()
            }
            None if test == Test::Offer => prices(Trade::Sell),
            None if test == Test::Quote => prices(Trade::Buy),
            None => vec![
                (Shown::Engraving(Engraving::when_empty(version)), empty.yes),
                (unless_named(Shown::Engraving(engraving)), empty.no),
            ],
        }
    }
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
            Self::ZapScroll => Some(ZapTarget::Item(SpareItem::Scroll)),
            Self::ZapCorpse => Some(ZapTarget::Item(SpareItem::Corpse)),
            Self::ZapLockedBox => Some(ZapTarget::Item(SpareItem::LockedBox)),
            Self::ZapBox => Some(ZapTarget::Item(SpareItem::Box)),
        }
    }

    /// Whether it lets this wand's ray loose for nothing: a closed door tells as much of a ray, and stops it.
    pub fn is_reckless(self, wand: Wand) -> bool {
        matches!(self.target(), Some(ZapTarget::Floor | ZapTarget::Item(_))) && wand.bounces()
    }

    /// Whether it cannot be tried after this clue, or could show nothing more.
    fn is_ruled_out_by(self, clue: &Clue) -> bool {
        match (self, clue) {
            (Self::Quote, Clue::Quoted(_) | Clue::Letter(_)) | (Self::Offer, Clue::InShop) => true,
            (Self::Engrave, Clue::Engraved(_, setting)) => *setting == Setting::default(),
            (Self::ZapMonster, Clue::Zapped(ZapTarget::Monster(species), _)) => species.mr == 0,
            (_, &Clue::Zapped(target, _)) => self.target() == Some(target),
            _ => false,
        }
    }

    /// What goes wrong if it is this wand. A closed door stops any ray (`zap.c:zap_over_floor`).
    fn risk(self, wand: Wand) -> Option<Risk> {
        use Wand::*;
        match (self, wand) {
            (Self::Offer | Self::Quote, _) => None,
            (_, Wishing) => Some(Risk::UsesWish),
            (_, CreateMonster) => Some(Risk::MakesMonsters),
            (Self::ZapMonster, Death) => Some(Risk::DeathRayMayBounce),
            (Self::ZapMonster, Polymorph | SpeedMonster | MakeInvisible) => Some(Risk::StrengthensMonster),
            (Self::ZapMonster, _) => wand.bounces().then_some(Risk::RayMayBounce),
            (Self::Engrave, Lightning) => Some(Risk::Blinds),
            (Self::ZapCorpse, UndeadTurning) => Some(Risk::Revives),
            (Self::ZapFloor, Digging) => Some(Risk::Falls),
            _ => None,
        }
    }
}
