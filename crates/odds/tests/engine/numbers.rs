//! Comparing numbers. The other crates' tests use these too.

#![allow(dead_code, reason = "each test program uses a part of it")]

/// A count is refused when its chance is below 1e-9.
const SURPRISE_LIMIT: f64 = 20.7;

#[track_caller]
pub fn assert_close(got: f64, expected: f64) {
    assert!((got - expected).abs() < 1e-9, "got {got}, expected {expected}");
}

/// Whether seeing a share of `seen` in so many trials fits a chance (Chernoff bound).
pub fn plausible(seen: f64, trials: f64, chance: f64) -> bool {
    let term = |a: f64, b: f64| if a > 1e-12 { a * (a / b.max(0.0)).ln() } else { 0.0 };
    trials * (term(seen, chance) + term(1.0 - seen, 1.0 - chance.min(1.0 - 1e-12))) < SURPRISE_LIMIT
}
