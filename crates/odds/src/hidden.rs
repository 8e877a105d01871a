use crate::{Dice, Injury};

/// A uniform number that is looked at only as far as a rule needs, such as a ray's range.
///
/// Asking "is it at least 9?" makes two branches, where rolling it outright makes one per value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hidden {
    /// The least that it can still be.
    pub low: i32,
    /// The most that it can still be.
    pub high: i32,
}

impl Hidden {
    /// Whether the number is `value` or more. Later questions get answers that agree with this one.
    pub fn at_least<E: From<Injury>>(&mut self, value: i32, dice: &mut Dice<E>) -> bool {
        let reached = dice.chance(self.high - value + 1, self.high - self.low + 1);
        if reached {
            self.low = self.low.max(value);
        } else {
            self.high = self.high.min(value - 1);
        }
        reached
    }
}
