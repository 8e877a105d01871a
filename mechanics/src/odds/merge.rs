use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::{BuildHasher, Hash};

/// Weighted states, equal ones merged. They keep the order in which they first came, so sums
/// come out the same on every platform.
pub struct Merge<S> {
    pub states: Vec<(S, f64)>,
    index: Index,
}

impl<S> Default for Merge<S> {
    fn default() -> Self {
        Self { states: Vec::new(), index: Index::default() }
    }
}

impl<S: Eq + Hash> Merge<S> {
    /// Returns the state's place in `states`.
    pub fn place(&mut self, state: S, weight: f64) -> usize {
        let hash = FxBuildHasher.hash_one(&state);
        let states = &mut self.states;
        let at =
            self.index.find_or_add(hash, states.len(), &|at| states[at].0 == state).unwrap_or_else(|| {
                states.push((state, 0.0));
                states.len() - 1
            });
        states[at].1 += weight;
        at
    }

    pub fn add(&mut self, state: S, weight: f64) {
        self.place(state, weight);
    }

    /// Hands over the states and starts afresh.
    pub fn take(&mut self) -> Vec<(S, f64)> {
        self.index = Index::default();
        std::mem::take(&mut self.states)
    }
}

/// Positions in a `Vec` by hash. Not generic, so the site ships one copy of the table.
#[derive(Default)]
pub(super) struct Index(FxHashMap<u64, usize>);

impl Index {
    /// The position for which `same` holds; failing that, records `next`.
    pub fn find_or_add(&mut self, mut hash: u64, next: usize, same: &dyn Fn(usize) -> bool) -> Option<usize> {
        while let Some(&at) = self.0.get(&hash) {
            if same(at) {
                return Some(at);
            }
            hash = hash.wrapping_add(1);
        }
        self.0.insert(hash, next);
        None
    }

    /// The same, where equal keys mean equal things.
    pub fn of_key(&mut self, key: u64, next: usize) -> Option<usize> {
        self.find_or_add(key, next, &|_| true)
    }
}
