use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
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
        self.index.0.clear();
        std::mem::take(&mut self.states)
    }
}

/// Mixes a number's bits, one to one (SplitMix64).
pub(super) fn scramble(key: u64) -> u64 {
    let key = key.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

/// Positions in a `Vec` by hash. Not generic, so the site ships one copy of the table.
#[derive(Default)]
pub(super) struct Index(HashTable<(u64, usize)>);

impl Index {
    /// The position for which `same` holds; failing that, records `next`.
    pub fn find_or_add(&mut self, hash: u64, next: usize, same: &dyn Fn(usize) -> bool) -> Option<usize> {
        let found = self.0.find(hash, |&(other, at)| other == hash && same(at)).map(|entry| entry.1);
        if found.is_none() {
            self.0.insert_unique(hash, (hash, next), |entry| entry.0);
        }
        found
    }
}
