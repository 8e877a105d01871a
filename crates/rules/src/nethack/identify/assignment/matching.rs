//! Bipartite matching: which rows can have which columns at all, whatever the weights.

use super::Matrix;

/// Rows that have too few columns between them, against Hall's condition. `None` if every row can
/// have a column of its own.
pub fn hall_violator(weights: &Matrix) -> Option<Vec<usize>> {
    perfect_matching(weights).err()
}

/// Zeroes the cells of a square matrix that are in no perfect matching. `None` if there is none.
pub fn clear_unmatchable(square: &mut Matrix) -> Option<()> {
    let row_of: Vec<usize> = perfect_matching(square).ok()?.into_iter().collect::<Option<_>>()?;
    let size = square.len();
    let mut displaces = vec![vec![false; size]; size];
    for (row, cells) in square.iter().enumerate() {
        for (cell, &holder) in cells.iter().zip(&row_of) {
            displaces[row][holder] = *cell > 0.0;
        }
    }
    // Warshall's transitive closure: the rows that each can displace through others.
    for through in 0..size {
        let onward = displaces[through].clone();
        for reached in displaces.iter_mut().filter(|reached| reached[through]) {
            reached.iter_mut().zip(&onward).for_each(|(reached, onward)| *reached |= onward);
        }
    }
    // A row can take a column if that closes an alternating cycle.
    for (row, cells) in square.iter_mut().enumerate() {
        for (cell, &holder) in cells.iter_mut().zip(&row_of) {
            if !displaces[holder][row] {
                *cell = 0.0;
            }
        }
    }
    Some(())
}

/// The row that holds each column in one matching of every row; failing that, a Hall violator.
fn perfect_matching(weights: &Matrix) -> Result<Vec<Option<usize>>, Vec<usize>> {
    let mut row_of = vec![None; weights.first().map_or(0, Vec::len)];
    for row in 0..weights.len() {
        let mut visited = Vec::new();
        if !augment(row, weights, &mut row_of, &mut visited) {
            return Err(visited);
        }
    }
    Ok(row_of)
}

/// Kuhn's search for an augmenting path: finds `row` a column, moving other rows along if need be.
fn augment(row: usize, weights: &Matrix, row_of: &mut [Option<usize>], visited: &mut Vec<usize>) -> bool {
    visited.push(row);
    let mut columns = (0..row_of.len()).filter(|&column| weights[row][column] > 0.0);
    // A free column is tried first, which keeps the search short.
    let free = columns.clone().find(|&column| row_of[column].is_none());
    let found = free.or_else(|| {
        columns.find(|&column| {
            let holder = row_of[column].filter(|holder| !visited.contains(holder));
            holder.is_some_and(|holder| augment(holder, weights, row_of, visited))
        })
    });
    found.inspect(|&column| row_of[column] = Some(row)).is_some()
}
