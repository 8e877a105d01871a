use crate::{Dice, Experiment, Injury, Key, Odds, OutOfBudget, Results, Weighted};
use std::hash::Hash;
use std::ops::ControlFlow;

/// The states that may be held between two steps, which bounds the solver's memory.
const MAX_STATES: usize = 48_000;

/// An experiment in steps, such as zaps. Equal states merge between steps.
pub trait Model {
    /// What must be remembered between steps. The fewer states differ, the faster the solver.
    type State: Clone + Eq + Hash;
    /// The names of its results.
    type Key: Key;
    /// What it shows a watcher; `()` if nothing.
    type Event: From<Injury>;

    /// The state before the first step.
    fn start(&self, dice: &mut Dice<Self::Event>) -> Self::State;

    /// The most steps that are played.
    fn steps(&self) -> u32;

    /// How many of them make the [`opening`](Experiment::opening).
    fn opening_steps(&self) -> u32 {
        1
    }

    /// How many times the usual memory a state takes.
    fn state_size(&self) -> u32 {
        1
    }

    /// Plays step `number`, from 0, and says whether to go on.
    fn step(&self, number: u32, state: &mut Self::State, dice: &mut Dice<Self::Event>) -> ControlFlow<()>;

    /// Reports the results of a final state.
    fn report(&self, state: &Self::State, dice: &mut Dice<Self::Event>, results: &mut Results<Self::Key>);
}

fn play_steps<M: Model>(model: &M, steps: u32, dice: &mut Dice<M::Event>) -> M::State {
    let mut state = model.start(dice);
    for number in 0..steps {
        if model.step(number, &mut state, dice).is_break() {
            break;
        }
    }
    state
}

impl<M: Model> Experiment for M {
    type Key = M::Key;
    type Event = M::Event;

    fn play(&self, dice: &mut Dice<M::Event>, results: &mut Results<M::Key>) {
        let state = play_steps(self, self.steps(), dice);
        self.report(&state, dice, results);
    }

    fn opening(&self, dice: &mut Dice<M::Event>) {
        play_steps(self, self.opening_steps(), dice);
    }

    fn solve(&self, replays: u64) -> Result<Odds<M::Key>, OutOfBudget> {
        let mut dice = Dice::solving();
        let mut results = Results::new();
        let mut report = |state: &M::State, dice: &mut Dice<M::Event>| {
            self.report(state, dice, &mut results);
            results.close_outcome(dice);
        };
        let steps = self.steps();
        let max_states = MAX_STATES / self.state_size() as usize;
        let mut going = Weighted::default();
        let mut finished = Weighted::default();

        dice.explore(1.0, replays, |dice| {
            let state = self.start(dice);
            let states = if steps > 0 { &mut going } else { &mut finished };
            *states.entry(state).or_default() += dice.weight();
        })?;
        for number in 0..steps {
            for (state, weight) in std::mem::take(&mut going) {
                dice.explore(weight, replays, |dice| {
                    let mut state = state.clone();
                    let more = self.step(number, &mut state, dice).is_continue() && number + 1 < steps;
                    let states = if more { &mut going } else { &mut finished };
                    if states.len() < max_states {
                        *states.entry(state).or_default() += dice.weight();
                    } else if more {
                        dice.give_up();
                    } else {
                        // Merging final states only saves work.
                        report(&state, dice);
                    }
                })?;
            }
        }
        for (state, weight) in &finished {
            dice.explore(*weight, u64::MAX, |dice| report(state, dice))?;
        }
        Ok(results.into_odds(&dice))
    }
}
