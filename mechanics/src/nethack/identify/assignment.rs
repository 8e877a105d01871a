//! Exact odds over all the ways to give each row a column of its own.
//!
//! A way weighs the product of its cells, so the total is the matrix's permanent. Nothing here
//! knows about wands: rows are looks and columns are types.

/// One row of weights for each look.
pub type Matrix = Vec<Vec<f64>>;

/// Rows that have too few columns between them, or none if every row can be given one.
pub fn crowded(weights: &Matrix) -> Vec<usize> {
    let mut holders = vec![None; weights.first().map_or(0, Vec::len)];
    for row in 0..weights.len() {
        let mut asked = Vec::new();
        if !place(row, weights, &mut holders, &mut asked) {
            return asked;
        }
    }
    Vec::new()
}

/// Finds `row` a column, moving other rows along if need be.
fn place(row: usize, weights: &Matrix, holders: &mut [Option<usize>], asked: &mut Vec<usize>) -> bool {
    asked.push(row);
    for (column, &weight) in weights[row].iter().enumerate() {
        if weight > 0.0
            && holders[column]
                .is_none_or(|other| !asked.contains(&other) && place(other, weights, holders, asked))
        {
            holders[column] = Some(row);
            return true;
        }
    }
    false
}

/// For each cell, the weight of all the ways that use it, up to a factor that depends only on the
/// matrix's size. The matrix must not be [`crowded`].
pub fn cell_weights(weights: &Matrix) -> Matrix {
    let width = weights.first().map_or(0, Vec::len);
    // Rows of ones stand for the looks not met yet, and make the matrix square.
    let mut square = weights.clone();
    square.resize(width, vec![1.0; width]);
    let mut rows: Vec<usize> = (0..width).collect();
    let mut columns = rows.clone();
    let mut shares = vec![vec![0.0; width]; width];
    let mut total = 1.0;

    // A row with one column left takes it, which halves the work that remains.
    let mut at = 0;
    while let Some(&row) = rows.get(at) {
        at += 1;
        let mut open = (0..columns.len()).filter(|&c| square[row][columns[c]] > 0.0);
        if let (Some(only), None) = (open.next(), open.next()) {
            let column = columns.remove(only);
            shares[row][column] = 1.0;
            total *= square[row][column];
            rows.remove(at - 1);
            at = 0;
        }
    }

    let size = rows.len();
    let (mut rest, mut turned) = (vec![vec![0.0; size]; size], vec![vec![0.0; size]; size]);
    for r in 0..size {
        for c in 0..size {
            rest[r][c] = square[rows[r]][columns[c]];
            turned[c][r] = rest[r][c];
        }
    }
    let (by_row, by_column) = (Groups::of(&rest), Groups::of(&turned));
    let turn = by_column.states < by_row.states;
    let (permanent, chances) = if turn { by_column.solve(&turned) } else { by_row.solve(&rest) };
    for r in 0..size {
        for c in 0..size {
            shares[rows[r]][columns[c]] = if turn { chances[c][r] } else { chances[r][c] };
        }
    }
    shares.truncate(weights.len());
    for share in shares.iter_mut().flatten() {
        *share *= total * permanent;
    }
    shares
}

/// A square matrix's rows, with equal rows counted together. A state is how many of each group
/// have a column so far, written as one number with a digit for each group.
struct Groups {
    /// The group of each row.
    of_row: Vec<usize>,
    /// The first row, the size and the digit's place value of each group.
    groups: Vec<(usize, usize, usize)>,
    states: usize,
}

impl Groups {
    fn of(matrix: &Matrix) -> Self {
        let (mut of_row, mut groups) = (Vec::new(), Vec::<(usize, usize, usize)>::new());
        for (row, cells) in matrix.iter().enumerate() {
            let group = groups.iter().position(|g| matrix[g.0] == *cells).unwrap_or_else(|| {
                groups.push((row, 0, 0));
                groups.len() - 1
            });
            groups[group].1 += 1;
            of_row.push(group);
        }
        let mut states = 1;
        for (_, size, place) in &mut groups {
            *place = states;
            states *= *size + 1;
        }
        Self { of_row, groups, states }
    }

