use itertools::Itertools;
use std::fmt;
use std::ops::RangeInclusive;
use zapwise_odds::Dist;

/// Dice and a bonus. It prints as `2d6+7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    /// The number of dice.
    pub count: i32,
    /// The sides of each.
    pub sides: i32,
    /// Added to their sum.
    pub bonus: i32,
}

impl Throw {
    /// Always 0.
    pub const NONE: Self = Self::dice(0, 0);

    /// Dice without a bonus.
    pub const fn dice(count: i32, sides: i32) -> Self {
        Self { count, sides, bonus: 0 }
    }

    /// The distribution of its total.
    pub fn dist(self) -> Dist {
        Dist::dice(self.count, self.sides).plus(&Dist::constant(self.bonus))
    }

    /// The lowest total.
    pub fn min(self) -> i32 {
        self.count + self.bonus
    }

    /// The highest total.
    pub fn max(self) -> i32 {
        self.count * self.sides + self.bonus
    }

    /// From the lowest total to the highest.
    pub fn totals(self) -> RangeInclusive<i32> {
        self.min()..=self.max()
    }

    /// The average total.
    pub fn mean(self) -> f64 {
        f64::from(self.min() + self.max()) / 2.0
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { count: 0, bonus, .. } => write!(out, "{bonus}"),
            Self { count, sides, bonus: 0 } => write!(out, "{count}d{sides}"),
            Self { count, sides, bonus } => write!(out, "{count}d{sides}+{bonus}"),
        }
    }
}

/// An attack's dice in one hero's hands. It prints as `5d6 + 2d10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    /// The attack's own.
    pub base: Throw,
    /// Those that come with the caster's level.
    pub for_level: Throw,
}

impl Damage {
    /// The distribution of its total.
    pub fn dist(self) -> Dist {
        self.base.dist().plus(&self.for_level.dist())
    }

    /// The highest total.
    pub fn max(self) -> i32 {
        self.base.max() + self.for_level.max()
    }

    /// The average total.
    pub fn mean(self) -> f64 {
        self.base.mean() + self.for_level.mean()
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        [self.base, self.for_level].iter().filter(|throw| throw.max() > 0).format(" + ").fmt(out)
    }
}
