//! The engine, against direct calculation.

mod bout;
mod chance;
mod dist;
mod health;
mod numbers;
mod observe;
mod solver;

use numbers::assert_close;
use zapwise_odds::{Budget, Dist, Key};

/// Enough for any exact answer here.
const AMPLE: Budget = Budget { replays: 10_000_000, trials: 20_000 };

/// The results that the tests report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stat {
    Total,
    Dead,
    Damage,
    Left,
}

impl Key for Stat {}

/// The same values can occur, with the same weights.
#[track_caller]
fn assert_same(got: &Dist, expected: &Dist) {
    let values = |dist: &Dist| dist.iter().map(|(value, _)| value).collect::<Vec<_>>();
    assert_eq!(values(got), values(expected));
    got.iter().zip(expected.iter()).for_each(|((_, got), (_, expected))| assert_close(got, expected));
}

/// Each of the values as likely as the others.
fn evenly(values: &[i32]) -> Dist {
    values.iter().map(|&value| (value, 1.0 / values.len() as f64)).collect()
}
