//! Hit points that take fractional damage (`mon.c:deduct_monster_hp`, `hack.c:losehp`).
//!
//! Each hit is truncated to four decimals, the fractions add up, and the loss is their total
//! rounded up. Where every hit is the same roll, the solver remembers only how many have landed.

mod totals;

#[cfg(test)]
mod tests;

use super::fraction::{round_up, to_parts};
use std::cell::RefCell;
use totals::Totals;
use zapwise_odds::{Chance, CreatureId, Dice, Dist, Injury, Roll, Value};

/// The hit points that one hit takes, and whether it kills. An `hp` of `None` survives anything.
pub fn single_hit(damage: i32, hp: Option<i32>) -> (i32, bool) {
    match hp {
        Some(hp) if damage >= hp => (hp, true),
        _ => (damage, false),
    }
}

/// One creature's hit points, and the one kind of hit that it usually takes.
pub struct FractionalHealth {
    creature: CreatureId,
    hp: Roll,
    roll: Roll,
    halved: Chance,
    divisor: f64,
    /// Worked out as far as the solver has needed.
    totals: RefCell<Totals>,
}

/// The damage that a creature has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wounds {
    pub dead: bool,
    record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Record {
    /// The solver's: the number of hits stands for a distribution.
    Hits(usize),
    /// Actual numbers: its full hit points, and the damage in parts.
    Known { hp: i32, taken: i32 },
}

impl Wounds {
    /// The whole hit points left to a living creature, if they are known.
    pub fn hp_left(self) -> Option<i32> {
        match self.record {
            Record::Known { hp, taken } => Some(hp - round_up(taken)),
            Record::Hits(_) => None,
        }
    }
}

/// The numbers of one hit.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub roll: i32,
    /// Its damage, rounded up.
    pub damage: i32,
    /// What it took off the whole hit points.
    pub loss: i32,
}

impl FractionalHealth {
    /// Each hit is `roll` over `divisor`, and is halved with a chance.
    pub fn new(creature: CreatureId, hp: Dist, roll: Dist, divisor: f64, halved: Chance) -> Self {
        let hp = Roll::from(hp);
        let totals = Totals::new(hp.clone(), &roll, divisor, halved).into();
        Self { creature, hp, roll: roll.into(), halved, divisor, totals }
    }

    pub fn unhurt<E: From<Injury>>(&self, dice: &mut Dice<E>) -> Wounds {
        let record = match dice.is_sampling() {
            true => Record::Known { hp: dice.roll(&self.hp), taken: 0 },
            false => Record::Hits(0),
        };
        Wounds { dead: false, record }
    }

    /// Whether the next hit is halved, for its message and for [`hit`](Self::hit). The solver's
    /// totals already allow for it.
    pub fn halves<E: From<Injury>>(&self, dice: &mut Dice<E>) -> bool {
        (dice.is_sampling() || dice.is_watched()) && dice.happens(self.halved)
    }

    /// Lands the usual hit on a living creature. Returns its numbers, if they are known.
    pub fn hit<E: From<Injury>>(&self, wounds: &mut Wounds, halved: bool, dice: &mut Dice<E>) -> Option<Hit> {
        let Record::Hits(hits) = &mut wounds.record else {
            let roll = dice.roll(&self.roll);
            let points = f64::from(roll) / self.divisor / if halved { 2.0 } else { 1.0 };
            let loss = self.hurt_by(wounds, points, dice);
            return Some(Hit { roll, damage: round_up(to_parts(points)), loss });
        };
        *hits += 1;
        let mut totals = self.totals.borrow_mut();
        let stage = totals.after(*hits);
        if !stage.exact {
            dice.give_up();
        }
        wounds.dead = dice.happens(stage.kills);
        None
    }

    /// Makes an unhurt creature's hit points known, for hits that are not the usual one.
    pub fn reveal<E: From<Injury>>(&self, wounds: &mut Wounds, dice: &mut Dice<E>) {
        if wounds.record == Record::Hits(0) {
            wounds.record = Record::Known { hp: dice.roll(&self.hp), taken: 0 };
        }
    }

    /// Deals a given damage to a creature whose hit points are [known](Self::reveal). Returns the whole
    /// points lost.
    pub fn hurt_by<E: From<Injury>>(&self, wounds: &mut Wounds, points: f64, dice: &mut Dice<E>) -> i32 {
        let Record::Known { hp, taken } = &mut wounds.record else {
            unreachable!("its hit points are known")
        };
        let before = round_up(*taken);
        *taken += to_parts(points);
        let lost = round_up(*taken);
        wounds.dead = lost >= *hp;
        let amount = lost - before;
        if amount > 0 {
            dice.show_injury(Injury::Hurt {
                creature: self.creature,
                amount,
                left: (*hp - lost).max(0),
                full: *hp,
            });
        }
        if wounds.dead {
            // Overkill does not matter, so the dead merge.
            *taken = 0;
        }
        amount
    }

    /// The whole hit points lost: all of them if it is dead.
    pub fn damage(&self, wounds: Wounds) -> Value {
        match (wounds.record, wounds.dead) {
            (Record::Known { hp, .. }, true) => hp.into(),
            (Record::Known { taken, .. }, false) => round_up(taken).into(),
            (Record::Hits(0), true) => Value::Roll(self.hp.clone()),
            (Record::Hits(0), false) => 0.into(),
            (Record::Hits(hits), true) => {
                Value::Roll(self.totals.borrow_mut().after(hits).victims_hp.clone())
            }
            (Record::Hits(hits), false) => {
                Value::Roll(self.totals.borrow_mut().after(hits).survivors_loss.clone())
            }
        }
    }
}
