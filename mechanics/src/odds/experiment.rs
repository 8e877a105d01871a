use super::{Dice, Event, Merge, Odds, ration};
use std::hash::Hash;
use std::rc::Rc;

/// Replays that [`measure`] spends before it settles for an estimate. Work is counted, never
/// timed, so a link always gives one answer.
const WORK_LIMIT: u64 = 1_000_000;
const ESTIMATE_TRIALS: u32 = 40_000;
/// The states that a [`Model`] may hold between two steps, which bounds its memory.
const MOST_STATES: usize = 48_000;

/// Something with a random outcome. [`once`] and [`Model`] are the usual ways to make one.
pub trait Experiment {
    /// Plays one whole outcome and reports its results.
    fn play(&self, dice: &mut Dice);

    /// Plays the part whose events are listed with their chances, such as the first zap.
    fn opening(&self, dice: &mut Dice) {
        self.play(dice);
    }

    /// The exact odds, unless they take more than `limit` replays.
    fn solve(&self, limit: u64) -> Option<Odds> {
        solved(&|dice| dice.explore(1.0, limit, &mut |dice| self.play(dice)))
    }

    /// A faster way to [`sample`], if it has one.
    fn sample(&self, _seed: u64, _trials: u32) -> Option<Odds> {
        None
    }

    /// Fills in the names of an [`Event::Say`].
    fn word(&self, message: &'static str, _about: i32) -> String {
        message.into()
    }
}

/// An experiment in steps, such as zaps. Equal states merge between steps.
pub trait Model {
    /// What must be remembered between steps. The fewer states differ, the faster the solver.
    type State: Clone + Eq + Hash;

    fn start(&self, dice: &mut Dice) -> Self::State;

    /// The most steps that are played.
    fn steps(&self) -> u32;

    /// How many of them make the [`opening`](Experiment::opening).
    fn opening_steps(&self) -> u32 {
        1
    }

    /// How many times the usual memory a state takes.
    fn bulk(&self) -> u32 {
        1
    }

    /// Plays step `number`, from 0. Returns whether to go on.
    fn step(&self, number: u32, state: &mut Self::State, dice: &mut Dice) -> bool;

    fn report(&self, state: &Self::State, dice: &mut Dice);

    /// See [`Experiment::word`].
    fn word(&self, message: &'static str, _about: i32) -> String {
        message.into()
    }
}

impl<M: Model> Experiment for M {
    fn play(&self, dice: &mut Dice) {
        let mut state = self.start(dice);
        for number in 0..self.steps() {
            if !self.step(number, &mut state, dice) {
                break;
            }
        }
        self.report(&state, dice);
    }

    fn opening(&self, dice: &mut Dice) {
        let mut state = self.start(dice);
        (0..self.opening_steps()).all(|number| self.step(number, &mut state, dice));
    }

    fn solve(&self, limit: u64) -> Option<Odds> {
        solved(&|dice| explore_steps(self, limit, dice))
    }

    fn word(&self, message: &'static str, about: i32) -> String {
        Model::word(self, message, about)
    }
}

/// The odds that `explore` reports, if it finishes.
fn solved(explore: &dyn Fn(&mut Dice) -> bool) -> Option<Odds> {
    let mut dice = Dice::default();
    explore(&mut dice).then(|| dice.into_odds())
}

/// Explores a model a step at a time. Returns false, unfinished, past `limit` or [`MOST_STATES`].
fn explore_steps<M: Model>(model: &M, limit: u64, dice: &mut Dice) -> bool {
    let (mut going, mut over) = (Merge::default(), Merge::default());
    let (steps, most) = (model.steps(), MOST_STATES / model.bulk() as usize);
    let mut within = dice.explore(1.0, limit, &mut |dice| {
        if steps > 0 { &mut going } else { &mut over }.add(model.start(dice), dice.weight())
    });
    for number in 0..steps {
        for (state, weight) in &going.take() {
            let mut step = |dice: &mut Dice| {
                let mut state = state.clone();
                let more = model.step(number, &mut state, dice) && number + 1 < steps;
                let merge = if more { &mut going } else { &mut over };
                if merge.states.len() < most {
                    merge.add(state, dice.weight());
                } else if more {
                    dice.give_up();
                } else {
                    model.report(&state, dice);
                }
            };
            within = within && dice.explore(*weight, limit, &mut step);
        }
    }
    within
        && over
            .states
            .iter()
            .all(|(state, weight)| dice.explore(*weight, u64::MAX, &mut |dice| model.report(state, dice)))
}

struct Once(Box<dyn Fn(&mut Dice)>);

impl Experiment for Once {
    fn play(&self, dice: &mut Dice) {
        (self.0)(dice);
    }
}

/// An experiment of one step.
pub fn once(rule: impl Fn(&mut Dice) + 'static) -> Rc<dyn Experiment> {
    Rc::new(Once(Box::new(rule)))
}

/// The exact odds or, beyond a fixed amount of work, an estimate that is marked as one.
pub fn measure(experiment: &dyn Experiment) -> Odds {
    measure_within(experiment, WORK_LIMIT, ESTIMATE_TRIALS)
}

/// [`measure`] with a work limit and a number of trials of your own.
pub fn measure_within(experiment: &dyn Experiment, limit: u64, trials: u32) -> Odds {
    let allowed = ration::left().map_or(limit, |left| left.min(limit));
    let odds = experiment.solve(allowed).unwrap_or_else(|| {
        let hopeless = ration::left().is_some_and(|left| left <= limit + u64::from(trials));
        let estimate = sample(experiment, 0, if hopeless { 1 } else { trials });
        Odds { work: limit + estimate.work.max(trials.into()), ..estimate }
    });
    ration::spend(odds.work);
    odds
}

/// The results of `trials` seeded outcomes.
pub fn sample(experiment: &dyn Experiment, seed: u64, trials: u32) -> Odds {
    if let Some(odds) = experiment.sample(seed, trials) {
        return odds;
    }
    let mut dice = Dice::seeded(seed);
    for _ in 0..trials {
        experiment.play(&mut dice);
        dice.close_outcome(1.0);
    }
    dice.into_odds()
}

/// One seeded outcome: its events in order, and its results as measures of one value each.
pub fn play(experiment: &dyn Experiment, seed: u64) -> (Vec<Event>, Odds) {
    let mut dice = Dice::seeded(seed);
    dice.events = Some(Vec::new());
    experiment.play(&mut dice);
    dice.close_outcome(1.0);
    (dice.events.take().unwrap_or_default(), dice.into_odds())
}
