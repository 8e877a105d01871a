//! An omitted input is not a fact: the range that it leaves open.

use super::{Answer, ChanceRange, Error, markup};
use crate::param::{AnyParam, Decisive, Param, Syntax};
use crate::text::format;
use itertools::Itertools;
use std::hash::Hash;
use zapwise_odds::{Chance, Dist};

/// A decisive input that matters and was not given.
#[derive(Clone, Debug)]
pub struct Open {
    pub param: &'static AnyParam,
    /// What to call it after "your".
    pub noun: &'static str,
    /// The value that charts and measures use.
    pub assumed: String,
}

/// Changes a tool's input to one end of a range.
type End<I> = Box<dyn Fn(&mut I)>;

/// A decisive input that was not given, and the ends of its plausible values.
pub struct Unknown<I> {
    open: Open,
    ends: Vec<End<I>>,
}

impl<I: 'static> Unknown<I> {
    /// `None` if it was given. `set` puts a value into the tool's input `I`.
    pub fn new<S: Syntax<Value: Copy>>(
        param: &'static Param<S>,
        noun: &'static str,
        value: Decisive<S::Value>,
        ends: &[S::Value],
        set: fn(&mut I, Decisive<S::Value>),
    ) -> Option<Self> {
        let Decisive::Assumed(assumed) = value else { return None };
        let end = |&end: &S::Value| -> End<I> { Box::new(move |input| set(input, Decisive::Given(end))) };
        Some(Self {
            open: Open { param, noun, assumed: param.syntax.print(&assumed) },
            ends: ends.iter().filter(|&&end| end != assumed).map(end).collect(),
        })
    }

    /// For an input that is left out and has one far end, which `set` puts in. `assumed` is in words.
    pub fn up_to(param: &'static AnyParam, noun: &'static str, assumed: &str, set: fn(&mut I)) -> Self {
        Self { open: Open { param, noun, assumed: assumed.into() }, ends: vec![Box::new(set)] }
    }
}

/// A result `R`, over the plausible values of whatever was not given.
#[derive(Clone, Debug)]
pub struct Spread<R> {
    /// At the defaults.
    pub usual: R,
    /// At the ends of the ranges.
    pub ends: Vec<R>,
    /// The inputs that would narrow it.
    pub open: Vec<Open>,
}

impl<R> Spread<R> {
    /// With nothing unknown.
    pub fn certain(usual: R) -> Self {
        Self { usual, ends: Vec::new(), open: Vec::new() }
    }

    /// Tries each unknown at its ends, then all the helpful ends together, and all the harmful ones.
    ///
    /// `solve` gives `None` for an input whose result does not differ from `usual` in a way that
    /// matters. `merit` is higher for a result that is better for the player.
    pub fn over<I: Clone>(
        input: &I,
        usual: R,
        unknowns: impl IntoIterator<Item = Option<Unknown<I>>>,
        mut solve: impl FnMut(&I, &R) -> Result<Option<R>, Error>,
        merit: impl Fn(&R) -> f64,
    ) -> Result<Self, Error> {
        let mut spread = Self::certain(usual);
        let mut harmful = Vec::new();
        let mut helpful = Vec::new();
        let at = |ends: &[(&AnyParam, End<I>)]| {
            let mut changed = input.clone();
            ends.iter().for_each(|(_, end)| end(&mut changed));
            changed
        };
        for unknown in unknowns.into_iter().flatten() {
            let before = spread.ends.len();
            for end in unknown.ends {
                let end = (unknown.open.param, end);
                if let Some(result) = solve(&at(std::slice::from_ref(&end)), &spread.usual)? {
                    let side =
                        if merit(&result) > merit(&spread.usual) { &mut helpful } else { &mut harmful };
                    side.push(end);
                    spread.ends.push(result);
                }
            }
            if spread.ends.len() > before {
                spread.open.push(unknown.open);
            }
        }
        for ends in
            [harmful, helpful].iter().filter(|ends| !ends.iter().map(|(param, _)| param.name).all_equal())
        {
            spread.ends.extend(solve(&at(ends), &spread.usual)?);
        }
        Ok(spread)
    }

    /// [`over`](Self::over) one unknown, whose ends need no merit, as none is tried with another.
    pub fn over_one<I: Clone>(
        input: &I,
        usual: R,
        unknown: Option<Unknown<I>>,
        solve: impl FnMut(&I, &R) -> Result<Option<R>, Error>,
    ) -> Result<Self, Error> {
        Self::over(input, usual, [unknown], solve, |_| 0.0)
    }

