//! The game's random numbers.

use std::ops::RangeInclusive;
use zapwise_odds::Dist;

/// Uniform on `low..=high` (`Random.IntRange`).
///
/// The game cuts its product towards zero, so bounds that are the wrong way round give values
/// from `low` down to `high + 2`.
pub(super) fn uniform(low: i32, high: i32) -> Dist {
    if high >= low { Dist::uniform(low, high) } else { Dist::uniform((high + 2).min(low), low) }
}

/// The mean of two uniform reals, scaled to `low..=high` (`Random.NormalIntRange`).
pub(super) fn triangular(low: i32, high: i32) -> Dist {
    let count = (high - low + 1).max(1);
    // The chance of fewer than `steps` above `low`, times `count` squared.
    let below = |steps: i32| match count - steps {
        rest if steps <= rest => 2 * steps * steps,
        rest => count * count - 2 * rest * rest,
    };
    let weight = |step: i32| f64::from(below(step + 1) - below(step)) / f64::from(count * count);
    (0..count).map(|step| (low + step, weight(step))).collect()
}

/// What resistance may leave of some damage, all equally likely (`Char.resist`).
pub(super) fn after_resistance(damage: i32) -> RangeInclusive<i32> {
    0..=damage
}

/// What is left of uncertain damage, to a creature that may [resist](after_resistance) it.
pub(super) fn resisted(damage: Dist, resists: bool) -> Dist {
    if resists { damage.flat_map(|amount| Dist::uniform_over(after_resistance(amount))) } else { damage }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reversed_bounds_are_cut_towards_zero() {
        let ends = |dist: Dist| (dist.min(), dist.max());
        assert_eq!([3, 2, 1].map(|high| ends(uniform(4, high))), [(4, 4), (4, 4), (3, 4)]);
    }

    #[test]
    fn six_triangular_values_share_eighteen_ways() {
        let ways: Vec<f64> =
            triangular(3, 8).weights().iter().map(|weight| (weight * 18.0).round()).collect();
        assert_eq!(ways, [1.0, 3.0, 5.0, 5.0, 3.0, 1.0]);
    }
}
