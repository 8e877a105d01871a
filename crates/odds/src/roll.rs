use crate::Dist;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A distribution made ready for [`Dice`](crate::Dice). Build it once, outside the rule that throws it: the
/// solver remembers results by a roll's identity. Cloning is cheap and keeps that identity.
#[derive(Clone, Debug)]
pub struct Roll(Rc<Prepared>);

#[derive(Debug)]
struct Prepared {
    id: u64,
    /// See [`Roll::parts`].
    parts: (u64, u64),
    dist: Dist,
    /// The chance of each value or more, from the lowest value up.
    tails: Vec<f64>,
}

impl From<Dist> for Roll {
    fn from(dist: Dist) -> Self {
        Self::new(dist, None)
    }
}

impl Roll {
    fn new(dist: Dist, parts: Option<(u64, u64)>) -> Self {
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
        Self(Rc::new(Prepared { id, parts: parts.unwrap_or((id, 1)), dist, tails }))
    }

    /// A roll that always gives one value.
    pub fn constant(value: i32) -> Self {
        Dist::constant(value).into()
    }

    /// The sum of `count` throws. The solver knows it for that, so two throws and then three leave
    /// the same wounds as five.
    pub fn times(&self, count: u8) -> Self {
        let (part, throws) = self.parts();
        Self::new(self.dist().times(count.into()), Some((part, throws * u64::from(count))))
    }

    /// The id of the roll of which this is the sum of some throws, and their number.
    pub(crate) fn parts(&self) -> (u64, u64) {
        self.0.parts
    }

    /// Its distribution.
    pub fn dist(&self) -> &Dist {
        &self.0.dist
    }

    pub(crate) fn id(&self) -> u64 {
        self.0.id
    }

    /// The chance of `value` or more.
    pub fn at_least(&self, value: i32) -> f64 {
        let index = (value - self.dist().min()).max(0) as usize;
        self.0.tails.get(index).copied().unwrap_or(0.0)
    }

    /// The value that a uniform draw from `[0, 1)` stands for.
    pub(crate) fn value_at(&self, draw: f64) -> i32 {
        let reached = self.0.tails.partition_point(|&tail| tail > draw);
        self.dist().min() + reached.saturating_sub(1) as i32
    }
}
