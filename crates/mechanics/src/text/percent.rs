//! Chances in words. They read 0% or 100% only when that is certain.

use super::number::{Signs, count, decimal};
use std::fmt;
use zapwise_odds::Chance;

/// Chances below this read "1 in 4,100".
pub const SMALL: f64 = 0.001;

const ONE_IN: &str = "1 in";

/// A chance, rounded for reading. Two that are equal read the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent {
    rounded: Rounded,
    estimate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rounded {
    /// Tenths of a percent.
    Tenths(i32),
    /// More than so many tenths, but not certain.
    Above(i32),
    /// Less than a tenth, but not known to be impossible.
    BelowTenth,
    OneIn(i64),
    BelowOneInABillion,
}

/// For proofs and tables: `91.9%`, `1 in 4,100`, `>99.9%`. An estimate has a `≈`: `≈91.9%`, `over ≈99.9%`.
pub fn percent(chance: Chance) -> Percent {
    let rounded = if chance.is_estimate() && chance.yes < SMALL {
        Rounded::BelowTenth
    } else if !chance.possible() {
        Rounded::Tenths(0)
    } else if chance.certain() {
        Rounded::Tenths(1000)
    } else if chance.no < SMALL / 2.0 {
        Rounded::Above(999)
    } else if chance.yes < 1e-9 {
        Rounded::BelowOneInABillion
    } else if chance.yes < SMALL {
        Rounded::OneIn(two_significant_figures(1.0 / chance.yes))
    } else {
        Rounded::Tenths(((chance.yes * 1000.0).round() as i32).min(999))
    };
    Percent { rounded, estimate: chance.is_estimate() }
}

/// For headlines: `92%`, `0.4%`, `<0.1%`, `>99%`.
pub fn whole_percent(chance: Chance) -> Percent {
    let precise = percent(chance).as_percentage();
    let rounded = match precise.rounded {
        _ if chance.certain() => precise.rounded,
        _ if chance.yes > 0.99 + 1e-9 => Rounded::Above(990),
        Rounded::Tenths(10..) => Rounded::Tenths((chance.yes * 100.0).round() as i32 * 10),
        small => small,
    };
    Percent { rounded, ..precise }
}

fn two_significant_figures(number: f64) -> i64 {
    let unit = 10_i64.pow((number as i64).ilog10().saturating_sub(1));
    (number / unit as f64).round() as i64 * unit
}

impl Percent {
    /// Whether it reads "1 in …" rather than as a percentage.
    pub fn is_one_in(self) -> bool {
        matches!(self.rounded, Rounded::OneIn(_) | Rounded::BelowOneInABillion)
    }

    /// Whether two give the same figure, though one may be an estimate.
    pub fn rounds_like(self, other: Self) -> bool {
        self.rounded == other.rounded
    }

    /// Whether it reads as more or less than a figure.
    fn is_bound(self) -> bool {
        matches!(self.rounded, Rounded::Above(_) | Rounded::BelowTenth)
    }

    /// With `<0.1%` in place of "1 in …".
    pub fn as_percentage(self) -> Self {
        if self.is_one_in() { Self { rounded: Rounded::BelowTenth, ..self } } else { self }
    }

    /// With this sign after a percentage, or these words before odds.
    fn worded(self, sign: &str, one_in: &str) -> String {
        let Signs { about, under, over } = Signs::of(self.estimate);
        let tenths = |tenths: i32| f64::from(tenths) / 10.0;
        match self.rounded {
            Rounded::Tenths(number) => format!("{about}{}{sign}", tenths(number)),
            Rounded::Above(number) => format!("{over}{}{sign}", tenths(number)),
            Rounded::BelowTenth => format!("{under}0.1{sign}"),
            Rounded::OneIn(many @ 1_000_000..) => {
                format!("{one_in} {} million", decimal(many as f64 / 1e6, 1))
            }
            Rounded::OneIn(many) => format!("{one_in} {}", count(many)),
            Rounded::BelowOneInABillion => format!("under {one_in} a billion"),
        }
    }

    /// For a sentence: `91.9% of the time`, `1 time in 4,100`. `mark` dresses the figure.
    pub fn often(self, mark: impl Fn(String) -> String) -> String {
        if self.is_one_in() {
            mark(self.worded("%", "1 time in"))
        } else {
            format!("{} of the time", mark(self.to_string()))
        }
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.worded("%", ONE_IN))
    }
}

/// The two ends of a span, unless they read the same. One `≈` marks both, which keeps a bound short.
fn ends(from: Percent, to: Percent) -> Option<(Percent, Percent)> {
    let (low, high) = (from.as_percentage(), to.as_percentage());
    let unmarked = |end| Percent { estimate: false, ..end };
    (!low.rounds_like(high)).then(|| match (low.estimate, high.estimate) {
        (true, true) if low.is_bound() => (unmarked(low), high),
        (true, true) => (low, unmarked(high)),
        _ => (low, high),
    })
}

/// `21% to 45%`, `<0.1% to 3%`, `≈21% to 45%`, or one figure if they read the same.
pub fn span(from: Percent, to: Percent) -> String {
    let both = Percent { estimate: from.estimate || to.estimate, ..from };
    match ends(from, to) {
        Some((low, high)) => format!("{low} to {high}"),
        None if from.rounds_like(to) => both.to_string(),
        None => both.as_percentage().to_string(),
    }
}

/// [`span`] in fewer letters: `21–45%`, but `21 to >99%`, where a dash would make an arrow.
pub fn short_span(from: Percent, to: Percent) -> String {
    let Some((low, high)) = ends(from, to) else { return span(from, to) };
    let between = if high.is_bound() { " to " } else { "–" };
    format!("{}{between}{high}", low.worded("", ONE_IN))
}

/// The half-width of an estimate's 95% interval at its widest: `±0.2 points`.
pub fn margin(trials: u32) -> String {
    margin_of(Chance { trials, ..Chance::of(1, 2) })
}

/// The half-width of one estimate's 95% interval, by Agresti and Coull's rule, which holds near 0 and 1.
pub fn margin_of(estimate: Chance) -> String {
    let trials = f64::from(estimate.trials);
    let padded = Chance::weigh(estimate.yes * trials + 2.0, estimate.no * trials + 2.0);
    let points = 196.0 * Chance { trials: estimate.trials + 4, ..padded }.standard_error();
    let rounded = decimal(points.max(0.01), if points < 1.0 { 2 } else { 1 });
    format!("±{rounded} {}", if rounded == "1" { "point" } else { "points" })
}
