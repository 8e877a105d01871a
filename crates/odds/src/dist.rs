use std::ops::RangeInclusive;

/// Weights on a run of whole numbers. Operations return new distributions.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dist {
    min: i32,
    weights: Vec<f64>,
}

impl Dist {
    /// All the weight on one value.
    pub fn constant(value: i32) -> Self {
        Self::uniform(value, value)
    }

    /// Uniform on `low..=high`; `low` alone if `high` is below it.
    pub fn uniform(low: i32, high: i32) -> Self {
        let count = (high - low + 1).max(1);
        Self { min: low, weights: vec![1.0 / f64::from(count); count as usize] }
    }

    /// [`uniform`](Self::uniform) on a range.
    pub fn uniform_over(range: RangeInclusive<i32>) -> Self {
        Self::uniform(*range.start(), *range.end())
    }

    /// The sum of `count` dice.
    pub fn dice(count: i32, sides: i32) -> Self {
        Self::uniform(1, sides).times(count)
    }

    /// The sum of `count` independent draws.
    pub fn times(&self, count: i32) -> Self {
        match count {
            ..=0 => Self::constant(0),
            1 => self.clone(),
            _ => {
                let half = self.times(count / 2);
                let even = half.plus(&half);
                if count % 2 == 0 { even } else { even.plus(self) }
            }
        }
    }

    /// The sum of a draw from each.
    pub fn plus(&self, other: &Self) -> Self {
        self.plus_within(other, i32::MIN..=i32::MAX)
    }

    /// The part of [`plus`](Self::plus) that lies in a range, for only that part's work.
    pub fn plus_within(&self, other: &Self, range: RangeInclusive<i32>) -> Self {
        let (short, long) =
            if self.weights.len() < other.weights.len() { (self, other) } else { (other, self) };
        let min = (self.min + other.min).max(*range.start());
        let max = (self.max() + other.max()).min(*range.end());
        let mut weights = vec![0.0; (max - min + 1).max(0) as usize];
        for (value, weight) in short.iter() {
            let offset = value + long.min - min;
            let sums = weights.get_mut(offset.max(0) as usize..).unwrap_or_default();
            add_scaled(sums, weight, long.weights.get((-offset).max(0) as usize..).unwrap_or_default());
        }
        Self { min, weights }
    }

    /// For each value that both have, the product of their weights.
    pub(crate) fn weighed_by(&self, other: &Self) -> Self {
        let min = self.min.max(other.min);
        let from_min = |dist: &Self| (min - dist.min) as usize;
        let ours = self.weights.iter().skip(from_min(self));
        let theirs = other.weights.iter().skip(from_min(other));
        Self { min, weights: ours.zip(theirs).map(|(ours, theirs)| ours * theirs).collect() }
    }

    /// Adds the sum of a draw from each of two others, where that is below `limit`. Returns the
    /// multiplications done.
    pub(crate) fn add_sum(&mut self, one: &Self, other: &Self, limit: i32) -> u64 {
        let sum = one.plus_within(other, i32::MIN..=limit - 1);
        let products = one.weights.len().min(other.weights.len()) * sum.weights.len();
        if self.weights.is_empty() {
            *self = sum;
        } else {
            self.mix(1.0, &sum);
        }
        products as u64
    }

    /// [`scaled`](Self::scaled) in place.
    pub(crate) fn rescaled(mut self, factor: f64) -> Self {
        self.weights.iter_mut().for_each(|weight| *weight *= factor);
        self
    }

    /// Drops the values below `least`, without rescaling the rest.
    pub(crate) fn starting_at(mut self, least: i32) -> Self {
        let dropped = ((least - self.min).max(0) as usize).min(self.weights.len());
        self.weights.drain(..dropped);
        self.min += dropped as i32;
        self
    }

    /// With the weight of the values below `least` moved to it.
    pub(crate) fn raised_to(self, least: i32) -> Self {
        let moved = self.weights.iter().take((least - self.min).max(0) as usize).sum();
        let mut raised = self.starting_at(least);
        raised.add(least, moved);
        raised
    }

