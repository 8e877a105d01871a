/// Multiplications that cost about as much as one replay of a rule.
pub const PRODUCTS_PER_REPLAY: u64 = 200;

/// How much work one set of odds may take.
///
/// Work is counted in replays of a rule, never timed, so a question always has one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Replays that the solver may spend on exact odds.
    pub replays: u64,
    /// Outcomes that are sampled if those are not enough.
    pub trials: u32,
}

impl Budget {
    /// One of `parts` equal shares.
    #[must_use]
    pub const fn share(self, parts: u32) -> Self {
        Self { replays: self.replays / parts as u64, trials: self.trials.div_ceil(parts) }
    }
}

/// The work or memory allowed ran out before the odds were complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the odds take more work than their budget allows")]
pub struct OutOfBudget;
