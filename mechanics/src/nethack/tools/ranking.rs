//! Tables that list their best row first, and the choice of a direction.

use crate::answer::Table;
use crate::link::spelling::ranked;

/// A table whose rows each have a score.
pub struct Ranking {
    pub table: Table,
    /// In the order of the rows.
    pub scores: Vec<f64>,
}

impl Ranking {
    pub fn new(head: &str) -> Self {
        Self { table: Table::new(head), scores: Vec::new() }
    }

    /// Puts a row below all that score as high.
    pub fn add(&mut self, score: f64, row: Vec<String>) {
        let mut at = self.scores.len();
        self.scores.push(score);
        self.table.row(row);
        while at > 0 && self.scores[at - 1] < score {
            self.scores.swap(at - 1, at);
            self.table.rows.swap(at - 1, at);
            at -= 1;
        }
    }
}

/// Figures that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// What a zap in one direction comes to.
#[derive(Clone, Copy)]
pub struct Merit {
    /// Hostile monsters that it does its job on, on average. Helping one does not count.
    pub effect: f64,
    /// What else it does against them, such as wounds.
    pub lesser: f64,
    /// The chance that the hero dies or falls asleep.
    pub risk: f64,
    /// Its effects less all its costs, in kills.
    pub worth: f64,
}

impl Merit {
    pub fn is_useful(&self) -> bool {
        self.effect > 0.0 || self.lesser > 0.0
    }

    /// Whether it does as much to the hostile monsters as another, at less risk to the hero.
    pub fn outdoes(&self, other: &Self) -> bool {
        let as_much = if self.effect > 0.0 || other.effect > 0.0 {
            self.effect > 0.0 && self.effect >= other.effect - ROUNDING
        } else {
            self.lesser >= other.lesser * (1.0 - ROUNDING)
        };
        as_much && self.risk < other.risk * (1.0 - ROUNDING)
    }

    /// The positions of some merits by falling worth, except that the first is one that none outdoes.
    pub fn order(merits: &[Self]) -> Vec<usize> {
        let mut order = ranked(merits.len(), &|at| Some(-(merits[at].worth / ROUNDING).round()));
        if let Some(best) =
            order.iter().position(|&at| !merits.iter().any(|other| other.outdoes(&merits[at])))
        {
            order[..=best].rotate_right(1);
        }
        order
    }
}