    /// The highest of `count` independent draws.
    pub fn highest_of(&self, count: i32) -> Self {
        let mut highest = self.clone();
        for _ in 1..count {
            let mut old_below = 0.0;
            let mut new_up_to = 0.0;
            for (old, &new) in highest.weights.iter_mut().zip(&self.weights) {
                new_up_to += new;
                let weight = *old * new_up_to + old_below * new;
                old_below += *old;
                *old = weight;
            }
        }
        highest
    }

    /// The distribution of a function of a draw.
    pub fn map(&self, change: impl Fn(i32) -> i32) -> Self {
        self.iter().map(|(value, weight)| (change(value), weight)).collect()
    }

    /// The distribution of a second draw, whose own distribution depends on the first.
    pub fn flat_map(&self, second: impl Fn(i32) -> Self) -> Self {
        let mut mixture = Self::default();
        for (value, weight) in self.iter() {
            mixture.mix(weight, &second(value));
        }
        mixture
    }

    /// The distribution of minus a draw.
    pub(crate) fn negated(&self) -> Self {
        Self { min: -self.max(), weights: self.weights.iter().rev().copied().collect() }
    }

    /// Every weight multiplied by `factor`.
    pub fn scaled(&self, factor: f64) -> Self {
        let mut scaled = Self::default();
        scaled.mix(factor, self);
        scaled
    }

    /// Scaled so that its weights total 1, unless it has none.
    pub fn normalised(&self) -> Self {
        self.scaled(1.0 / self.total())
    }

    /// Drops the values from `limit` up, without rescaling the rest.
    pub fn below(mut self, limit: i32) -> Self {
        self.weights.truncate((limit - self.min).max(0) as usize);
        self
    }

    /// Only the values from `least` up, without rescaling them.
    pub fn at_least(&self, least: i32) -> Self {
        self.iter().filter(|&(value, _)| value >= least).collect()
    }

    /// Adds weight to one value.
    pub fn add(&mut self, value: i32, weight: f64) {
        match self.weights.get_mut(value.wrapping_sub(self.min) as usize) {
            Some(slot) => *slot += weight,
            None if weight > 0.0 => self.span(value, 1)[0] = weight,
            None => {}
        }
    }

    /// Adds `weight` times another distribution, to build a mixture.
    pub fn mix(&mut self, weight: f64, other: &Self) {
        if weight > 0.0 && !other.weights.is_empty() {
            add_scaled(self.span(other.min, other.weights.len()), weight, &other.weights);
        }
    }

    /// The slots from `first` on, grown to hold `count` of them.
    fn span(&mut self, first: i32, count: usize) -> &mut [f64] {
        if self.weights.is_empty() {
            self.min = first;
        }
        let missing = (self.min - first).max(0) as usize;
        let had = self.weights.len();
        self.min -= missing as i32;
        let start = (first - self.min) as usize;
        self.weights.resize((had + missing).max(start + count), 0.0);
        if missing > 0 {
            self.weights.copy_within(..had, missing);
            self.weights[..missing].fill(0.0);
        }
        &mut self.weights[start..]
    }

    /// The values that can occur, lowest first, with their weights.
    pub fn iter(&self) -> impl Iterator<Item = (i32, f64)> {
        (self.min..).zip(self.weights.iter().copied()).filter(|&(_, weight)| weight > 0.0)
    }

    /// The weights from [`min`](Self::min) up.
    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    /// The lowest value.
    pub fn min(&self) -> i32 {
        self.min
    }

    /// The highest value.
    pub fn max(&self) -> i32 {
        self.min + self.weights.len() as i32 - 1
    }

    /// The sum of the weights: 1 for a whole distribution.
    pub fn total(&self) -> f64 {
        self.weights.iter().sum()
    }

    /// The sum of the values, each times its weight.
    pub fn mean(&self) -> f64 {
        self.iter().map(|(value, weight)| f64::from(value) * weight).sum()
    }
}

/// Adds `factor` times each term to the sum in its place.
fn add_scaled(sums: &mut [f64], factor: f64, terms: &[f64]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

impl FromIterator<(i32, f64)> for Dist {
    fn from_iter<I: IntoIterator<Item = (i32, f64)>>(weights: I) -> Self {
        let mut dist = Self::default();
        for (value, weight) in weights {
            dist.add(value, weight);
        }
        dist
    }
}
