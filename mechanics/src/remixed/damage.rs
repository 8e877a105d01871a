//! The game's random numbers, and damage that is not a wand's own.

use crate::odds::Dist;

pub const KILLED_BY_BONES: &str = "You were killed by the explosion of bones...";

/// The mean of two uniform reals, scaled to `low..=high` (`Random.NormalIntRange`).
pub fn triangular(low: i32, high: i32) -> Dist {
    let count = (high - low + 1).max(1);
    // The chance of fewer than `steps` above `low`, times `count` squared.
    let below = |steps: i32| match count - steps {
        rest if steps <= rest => 2 * steps * steps,
        rest => count * count - 2 * rest * rest,
    };
    let mut dist = Dist::default();
    for step in 0..count {
        dist.add(low + step, f64::from(below(step + 1) - below(step)) / f64::from(count * count));
    }
    dist
}

/// What is left of some damage: resistance turns x into 0 to x (`Char.resist`).
pub fn resisted(damage: Dist, resists: bool) -> Dist {
    if !resists {
        return damage;
    }
    let mut left = Dist::default();
    for (amount, weight) in damage.iter() {
        left.mix(weight, &Dist::uniform(0, amount));
    }
    left
}

/// A level 1 skeleton's blow, less half a defence roll (`Skeleton.die`, `Mob.damageRoll`).
pub fn bone_blast(armour: i32) -> Dist {
    let absorbed = Dist::uniform(0, armour).map(&|roll| -(roll / 2));
    triangular(3, 8).plus(&triangular(0, 1)).plus(&absorbed).map(&|damage| damage.max(0))
}
