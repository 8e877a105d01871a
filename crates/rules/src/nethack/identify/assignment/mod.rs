//! Odds over all the ways to give each row of a matrix a column of its own.
//!
//! Such an assignment is a perfect bipartite matching, and it weighs the product of its cells. The
//! total weight is the matrix's permanent. Nothing here knows about wands: the caller's rows are
//! looks and its columns are types.

mod estimate;
mod exact;
mod groups;
mod matching;
#[cfg(test)]
mod tests;

pub use matching::hall_violator;
use zapwise_odds::Budget;

/// Rows of weights. It has no more rows than columns, and at most [`groups::MOST_GROUPS`] columns.
pub type Matrix = Vec<Vec<f64>>;

/// States of the exact sum that take about as long as one replay of a rule.
const STATES_PER_REPLAY: u64 = 8;
/// Replays that take about as long as one sampled assignment.
const REPLAYS_PER_TRIAL: u64 = 8;

/// A matrix that has at least one assignment, ready to be summed.
pub struct Assignments {
    square: Matrix,
    rows: usize,
}

/// The result of [`Assignments::marginals`].
pub struct Marginals {
    /// For each cell, the weight of all the assignments that use it, up to a factor that depends
    /// only on the matrix's size. Even in an estimate, it is zero only if none does.
    pub cells: Matrix,
    /// The effective sample size, if it is an estimate.
    pub trials: Option<u32>,
    /// What it cost, in replays.
    pub work: u64,
}

impl Assignments {
    /// `None` if the matrix is empty, or its rows cannot all have a column.
    pub fn of(weights: &Matrix) -> Option<Self> {
        let width = weights.first()?.len();
        // Rows of ones take the spare columns, which makes the matrix square.
        let mut square = weights.clone();
        square.resize(width.max(weights.len()), vec![1.0; width]);
        matching::clear_unmatchable(&mut square)?;
        Some(Self { square, rows: weights.len() })
    }

    /// The most replays that [`marginals`](Self::marginals) can take within a budget.
    pub fn most_work(&self, budget: Budget) -> u64 {
        let exact = exact::most_states(&self.square) as u64 / STATES_PER_REPLAY;
        if exact <= budget.replays { exact } else { estimate_work(budget) }
    }

    /// The weight through each cell: exact within the budget's replays, and otherwise estimated.
    pub fn marginals(&self, budget: Budget) -> Marginals {
        let limit = usize::try_from(budget.replays.saturating_mul(STATES_PER_REPLAY)).unwrap_or(usize::MAX);
        let mut marginals = match exact::marginals(&self.square, limit) {
            Some((cells, states)) => {
                Marginals { cells, trials: None, work: states as u64 / STATES_PER_REPLAY }
            }
            None => {
                let (cells, trials) = estimate::marginals(self.square.clone(), budget.trials);
                Marginals { cells, trials: Some(trials), work: estimate_work(budget) }
            }
        };
        marginals.cells.truncate(self.rows);
        marginals
    }
}

/// An estimate is made only after the exact sum has used up its replays.
fn estimate_work(budget: Budget) -> u64 {
    budget.replays + u64::from(budget.trials) * REPLAYS_PER_TRIAL
}

fn zeros(size: usize) -> Matrix {
    vec![vec![0.0; size]; size]
}

fn transposed(square: &Matrix) -> Matrix {
    (0..square.len()).map(|column| square.iter().map(|row| row[column]).collect()).collect()
}
