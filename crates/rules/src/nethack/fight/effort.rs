//! How many zaps it takes to do a zap's job on a duel's monster.

use super::keys::MonsterStat;
use super::setup::Fight;
use super::turn::State;
use crate::Event;
use crate::nethack::Printed;
use crate::nethack::effect::Status;
use crate::nethack::message::ZapDice;
use std::ops::ControlFlow;
use zapwise_odds::{self as odds, Budget, Key, Model, Odds, Results};

/// The measure of [`Fight::zaps_needed`]: the zap, from 1, that does the job; 0 if none does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ZapsNeeded;

impl Key for ZapsNeeded {}

impl Fight {
    /// Which of up to `most` zaps does its job on the first monster, for a hero who lives to make them all.
    /// A teleport does so only if it leads away.
    pub fn zaps_needed(&self, most: u32, budget: Budget) -> Odds<ZapsNeeded> {
        let effort = Effort(self.clone().sparing_hero().with_zaps(most));
        odds::measure(&effort, Budget { trials: budget.trials.div_ceil(effort.steps().max(1)), ..budget })
    }
}

/// A fight that ends as soon as the job is done.
struct Effort(Fight);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Progress {
    Trying(State),
    DoneIn(u32),
}

impl Effort {
    fn is_done(&self, state: &State) -> bool {
        let monster = &self.0.monsters[0];
        let state = &state.monsters[0];
        let is_to_kill = monster.goal_key() == monster.key(MonsterStat::Killed);
        match Status::caused_by(self.0.zap()).filter(|_| !is_to_kill) {
            None => state.health.is_dead(),
            Some(Status::Teleported) => state.is_far_away(),
            Some(status) => state.is(status),
        }
    }
}

impl Model for Effort {
    type State = Progress;
    type Key = ZapsNeeded;
    type Event = Event<Printed>;

    fn start(&self, dice: &mut ZapDice) -> Progress {
        Progress::Trying(self.0.start(dice))
    }

    fn steps(&self) -> u32 {
        self.0.steps()
    }

    fn step(&self, number: u32, progress: &mut Progress, dice: &mut ZapDice) -> ControlFlow<()> {
        let Progress::Trying(state) = progress else { return ControlFlow::Break(()) };
        let flow = self.0.step(number, state, dice);
        if !self.is_done(state) {
            return flow;
        }
        *progress = Progress::DoneIn(number / self.0.opening_steps() + 1);
        ControlFlow::Break(())
    }

    fn report(&self, progress: &Progress, _: &mut ZapDice, results: &mut Results<ZapsNeeded>) {
        results.add(ZapsNeeded, if let Progress::DoneIn(zaps) = *progress { zaps as i32 } else { 0 });
    }
}
