//! One allowance of work for all the solving behind an answer, for a caller that cannot wait.

use std::cell::Cell;

thread_local! {
    /// What is left of the running allowance, if there is one.
    static LEFT: Cell<Option<u64>> = const { Cell::new(None) };
}

/// What `compute` gives, if all that it [`measure`](super::measure)s takes under `work` replays.
/// Past that, it is hurried to its end on worthless odds, and its result is thrown away.
pub fn rationed<T>(work: u64, compute: impl FnOnce() -> T) -> Option<T> {
    LEFT.set(Some(work));
    let result = compute();
    (LEFT.take() != Some(0)).then_some(result)
}

pub(super) fn left() -> Option<u64> {
    LEFT.get()
}

pub(super) fn spend(work: u64) {
    LEFT.set(left().map(|left| left.saturating_sub(work)));
}
