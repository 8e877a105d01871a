use crate::bout_solver::Solver;
use crate::{Dice, Injury, Key, Odds, OutOfBudget, Results};
use std::hash::Hash;

/// What follows a step of a [`Bout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flow {
    /// Somebody acts.
    Acts,
    /// The turn ends.
    TurnEnds,
    /// The bout is over.
    Over,
}

/// Two creatures who hurt each other and heal, turn by turn.
///
/// Their hit points come from [`Dice::track`] and stay out of the states. So the solver replays a
/// rule once for each state, however often and with whatever wounds the bout comes back to it.
/// An [`Experiment`](crate::Experiment) hands its methods on to the last three here.
pub trait Bout: Sized {
    /// What must be remembered between steps, both creatures' [`Health`](crate::Health) included.
    type State: Clone + Eq + Hash;
    /// All that matters of a turn's number.
    type Clock: Copy + Eq + Hash;
    /// The names of its results.
    type Key: Key;
    /// What it shows a watcher; `()` if nothing.
    type Event: From<Injury>;

    /// The state in which somebody acts first. It tracks both creatures, and hurts neither.
    fn start(&self, dice: &mut Dice<Self::Event>) -> Self::State;

    /// The most turns that are played.
    fn turns(&self) -> u32;

    /// The clock at the end of a turn, from 1.
    fn clock(&self, turn: u32) -> Self::Clock;

    /// Plays one action.
    fn act(&self, state: &mut Self::State, dice: &mut Dice<Self::Event>) -> Flow;

    /// Plays the end of a turn. Whoever acts next does so in the next one.
    fn end_turn(&self, clock: Self::Clock, state: &mut Self::State, dice: &mut Dice<Self::Event>) -> Flow;

    /// Reports the results of a bout that ended in a turn. Every outcome must report the same
    /// [`Value`](crate::Value)s of each creature's health.
    ///
    /// The solver follows no state whose chance is below 10⁻¹³, and reports it as if it had lasted
    /// all the turns.
    fn report(&self, state: &Self::State, turn: u32, results: &mut Results<Self::Key>);

    /// Plays up to so many turns with the sampler's dice. Returns the last state, and its turn.
    fn play_turns(&self, turns: u32, dice: &mut Dice<Self::Event>) -> (Self::State, u32) {
        let mut state = self.start(dice);
        let mut flow = Flow::Acts;
        for turn in 1..=turns {
            while flow == Flow::Acts {
                flow = self.act(&mut state, dice);
            }
            if flow == Flow::TurnEnds {
                flow = self.end_turn(self.clock(turn), &mut state, dice);
            }
            if flow == Flow::Over {
                return (state, turn);
            }
        }
        (state, turns)
    }

    /// Plays one whole outcome with the sampler's dice, and reports it.
    fn play_out(&self, dice: &mut Dice<Self::Event>, results: &mut Results<Self::Key>) {
        let (state, turn) = self.play_turns(self.turns(), dice);
        self.report(&state, turn, results);
    }

    /// The exact odds, unless they take more than `replays`.
    fn solve_turns(&self, replays: u64) -> Result<Odds<Self::Key>, OutOfBudget> {
        Solver::new(self, replays).solve()
    }
}
