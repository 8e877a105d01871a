//! Solves all the looks of a game together.

use super::assignment::{self, Assignments, Matrix};
use super::likelihood::Fit;
use super::prices::{self, Habits};
use super::{Candidate, Clue, Entry, WandOdds, ZapTarget};
use crate::budget::UNSETTLED_SHOPKEEPERS;
use crate::nethack::price::Customer;
use crate::nethack::{Look, Version, Wand};
use enumset::EnumSet;
use itertools::Itertools;
use zapwise_odds::{Budget, Chance};

/// About as many as a beam has outcomes on a monster.
const REPLAYS_PER_ZAP: usize = 8;

/// Why clues have no odds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// They cannot all be true: these looks have too few types between them.
    #[error("{} looks can only be {} types", .looks.len(), .types.len())]
    Conflict {
        /// `None` is the look that was not noted.
        looks: Vec<Option<Look>>,
        /// Empty if the one look fits no type at all.
        types: Vec<Wand>,
    },
    /// Too many named shopkeepers' offers may or may not be low.
    #[error("more than {most} named shopkeepers whose offers may be low or not")]
    TooManyShopkeepers {
        /// The most that are taken.
        most: usize,
    },
}

/// Every clue but the prices, weighed against every type. Prices depend on who was shopping, so
/// they can be added for several customers without doing this again.
pub struct Evidence<'a> {
    wands: &'a [Entry],
    /// The types that are not identified yet.
    types: Vec<Wand>,
    looks: Vec<LookEvidence<'a>>,
}

struct LookEvidence<'a> {
    look: Option<Look>,
    entries: Vec<&'a Entry>,
    /// By type.
    fits: Vec<Fit>,
}

/// Clues that can all be true, ready to be solved.
pub struct Problem<'a> {
    evidence: &'a Evidence<'a>,
    /// The assignments of types to looks under each set of shopkeepers' habits, with its prior.
    cases: Vec<(f64, Assignments)>,
}

/// The odds of every wand.
#[derive(Clone, Debug)]
pub struct Solution {
    /// Look by look, in the order in which the looks were given.
    pub wands: Vec<WandOdds>,
    /// What the sum cost, in replays of a rule.
    pub work: u64,
}

impl<'a> Evidence<'a> {
    /// `known` are the types identified under other looks, which none of these wands can be.
    pub fn new(version: Version, wands: &'a [Entry], known: EnumSet<Wand>) -> Self {
        let types = Wand::all(version).filter(|&wand| !known.contains(wand)).collect_vec();
        let weigh = |look| {
            let entries = wands.iter().filter(|entry| entry.id.look == look).collect_vec();
            let fits = types.iter().map(|&wand| Fit::of(&entries, wand, version)).collect();
            LookEvidence { look, entries, fits }
        };
        let looks = wands.iter().map(|entry| entry.id.look).unique().map(weigh).collect();
        Self { wands, types, looks }
    }

    /// What [`new`](Self::new) costs, in replays: each wand and clue is tried against each type.
    pub fn work(version: Version, wands: &[Entry]) -> u64 {
        let replays = |clue: &Clue| match clue {
            Clue::Zapped(ZapTarget::Monster(_) | ZapTarget::PlainMonster, _) => REPLAYS_PER_ZAP,
            _ => 1,
        };
        let per_type = wands.len() + wands.iter().flat_map(|entry| &entry.clues).map(replays).sum::<usize>();
        (per_type * Wand::all(version).count()) as u64
    }

