use super::{Chance, Dist};
use crate::fill;

/// What a measure's values mean.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// 0 is false, 1 is true.
    Flag,
    Whole,
    /// Tenths, always written with one decimal: `8.0`.
    Tenths,
    /// Hundredths, written without trailing zeros: `3.33`, `6.5`, `5`.
    Hundredths,
    /// An index into these names.
    Named(Vec<String>),
}

/// The distribution of one result, such as `damage` or `killed`.
#[derive(Clone, Debug, PartialEq)]
pub struct Measure {
    pub name: String,
    pub shape: Shape,
    /// Each value that can occur, lowest first, with its chance.
    pub outcomes: Vec<(i32, f64)>,
    /// How many trials it was estimated from; 0 when exact.
    pub trials: u32,
}

impl Measure {
    /// An exact measure from weights, which need not sum to 1.
    pub fn new(name: &str, shape: Shape, dist: &Dist) -> Self {
        let total = dist.total();
        let outcomes = dist.iter().map(|(value, weight)| (value, weight / total)).collect();
        Self { name: name.into(), shape, outcomes, trials: 0 }
    }

    pub fn flag(name: &str, chance: Chance) -> Self {
        let mut dist = Dist::default();
        dist.add(0, chance.no);
        dist.add(1, chance.yes);
        Self { trials: chance.trials, ..Self::new(name, Shape::Flag, &dist) }
    }

    /// The chance of a value from `low` to `high`.
    pub fn between(&self, low: i32, high: i32) -> Chance {
        let (mut yes, mut no) = (0.0, 0.0);
        for &(value, weight) in &self.outcomes {
            *(if low <= value && value <= high { &mut yes } else { &mut no }) += weight;
        }
        Chance { trials: self.trials, ..Chance::weigh(yes, no) }
    }

    pub fn at_least(&self, value: i32) -> Chance {
        self.between(value, i32::MAX)
    }

    /// The chance of one of a [`Shape::Named`] measure's names.
    pub fn named(&self, name: &str) -> Chance {
        let Shape::Named(names) = &self.shape else { return Chance::NEVER };
        let value = names.iter().position(|known| known == name).map_or(-1, |at| at as i32);
        self.between(value, value)
    }

    /// Whether its values are numbers, rather than names or yes and no.
    pub fn is_amount(&self) -> bool {
        !matches!(self.shape, Shape::Flag | Shape::Named(_))
    }

    pub fn min(&self) -> i32 {
        self.outcomes.first().map_or(0, |outcome| outcome.0)
    }

    pub fn max(&self) -> i32 {
        self.outcomes.last().map_or(0, |outcome| outcome.0)
    }

    pub fn mean(&self) -> f64 {
        self.outcomes.iter().map(|&(value, weight)| f64::from(value) * weight).sum()
    }

    /// The lowest value that `share` of outcomes do not exceed.
    pub fn quantile(&self, share: f64) -> i32 {
        let mut so_far = 0.0;
        for &(value, weight) in &self.outcomes {
            so_far += weight;
            if so_far >= share - 1e-12 {
                return value;
            }
        }
        self.max()
    }

    /// A value as JSON and tables write it.
    pub fn label(&self, value: i32) -> String {
        match &self.shape {
            Shape::Flag => (value != 0).to_string(),
            Shape::Whole => value.to_string(),
            Shape::Tenths => fill!("{}.{}", value / 10, value % 10),
            Shape::Hundredths => {
                let text = fill!("{}.{}{}", value / 100, value / 10 % 10, value % 10);
                text.trim_end_matches('0').trim_end_matches('.').into()
            }
            Shape::Named(names) => names.get(value as usize).cloned().unwrap_or_default(),
        }
    }
}

/// All the measures of one experiment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Odds {
    pub measures: Vec<Measure>,
    /// What they cost, in replays of a rule.
    pub work: u64,
}

impl Odds {
    /// The measure of that name; an empty one if there is none.
    pub fn get(&self, name: &str) -> &Measure {
        static EMPTY: Measure =
            Measure { name: String::new(), shape: Shape::Whole, outcomes: Vec::new(), trials: 0 };
        self.measures.iter().find(|measure| measure.name == name).unwrap_or(&EMPTY)
    }

    /// Whether a measure can be true, or above zero.
    pub fn possible(&self, name: &str) -> bool {
        self.get(name).max() > 0
    }

    /// The chance that a measure is true, or above zero.
    pub fn chance(&self, name: &str) -> Chance {
        let measure = self.get(name);
        if measure.outcomes.is_empty() { Chance::NEVER } else { measure.at_least(1) }
    }
}
