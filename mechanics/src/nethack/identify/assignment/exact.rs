//! The exact sum. It hands out the columns one at a time, summing the ways into each state, then
//! walks back summing the ways out of it.
//!
//! Equal rows form a group. A state is how many of each group have a column so far, written as one
//! number with a digit for each group. Most states are never reached, so they are kept in pages,
//! each made when first needed.

use super::{Matrix, turned, zeros};
use crate::link::spelling::ranked;

/// The fewest states in a page, unless there are fewer in all.
const PAGE: usize = 256;

/// The weight through each cell of a square matrix, unless that takes more than `limit` states.
pub fn cell_weights(square: &Matrix, limit: usize) -> Option<Matrix> {
    let on_side = turned(square);
    let (by_row, by_column) = (Groups::of(square), Groups::of(&on_side));
    if by_column.page * by_column.pages < by_row.page * by_row.pages {
        Some(turned(&by_column.solve(&on_side, limit)?))
    } else {
        by_row.solve(square, limit)
    }
}

#[derive(Clone, Copy, Default)]
struct Group {
    first_row: usize,
    size: usize,
    /// What one more of it adds to a state's page, and to its slot there.
    pages: usize,
    slots: usize,
}

#[derive(Default)]
struct Groups {
    list: [Group; 32],
    count: usize,
    of_row: [usize; 32],
    /// The states in a page, and the pages in all.
    page: usize,
    pages: usize,
}

/// Handing out one column.
#[derive(Clone, Default)]
struct Step {
    column: usize,
    /// A bit for each group that can take it.
    takers: u32,
    /// A bit for each group that can take a later one.
    later: u32,
    weights: [f64; 32],
    /// The weight of the ways in which each group takes it.
    through: [f64; 32],
}

impl Step {
    /// Of the groups still `waiting` for a column, those worth giving this one.
    #[inline]
    fn open(&self, waiting: u32) -> u32 {
        match waiting & !self.later {
            0 => waiting & self.takers,
            last_chance if last_chance & (last_chance - 1) == 0 => last_chance & self.takers,
            _ => 0,
        }
    }
}

impl Groups {
    fn of(square: &Matrix) -> Self {
        let mut groups = Self { page: 1, pages: 1, ..Self::default() };
        // The rows with most columns take the low digits, so that pages fill up.
        let zeros_in = |row: usize| Some(square[row].iter().filter(|&&cell| cell == 0.0).count() as f64);
        for row in ranked(square.len(), &zeros_in) {
            let mut at = 0;
            while at < groups.count && square[groups.list[at].first_row] != square[row] {
                at += 1;
            }
            if at == groups.count {
                groups.list[at].first_row = row;
                groups.count += 1;
            }
            groups.list[at].size += 1;
            groups.of_row[row] = at;
        }
        for group in &mut groups.list[..groups.count] {
            let (place, states) = match groups.page < PAGE {
                true => (&mut group.slots, &mut groups.page),
                false => (&mut group.pages, &mut groups.pages),
            };
            *place = *states;
            *states *= group.size + 1;
        }
        groups
    }

    /// The columns that a state has handed out, and a bit for each group that waits for more.
    fn read(&self, mut state: usize) -> (usize, u32) {
        let (mut given, mut waiting) = (0, 0);
        for (at, group) in self.list[..self.count].iter().enumerate() {
            let digit = state % (group.size + 1);
            state /= group.size + 1;
            given += digit;
            waiting |= u32::from(digit < group.size) << at;
        }
        (given, waiting)
    }

    /// For each group, where one more of it leads from a page's first slot; 0 if that is not made yet.
    fn onward(&self, page: usize, starts: &[u32]) -> [usize; 32] {
        let mut onward = [0; 32];
        for (place, group) in onward.iter_mut().zip(&self.list) {
            *place = *starts.get(page + group.pages).unwrap_or(&0) as usize + group.slots;
        }
        onward
    }

    /// The columns in an order that keeps few groups part served at once, and a last empty step.
    fn steps(&self, square: &Matrix) -> Vec<Step> {
        let size = square.len();
        let mut steps = vec![Step::default(); size + 1];
        for (column, step) in steps[..size].iter_mut().enumerate() {
            step.column = column;
            for (at, group) in self.list[..self.count].iter().enumerate() {
                step.weights[at] = square[group.first_row][column];
                step.takers |= u32::from(step.weights[at] > 0.0) << at;
            }
        }
        let mut begun = 0;
        for next in 0..size {
            let cost = |step: &Step| (step.takers & !begun).count_ones() * 32 + step.takers.count_ones();
            for other in next..size {
                if cost(&steps[other]) < cost(&steps[next]) {
                    steps.swap(next, other);
                }
            }
            begun |= steps[next].takers;
        }
        for at in (0..size).rev() {
            steps[at].later = steps[at + 1].later | steps[at + 1].takers;
        }
        steps
    }

    fn solve(&self, square: &Matrix, limit: usize) -> Option<Matrix> {
        let mut steps = self.steps(square);
        let slots: Vec<_> = (0..self.page).map(|slot| self.read(slot)).collect();
        // Where each page starts in `ways`; 0 for the first, and for those not made yet.
        let mut starts = vec![0_u32; self.pages];
        let mut ways = Vec::with_capacity((self.page * self.pages).min(limit) + self.page);
        ways.resize(self.page, 0.0);
        ways[0] = 1.0;
        for page in 0..self.pages {
            if page > 0 && starts[page] == 0 {
                continue;
            }
            let ((given, waiting), start) = (self.read(page * self.page), starts[page] as usize);
            let mut onward = self.onward(page, &starts);
            for (slot, low) in slots.iter().enumerate() {
                let (reaching, step) = (ways[start + slot], &steps[given + low.0]);
                let mut open = if reaching > 0.0 { step.open(waiting & low.1) } else { 0 };
                while open != 0 {
                    let at = open.trailing_zeros() as usize % 32;
                    open &= open - 1;
                    if onward[at] == 0 {
                        onward[at] = (ways.len() <= limit).then_some(ways.len())?;
                        starts[page + self.list[at].pages] = onward[at] as u32;
                        ways.resize(onward[at] + self.page, 0.0);
                    }
                    ways[onward[at] + slot] += reaching * step.weights[at];
                }
            }
        }

        for page in (0..self.pages).rev() {
            if page > 0 && starts[page] == 0 {
                continue;
            }
            let ((given, waiting), start) = (self.read(page * self.page), starts[page] as usize);
            let onward = self.onward(page, &starts);
            for (slot, low) in slots.iter().enumerate().rev() {
                let (reaching, step) = (ways[start + slot], &mut steps[given + low.0]);
                let mut open = if reaching > 0.0 { step.open(waiting & low.1) } else { 0 };
                let mut leaving = if waiting & low.1 == 0 { 1.0 } else { 0.0 };
                while open != 0 {
                    let at = open.trailing_zeros() as usize % 32;
                    open &= open - 1;
                    let weight = step.weights[at] * ways[onward[at] + slot];
                    step.through[at] += reaching * weight;
                    leaving += weight;
                }
                ways[start + slot] = leaving;
            }
        }

        // The rows of a group can share out its columns in any order.
        let mut orders = 1.0;
        for group in &self.list {
            (0..group.size).for_each(|before| orders *= (before + 1) as f64);
        }
        let mut cells = zeros(square.len());
        for (row, &at) in cells.iter_mut().zip(&self.of_row) {
            for step in &steps[..square.len()] {
                row[step.column] = step.through[at] * orders / self.list[at].size as f64;
            }
        }
        Some(cells)
    }
}
