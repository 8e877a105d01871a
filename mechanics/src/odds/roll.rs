use super::{Dice, Dist};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A distribution made ready for [`Dice`]. Build it once, outside the rule that throws it: the
/// solver remembers results by a roll's identity. Cloning is cheap and keeps that identity.
#[derive(Clone, Debug)]
pub struct Roll(Rc<Prepared>);

#[derive(Debug)]
struct Prepared {
    id: u64,
    dist: Dist,
    /// The chance of each value or more, from the lowest value up.
    tails: Vec<f64>,
}

impl From<Dist> for Roll {
    fn from(dist: Dist) -> Self {
        // Constants are named by their value, below every other identity.
        static NEXT_ID: AtomicU64 = AtomicU64::new(1 << 32);
        let mut tails = dist.weights().to_vec();
        let id = match tails.len() {
            1 => u64::from(dist.min() as u32),
            _ => NEXT_ID.fetch_add(1, Ordering::Relaxed),
        };
        for index in (1..tails.len()).rev() {
            tails[index - 1] += tails[index];
        }
        Self(Rc::new(Prepared { id, dist, tails }))
    }
}

impl Roll {
    pub fn constant(value: i32) -> Self {
        Dist::constant(value).into()
    }

    pub fn dist(&self) -> &Dist {
        &self.0.dist
    }

    pub(super) fn id(&self) -> u64 {
        self.0.id
    }

    pub(super) fn at_least(&self, value: i32) -> f64 {
        let index = (value - self.dist().min()).max(0) as usize;
        self.0.tails.get(index).copied().unwrap_or(0.0)
    }

    /// The value that a uniform draw from `[0, 1)` stands for.
    pub(super) fn value_at(&self, draw: f64) -> i32 {
        let reached = self.0.tails.partition_point(|&tail| tail > draw);
        self.dist().min() + reached.saturating_sub(1) as i32
    }
}

/// A uniform number that is looked at only as far as a rule needs, such as a ray's range. Asking
/// "is it at least 9?" makes two branches where rolling it outright would make one per value.
#[derive(Clone, Copy, Debug)]
pub struct Hidden {
    pub low: i32,
    pub high: i32,
}

impl Hidden {
    pub fn at_least(&mut self, value: i32, dice: &mut Dice) -> bool {
        let reached = dice.chance(self.high - value + 1, self.high - self.low + 1);
        if reached {
            self.low = self.low.max(value);
        } else {
            self.high = self.high.min(value - 1);
        }
        reached
    }
}
