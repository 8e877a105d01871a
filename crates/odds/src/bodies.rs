//! The distributions that the hit points of a [`Bout`](crate::Bout)'s creature 1 take on.
//!
//! Each is computed once and shared by every state that has it, whatever led to it.

use crate::Dist;
use crate::cohort::Cohort;
use crate::ledger::{Ledger, Operator, Row};
use rustc_hash::FxHashMap;

/// The eight-byte words that the bodies may hold: 8 MB.
const MAX_WORDS: usize = 1 << 20;
/// The words that a row takes besides its weights.
const ROW_WORDS: usize = 8;

/// Weights that differ by less than this share of their size are equal but for rounding.
const ROUNDING: f64 = 1e-11;

/// A place in [`Bodies`].
pub(crate) type Body = usize;

/// The body of every creature that is dead.
pub(crate) const DEAD: Body = 0;

pub(crate) struct Bodies {
    /// The weights of each total 1. One that has been forgotten has no cohorts.
    cohorts: Vec<Vec<Cohort>>,
    by_fingerprint: FxHashMap<u64, Body>,
    /// By body and operator: the body that results, and its weight.
    results: FxHashMap<(Body, usize), (Body, f64)>,
    words: usize,
}

impl Bodies {
    pub fn new() -> Self {
        Self {
            cohorts: vec![Vec::new()],
            by_fingerprint: FxHashMap::default(),
            results: FxHashMap::default(),
            words: 0,
        }
    }

    pub fn is_full(&self) -> bool {
        self.words > MAX_WORDS
    }

    /// The body with these cohorts, whose weights total 1.
    pub fn intern(&mut self, cohorts: Vec<Cohort>) -> Body {
        let fingerprint = fingerprint(&cohorts);
        match self.by_fingerprint.get(&fingerprint) {
            Some(&body) if are_alike(&self.cohorts[body], &cohorts) => body,
            _ => {
                self.words += words(&cohorts);
                self.cohorts.push(cohorts);
                self.by_fingerprint.insert(fingerprint, self.cohorts.len() - 1);
                self.cohorts.len() - 1
            }
        }
    }

    /// What an operator, with its number, makes of a living body; and the weight of that.
    pub fn apply(
        &mut self,
        body: Body,
        (number, operator): (usize, &Operator),
        ledger: &Ledger,
        products: &mut u64,
    ) -> (Body, f64) {
        if let Some(&result) = self.results.get(&(body, number)) {
            return result;
        }
        let mut cohorts = Vec::new();
        for cohort in &self.cohorts[body] {
            cohort.apply(operator, ledger, &mut cohorts, products);
        }
        let weight: f64 = cohorts.iter().map(|cohort| cohort.row.lost.total()).sum();
        let after = if operator.kills() || weight < f64::MIN_POSITIVE {
            DEAD
        } else {
            self.intern(cohorts.into_iter().map(|cohort| cohort.rescaled(1.0 / weight)).collect())
        };
        self.results.insert((body, number), (after, weight));
        (after, weight)
    }

    /// Adds `weight` times a body's hit points left to `left`.
    pub fn add_left(&self, body: Body, weight: f64, left: &mut Dist) {
        self.cohorts[body].iter().for_each(|cohort| add_left(&cohort.row, weight, left));
    }

    /// If memory is running short, forgets all bodies but some.
    pub fn make_room(&mut self, in_use: impl Iterator<Item = Body>) {
        if self.words < MAX_WORDS / 2 {
            return;
        }
        let mut kept = vec![false; self.cohorts.len()];
        in_use.chain([DEAD]).for_each(|body| kept[body] = true);
        for (cohorts, _) in self.cohorts.iter_mut().zip(&kept).filter(|(_, kept)| !**kept) {
            self.words -= words(&std::mem::take(cohorts));
        }
        self.by_fingerprint.retain(|_, body| kept[*body]);
        self.results.retain(|&(before, _), (after, _)| kept[before] && kept[*after]);
    }
}

/// Adds `weight` times the hit points that a row's living have left to `left`.
pub(crate) fn add_left(row: &Row, weight: f64, left: &mut Dist) {
    for (lost, share) in row.lost.iter().filter(|&(lost, _)| lost < row.max) {
        left.add(row.max - lost, weight * share);
    }
}

fn rows(cohorts: &[Cohort]) -> impl Iterator<Item = &Row> {
    cohorts.iter().flat_map(Cohort::rows)
}

fn words(cohorts: &[Cohort]) -> usize {
    rows(cohorts).map(|row| ROW_WORDS + row.lost.weights().len()).sum()
}

/// The leading bits of an average that few different bodies share.
fn fingerprint(cohorts: &[Cohort]) -> u64 {
    let moment = |row: &Row| {
        let offset = f64::from(row.max) * 0.618 + f64::from(row.kind) * 0.414;
        let square = |lost: i32| (f64::from(lost) + offset) * (f64::from(lost) + offset);
        (row.lost.min()..).zip(row.lost.weights()).map(|(lost, weight)| weight * square(lost)).sum::<f64>()
    };
    rows(cohorts).map(moment).sum::<f64>().to_bits() >> 18
}

fn are_alike(one: &[Cohort], other: &[Cohort]) -> bool {
    fn cells(cohorts: &[Cohort]) -> impl Iterator<Item = ((i32, i32, i32), f64)> {
        rows(cohorts)
            .flat_map(|row| row.lost.iter().map(|(lost, weight)| ((row.kind, row.max, lost), weight)))
    }
    let mut others = cells(other);
    let matches = |(place, weight): (_, f64)| {
        others.next().is_some_and(|other| other.0 == place && (other.1 - weight).abs() <= ROUNDING * weight)
    };
    cells(one).all(matches) && others.next().is_none()
}
