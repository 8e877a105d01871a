//! An omitted depth, level or attribute is not a fact: the range that it leaves open.

use crate::answer::format;
use crate::answer::{Answer, markup};
use crate::fill;
use crate::link::{Fault, Param, Question};
use crate::nethack::casting::INT;
use crate::nethack::fight::Fight;
use crate::nethack::monster::Trait;
use crate::nethack::params::{DEPTH, XL};
use crate::nethack::setup::inputs::DEX;
use crate::odds::{Chance, Measure, Odds};

/// Each input, what to call it, and the ends of its plausible values other than its default.
static ENDS: [(&Param, &str, &[i32]); 4] = [
    (&DEPTH, "depth", &[50]),
    (&XL, "level", &[30]),
    (&INT, "Intelligence", &[8, 20]),
    (&DEX, "Dexterity", &[7, 18]),
];
/// Each end gets this share of the usual work limit.
const SHARE: u32 = 20;

/// A fight's odds over the plausible values of whatever was not given.
pub struct Spread {
    /// The odds at the defaults, then at the ends that differ.
    variants: Vec<Odds>,
    /// Entries of [`ENDS`] that make a difference.
    open: Vec<usize>,
}

impl Spread {
    pub fn none(odds: &Odds) -> Self {
        Self { variants: vec![odds.clone()], open: Vec::new() }
    }

    /// Tries each missing input at its ends, then all the helpful ends and all the harmful ones.
    pub fn of(
        question: &Question,
        fight: &Fight,
        odds: &Odds,
        set_up: fn(&Question) -> Result<Fight, Fault>,
    ) -> Self {
        let mut spread = Self::none(odds);
        let cast = fight.zap.spell.is_some();
        // The hero's level also enters the resist rolls of these.
        let by_xl = fight
            .foes
            .iter()
            .any(|foe| foe.species.is(Trait::PlayerMonster) || foe.species.is(Trait::ExplodesOnDeath));
        let solve = |question: &Question, always: bool| {
            let other = set_up(question).ok()?;
            let changed = always || other.foes.iter().zip(&fight.foes).any(|(a, b)| a.level != b.level);
            changed.then(|| other.measure(SHARE))
        };
        // What the dead of a death ray had, and what anyone has left, decide nothing.
        let wounds = fight.foes.iter().any(|foe| foe.unresisted_damage().is_some());
        let telling =
            |measure: &Measure| measure.name != "hp-left" && (wounds || !measure.name.starts_with("damage"));
        let mut extremes = [(question.clone(), 0), (question.clone(), 0)];
        for (index, (param, _, ends)) in ENDS.iter().enumerate().take(if cast { 4 } else { 2 }) {
            for end in ends.iter().filter(|_| !question.has(param)) {
                let Some(there) = solve(&question.with(param, *end), index > 0 && (cast || by_xl)) else {
                    continue;
                };
                let moved = |(a, b): (&Measure, &Measure)| telling(a) && (a.mean() - b.mean()).abs() > 1e-9;
                if !there.measures.iter().zip(&odds.measures).any(moved) {
                    continue;
                }
                if !spread.open.contains(&index) {
                    spread.open.push(index);
                }
                let (extreme, changes) =
                    &mut extremes[usize::from(fight.successes(&there) > fight.successes(odds))];
                (*extreme, *changes) = (extreme.with(param, *end), *changes + 1);
                spread.variants.push(there);
            }
        }
        spread.variants.extend(
            extremes.iter().filter(|extreme| extreme.1 > 1).filter_map(|extreme| solve(&extreme.0, true)),
        );
        spread
    }

    /// The lowest and highest chance of a measure.
    pub fn range(&self, measure: &str) -> (Chance, Chance) {
        let (mut low, mut high) = (Chance::ALWAYS, Chance::NEVER);
        for chance in self.variants.iter().map(|odds| odds.chance(measure)) {
            if chance.yes <= low.yes && chance.no >= low.no {
                low = chance;
            }
            if chance.yes >= high.yes && chance.no <= high.no {
                high = chance;
            }
        }
        (low, high)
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

    /// The inputs that would narrow it, and what to call each.
    pub fn open_inputs(&self) -> Vec<(&'static Param, &'static str)> {
        self.open.iter().map(|&at| (ENDS[at].0, ENDS[at].1)).collect()
    }

    fn asked(&self) -> String {
        let fields: Vec<String> = self.open.iter().map(|&at| markup::field(ENDS[at].0, ENDS[at].1)).collect();
        format::list(&fields, "and")
    }

    /// ", depending on your depth", if any of these measures reads as a range.
    pub fn proviso(&self, measures: &[&str]) -> String {
        let varies = |(low, high)| format::percent(low) != format::percent(high);
        if measures.iter().any(|measure| varies(self.range(measure))) {
            [", depending on your ", &self.asked()].concat()
        } else {
            String::new()
        }
    }

    /// "92% of the time", or a range and what would settle it.
    pub fn in_words(&self, measure: &str, mark: fn(String) -> String) -> String {
        let ((low, high), proviso) = (self.range(measure), self.proviso(&[measure]));
        if proviso.is_empty() {
            format::often(low, mark)
        } else {
            mark(format::span(low, high)) + " of the time" + &proviso
        }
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
        answer.notes.insert(0, fill!(template, self.asked(), &shown));
        self.open.iter().for_each(|&at| answer.ask_for(ENDS[at].0));
        for chart in &mut answer.charts {
            chart.note =
                [chart.note.as_str(), if chart.note.is_empty() { "at " } else { ", at " }, &shown].concat();
        }
    }
}
