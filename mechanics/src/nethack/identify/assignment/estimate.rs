//! An estimate, for a matrix with too many states. Ways are drawn a row at a time, about as often
//! as they weigh, and each counts for its weight over the chance of drawing it.

use super::{Matrix, turned, zeros};
use crate::odds::Dice;

/// Rounds of scaling the rows and then the columns to sum to 1.
const BALANCINGS: usize = 40;
/// Below the permanent of any balanced matrix of 25 rows, which is at least 25!/25²⁵.
const LEAST_TOTAL: f64 = 1e-10;

/// The weight through each cell of a square matrix, and the even trials that it is worth.
pub fn cell_weights(mut square: Matrix, trials: usize) -> (Matrix, u32) {
    let size = square.len();
    // Scaling a row or a column scales every way alike. Balanced cells are near their own chances.
    let mut scale = 1.0;
    for _ in 0..2 * BALANCINGS {
        for row in &mut square {
            let sum: f64 = row.iter().sum();
            row.iter_mut().for_each(|cell| *cell /= sum);
            scale *= sum;
        }
        square = turned(&square);
    }

    // A column appeals more, the less the rows after this one want it.
    let (mut appeal, mut cells) = (zeros(size), zeros(size));
    for column in 0..size {
        let mut later = 1e-9;
        for row in (0..size).rev() {
            appeal[row][column] = square[row][column] / later;
            later += square[row][column];
            // Counts for less than one trial, and keeps a rare cell possible.
            cells[row][column] = square[row][column] * LEAST_TOTAL;
        }
    }

    let (mut dice, mut total, mut squares) = (Dice::seeded(0), 0.0, f64::MIN_POSITIVE);
    for _ in 0..trials {
        // The columns before `row` are taken, in order of their rows.
        let mut columns = [0; 32];
        (0..size).for_each(|column| columns[column] = column);
        let (mut weight, mut offers) = (1.0, [0.0; 32]);
        for row in 0..size {
            let mut sum = 0.0;
            for at in row..size {
                offers[at] = appeal[row][columns[at]];
                sum += offers[at];
            }
            let at = row + dice.pick(&offers[row..size]);
            columns.swap(row, at);
            weight *= sum * square[row][columns[row]] / offers[at].max(f64::MIN_POSITIVE);
        }
        for (row, &column) in cells.iter_mut().zip(&columns) {
            row[column] += weight;
        }
        total += weight;
        squares += weight * weight;
    }
    for row in &mut cells {
        row.iter_mut().for_each(|cell| *cell *= scale / trials as f64);
    }
    (cells, ((total * total / squares) as u32).max(1))
}
