use serde::{Deserialize, Serialize};

/// A probability that knows whether it is certain.
///
/// Both sides are summed from outcomes, so a side is zero only when no such outcome exists.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    /// The probability that it happens.
    pub yes: f64,
    /// The probability that it does not.
    pub no: f64,
    /// How many trials it was estimated from; 0 when exact.
    pub trials: u32,
}

impl Chance {
    /// It cannot happen.
    pub const NEVER: Self = Self::of(0, 1);
    /// It must happen.
    pub const ALWAYS: Self = Self::of(1, 1);

    /// `ways` in `total`, clamped to what is possible.
    pub const fn of(ways: i32, total: i32) -> Self {
        let yes = (ways as f64).clamp(0.0, total as f64);
        Self::weigh(yes, total as f64 - yes)
    }

    /// From the weights for and against.
    pub const fn weigh(yes: f64, no: f64) -> Self {
        let total = (yes + no).max(f64::MIN_POSITIVE);
        Self { yes: yes / total, no: no / total, trials: 0 }
    }

    /// From weighted outcomes, each with whether it happens there.
    pub fn tally(outcomes: impl IntoIterator<Item = (bool, f64)>) -> Self {
        let mut yes = 0.0;
        let mut no = 0.0;
        for (happens, weight) in outcomes {
            *(if happens { &mut yes } else { &mut no }) += weight;
        }
        Self::weigh(yes, no)
    }

    /// The mixture of some chances, with weights that total 1. It is as rough as its roughest estimate.
    pub fn mix(parts: impl IntoIterator<Item = (f64, Self)>) -> Self {
        parts.into_iter().fold(Self { yes: 0.0, no: 0.0, trials: 0 }, |sum, (weight, part)| Self {
            yes: sum.yes + weight * part.yes,
            no: sum.no + weight * part.no,
            trials: sum.fewest_trials(part),
        })
    }

    /// The mean of some chances that are equally likely to apply.
    pub fn mean(chances: impl IntoIterator<Item = Self>) -> Self {
        Self::tally(chances.into_iter().flat_map(|chance| [(true, chance.yes), (false, chance.no)]))
    }

    /// That it does not happen.
    pub const fn opposite(self) -> Self {
        Self { yes: self.no, no: self.yes, ..self }
    }

    /// Both of two independent things.
    pub fn and(self, other: Self) -> Self {
        Self {
            yes: self.yes * other.yes,
            no: self.no + self.yes * other.no,
            trials: self.fewest_trials(other),
        }
    }

    /// The trials of the rougher estimate of the two; 0 if both are exact.
    fn fewest_trials(self, other: Self) -> u32 {
        [self.trials, other.trials].into_iter().filter(|&trials| trials > 0).min().unwrap_or(0)
    }

    /// Either of two independent things.
    pub fn or(self, other: Self) -> Self {
        self.opposite().and(other.opposite()).opposite()
    }

    /// At least once in `tries` independent tries.
    pub fn within(self, tries: i32) -> Self {
        if tries <= 0 {
            return Self::NEVER;
        }
        let half = self.within(tries / 2);
        if tries % 2 == 0 { half.or(half) } else { half.or(half).or(self) }
    }

    /// Some outcome has it.
    pub fn possible(self) -> bool {
        self.yes > 0.0
    }

    /// It was sampled rather than calculated.
    pub fn is_estimate(self) -> bool {
        self.trials > 0
    }

    /// How far an estimate typically is from the truth; 0 when exact.
    pub fn standard_error(self) -> f64 {
        if self.is_estimate() { (self.yes * self.no / f64::from(self.trials)).sqrt() } else { 0.0 }
    }

    /// The standard error of its difference from another.
    pub fn error_between(self, other: Self) -> f64 {
        // Not `hypot`, whose last digit may differ between platforms.
        [self, other].map(Self::standard_error).map(|error| error * error).iter().sum::<f64>().sqrt()
    }

    /// Every outcome has it. An estimate is never certain.
    pub fn certain(self) -> bool {
        self.possible() && self.no == 0.0 && !self.is_estimate()
    }
}
