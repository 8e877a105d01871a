//! An omitted input is not a fact: the range that it leaves open.

use super::{Answer, format, markup};
use crate::fill;
use crate::link::Param;
use crate::odds::{Chance, Odds};

/// A decisive input, and what to call it after "your".
pub type Unknown = (&'static Param, &'static str);

/// A question's odds over the plausible values of whatever was not given.
pub struct Spread {
    /// The odds at the defaults, then at the ends of the ranges.
    pub variants: Vec<Odds>,
    /// The inputs that would narrow it.
    pub open: Vec<Unknown>,
}

impl Spread {
    /// Only the odds at the defaults.
    pub fn none(odds: &Odds) -> Self {
        Self { variants: vec![odds.clone()], open: Vec::new() }
    }

    /// The lowest and highest chance of a measure.
    pub fn range(&self, measure: &str) -> (Chance, Chance) {
        let (mut low, mut high) = (Chance::ALWAYS, Chance::NEVER);
        for odds in &self.variants {
            let chance = odds.chance(measure);
            if chance.yes <= low.yes && chance.no >= low.no {
                low = chance;
            }
            if chance.yes >= high.yes && chance.no <= high.no {
                high = chance;
            }
        }
        (low, high)
    }

    /// The highest value of a measure.
    pub fn most(&self, measure: &str) -> i32 {
        self.variants.iter().fold(0, |most, odds| most.max(odds.get(measure).max()))
    }

    /// The odds at the end that is most dangerous to the hero, if that is not the defaults.
    pub fn worst(&self) -> Option<&Odds> {
        let harm = |odds: &Odds| odds.get("hero-damage").mean() + odds.get("hero-sleep-turns").mean();
        let worst = self
            .variants
            .iter()
            .reduce(|worst, odds| if harm(odds) > harm(worst) * 1.001 { odds } else { worst })?;
        (harm(worst) > harm(&self.variants[0])).then_some(worst)
    }

    fn varies(&self, measure: &str) -> bool {
        let (low, high) = self.range(measure);
        format::percent(low) != format::percent(high)
    }

    /// The open inputs in a list, each as `word` puts it.
    fn list(&self, word: fn(&Unknown) -> String) -> String {
        format::list(&self.open.iter().map(word).collect::<Vec<_>>(), "and")
    }

    fn asked(&self) -> String {
        self.list(|unknown| markup::field(unknown.0, unknown.1))
    }

    /// ", depending on your depth", if any of these measures reads as a range.
    pub fn proviso(&self, measures: &[&str]) -> String {
        let varies = !self.open.is_empty() && measures.iter().any(|measure| self.varies(measure));
        fill!(if varies { ", depending on your {}" } else { "" }, self.asked())
    }

    /// "92% of the time" or "12% to 80% of the time".
    pub fn often(&self, measure: &str, mark: fn(String) -> String) -> String {
        let (low, high) = self.range(measure);
        if self.varies(measure) {
            fill!("{} of the time", mark(format::span(low, high)))
        } else {
            format::often(low, mark)
        }
    }

    /// [`often`](Self::often), and what would settle a range.
    pub fn in_words(&self, measure: &str, mark: fn(String) -> String) -> String {
        fill!("{}{}", self.often(measure, mark), self.proviso(&[measure]))
    }

    /// Asks for the inputs that matter, and says on the charts which values they show.
    pub fn ask(&self, answer: &mut Answer) {
        if self.open.is_empty() {
            return;
        }
        let shown = self.list(|unknown| fill!("{} {}", unknown.1, unknown.0.default));
        let template = "Give your {} for exact odds. Until then, charts and other figures show {}.";
        answer.notes.insert(0, fill!(template, self.asked(), &shown));
        self.open.iter().for_each(|unknown| answer.ask_for(unknown.0));
        for chart in &mut answer.charts {
            chart.note =
                fill!(if chart.note.is_empty() { "{}at {}" } else { "{}, at {}" }, &chart.note, &shown);
        }
    }
}
