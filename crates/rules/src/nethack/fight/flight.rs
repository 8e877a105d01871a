//! One zap of a duel, for a [`Combat`](crate::nethack::combat::Combat) in which the monster moves.

use super::setup::Fight;
use super::turn::{Passes, State, Turn};
use crate::Square;
use crate::nethack::Form;
use crate::nethack::effect::{HeroState, MonsterState, on_engulfer};
use crate::nethack::message::ZapDice;

/// How a zap is made.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flight {
    /// The square at which a skilled cast is aimed, while more explosions may come.
    pub aim: Option<Square>,
    pub explosions_done: u32,
    /// The hero is inside the monster.
    pub from_within: bool,
}

impl Fight {
    /// Plays its zap, or one explosion of it, wherever the monster is.
    pub(crate) fn play_zap(
        &self,
        hero: &mut HeroState,
        monster: &mut MonsterState,
        flight: &mut Flight,
        dice: &mut ZapDice,
    ) -> Passes {
        if flight.from_within && matches!(self.zap().form(), Form::Ray | Form::Beam) {
            on_engulfer(&self.monsters[0].target, monster, hero, dice);
            return Passes::default();
        }
        self.with_turn(hero, monster, dice, |turn| {
            turn.state.aim = flight.aim;
            // There is no next zap to break off.
            let _ = turn.zap(flight.explosions_done);
            flight.aim = turn.state.aim;
        })
    }

    /// Plays the explosion of a monster that has just died, if it is a gas spore.
    pub(crate) fn burst_in_death(
        &self,
        hero: &mut HeroState,
        monster: &mut MonsterState,
        dice: &mut ZapDice,
    ) {
        let square = monster.square.take();
        self.with_turn(hero, monster, dice, |turn| turn.explode_if_dead(0, square));
    }

    fn with_turn(
        &self,
        hero: &mut HeroState,
        monster: &mut MonsterState,
        dice: &mut ZapDice,
        rule: impl FnOnce(&mut Turn<'_>),
    ) -> Passes {
        let mut state = State { hero: *hero, monsters: [*monster].into(), changed: Vec::new(), aim: None };
        let mut turn = Turn::new(self, &mut state, dice);
        rule(&mut turn);
        let passes = turn.passes;
        *hero = state.hero;
        *monster = state.monsters[0];
        passes
    }
}