    /// Tries every combination of the unknowns' values, for a result that is quick to work out and may
    /// move only when several do. They all count as open.
    pub fn over_all<I: Clone>(
        input: &I,
        unknowns: impl IntoIterator<Item = Option<Unknown<I>>>,
        solve: impl Fn(&I) -> R,
    ) -> Self {
        let mut open = Vec::new();
        let mut inputs = vec![input.clone()];
        for unknown in unknowns.into_iter().flatten() {
            let at_ends = unknown.ends.iter().cartesian_product(inputs.clone()).map(|(end, mut changed)| {
                end(&mut changed);
                changed
            });
            inputs.extend(at_ends);
            open.push(unknown.open);
        }
        Self { usual: solve(input), ends: inputs[1..].iter().map(solve).collect(), open }
    }

    /// Without the ends that repeat another.
    pub fn distinct(self) -> Self
    where
        R: Clone + Eq + Hash,
    {
        Self { ends: self.ends.into_iter().unique().collect(), ..self }
    }

    /// With only the ends that take one of some numbers furthest from its usual value.
    pub fn extremes(&self, numbers: &[&dyn Fn(&R) -> i32]) -> Spread<&R> {
        let furthest = numbers.iter().flat_map(|number| {
            let (low, high) = self.extent(number);
            let moved = [low, high].into_iter().filter(|&extreme| extreme != number(&self.usual));
            moved.filter_map(|extreme| self.ends.iter().rposition(|end| number(end) == extreme))
        });
        let ends = furthest.unique().map(|at| &self.ends[at]).collect();
        Spread { usual: &self.usual, ends, open: self.open.clone() }
    }

    /// What follows from each end, beside the `usual` result.
    pub fn try_map_ends<T, E>(
        &self,
        usual: T,
        solve: impl FnMut(&R) -> Result<T, E>,
    ) -> Result<Spread<T>, E> {
        Ok(Spread { usual, ends: self.ends.iter().map(solve).try_collect()?, open: self.open.clone() })
    }

    /// The usual result, then the others.
    pub fn all(&self) -> impl Iterator<Item = &R> {
        std::iter::once(&self.usual).chain(&self.ends)
    }

    /// The lowest and highest value of a chance.
    pub fn range(&self, chance: impl Fn(&R) -> Chance) -> ChanceRange {
        self.ends.iter().map(&chance).fold(chance(&self.usual).into(), ChanceRange::including)
    }

    /// The lowest and highest value of a number.
    pub fn extent<N: Copy + PartialOrd>(&self, number: impl Fn(&R) -> N) -> (N, N) {
        self.all().map(number).minmax().into_option().expect("there is the usual result")
    }

    /// From the lowest value of a distribution to the highest, in words: `6 to 36`.
    pub fn range_of(&self, dist: impl Fn(&R) -> Dist) -> String {
        let (least, _) = self.extent(|result| dist(result).min());
        let (_, most) = self.extent(|result| dist(result).max());
        format::range(least, most)
    }

    /// "depth and level", each leading to its input.
    pub fn open_inputs(&self) -> String {
        format::list(self.open.iter().map(|open| markup::field(open.param, open.noun)), "and")
    }

    /// ", depending on your depth", if any of these ranges varies.
    pub fn depending(&self, ranges: &[ChanceRange]) -> String {
        let varies = !self.open.is_empty() && ranges.iter().any(|range| range.varies());
        if varies { format!(", depending on your {}", self.open_inputs()) } else { String::new() }
    }

    /// ", depth 1, level 1", to follow the label of a figure that uses the defaults.
    pub fn defaults(&self) -> String {
        self.open.iter().map(|open| format!(", {} {}", open.noun, open.assumed)).collect()
    }

    /// Asks for the inputs that matter.
    pub fn ask_for(&self, answer: &mut Answer) {
        self.open.iter().for_each(|open| answer.ask_for(open.param));
    }

    /// Asks for them, and says on the charts which values they show.
    pub fn ask(&self, answer: &mut Answer) {
        if self.open.is_empty() {
            return;
        }
        self.ask_for(answer);
        let shown =
            format::list(self.open.iter().map(|open| format!("{} {}", open.noun, open.assumed)), "and");
        let asked = self.open_inputs();
        let note = format!("Without your {asked}, charts and other figures show {shown}.");
        answer.notes.insert(0, note.into());
        for chart in &mut answer.charts {
            chart.note = Some(match chart.note.take() {
                Some(note) => format!("{note}, at {shown}"),
                None => format!("at {shown}"),
            });
        }
    }
}