    /// The permanent, and the chance of each cell. Hands out the columns one at a time, summing
    /// the ways into each state, then walks back summing the ways out of it.
    fn solve(&self, matrix: &Matrix) -> (f64, Matrix) {
        let size = matrix.len();
        // Columns that few rows want go first: most states then stay at zero and are skipped.
        let mut steps = Vec::new();
        for wanted in 0..=size {
            for column in 0..size {
                if matrix.iter().filter(|row| row[column] > 0.0).count() == wanted {
                    steps.push(Step::new(self, matrix, column));
                }
            }
        }
        let mut places = [0; 32];
        for (place, group) in places.iter_mut().zip(&self.groups) {
            *place = group.2;
        }

        let last = self.states - 1;
        let mut ways = vec![0.0; self.states];
        ways[0] = 1.0;
        let mut counter = Counter::default();
        for state in 0..last {
            let reaching = ways[state];
            if reaching > 0.0 {
                let step = &steps[counter.sum];
                let mut open = step.takers & !counter.full;
                while open != 0 {
                    let group = open.trailing_zeros() as usize % 32;
                    open &= open - 1;
                    ways[state + places[group]] += reaching * step.weights[group];
                }
            }
            counter.advance(&self.groups);
        }

        let total = std::mem::replace(&mut ways[last], 1.0);
        // Going back, the counter holds how many of each group are still without a column.
        let mut counter = Counter::default();
        for state in (0..last).rev() {
            counter.advance(&self.groups);
            let reaching = ways[state];
            if reaching > 0.0 {
                let step = &mut steps[size - counter.sum];
                let mut open = step.takers & counter.started;
                let mut leaving = 0.0;
                while open != 0 {
                    let group = open.trailing_zeros() as usize % 32;
                    open &= open - 1;
                    let onward = step.weights[group] * ways[state + places[group]];
                    step.through[group] += reaching * onward;
                    leaving += onward;
                }
                ways[state] = leaving;
            }
        }

        let (mut permanent, mut chances) = (total, vec![vec![0.0; size]; size]);
        for (row, &group) in self.of_row.iter().enumerate() {
            // The rows of a group can share out its columns in any order.
            permanent *= self.of_row[..=row].iter().filter(|&&g| g == group).count() as f64;
            for step in &steps {
                chances[row][step.column] = step.through[group] / total / self.groups[group].1 as f64;
            }
        }
        (permanent, chances)
    }
}

/// Handing out one column.
struct Step {
    column: usize,
    /// A bit for each group that can take it.
    takers: u32,
    weights: [f64; 32],
    /// The weight of the ways in which each group takes it.
    through: [f64; 32],
}

impl Step {
    fn new(groups: &Groups, matrix: &Matrix, column: usize) -> Self {
        let mut step = Self { column, takers: 0, weights: [0.0; 32], through: [0.0; 32] };
        for (group, &(row, ..)) in groups.groups.iter().enumerate() {
            step.weights[group] = matrix[row][column];
            step.takers |= u32::from(matrix[row][column] > 0.0) << group;
        }
        step
    }
}

/// Counts through the states, keeping their digits at hand.
#[derive(Default)]
struct Counter {
    digits: [usize; 32],
    sum: usize,
    /// A bit for each digit at its highest.
    full: u32,
    /// A bit for each digit above zero.
    started: u32,
}

impl Counter {
    #[inline]
    fn advance(&mut self, groups: &[(usize, usize, usize)]) {
        let group = self.full.trailing_ones() as usize;
        for digit in &mut self.digits[..group] {
            self.sum -= std::mem::take(digit);
        }
        let bit = 1 << group;
        self.digits[group] += 1;
        self.sum += 1;
        self.started = self.started & !(bit - 1) | bit;
        self.full &= !(bit - 1);
        if self.digits[group] == groups[group].1 {
            self.full |= bit;
        }
    }
}
