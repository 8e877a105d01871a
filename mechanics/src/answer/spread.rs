//! An omitted input is not a fact: the range that it leaves open.

use super::{Answer, format, markup};
use crate::fill;
use crate::link::Param;
use crate::odds::{Chance, Odds};

/// A decisive input, and what to call it after "your".
pub type Unknown = (&'static Param, &'static str);

/// A clause on the inputs that would narrow a range.
pub const DEPENDING: &str = ", depending on your {}";

/// Some inputs in a list, each as `word` puts it.
fn list(unknowns: &[Unknown], word: fn(&Unknown) -> String) -> String {
    let mut words = Vec::new();
    for unknown in unknowns {
        words.push(word(unknown));
    }
    format::list(&words, "and")
}

/// A template filled with "depth and level", each leading to its input; empty if there are none.
fn named_in(template: &str, unknowns: &[Unknown]) -> String {
    let fields = list(unknowns, |unknown| markup::field(unknown.0, unknown.1));
    fill!(if unknowns.is_empty() { "" } else { template }, fields)
}

impl Answer {
    /// Asks for some inputs. Returns a template filled with their names, or nothing if there are none.
    pub(crate) fn ask_about(&mut self, unknowns: &[Unknown], template: &str) -> String {
        for unknown in unknowns {
            self.ask_for(unknown.0);
        }
        named_in(template, unknowns)
    }
}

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

    /// ", depending on your depth", if any of these measures reads as a range.
    pub fn proviso(&self, measures: &[&str]) -> String {
        let varies = measures.iter().any(|measure| self.varies(measure));
        named_in(if varies { DEPENDING } else { "" }, &self.open)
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
        let shown = list(&self.open, |unknown| fill!("{} {}", unknown.1, unknown.0.default));
        let template = "Give your {} for exact odds. Until then, charts and other figures show {}.";
        let asked = answer.ask_about(&self.open, "{}");
        answer.notes.insert(0, fill!(template, asked, &shown));
        for chart in &mut answer.charts {
            chart.note =
                fill!(if chart.note.is_empty() { "{}at {}" } else { "{}, at {}" }, &chart.note, &shown);
        }
    }
}
