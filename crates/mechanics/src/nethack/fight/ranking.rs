//! Putting zaps in order: a wand's directions, or a pack's wands.

use super::risk::{LIFE, Risk};
use crate::answer::{Block, Item, Tone};
use itertools::Itertools;
use std::cmp::Reverse;

/// Figures that differ by less than this differ only by rounding.
pub const ROUNDING: f64 = 1e-9;
/// What being hit at all costs, in monsters stopped.
const HIT: f64 = 0.25;

/// Below this many monsters stopped, on average, even the best zap is not advised.
pub const LONG_SHOT: f64 = 0.2;

/// What a zap comes to.
#[derive(Clone, Copy, Debug)]
pub struct Merit {
    /// Hostile monsters that it does its job on, on average. Helping one does not count.
    pub effect: f64,
    /// What else it does against them, such as wounds.
    pub lesser: f64,
    /// The chance that the hero dies or falls asleep.
    pub risk: f64,
    /// Its effects less all its costs, in monsters stopped.
    pub worth: f64,
}

/// What the chances that the hero dies or sleeps (the `risk`), and is hit at all, cost in monsters stopped.
pub fn cost(risk: f64, harm: f64) -> f64 {
    LIFE * risk + HIT * harm
}

impl Merit {
    pub fn is_useful(&self) -> bool {
        self.effect > 0.0 || self.lesser > 0.0
    }

    /// Whether it does as much to the hostile monsters as another, at less risk to the hero.
    pub fn outdoes(&self, other: &Self) -> bool {
        let as_much = if self.effect > 0.0 || other.effect > 0.0 {
            self.effect > 0.0 && self.effect >= other.effect - ROUNDING
        } else {
            self.lesser >= other.lesser * (1.0 - ROUNDING)
        };
        as_much && self.risk < other.risk * (1.0 - ROUNDING)
    }
}

/// Sorts by falling worth, except that the first is one that no other outdoes.
pub fn rank<T>(items: &mut [T], merit: impl Fn(&T) -> Merit) {
    items.sort_by_key(|item| Reverse((merit(item).worth / ROUNDING).round() as i64));
    let merits = items.iter().map(merit).collect_vec();
    if let Some(best) = merits.iter().position(|merit| !merits.iter().any(|other| other.outdoes(merit))) {
        items[..=best].rotate_right(1);
    }
}

/// An outcome bar for a chance of success and the risks at their worst. Where they overlap, the
/// worse outcome takes the space.
pub fn bar(success: f64, tone: Tone, risk: &Risk) -> Vec<(Tone, f64)> {
    let dead = risk.killed.high.yes;
    let harmed = risk.harm.high.yes.max(dead);
    let won = success.min(1.0 - harmed);
    let shares =
        [(tone, won), (Tone::Hurt, harmed - dead), (Tone::Death, dead), (Tone::Neutral, 1.0 - won - harmed)];
    shares.into_iter().filter(|&(_, share)| share > ROUNDING).collect()
}

/// What the colours of some rows' [`bar`]s mean.
pub fn legend(rows: &[Item], success: &str) -> Block {
    let keys = [
        (Tone::Win, success),
        (Tone::Away, "Sent away"),
        (Tone::Hurt, "You are hit"),
        (Tone::Death, "You die"),
        (Tone::Neutral, "Still coming"),
    ];
    Block::legend(rows, keys)
}
