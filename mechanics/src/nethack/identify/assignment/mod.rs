//! Odds over all the ways to give each row a column of its own.
//!
//! A way weighs the product of its cells, so the total is the matrix's permanent. Nothing here
//! knows about wands: rows are looks and columns are types.

mod estimate;
mod exact;
mod matching;

pub use matching::crowded;

/// One row of weights for each look. It has at most 32 columns.
pub type Matrix = Vec<Vec<f64>>;

/// States of the exact sum that cost about as much as one trial of an estimate.
const STATES_PER_TRIAL: usize = 64;

/// For each cell, the weight of all the ways that use it, up to a factor that depends only on the
/// matrix's size. The matrix must not be [`crowded`].
///
/// Past `limit` states the weights are estimated, and come with the number of trials that they are
/// worth rather than 0. Either way, a cell weighs nothing only if no way uses it.
pub fn cell_weights(weights: &Matrix, limit: usize) -> (Matrix, u32) {
    let width = weights[0].len();
    // Rows of ones stand for the looks not met yet, and make the matrix square.
    let mut square = zeros(width);
    for (at, row) in square.iter_mut().enumerate() {
        match weights.get(at) {
            Some(given) => row.copy_from_slice(given),
            None => row.fill(1.0),
        }
    }
    matching::clear_unusable(&mut square);
    let (mut cells, trials) = match exact::cell_weights(&square, limit) {
        Some(cells) => (cells, 0),
        None => estimate::cell_weights(square, limit / STATES_PER_TRIAL),
    };
    cells.truncate(weights.len());
    (cells, trials)
}

/// A square matrix of zeros.
fn zeros(size: usize) -> Matrix {
    vec![vec![0.0; size]; size]
}

/// A square matrix with its rows as columns.
fn turned(square: &Matrix) -> Matrix {
    let mut turned = zeros(square.len());
    for (row, cells) in square.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            turned[column][row] = cell;
        }
    }
    turned
}
