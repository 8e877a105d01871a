//! Poison and burning over the turns after the last zap.

use super::damage::resisted;
use crate::odds::{Dist, Measure, Shape};

/// Poison is followed no further than this.
const MOST_TURNS: i32 = 50;

/// The hit points lost in all after each turn of burning (`Burning.act`).
pub fn burning(lost: &Measure, hp: i32, depth: i32) -> Vec<Measure> {
    let flames = |_| Dist::uniform(1 + depth / 2, 4 + depth / 2);
    follow(lost, hp, 8, &flames, &|lost| f64::from(lost) / f64::from(3 * hp))
}

/// The same for poison, on a victim that acts once a turn (`Poison.charAct`).
pub fn poison(lost: &Measure, hp: i32, turns: i32, resists: bool) -> Vec<Measure> {
    let sting = |turn| resisted(Dist::constant((turns - turn) / 3 + 1), resists);
    follow(lost, hp, turns.min(MOST_TURNS), &sting, &|_| 0.0)
}

/// `harm` is each turn's damage, and `ends` the chance that the effect stops after it, given the
/// hit points lost by then.
fn follow(
    lost: &Measure,
    hp: i32,
    turns: i32,
    harm: &dyn Fn(i32) -> Dist,
    ends: &dyn Fn(i32) -> f64,
) -> Vec<Measure> {
    let (mut suffering, mut over, mut after) = (Dist::default(), Dist::default(), Vec::new());
    for &(lost, weight) in &lost.outcomes {
        if lost < hp { &mut suffering } else { &mut over }.add(lost, weight);
    }
    for turn in 0..turns {
        if suffering.total() == 0.0 {
            break;
        }
        for (lost, weight) in std::mem::take(&mut suffering).plus(&harm(turn)).iter() {
            let ends = if lost < hp { ends(lost) } else { 1.0 };
            over.add(lost.min(hp), weight * ends);
            suffering.add(lost, weight * (1.0 - ends));
        }
        let mut all = over.clone();
        all.mix(1.0, &suffering);
        after.push(Measure { trials: lost.trials, ..Measure::new("final-damage", Shape::Whole, &all) });
    }
    after
}
