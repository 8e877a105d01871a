//! How much of an answer is wanted, and what it may cost.

use crate::param::Fault;
use serde::{Deserialize, Serialize};
use zapwise_odds::{self as odds, Budget, Experiment, Odds, OutOfBudget};
use zapwise_rules::budget;

/// How much of an answer is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Detail {
    /// Only the measures, for use inside another answer.
    Measures,
    /// What can be had within a frame; the answer says if more is `pending`.
    Quick,
    Full,
}

/// Why a tool gave no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Fault),
    /// Only for work with an allowance, such as [`Work::at_once`].
    #[error(transparent)]
    OutOfBudget(#[from] OutOfBudget),
}

/// The work behind one answer. All of a tool's solving goes through it.
#[derive(Debug)]
pub struct Work {
    pub detail: Detail,
    /// The most replays, for a caller that cannot wait.
    allowance: Option<u64>,
    spent: u64,
    /// Something was estimated that a full answer would solve better.
    is_rough: bool,
}

impl Work {
    /// Work that always ends in an answer: each solve has its own budget, and is estimated past it.
    pub fn new(detail: Detail) -> Self {
        Self { detail, allowance: None, spent: 0, is_rough: false }
    }

    /// Work for a quick answer that gives up after a few milliseconds' worth.
    pub fn at_once() -> Self {
        Self::within(Detail::Quick, budget::AT_ONCE)
    }

    /// Work that gives up after so many replays.
    pub(crate) fn within(detail: Detail, replays: u64) -> Self {
        Self { allowance: Some(replays), ..Self::new(detail) }
    }

    /// Whether [`solve_roughly`](Self::solve_roughly) has given an estimate that a full answer would improve on.
    pub fn is_rough(&self) -> bool {
        self.is_rough
    }

    /// Counts work that no solver does, before it is done: building a wide distribution, say.
    pub fn spend(&mut self, replays: u64) -> Result<(), OutOfBudget> {
        self.afford(replays)?;
        self.spent = self.spent.saturating_add(replays);
        Ok(())
    }

    /// Whether it has taken too long for a frame already, so that nothing cheap is worth leaving pending.
    pub fn is_late(&self) -> bool {
        self.spent > budget::AT_ONCE
    }

    fn left(&self) -> Option<u64> {
        self.allowance.map(|allowance| allowance - self.spent)
    }

    /// Checks that work of at most so many replays may be begun. [`spend`](Self::spend) what it then takes.
    pub fn afford(&self, replays: u64) -> Result<(), OutOfBudget> {
        if self.left().is_some_and(|left| left < replays) { Err(OutOfBudget) } else { Ok(()) }
    }

    /// Runs a solver within a preset, or within the allowance if that is less.
    pub fn solve<K: std::fmt::Debug>(
        &mut self,
        preset: Budget,
        solver: impl FnOnce(Budget) -> Odds<K>,
    ) -> Result<Odds<K>, OutOfBudget> {
        let too_little = self.left().filter(|&left| left < preset.replays + u64::from(preset.trials));
        let odds = match too_little {
            None => solver(preset),
            Some(left) => {
                let odds = solver(Budget { replays: left.min(preset.replays), trials: 1 });
                // An estimate from less than its preset would give the link a second answer.
                if odds.is_estimate() {
                    return Err(OutOfBudget);
                }
                odds
            }
        };
        self.spend(odds.work)?;
        Ok(odds)
    }

    /// The one of two presets that this much detail gets.
    pub fn preset<T>(&self, full: T, quick: T) -> T {
        if self.detail == Detail::Quick { quick } else { full }
    }

    /// [`solve`](Self::solve) within a [`preset`](Self::preset). A quick answer that this leaves
    /// with an estimate is pending.
    pub fn solve_roughly<K: std::fmt::Debug>(
        &mut self,
        preset: Budget,
        solver: impl FnOnce(Budget) -> Odds<K>,
    ) -> Result<Odds<K>, OutOfBudget> {
        let odds = self.solve(preset, solver)?;
        self.is_rough |= self.detail == Detail::Quick && odds.is_estimate();
        Ok(odds)
    }

    /// [`solve`](Self::solve) with the usual solver.
    pub fn measure<X: Experiment>(
        &mut self,
        experiment: &X,
        preset: Budget,
    ) -> Result<Odds<X::Key>, OutOfBudget> {
        self.solve(preset, |budget| odds::measure(experiment, budget))
    }

    /// Does a part of the work for which only measures are wanted.
    pub fn for_measures<T>(&mut self, part: impl FnOnce(&mut Self) -> T) -> T {
        let detail = std::mem::replace(&mut self.detail, Detail::Measures);
        let result = part(self);
        self.detail = detail;
        result
    }
}
