//! Which rows can have which columns at all, whatever the weights.

use super::Matrix;

/// Rows that have too few columns between them, or none if every row can be given one.
pub fn crowded(weights: &Matrix) -> Vec<usize> {
    holders(weights).err().unwrap_or_default()
}

/// Clears the cells of a square matrix that no way uses.
pub fn clear_unusable(square: &mut Matrix) {
    let Ok(holders) = holders(square) else { return };
    // For each row, a bit for each row that it can displace, directly or through others.
    let mut displaces = [0_u32; 32];
    for (row, cells) in square.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            displaces[row] |= u32::from(cell > 0.0) << holders[column].unwrap_or(row);
        }
    }
    for through in 0..square.len() {
        for row in 0..square.len() {
            displaces[row] |= displaces[through] * (displaces[row] >> through & 1);
        }
    }
    // A row can take a column if the chain of displaced rows can end at its own.
    for (row, cells) in square.iter_mut().enumerate() {
        for (column, cell) in cells.iter_mut().enumerate() {
            *cell *= f64::from(displaces[holders[column].unwrap_or(row)] >> row & 1);
        }
    }
}

/// The row that holds each column in one way; failing that, the [`crowded`] rows.
fn holders(weights: &Matrix) -> Result<[Option<usize>; 32], Vec<usize>> {
    let mut holders = [None; 32];
    for row in 0..weights.len() {
        let mut asked = Vec::new();
        if !place(row, weights, &mut holders, &mut asked) {
            return Err(asked);
        }
    }
    Ok(holders)
}

/// Finds `row` a column, moving other rows along if need be.
fn place(row: usize, weights: &Matrix, holders: &mut [Option<usize>], asked: &mut Vec<usize>) -> bool {
    asked.push(row);
    // A free column is tried first, which keeps the search short.
    for &may_move in &[false, true] {
        for (column, &weight) in weights[row].iter().enumerate() {
            let holder = holders[column];
            let moves = |other| may_move && !asked.contains(&other) && place(other, weights, holders, asked);
            if weight > 0.0 && holder.is_none_or(moves) {
                holders[column] = Some(row);
                return true;
            }
        }
    }
    false
}
