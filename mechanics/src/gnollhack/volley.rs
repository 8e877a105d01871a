//! Casting at one monster turn after turn, as often as mana, castings and cooldown allow
//! (`spell.c:spelleffects`).

use super::fight::{self, Fight};
use super::mana::Refill;
use crate::odds::{Dice, Model, PARTS, Value, parts};

pub const FAILS: &str = "You fail to cast the spell correctly.";

crate::choices! {
    /// What first keeps the hero from casting while the fight is still on.
    pub enum Shortage {
        Nothing = "nothing",
        Mana = "mana",
        Castings = "castings",
        Cooldown = "cooldown",
        Turns = "turns",
    }
}

/// A fight played cast by cast. Without supplies, every cast works and nothing runs out.
pub struct Volley {
    pub fight: Fight,
    pub supplies: Option<Supplies>,
}

pub struct Supplies {
    /// In percent.
    pub success: i32,
    pub cost: f64,
    pub cooldown: i32,
    pub castings: i32,
    /// At the start, in [`PARTS`].
    pub mana: i32,
    pub refill: Refill,
    pub turns: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    fight: fight::State,
    /// The turn of the next cast, from 1; once it is over, the turn of the kill or 0.
    turn: i32,
    mana: i32,
    shortage: Shortage,
}

impl Supplies {
    fn affords(&self, mana: i32) -> bool {
        self.cost <= f64::from(mana / PARTS) + f64::from(mana % PARTS) / f64::from(PARTS)
    }

    fn wait(&self, state: &mut State, turns: i32) {
        state.turn += turns;
        state.mana = self.refill.after(state.mana, turns);
    }

    /// Waits until cast `number` can be made. Returns whether that is in time.
    fn ready(&self, number: i32, state: &mut State) -> bool {
        if state.turn > self.turns {
            return state.lack(Shortage::Turns);
        }
        if number >= self.castings {
            return state.lack(Shortage::Castings);
        }
        if number > 0 && self.cooldown > 1 {
            state.lack(Shortage::Cooldown);
            self.wait(state, self.cooldown - 1);
        }
        while state.turn <= self.turns && !self.affords(state.mana) {
            state.lack(Shortage::Mana);
            self.wait(state, 1);
        }
        state.turn <= self.turns
    }
}

impl State {
    /// Notes a shortage, if it is the first. Returns false, as the hero cannot cast.
    fn lack(&mut self, shortage: Shortage) -> bool {
        if self.shortage == Shortage::Nothing {
            self.shortage = shortage;
        }
        false
    }

    /// Forgets what no longer matters, so that endings merge.
    fn end(&mut self) -> bool {
        self.mana = 0;
        self.turn *= i32::from(self.fight.target.dead);
        false
    }
}

impl Model for Volley {
    type State = State;

    fn start(&self, dice: &mut Dice) -> State {
        let mana = self.supplies.as_ref().map_or(0, |supplies| supplies.mana);
        State { fight: self.fight.start(dice), turn: 1, mana, shortage: Shortage::Nothing }
    }

    /// With supplies, one more than there can be casts: the last step finds out what stopped them.
    fn steps(&self) -> u32 {
        self.fight.casts as u32 + u32::from(self.supplies.is_some())
    }

    fn step(&self, number: u32, state: &mut State, dice: &mut Dice) -> bool {
        let Some(supplies) = &self.supplies else { return self.fight.strike(&mut state.fight, dice) };
        if !supplies.ready(number as i32, state) {
            return state.end();
        }
        let works = dice.chance(supplies.success, 100);
        state.mana -= parts(if works { supplies.cost } else { supplies.cost / 2.0 });
        if !works {
            dice.say(FAILS);
        } else if !self.fight.strike(&mut state.fight, dice) {
            return state.end();
        }
        supplies.wait(state, 1);
        true
    }

    fn report(&self, state: &State, dice: &mut Dice) {
        self.fight.report(&state.fight, dice);
        if self.supplies.is_some() {
            dice.report("kill-turn", state.turn);
            dice.report("runs-out", Value::Name(state.shortage.slug()));
        }
    }

    fn word(&self, message: &'static str, number: i32) -> String {
        self.fight.word(message, number)
    }
}
