//! The permanent and its marginals by dynamic programming, as in the forward-backward algorithm.
//!
//! Columns are handed out one at a time. The forward pass sums the weight into each state, and the
//! backward pass the weight from it to the end.

use super::groups::{GroupSet, Groups, MOST_GROUPS, Progress};
use super::{Matrix, transposed, zeros};
use itertools::Itertools;

/// An upper bound on the states that [`marginals`] visits.
pub fn most_states(square: &Matrix) -> usize {
    Groups::of(square).states().min(Groups::of(&transposed(square)).states())
}

/// The weight through each cell of a square matrix, and the states that it took. `None` if that
/// would be more than `limit`.
pub fn marginals(square: &Matrix, limit: usize) -> Option<(Matrix, usize)> {
    // A transpose has the same permanent, and may have more equal rows.
    let transpose = transposed(square);
    let by_row = Groups::of(square);
    let by_column = Groups::of(&transpose);
    if by_column.states() < by_row.states() {
        let (cells, states) = Sum::new(&by_column, &transpose).marginals(limit)?;
        Some((transposed(&cells), states))
    } else {
        Sum::new(&by_row, square).marginals(limit)
    }
}

/// Handing out one column.
#[derive(Clone, Default)]
struct Step {
    column: usize,
    /// The groups that can take it, and those that can take a later one.
    takers: GroupSet,
    later_takers: GroupSet,
    /// By group: its cell in this column, and the weight of the assignments in which it takes it.
    cells: [f64; MOST_GROUPS],
    marginals: [f64; MOST_GROUPS],
}

impl Step {
    /// Of the groups that are waiting, those worth giving this column: no other may be left stranded.
    #[inline]
    fn candidates(&self, waiting: GroupSet) -> GroupSet {
        let last_chance = waiting - self.later_takers;
        match last_chance.len() {
            0 => waiting & self.takers,
            1 => last_chance & self.takers,
            _ => GroupSet::default(),
        }
    }
}

/// The columns in an order that keeps few groups part served at once, and a last empty step.
fn steps(groups: &Groups, square: &Matrix) -> Vec<Step> {
    let step = |column| {
        let mut cells = [0.0; MOST_GROUPS];
        for (cell, group) in cells.iter_mut().zip(&groups.list) {
            *cell = square[group.rows[0]][column];
        }
        Step {
            column,
            cells,
            takers: cells.iter().positions(|&cell| cell > 0.0).collect(),
            ..Step::default()
        }
    };
    let mut steps = (0..square.len()).map(step).collect_vec();
    let mut begun = GroupSet::default();
    for next in 0..steps.len() {
        let cost = |step: &Step| ((step.takers - begun).len(), step.takers.len());
        for other in next..steps.len() {
            if cost(&steps[other]) < cost(&steps[next]) {
                steps.swap(next, other);
            }
        }
        begun = begun | steps[next].takers;
    }
    let mut later_takers = GroupSet::default();
    for step in steps.iter_mut().rev() {
        step.later_takers = later_takers;
        later_takers = later_takers | step.takers;
    }
    steps.push(Step::default());
    steps
}

struct Sum<'a> {
    groups: &'a Groups,
    steps: Vec<Step>,
    /// What each slot of a page adds to the page's own progress.
    slots: Vec<Progress>,
    /// Where each page that has been made starts in `weights`.
    page_starts: Vec<Option<u32>>,
    /// By state: the weight into it, until the backward pass replaces that with the weight out.
    weights: Vec<f64>,
}

impl<'a> Sum<'a> {
    fn new(groups: &'a Groups, square: &Matrix) -> Self {
        let mut page_starts = vec![None; groups.pages];
        let mut weights = vec![0.0; groups.page_size];
        page_starts[0] = Some(0);
        weights[0] = 1.0;
        let slots = (0..groups.page_size).map(|slot| groups.progress(slot)).collect();
        Self { groups, steps: steps(groups, square), slots, page_starts, weights }
    }

    fn marginals(mut self, limit: usize) -> Option<(Matrix, usize)> {
        // Growing by doubling would overshoot the limit on memory.
        self.weights.reserve_exact(self.groups.states().min(limit));
        for page in 0..self.groups.pages {
            self.forward(page, limit)?;
        }
        for page in (0..self.groups.pages).rev() {
            self.backward(page);
        }
        // The rows of a group can share out its columns in any order.
        let factorial = |count: usize| (1..=count).map(|factor| factor as f64).product::<f64>();
        let orders: f64 = self.groups.list.iter().map(|group| factorial(group.rows.len())).product();
        self.steps.pop();
        let mut cells = zeros(self.steps.len());
        for (at, group) in self.groups.list.iter().enumerate() {
            for (&row, step) in group.rows.iter().cartesian_product(&self.steps) {
                cells[row][step.column] = step.marginals[at] * orders / group.rows.len() as f64;
            }
        }
        Some((cells, self.weights.len()))
    }

    /// For each group, where serving it leads from a page's first slot, if that page has been made.
    fn successors(&self, page: usize) -> [Option<usize>; MOST_GROUPS] {
        std::array::from_fn(|at| {
            let group = self.groups.list.get(at)?;
            Some((*self.page_starts.get(page + group.page_stride)?)? as usize + group.slot_stride)
        })
    }

    /// Passes a page's weights on. `None` if that needs a page beyond `limit` states.
    fn forward(&mut self, page: usize, limit: usize) -> Option<()> {
        let Some(start) = self.page_starts[page] else { return Some(()) };
        let of_page = self.groups.progress(page * self.groups.page_size);
        let mut successors = self.successors(page);
        for (slot, &of_slot) in self.slots.iter().enumerate() {
            let weight_in = self.weights[start as usize + slot];
            if weight_in == 0.0 {
                continue;
            }
            let progress = of_page.join(of_slot);
            let step = &self.steps[progress.served];
            for group in step.candidates(progress.waiting).iter() {
                let successor = match successors[group] {
                    Some(successor) => successor,
                    None => {
                        let fresh = Some(self.weights.len()).filter(|&states| states <= limit)?;
                        self.page_starts[page + self.groups.list[group].page_stride] = Some(fresh as u32);
                        self.weights.resize(fresh + self.groups.page_size, 0.0);
                        *successors[group].insert(fresh)
                    }
                };
                self.weights[successor + slot] += weight_in * step.cells[group];
            }
        }
        Some(())
    }

    /// Adds a page's share to the marginals. Every later page must have been done.
    fn backward(&mut self, page: usize) {
        let Some(start) = self.page_starts[page] else { return };
        let of_page = self.groups.progress(page * self.groups.page_size);
        let successors = self.successors(page);
        for (slot, &of_slot) in self.slots.iter().enumerate().rev() {
            let weight_in = self.weights[start as usize + slot];
            if weight_in == 0.0 {
                continue;
            }
            let progress = of_page.join(of_slot);
            let step = &mut self.steps[progress.served];
            let mut weight_out = if progress.waiting.is_empty() { 1.0 } else { 0.0 };
            for group in step.candidates(progress.waiting).iter() {
                let successor = successors[group].expect("the forward pass made this page");
                let weight = step.cells[group] * self.weights[successor + slot];
                step.marginals[group] += weight_in * weight;
                weight_out += weight;
            }
            self.weights[start as usize + slot] = weight_out;
        }
    }
}
