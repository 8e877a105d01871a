//! What is remembered of a monster between zaps, and how that is reported.

use super::{Fight, Foe};
use crate::nethack::monster::Trait;
use crate::nethack::{Version, Wand};
use crate::odds::{Dice, Health, Roll, Value};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct FoeState {
    pub health: Health,
    /// Passes that hit and missed, counted only while its AC is unknown.
    pub hits: u16,
    pub misses: u16,
    pub outfit: Option<u8>,
    /// Bits, by [`Status`].
    pub status: u8,
    /// Levels drained, or death rays absorbed.
    pub count: u8,
    pub struck: u8,
}

#[derive(Clone, Copy)]
pub(super) enum Status {
    /// Asleep, blind, or in the state that the beam causes.
    Affected,
    Polymorphed,
    Teleported,
}

impl FoeState {
    pub fn has(&self, status: Status) -> bool {
        self.status >> status as u8 & 1 == 1
    }

    /// Returns whether that is new.
    pub fn gain(&mut self, status: Status) -> bool {
        let new = !self.has(status);
        self.status |= 1 << status as u8;
        new
    }
}

impl Foe {
    pub(super) fn draw_outfit(&self, dice: &mut Dice) -> u8 {
        match self.outfits.len() {
            1 => 0,
            _ => dice.pick(&self.outfits.iter().map(|outfit| outfit.ac.total()).collect::<Vec<_>>()) as u8,
        }
    }

    /// In a duel its hit points may depend on its outfit. In a room the outfit is drawn only when
    /// a zap reaches it, so that bystanders add no states.
    pub(super) fn start(&self, fight: &Fight, dice: &mut Dice) -> FoeState {
        let outfit = fight.duel.then(|| self.draw_outfit(dice));
        let hp = &self.outfits[usize::from(outfit.unwrap_or(0))].hp;
        FoeState { health: dice.health(fight.map.cell(self.at), hp), outfit, ..FoeState::default() }
    }

    pub(super) fn report_untouched(&self, fight: &Fight, dice: &mut Dice) {
        let health = dice.health(0, &Roll::constant(1));
        self.report(&FoeState { health, ..FoeState::default() }, fight, dice);
    }

    pub(super) fn report(&self, state: &FoeState, fight: &Fight, dice: &mut Dice) {
        let zap = &fight.zap;
        dice.report(&self.names[1], state.health.is_dead());
        dice.report(&self.names[0], Value::Damage(state.health));
        let affected = match zap.wand {
            Wand::Polymorph => state.has(Status::Polymorphed),
            Wand::Teleportation => state.has(Status::Teleported),
            wand => {
                state.has(Status::Affected)
                    || (wand == Wand::MakeInvisible && self.species.is(Trait::Invisible))
            }
        };
        match &self.timer {
            Some(timer) => dice
                .report(&self.names[2], if affected { Value::Roll(timer.clone()) } else { Value::Whole(0) }),
            None if zap.state_name().is_some() => dice.report(&self.names[2], affected),
            None => {}
        }
        if fight.count_hits {
            dice.report(&self.names[3], i32::from(state.struck));
        }
        if fight.duel {
            let left = match state.count {
                1.. if self.is_death() => Value::Whole(self.after_absorbing(state, zap.version, dice)),
                _ => Value::Left(state.health),
            };
            dice.report("hp-left", left);
            if zap.wand == Wand::Cancellation {
                dice.report("polymorphed", state.has(Status::Polymorphed));
            }
        }
    }

    /// Each death ray gives Death half his maximum again, and the maximum stops at 999. In 5.0.0
    /// his current hit points are set before that limit is.
    fn after_absorbing(&self, state: &FoeState, version: Version, dice: &mut Dice) -> i32 {
        const LIMIT: i32 = 999;
        let mut hp = dice.roll(&self.outfits[usize::from(state.outfit.unwrap_or(0))].hp);
        for absorbed in 0..state.count {
            hp = if absorbed > 0 { hp.min(LIMIT) } else { hp } * 3 / 2;
        }
        if version < Version::V500 { hp.min(LIMIT) } else { hp }
    }
}
