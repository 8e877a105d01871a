use crate::{Chance, Dist};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;
use strum::VariantArray;

/// Names the results of an experiment: an enum of its own, so that a wrong name does not compile.
pub trait Key: Copy + Eq + Debug {}

/// What a measure's values mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    /// 0 is false, 1 is true.
    Flag,
    /// Whole numbers.
    Whole,
    /// Tenths, always written with one decimal: `8.0`.
    Tenths,
    /// Hundredths, written without trailing zeros: `3.33`, `6.5`, `5`.
    Hundredths,
    /// An index into these names.
    Named(Vec<String>),
}

/// The distribution of one result, such as the damage dealt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measure<K = String> {
    /// Which result it is.
    pub name: K,
    /// What its values mean.
    pub shape: Shape,
    /// Each value that can occur, lowest first, with its chance.
    pub outcomes: Vec<(i32, f64)>,
    /// How many trials it was estimated from; 0 when exact.
    pub trials: u32,
}

/// A variant's place in its enum.
pub(crate) fn position<V: VariantArray + PartialEq>(variant: &V) -> usize {
    V::VARIANTS.iter().position(|other| other == variant).expect("VARIANTS has every variant")
}

impl<K> Measure<K> {
    /// An exact measure from weights, which need not sum to 1.
    pub fn new(name: K, shape: Shape, dist: &Dist) -> Self {
        let total = dist.total();
        let outcomes = dist.iter().map(|(value, weight)| (value, weight / total)).collect();
        Self { name, shape, outcomes, trials: 0 }
    }

    /// A yes or no with this chance.
    pub fn flag(name: K, chance: Chance) -> Self {
        let dist = Dist::from_iter([(0, chance.no), (1, chance.yes)]);
        Self { trials: chance.trials, ..Self::new(name, Shape::Flag, &dist) }
    }

    /// The same distribution under another name.
    pub fn rename<N>(self, name: impl FnOnce(K) -> N) -> Measure<N> {
        Measure { name: name(self.name), shape: self.shape, outcomes: self.outcomes, trials: self.trials }
    }

    /// The chance of a value from `low` to `high`.
    pub fn between(&self, low: i32, high: i32) -> Chance {
        let outcomes = self.outcomes.iter().map(|&(value, weight)| ((low..=high).contains(&value), weight));
        Chance { trials: self.trials, ..Chance::tally(outcomes) }
    }

    /// The chance of `value` or more.
    pub fn at_least(&self, value: i32) -> Chance {
        self.between(value, i32::MAX)
    }

    /// The chance that it is true, or above zero.
    pub fn chance(&self) -> Chance {
        self.at_least(1)
    }

    /// The chance of one variant, for a result reported by [`Value::variant`](crate::Value::variant).
    pub fn chance_of<V: VariantArray + PartialEq>(&self, variant: V) -> Chance {
        let value = position(&variant) as i32;
        self.between(value, value)
    }

    /// The chance of one of a [`Shape::Named`] measure's names; `None` if it has no such name.
    pub fn named(&self, name: &str) -> Option<Chance> {
        let Shape::Named(names) = &self.shape else { return None };
        let value = names.iter().position(|known| known == name)? as i32;
        Some(self.between(value, value))
    }

    /// Whether its values are numbers, rather than names or yes and no.
    pub fn is_amount(&self) -> bool {
        !matches!(self.shape, Shape::Flag | Shape::Named(_))
    }

    /// Its outcomes as a distribution.
    pub fn dist(&self) -> Dist {
        self.outcomes.iter().copied().collect()
    }

    /// The lowest value that can occur.
    pub fn min(&self) -> i32 {
        self.outcomes.first().map_or(0, |&(value, _)| value)
    }

    /// The highest value that can occur.
    pub fn max(&self) -> i32 {
        self.outcomes.last().map_or(0, |&(value, _)| value)
    }

    /// The average value.
    pub fn mean(&self) -> f64 {
        self.outcomes.iter().map(|&(value, weight)| f64::from(value) * weight).sum()
    }

    /// The lowest value that `share` of outcomes do not exceed.
    pub fn quantile(&self, share: f64) -> i32 {
        let mut so_far = 0.0;
        let reached = self.outcomes.iter().find(|(_, weight)| {
            so_far += weight;
            so_far >= share - 1e-12
        });
        reached.map_or(self.max(), |&(value, _)| value)
    }

    /// A value as JSON and tables write it.
    pub fn label(&self, value: i32) -> String {
        match &self.shape {
            Shape::Flag => (value != 0).to_string(),
            Shape::Whole => value.to_string(),
            Shape::Tenths => format!("{:.1}", f64::from(value) / 10.0),
            Shape::Hundredths => (f64::from(value) / 100.0).to_string(),
            Shape::Named(names) => names[value as usize].clone(),
        }
    }
}

/// All the measures of one experiment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds<K = String> {
    /// In the order in which they were reported.
    pub measures: Vec<Measure<K>>,
    /// What they cost, in replays of a rule.
    pub work: u64,
}

impl<K> Default for Odds<K> {
    fn default() -> Self {
        Self { measures: Vec::new(), work: 0 }
    }
}

impl<K: Debug> Odds<K> {
    /// The measure of that name, if there is one.
    pub fn find<Q>(&self, name: Q) -> Option<&Measure<K>>
    where
        K: PartialEq<Q>,
    {
        self.measures.iter().find(|measure| measure.name == name)
    }

    /// The measure of that name.
    ///
    /// # Panics
    ///
    /// If there is none: a missing measure is not a chance of zero.
    #[track_caller]
    pub fn get<Q: Copy + Debug>(&self, name: Q) -> &Measure<K>
    where
        K: PartialEq<Q>,
    {
        let Some(measure) = self.find(name) else {
            let names: Vec<&K> = self.measures.iter().map(|measure| &measure.name).collect();
            panic!("no measure {name:?}; there are {names:?}");
        };
        measure
    }

    /// The chance that a measure is true, or above zero.
    ///
    /// # Panics
    ///
    /// If there is no such measure.
    #[track_caller]
    pub fn chance<Q: Copy + Debug>(&self, name: Q) -> Chance
    where
        K: PartialEq<Q>,
    {
        self.get(name).chance()
    }

    /// Whether any measure was sampled rather than calculated.
    pub fn is_estimate(&self) -> bool {
        self.measures.iter().any(|measure| measure.trials > 0)
    }

    /// These exact odds, but some `share` of the time those of `other`, which has the same measures.
    /// If that is an estimate, so is the mixture, as from trials of which it had its share.
    pub fn mixed(self, share: f64, other: &Self) -> Self {
        let mix = |(ours, theirs): (Measure<K>, &Measure<K>)| {
            let mut dist = ours.dist().scaled(1.0 - share);
            dist.mix(share, &theirs.dist());
            Measure {
                trials: (f64::from(theirs.trials) / share) as u32,
                ..Measure::new(ours.name, ours.shape, &dist)
            }
        };
        let measures = self.measures.into_iter().zip(&other.measures).map(mix).collect();
        Self { measures, work: self.work + other.work }
    }

    /// The same measures under other names.
    pub fn rename<N>(self, name: impl Fn(K) -> N) -> Odds<N> {
        let measures = self.measures.into_iter().map(|measure| measure.rename(&name)).collect();
        Odds { measures, work: self.work }
    }
}