    /// Adds the prices, as seen by this customer wherever a price does not say otherwise.
    pub fn with_prices(&self, customer: Customer) -> Result<Problem<'_>, Error> {
        let habits = prices::possible_habits(self.wands, &self.types, customer);
        if habits.iter().filter(|habits| habits.len() > 1).count() > UNSETTLED_SHOPKEEPERS {
            return Err(Error::TooManyShopkeepers { most: UNSETTLED_SHOPKEEPERS });
        }
        let mut cases = Vec::new();
        let mut conflict = None;
        for habits in habits.into_iter().multi_cartesian_product() {
            let weights = self.weights(customer, &habits);
            match Assignments::of(&weights) {
                Some(assignments) => cases.push((prices::prior(&habits), assignments)),
                None => conflict = self.conflict(&weights),
            }
        }
        conflict.filter(|_| cases.is_empty()).map_or(Ok(Problem { evidence: self, cases }), Err)
    }

    /// The types that fit every look's own clues, whatever the other looks and the shopkeepers' habits.
    pub fn types_that_fit(&self, customer: Customer) -> Vec<Wand> {
        let weights = self.weights(customer, &Habits::new());
        let fits = |&(column, _): &(usize, &Wand)| weights.iter().all(|row| row[column] > 0.0);
        self.types.iter().enumerate().filter(fits).map(|(_, &wand)| wand).collect()
    }

    /// A row for each look, and a column for each type.
    fn weights(&self, customer: Customer, habits: &Habits<'_>) -> Matrix {
        let row = |look: &LookEvidence<'_>| {
            // Scaling a row changes no odds, and keeps long products in range.
            let scale = look.fits.iter().map(|fit| fit.weight).fold(f64::MIN_POSITIVE, f64::max);
            let cell = |(fit, wand): (&Fit, &Wand)| {
                let priced = |entry: &&Entry| prices::likelihood(entry, wand.cost(), customer, habits);
                fit.weight / scale * look.entries.iter().map(priced).product::<f64>()
            };
            look.fits.iter().zip(&self.types).map(cell).collect()
        };
        self.looks.iter().map(row).collect()
    }

    fn conflict(&self, weights: &Matrix) -> Option<Error> {
        let rows = assignment::hall_violator(weights)?;
        let wanted = |&column: &usize| rows.iter().any(|&row| weights[row][column] > 0.0);
        Some(Error::Conflict {
            looks: rows.iter().sorted().map(|&row| self.looks[row].look).collect(),
            types: (0..self.types.len()).filter(wanted).map(|column| self.types[column]).collect(),
        })
    }
}

impl Problem<'_> {
    /// The most replays that [`solve`](Self::solve) can take within a budget.
    pub fn most_work(&self, budget: Budget) -> u64 {
        self.cases.iter().map(|(_, assignments)| assignments.most_work(self.share(budget))).sum()
    }

    /// The odds: exact within the budget's replays, and otherwise estimated from its trials.
    pub fn solve(&self, budget: Budget) -> Solution {
        let Evidence { types, looks, .. } = self.evidence;
        let mut sums = vec![vec![0.0; types.len()]; looks.len()];
        let mut trials = None;
        let mut work = 0;
        for (prior, assignments) in &self.cases {
            let marginals = assignments.marginals(self.share(budget));
            for (sum, cell) in sums.iter_mut().flatten().zip(marginals.cells.iter().flatten()) {
                *sum += prior * cell;
            }
            trials = trials.into_iter().chain(marginals.trials).min();
            work += marginals.work;
        }
        let wands = looks.iter().zip(&sums).flat_map(|(look, sums)| look.odds(types, sums, trials));
        Solution { wands: wands.collect(), work }
    }

    /// Each case's budget. Several cases together may take up to twice the whole.
    fn share(&self, budget: Budget) -> Budget {
        let doubled =
            Budget { replays: budget.replays.saturating_mul(2), trials: budget.trials.saturating_mul(2) };
        doubled.share(self.cases.len() as u32 + 1)
    }
}

impl LookEvidence<'_> {
    /// The odds of the look's wands, from the weight of the assignments that give it each type.
    fn odds(&self, types: &[Wand], sums: &[f64], trials: Option<u32>) -> Vec<WandOdds> {
        let total: f64 = sums.iter().sum();
        // Rounding keeps equal odds in the order of the wand table.
        let rounded = |column: usize| (sums[column] / total) as f32;
        let mut columns = sums.iter().positions(|&sum| sum > 0.0).collect_vec();
        columns.sort_by(|&one, &other| rounded(other).total_cmp(&rounded(one)));
        // A look that has one type left is certain even in an estimate.
        let trials = trials.filter(|_| columns.len() > 1).unwrap_or(0);
        let candidate = |column: usize, copy: usize| {
            let fit = &self.fits[column];
            let chance = Chance::tally(columns.iter().map(|&other| (other == column, sums[other])));
            Candidate {
                wand: types[column],
                chance: Chance { trials, ..chance },
                aimed: Chance::weigh(fit.aimed, fit.weight - fit.aimed),
                charges: fit.charges[copy].scaled(1.0 / fit.weight),
            }
        };
        let odds = |(copy, entry): (usize, &&Entry)| WandOdds {
            id: entry.id,
            candidates: columns.iter().map(|&column| candidate(column, copy)).collect(),
        };
        self.entries.iter().enumerate().map(odds).collect()
    }
}
