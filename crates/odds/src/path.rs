/// The branches taken by one replay of a rule. Advancing it walks every path, depth first.
#[derive(Default)]
pub(crate) struct Path {
    forks: Vec<Fork>,
    depth: usize,
    /// The chance of the path so far.
    pub weight: f64,
}

struct Fork {
    taken: usize,
    /// The last branch that can occur.
    last: usize,
}

impl Path {
    /// The branch to take at the next fork, of those from 0 to `last`.
    fn fork(&mut self, last: usize) -> &mut usize {
        if self.depth == self.forks.len() {
            self.forks.push(Fork { taken: 0, last });
        }
        self.depth += 1;
        &mut self.forks[self.depth - 1].taken
    }

    pub fn either(&mut self, yes: f64, no: f64) -> bool {
        let first = *self.fork(1) == 0;
        self.weight *= if first { yes } else { no };
        first
    }

    pub fn evenly(&mut self, count: usize) -> usize {
        self.weight /= count as f64;
        *self.fork(count - 1)
    }

    pub fn pick(&mut self, weights: &[f64]) -> usize {
        let last = weights.iter().rposition(|&weight| weight > 0.0).unwrap_or(0);
        let taken = self.fork(last);
        while *taken < last && weights[*taken] <= 0.0 {
            *taken += 1;
        }
        let taken = *taken;
        self.weight *= weights[taken] / weights.iter().sum::<f64>();
        taken
    }

    /// Moves to the next path; false when all have been walked.
    pub fn advance(&mut self) -> bool {
        self.depth = 0;
        while let Some(fork) = self.forks.last_mut() {
            if fork.taken < fork.last {
                fork.taken += 1;
                return true;
            }
            self.forks.pop();
        }
        false
    }
}
