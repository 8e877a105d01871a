//! The chance of each event, such as a message.

use crate::{Budget, Chance, Dice, Experiment};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::Hash;

/// Sampling stops early once it has cost this many times the budget's replays.
const SAMPLING_OVERRUN: u64 = 8;

/// The chance that each thing is seen at least once in the experiment's opening, in the order in
/// which they happen.
///
/// `seen_in` says what is seen in an event, and is asked once for each distinct event. Ten events
/// count as one more replay. Past the budget, the chances are estimates.
pub fn observe<X, T>(
    experiment: &X,
    budget: Budget,
    mut seen_in: impl FnMut(&X::Event) -> Vec<T>,
) -> Vec<(T, Chance)>
where
    X: Experiment + ?Sized,
    X::Event: Clone + Eq + Hash,
    T: Clone + Eq + Hash,
{
    let mut log = Log::new();
    let solved =
        Dice::solving().explore(1.0, budget.replays, |dice| log.watch(experiment, dice, &mut seen_in));
    if solved.is_ok() {
        return log.chances(0);
    }
    let mut log = Log::new();
    let mut dice = Dice::seeded(0);
    while dice.replays < budget.trials.into() && dice.work() < budget.replays * SAMPLING_OVERRUN {
        log.watch(experiment, &mut dice, &mut seen_in);
        dice.replays += 1;
    }
    log.chances(dice.replays as u32)
}

/// What has been seen on the paths so far. Things are numbered by their place in `things`.
struct Log<E, T> {
    things: IndexSet<T, FxBuildHasher>,
    counts: Vec<Count>,
    /// The things in each event.
    events: FxHashMap<E, Vec<usize>>,
    /// The weight of all paths.
    total: f64,
}

struct Count {
    /// Its place in the order of happening.
    rank: usize,
    /// The weight of the paths with it.
    yes: f64,
    /// The weight of those without, summed apart so that it is zero only if there are none.
    no: f64,
    on_this_path: bool,
}

impl<E: Clone + Eq + Hash + From<crate::Injury>, T: Clone + Eq + Hash> Log<E, T> {
    fn new() -> Self {
        Self { things: IndexSet::default(), counts: Vec::new(), events: FxHashMap::default(), total: 0.0 }
    }

    /// Plays one path and adds its events.
    fn watch<X: Experiment<Event = E> + ?Sized>(
        &mut self,
        experiment: &X,
        dice: &mut Dice<E>,
        seen_in: &mut impl FnMut(&E) -> Vec<T>,
    ) {
        dice.events.get_or_insert_default().clear();
        experiment.opening(dice);
        let path = dice.events.as_deref().unwrap_or_default();
        let mut next_rank = 0;
        for event in path {
            let things = match self.events.get(event) {
                Some(things) => things,
                None => {
                    let things =
                        seen_in(event).into_iter().map(|thing| self.number(thing, next_rank)).collect();
                    &*self.events.entry(event.clone()).or_insert(things)
                }
            };
            for &thing in things {
                self.counts[thing].on_this_path = true;
                next_rank = next_rank.max(self.counts[thing].rank + 1);
            }
        }
        let weight = dice.weight();
        for count in &mut self.counts {
            let side = if count.on_this_path { &mut count.yes } else { &mut count.no };
            *side += weight;
            count.on_this_path = false;
        }
        self.total += weight;
        dice.spend(path.len());
    }

    /// A thing's number. A new one is ranked at `rank`, just after what came before it on its path.
    fn number(&mut self, thing: T, rank: usize) -> usize {
        let (number, new) = self.things.insert_full(thing);
        if new {
            for later in self.counts.iter_mut().filter(|count| count.rank >= rank) {
                later.rank += 1;
            }
            self.counts.push(Count { rank, yes: 0.0, no: self.total, on_this_path: false });
        }
        number
    }

    fn chances(self, trials: u32) -> Vec<(T, Chance)> {
        let mut seen: Vec<(T, Count)> = self.things.into_iter().zip(self.counts).collect();
        seen.sort_by_key(|(_, count)| count.rank);
        let chance = |count: Count| Chance { trials, ..Chance::weigh(count.yes, count.no) };
        seen.into_iter().map(|(thing, count)| (thing, chance(count))).collect()
    }
}
