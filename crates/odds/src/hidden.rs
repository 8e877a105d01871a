use crate::{Chance, Dice, Injury};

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
    /// The chance that the number is `value` or more.
    pub fn chance_of_at_least(self, value: i32) -> Chance {
        Chance::of(self.high - value + 1, self.high - self.low + 1)
    }

    /// Whether the number is `value` or more. Later questions get answers that agree with this one.
    pub fn at_least<E: From<Injury>>(&mut self, value: i32, dice: &mut Dice<E>) -> bool {
        let reached = value <= self.low || dice.happens(self.chance_of_at_least(value));
        if reached {
            self.low = self.low.max(value);
        } else {
            self.high = self.high.min(value - 1);
        }
        reached
    }
}
