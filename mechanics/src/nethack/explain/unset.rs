//! An omitted depth, level or attribute is not a fact: the range that it leaves open.

use crate::answer::format::{self, fill};
use crate::answer::{Answer, markup};
use crate::link::{Fault, Param, Question};
use crate::nethack::casting::INT;
use crate::nethack::fight::Fight;
use crate::nethack::monster::Trait;
use crate::nethack::params::{DEPTH, XL};
use crate::nethack::setup::inputs::DEX;
use crate::odds::{self, Chance, Odds};

/// Each input, what to call it, and the ends of its plausible values other than its default.
static ENDS: [(&Param, &str, &[i32]); 4] = [
    (&DEPTH, "depth", &[50]),
    (&XL, "level", &[30]),
    (&INT, "Intelligence", &[8, 20]),
    (&DEX, "Dexterity", &[7, 18]),
];
/// The work and trials that each end may take.
const EFFORT: (u64, u32) = (30_000, 2_000);

/// A chance over the plausible values of whatever was not given.
pub struct Spread {
    pub low: Chance,
    pub high: Chance,
    /// Entries of [`ENDS`] that make a difference.
    open: Vec<usize>,
}

impl Spread {
    pub fn exactly(chance: Chance) -> Self {
        Self { low: chance, high: chance, open: Vec::new() }
    }

    /// Tries each missing input at its ends, then all the helpful ends and all the harmful ones.
    pub fn of(
        question: &Question,
        fight: &Fight,
        odds: &Odds,
        set_up: &dyn Fn(&Question) -> Result<Fight, Fault>,
        figure: &dyn Fn(&Odds) -> Chance,
    ) -> Self {
        let here = figure(odds);
        let mut spread = Self::exactly(here);
        let cast = fight.zap.spell.is_some();
        // The hero's level also enters the resist rolls of these.
        let by_xl = fight
            .foes
            .iter()
            .any(|foe| foe.species.is(Trait::PlayerMonster) || foe.species.is(Trait::ExplodesOnDeath));
        let solve = |question: &Question, always: bool| {
            let other = set_up(question).ok()?;
            let changed = always || other.foes.iter().zip(&fight.foes).any(|(a, b)| a.level != b.level);
            changed.then(|| odds::measure_within(&other, EFFORT.0, EFFORT.1))
        };
        let mut extremes = [(question.clone(), 0), (question.clone(), 0)];
        for (index, (param, _, ends)) in ENDS.iter().enumerate().take(if cast { 4 } else { 2 }) {
            for end in ends.iter().filter(|_| !question.has(param)) {
                let Some(there) = solve(&question.with(param, end), index > 0 && (cast || by_xl)) else {
                    continue;
                };
                let moved = |(a, b): (&odds::Measure, &odds::Measure)| (a.mean() - b.mean()).abs() > 1e-9;
                let telling = |measure: &&odds::Measure| measure.name != "hp-left";
                if !there.measures.iter().filter(telling).zip(odds.measures.iter().filter(telling)).any(moved)
                {
                    continue;
                }
                if !spread.open.contains(&index) {
                    spread.open.push(index);
                }
                let (extreme, changes) = &mut extremes[usize::from(figure(&there).yes > here.yes)];
                (*extreme, *changes) = (extreme.with(param, end), *changes + 1);
                spread.include(figure(&there));
            }
        }
        for (extreme, _) in extremes.iter().filter(|extreme| extreme.1 > 1) {
            solve(extreme, true).into_iter().for_each(|there| spread.include(figure(&there)));
        }
        spread
    }

    fn include(&mut self, chance: Chance) {
        if chance.yes < self.low.yes || chance.no > self.low.no {
            self.low = chance;
        }
        if chance.yes > self.high.yes || chance.no < self.high.no {
            self.high = chance;
        }
    }

    fn varies(&self) -> bool {
        format::percent(self.low) != format::percent(self.high)
    }

    fn asked(&self) -> String {
        let fields: Vec<String> = self.open.iter().map(|&at| markup::field(ENDS[at].0, ENDS[at].1)).collect();
        format::list(&fields, "and")
    }

    /// "92% of the time", or a range and what would settle it.
    pub fn in_words(&self, mark: fn(&str) -> String) -> String {
        if !self.varies() {
            return format::often(self.low, mark);
        }
        fill(
            "{} of the time, depending on your {}",
            &[&mark(&format::span(self.low, self.high)), &self.asked()],
        )
    }

    /// Asks for the inputs that matter, and says on the charts which values they show.
    pub fn ask(&self, answer: &mut Answer) {
        if self.open.is_empty() {
            return;
        }
        let shown: Vec<String> =
            self.open.iter().map(|&at| [ENDS[at].1, ENDS[at].0.default].join(" ")).collect();
        let shown = format::list(&shown, "and");
        let template = "Give your {} for exact odds. Until then, charts and other figures show {}.";
        answer.notes.insert(0, fill(template, &[&self.asked(), &shown]));
        self.open.iter().for_each(|&at| answer.ask_for(ENDS[at].0));
        for chart in answer.charts.iter_mut().filter(|chart| !chart.danger) {
            chart.note = ["at ", &shown].concat();
        }
    }
}
