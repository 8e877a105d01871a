//! What the paths of a rule do to the hit points of a [`Bout`](crate::Bout)'s two creatures.
//!
//! The solver replays a rule without knowing anyone's hit points. Each path leaves a history of
//! changes for each creature, and a weighted set of histories makes an [`Operator`], which can then
//! be applied to any distribution of hit points.

use crate::dice::FATAL;
use crate::{Chance, CreatureId, Dist, Health, Roll, Vitals};
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use std::borrow::Cow;
use std::rc::Rc;

/// One thing that a path does to a creature, or learns of it. Each number is a place in the ledger.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Change {
    Survives(usize),
    Dies(usize),
    Heals(usize),
    Is { limits: usize, below: bool },
    Weighs(usize),
}

/// A list of changes: one more than its place in [`Ledger::histories`], or 0 for none.
pub(crate) type History = usize;

/// The creatures of one kind and maximum, with weights on the hit points that they have lost.
#[derive(Clone)]
pub(crate) struct Row {
    pub kind: i32,
    pub max: i32,
    pub lost: Dist,
}

/// A history, with the blows at its end added up.
struct Summary {
    /// The history up to those blows.
    before: History,
    blows: Blows,
}

#[derive(Clone)]
enum Blows {
    /// Weights on the damage.
    Survived(Dist),
    /// The weight with which they kill, by the hit points left. The last holds for any more.
    Fatal(Vec<f64>),
}

/// A weighted sum of histories, in all or none of which the creature dies.
pub(crate) struct Operator {
    summaries: Vec<Summary>,
    needs_maximum: bool,
}

#[derive(Default)]
pub(crate) struct Ledger {
    vitals: Vec<Vitals>,
    /// By the roll's identity and the chance that it lands.
    harms: IndexMap<(u64, u64), Roll, FxBuildHasher>,
    /// As negative damage, by the roll's identity.
    healings: IndexMap<u64, Dist, FxBuildHasher>,
    /// The least maximum, and the limit for each from that up.
    limits: IndexSet<(i32, Vec<i32>), FxBuildHasher>,
    /// Each kind, with the bits of its factor.
    factors: IndexSet<Vec<(i32, u64)>, FxBuildHasher>,
    histories: IndexSet<(History, Change), FxBuildHasher>,
    /// For the first so many histories, from the empty one.
    summaries: Vec<Summary>,
    /// Each creature's vitals and history, on the path being replayed.
    pub entered: [u16; 2],
    pub path: [History; 2],
    /// Weights on each creature's hit points at the end, if it lives.
    pub left: [Dist; 2],
}

impl Ledger {
    pub fn enter(&mut self, creature: CreatureId, vitals: &Vitals) -> u16 {
        let known = self.vitals.iter().position(|other| Rc::ptr_eq(&other.0, &vitals.0));
        let index = known.unwrap_or_else(|| {
            self.vitals.push(vitals.clone());
            self.vitals.len() - 1
        });
        self.entered[usize::from(creature.0)] = index as u16;
        index as u16
    }

    pub fn vitals(&self, index: u16) -> &Vitals {
        &self.vitals[usize::from(index)]
    }

    /// Weights on a creature's hit points at the end, over all outcomes in which it has this health.
    pub fn left_to(&self, health: Health) -> Dist {
        if health.is_dead() { Dist::constant(0) } else { self.left[usize::from(health.creature.0)].clone() }
    }

    pub fn record(&mut self, creature: CreatureId, change: Change) {
        let history = &mut self.path[usize::from(creature.0)];
        *history = self.histories.insert_full((*history, change)).0 + 1;
    }

    pub fn harm(&mut self, lands: Chance, harm: &Roll) -> usize {
        let entry = self.harms.entry((harm.id(), lands.yes.to_bits()));
        let index = entry.index();
        entry.or_insert_with(|| {
            let mut dealt = harm.dist().scaled(lands.yes).raised_to(0);
            dealt.add(0, lands.no);
            dealt.into()
        });
        index
    }

    pub fn healing(&mut self, amount: &Roll) -> usize {
        let entry = self.healings.entry(amount.id());
        let index = entry.index();
        entry.or_insert_with(|| amount.dist().negated());
        index
    }

    pub fn limits(&mut self, vitals: u16, limit: impl Fn(i32) -> i32) -> usize {
        let (least, most) = self.vitals(vitals).0.maximums;
        self.limits.insert_full((least, (least..=most).map(limit).collect())).0
    }

    pub fn factors(&mut self, factors: impl Iterator<Item = (i32, f64)>) -> usize {
        self.factors.insert_full(factors.map(|(kind, factor)| (kind, factor.to_bits())).collect()).0
    }

    /// The sum of some histories, each times its weight.
    pub fn operator(&mut self, histories: &[(History, f64)], products: &mut u64) -> Operator {
        self.summarise(products);
        let mut sums: IndexMap<History, Blows, FxBuildHasher> = IndexMap::default();
        for &(history, weight) in histories {
            let Summary { before, blows } = &self.summaries[history];
            sums.entry(*before).or_insert_with(|| blows.none_alike()).mix(weight, blows);
        }
        Operator {
            needs_maximum: sums.keys().any(|&history| self.needs_maximum(history)),
            summaries: sums.into_iter().map(|(before, blows)| Summary { before, blows }).collect(),
        }
    }

