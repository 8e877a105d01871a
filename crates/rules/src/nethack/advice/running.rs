//! A way out, as one of a fight's tactics.

use crate::Event;
use crate::nethack::Printed;
use crate::nethack::combat::{Attempt, EscapeRule, Moment};
use crate::nethack::escape::{Outcome, Situation, Stance, Way};
use crate::nethack::explosion::HeldWand;
use std::rc::Rc;
use zapwise_odds::Dice;

#[derive(Debug)]
pub struct Running {
    pub situation: Rc<Situation>,
    pub way: Way,
    pub wand: Option<HeldWand>,
}

impl EscapeRule for Running {
    fn attempt(&self, now: &mut Moment, dice: &mut Dice<Event<Printed>>) -> Attempt {
        let wand = self.wand.as_ref().map(|wand| (wand, now.tries_made as i32));
        let needs_floor = matches!(self.way, Way::Dig | Way::Elbereth(_));
        if wand.is_some_and(|(wand, spent)| !wand.may_work(spent)) || (now.engulfed && needs_floor) {
            return Attempt::Refused;
        }
        let Moment { square, monster, distance, held, blind, .. } = *now;
        let attempt =
            self.situation.attempt(self.way, wand, Stance { square, monster, distance, held, blind }, dice);
        now.blind |= attempt.blinds;
        if let Some(harm) = &attempt.harm {
            dice.hurt(&mut now.health, harm);
        }
        match attempt.outcome {
            Outcome::Refused => Attempt::Refused,
            Outcome::Fell | Outcome::Teleported | Outcome::SentAway => Attempt::Escaped,
            Outcome::Written(stylus) if self.situation.bars_scaring().is_none() => {
                Attempt::Wrote { wear: self.situation.wear(stylus, false) }
            }
            Outcome::Beside => Attempt::Beside,
            Outcome::Flooded => Attempt::Flooded,
            Outcome::Failed if !attempt.wand_is_spent => Attempt::Failed,
            Outcome::Failed | Outcome::Written(_) | Outcome::Blocked | Outcome::InPit | Outcome::Followed => {
                Attempt::Exhausted
            }
        }
    }
}
