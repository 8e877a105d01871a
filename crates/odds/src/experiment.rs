use crate::{Budget, Dice, Injury, Key, Odds, OutOfBudget, Results, Weighted};
use std::hash::Hash;
use std::marker::PhantomData;

/// Something with a random outcome. [`once`] and [`Model`](crate::Model) are the usual ways to make one.
pub trait Experiment {
    /// The names of its results.
    type Key: Key;
    /// What it shows a watcher; `()` if nothing.
    type Event: From<Injury>;

    /// Plays one whole outcome and reports its results.
    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<Self::Key>);

    /// Plays the part whose events [`observe`](crate::observe) lists, such as the first zap.
    fn opening(&self, dice: &mut Dice<Self::Event>) {
        self.play(dice, &mut Results::new());
    }

    /// The exact odds, unless they take more than `replays`.
    fn solve(&self, replays: u64) -> Result<Odds<Self::Key>, OutOfBudget> {
        let mut dice = Dice::solving();
        let mut results = Results::new();
        dice.explore(1.0, replays, |dice| {
            self.play(dice, &mut results);
            results.close_outcome(dice);
        })?;
        Ok(results.into_odds(&dice))
    }

    /// The results of `trials` seeded outcomes.
    fn sample(&self, seed: u64, trials: u32) -> Odds<Self::Key> {
        play_many(self, &mut Dice::seeded(seed), trials)
    }
}

fn play_many<X: Experiment + ?Sized>(experiment: &X, dice: &mut Dice<X::Event>, trials: u32) -> Odds<X::Key> {
    let mut results = Results::new();
    for _ in 0..trials {
        experiment.play(dice, &mut results);
        results.close_outcome(dice);
        dice.replays += 1;
    }
    results.into_odds(dice)
}

/// An experiment of one step, from [`once`].
pub struct Once<K, E, F> {
    rule: F,
    types: PhantomData<fn(K, E)>,
}

impl<K: Key, E: From<Injury>, F: Fn(&mut Dice<E>, &mut Results<K>)> Experiment for Once<K, E, F> {
    type Key = K;
    type Event = E;

    fn play(&self, dice: &mut Dice<E>, results: &mut Results<K>) {
        (self.rule)(dice, results);
    }
}

/// An experiment of one step.
pub fn once<K, E, F: Fn(&mut Dice<E>, &mut Results<K>)>(rule: F) -> Once<K, E, F> {
    Once { rule, types: PhantomData }
}

/// The exact odds or, past the budget, an estimate that is marked as one.
pub fn measure<X: Experiment + ?Sized>(experiment: &X, budget: Budget) -> Odds<X::Key> {
    experiment.solve(budget.replays).unwrap_or_else(|OutOfBudget| {
        let estimate = experiment.sample(0, budget.trials);
        Odds { work: budget.replays + estimate.work.max(budget.trials.into()), ..estimate }
    })
}

/// The results of `trials` seeded outcomes.
pub fn sample<X: Experiment + ?Sized>(experiment: &X, seed: u64, trials: u32) -> Odds<X::Key> {
    experiment.sample(seed, trials)
}

/// One seeded outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome<K, E> {
    /// What happened, in order.
    pub events: Vec<E>,
    /// Its results, as measures of one value each.
    pub results: Odds<K>,
}

/// Plays the outcome that a seed stands for.
pub fn play<X: Experiment + ?Sized>(experiment: &X, seed: u64) -> Outcome<X::Key, X::Event> {
    let mut dice = Dice::seeded(seed);
    dice.events = Some(Vec::new());
    dice.shows_damage = true;
    let results = play_many(experiment, &mut dice, 1);
    Outcome { events: dice.events.unwrap_or_default(), results }
}

/// Every value that a short rule can return, with its chance. It has no budget.
///
/// # Panics
///
/// If the rule gives up, or deals so much damage that the solver runs out of memory.
pub fn enumerate<T: Eq + Hash, E: From<Injury>>(mut rule: impl FnMut(&mut Dice<E>) -> T) -> Weighted<T> {
    let mut values = Weighted::default();
    let explored = Dice::solving().explore(1.0, u64::MAX, |dice| {
        let value = rule(dice);
        *values.entry(value).or_default() += dice.weight();
    });
    explored.expect("a short rule fits in memory");
    values
}

/// [`enumerate`], with the events that the rule shows on the way to each value.
///
/// # Panics
///
/// As [`enumerate`] does.
pub fn enumerate_watched<T: Eq + Hash, E: From<Injury> + Eq + Hash>(
    mut rule: impl FnMut(&mut Dice<E>) -> T,
) -> Weighted<(T, Vec<E>)> {
    enumerate(|dice| {
        dice.events = Some(Vec::new());
        let value = rule(dice);
        (value, dice.events.take().unwrap_or_default())
    })
}
