//! Cuts a distribution into the bars of a chart.

use zapwise_mechanics::odds::Measure;

const MAX_BARS: i32 = 48;
/// In a wide distribution, tails as thin as this join the first and the last bar.
const TAIL: f64 = 1e-4;

pub struct Bins {
    /// The lowest value of the first bar, before it takes in its tail.
    pub start: i32,
    pub width: i32,
    pub count: usize,
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Bins {
    /// Bars of one width, one of which starts at `edge`.
    pub fn new(measure: &Measure, edge: i32) -> Self {
        // Values that all lie a step apart must not fall two to one bar and one to the next.
        let stride = measure.outcomes.iter().map(|(value, _)| value - measure.min()).fold(0, gcd).max(1);
        let wide = (measure.max() - measure.min()) / stride >= MAX_BARS;
        let (low, high) = if wide {
            (measure.quantile(TAIL), measure.quantile(1.0 - TAIL))
        } else {
            (measure.min(), measure.max())
        };
        let width = ((high - low) / stride / MAX_BARS + 1) * stride;
        let start = if width == stride { low } else { low - (low - edge).rem_euclid(width) };
        Self { start, width, count: ((high - start) / width + 1) as usize }
    }

    /// The lowest and highest value of a bar. Between them, the bars hold every value.
    pub fn range(&self, at: usize) -> (i32, i32) {
        let low = self.start + self.width * at as i32;
        (
            if at == 0 { i32::MIN } else { low },
            if at + 1 == self.count { i32::MAX } else { low + self.width - 1 },
        )
    }

    /// The bar that holds a value.
    pub fn holding(&self, value: i32) -> usize {
        (((value - self.start) / self.width).max(0) as usize).min(self.count - 1)
    }

    /// Each bar's chance, in percent.
    pub fn heights(&self, outcomes: &[(i32, f64)]) -> Vec<f64> {
        let mut heights = vec![0.0; self.count];
        for &(value, weight) in outcomes {
            heights[self.holding(value)] += weight * 100.0;
        }
        heights
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use zapwise_mechanics::odds::{Dist, Shape};

    fn measure(dist: &Dist) -> Measure {
        Measure::new("damage".into(), Shape::Whole, dist)
    }

    #[test]
    fn a_narrow_distribution_has_a_bar_for_each_value() {
        let bins = Bins::new(&measure(&Dist::dice(6, 6)), 25);
        assert_eq!((bins.start, bins.width, bins.count), (6, 1, 31));
    }

    #[test]
    fn doubled_dice_leave_no_empty_bars() {
        let doubled = measure(&Dist::dice(2, 12).map(|roll| roll * 2));
        assert!(Bins::new(&doubled, 1).heights(&doubled.outcomes).iter().all(|height| *height > 0.0));
    }

    #[test]
    fn a_wide_distribution_loses_nothing_and_splits_at_the_threshold() {
        let wide = measure(&Dist::dice(40, 25));
        let bins = Bins::new(&wide, 501);
        assert!(bins.count <= 49);
        assert_eq!(bins.range(bins.holding(501)).0, 501);
        assert!((bins.heights(&wide.outcomes).iter().sum::<f64>() - 100.0).abs() < 1e-9);
    }
}
