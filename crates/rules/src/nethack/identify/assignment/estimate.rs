//! Sequential importance sampling, for a matrix with too many states to sum.
//!
//! Assignments are drawn a row at a time, about as often as they weigh. Each counts for its weight
//! over the chance of drawing it.

use super::{Matrix, transposed, zeros};
use zapwise_odds::Dice;

/// Rounds of scaling the rows and then the columns to sum to 1.
const SINKHORN_ROUNDS: usize = 40;
/// Below the permanent of any doubly stochastic matrix of 25 rows, which is at least 25!/25²⁵ (van
/// der Waerden's bound).
const LEAST_PERMANENT: f64 = 1e-10;

/// The weight through each cell of a square matrix, and Kish's effective sample size.
pub fn marginals(mut square: Matrix, trials: u32) -> (Matrix, u32) {
    let scale = balance(&mut square);
    let proposal = proposal(&square);
    // This counts for less than one trial, and keeps a rare cell possible.
    let mut cells: Matrix =
        square.iter().map(|row| row.iter().map(|cell| cell * LEAST_PERMANENT).collect()).collect();
    let mut dice = Dice::seeded(0);
    let mut total = 0.0;
    let mut total_of_squares = f64::MIN_POSITIVE;
    for _ in 0..trials {
        let (columns, weight) = draw(&square, &proposal, &mut dice);
        for (row, column) in cells.iter_mut().zip(columns) {
            row[column] += weight;
        }
        total += weight;
        total_of_squares += weight * weight;
    }
    cells.iter_mut().flatten().for_each(|cell| *cell *= scale / f64::from(trials));
    (cells, ((total * total / total_of_squares) as u32).max(1))
}

/// Sinkhorn scaling, which brings each cell near its own chance. Scaling a row or a column scales
/// every assignment alike; this returns the factor taken out.
fn balance(square: &mut Matrix) -> f64 {
    let mut scale = 1.0;
    for _ in 0..2 * SINKHORN_ROUNDS {
        for row in square.iter_mut() {
            let sum: f64 = row.iter().sum();
            row.iter_mut().for_each(|cell| *cell /= sum);
            scale *= sum;
        }
        *square = transposed(square);
    }
    scale
}

/// The weights by which each row draws its column: higher where the later rows want it less.
fn proposal(square: &Matrix) -> Matrix {
    let size = square.len();
    let mut proposal = zeros(size);
    for column in 0..size {
        let mut wanted_later = 1e-9;
        for row in (0..size).rev() {
            proposal[row][column] = square[row][column] / wanted_later;
            wanted_later += square[row][column];
        }
    }
    proposal
}

/// One assignment, as each row's column, and its importance weight.
fn draw(square: &Matrix, proposal: &Matrix, dice: &mut Dice<()>) -> (Vec<usize>, f64) {
    // The columns before `row` are taken, in order of their rows.
    let mut columns: Vec<usize> = (0..square.len()).collect();
    let mut offers = Vec::with_capacity(square.len());
    let mut weight = 1.0;
    for row in 0..square.len() {
        offers.clear();
        offers.extend(columns[row..].iter().map(|&column| proposal[row][column]));
        let picked = dice.pick(&offers);
        columns.swap(row, row + picked);
        weight *=
            offers.iter().sum::<f64>() * square[row][columns[row]] / offers[picked].max(f64::MIN_POSITIVE);
    }
    (columns, weight)
}