    /// Whether what a history does depends on the maximum hit points, and not only on those left.
    fn needs_maximum(&self, history: History) -> bool {
        history.checked_sub(1).is_some_and(|place| match self.histories[place] {
            (_, Change::Heals(_) | Change::Is { .. }) => true,
            (earlier, Change::Survives(_) | Change::Dies(_) | Change::Weighs(_)) => {
                self.needs_maximum(earlier)
            }
        })
    }

    /// Brings the summaries up to date.
    fn summarise(&mut self, products: &mut u64) {
        for history in self.summaries.len()..=self.histories.len() {
            let fresh = Summary { before: history, blows: Blows::Survived(Dist::constant(0)) };
            let last = history.checked_sub(1).map(|place| self.histories[place]);
            let summary = match last.map(|(earlier, change)| (&self.summaries[earlier], change)) {
                Some((Summary { before, blows: Blows::Survived(taken) }, Change::Survives(harm))) => {
                    let mut total = Dist::default();
                    *products += total.add_sum(taken, self.harms[harm].dist(), i32::from(i16::MAX));
                    Summary { before: *before, blows: Blows::Survived(total) }
                }
                Some((Summary { before, blows: Blows::Survived(taken) }, Change::Dies(harm))) => {
                    let fatal = fatality(taken, &self.harms[harm]);
                    *products += (fatal.len() * taken.weights().len()) as u64;
                    Summary { before: *before, blows: Blows::Fatal(fatal) }
                }
                _ => fresh,
            };
            self.summaries.push(summary);
        }
    }

    /// Adds what an operator makes of a row to `sum`. The dead have lost their maximum.
    pub fn apply(&self, operator: &Operator, row: &Row, sum: &mut Dist, products: &mut u64) {
        operator.summaries.iter().for_each(|summary| self.apply_summary(summary, row, sum, products));
    }

    fn apply_summary(&self, summary: &Summary, row: &Row, sum: &mut Dist, products: &mut u64) {
        let lost = self.after(summary.before, row, products);
        match &summary.blows {
            Blows::Survived(taken) => *products += sum.add_sum(&lost, taken, row.max),
            Blows::Fatal(fatal) => {
                let kills = |lost: i32| fatal[((row.max - lost) as usize).min(fatal.len() - 1)];
                *products += lost.weights().len() as u64;
                sum.add(row.max, lost.iter().map(|(lost, weight)| weight * kills(lost)).sum());
            }
        }
    }

    /// What a row has lost after a history that does not end in a blow.
    fn after<'a>(&self, history: History, row: &'a Row, products: &mut u64) -> Cow<'a, Dist> {
        let Some(place) = history.checked_sub(1) else { return Cow::Borrowed(&row.lost) };
        let (earlier, change) = self.histories[place];
        let mut lost = Dist::default();
        self.apply_summary(&self.summaries[earlier], row, &mut lost, products);
        Cow::Owned(match change {
            Change::Heals(amount) => {
                let mut healed = Dist::default();
                *products += healed.add_sum(&lost, &self.healings[amount], row.max);
                healed.raised_to(0)
            }
            Change::Is { limits, below } => {
                let (least, limits) = &self.limits[limits];
                let enough = row.max - limits[(row.max - least) as usize] + 1;
                if below { lost.starting_at(enough) } else { lost.below(enough) }
            }
            Change::Weighs(factors) => {
                let factor = self.factors[factors].iter().find(|(kind, _)| *kind == row.kind);
                lost.rescaled(factor.map_or(0.0, |&(_, bits)| f64::from_bits(bits)))
            }
            Change::Survives(_) | Change::Dies(_) => unreachable!("blows at the end are in the summary"),
        })
    }
}

/// By the hit points left, the chance of surviving `taken` and then dying of `harm`.
fn fatality(taken: &Dist, harm: &Roll) -> Vec<f64> {
    let reach = if harm.dist().max() == FATAL { 0 } else { harm.dist().max() };
    let kills = |left: i32| {
        let survived = taken.iter().take_while(|&(damage, _)| damage < left);
        survived.map(|(damage, weight)| weight * harm.at_least(left - damage)).sum()
    };
    (0..=taken.max().max(0) + reach + 1).map(kills).collect()
}

impl Blows {
    fn none_alike(&self) -> Self {
        match self {
            Self::Survived(_) => Self::Survived(Dist::default()),
            Self::Fatal(_) => Self::Fatal(vec![0.0]),
        }
    }

    fn mix(&mut self, weight: f64, other: &Self) {
        match (self, other) {
            (Self::Survived(sum), Self::Survived(taken)) => sum.mix(weight, taken),
            (Self::Fatal(sum), Self::Fatal(fatal)) => {
                sum.resize(sum.len().max(fatal.len()), sum[sum.len() - 1]);
                for (left, sum) in sum.iter_mut().enumerate() {
                    *sum += weight * fatal[left.min(fatal.len() - 1)];
                }
            }
            _ => unreachable!("a state says whether a creature is dead"),
        }
    }
}

impl Operator {
    /// Whether the creature dies in it.
    pub fn kills(&self) -> bool {
        self.summaries.iter().any(|summary| matches!(summary.blows, Blows::Fatal(_)))
    }

    /// Whether it heals, or asks about a limit that may depend on the maximum hit points.
    pub fn needs_maximum(&self) -> bool {
        self.needs_maximum
    }
}
