//! Damage, made ready to be rolled.

use crate::nethack::dice::SPORE_BLAST;
use crate::nethack::hero::halve;
use crate::nethack::message::ZapDice;
use crate::nethack::{DamageType, Explosion, Wand, Zap};
use std::cell::OnceCell;
use zapwise_odds::{Chance, Dist, Roll};

/// The game ends a hit's message with "!" above this much damage (`exclam`).
const HARD: i32 = 4;

/// How the resist roll halves damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halving {
    /// Rounding down, before the message is chosen (`zhitm`).
    Ray,
    /// Rounding up, after the message is chosen (`resist`).
    Beam,
}

impl Halving {
    fn apply(self, damage: i32) -> i32 {
        match self {
            Self::Ray => damage / 2,
            Self::Beam => halve(damage),
        }
    }
}

/// The damage of one hit, with the resist roll folded in so that the solver need not branch on it.
#[derive(Clone, Debug)]
pub struct Blow {
    pub unresisted: Dist,
    resist: Chance,
    halving: Halving,
    whole: Part,
    parts: OnceCell<([f64; 4], [Part; 4])>,
}

/// A blow, or the share of it that prints the same messages.
#[derive(Clone, Debug)]
pub struct Part {
    pub roll: Roll,
    pub resisted: bool,
    pub hard: bool,
}

impl Blow {
    pub fn new(unresisted: Dist, resist: Chance, halving: Halving) -> Self {
        let mut mixed = unresisted.scaled(resist.no);
        if resist.possible() {
            mixed.mix(resist.yes, &unresisted.map(|damage| halving.apply(damage)));
        }
        let whole = Part { roll: mixed.into(), resisted: false, hard: false };
        Self { unresisted, resist, halving, whole, parts: OnceCell::new() }
    }

    /// The roll to throw. Its flags mean something only if someone is watching.
    pub fn draw(&self, dice: &mut ZapDice) -> &Part {
        if dice.is_watched() { self.draw_part(dice) } else { &self.whole }
    }

    /// The roll to throw, with its flags decided.
    pub fn draw_part(&self, dice: &mut ZapDice) -> &Part {
        let (weights, parts) = self.parts.get_or_init(|| {
            let split = [(false, true), (false, false), (true, true), (true, false)]
                .map(|(resisted, hard)| self.part(resisted, hard));
            (split.each_ref().map(|(weight, _)| *weight), split.map(|(_, part)| part))
        });
        &parts[dice.pick(weights)]
    }

    fn part(&self, resisted: bool, hard: bool) -> (f64, Part) {
        let dealt = |rolled| if resisted { self.halving.apply(rolled) } else { rolled };
        let announced = |rolled| if self.halving == Halving::Beam { rolled } else { dealt(rolled) };
        let rolls = self.unresisted.iter().filter(|&(rolled, _)| hard == (announced(rolled) > HARD));
        let share: Dist = rolls.map(|(rolled, weight)| (dealt(rolled), weight)).collect();
        let weight = share.total() * if resisted { self.resist.yes } else { self.resist.no };
        (weight, Part { roll: share.normalised().into(), resisted, hard })
    }
}

/// An explosion, and its one roll for all nine squares.
#[derive(Clone, Debug)]
pub struct Blast {
    pub explosion: Explosion,
    pub roll: Roll,
}

impl Blast {
    /// That of a spell which explodes.
    pub fn of(zap: &Zap) -> Option<Self> {
        let explosion = if zap.is(Wand::Fire) { Explosion::Fireball } else { Explosion::BallOfCold };
        Some(Self { explosion, roll: zap.blast_damage()?.into() })
    }

    pub fn gas_spore() -> Self {
        Self { explosion: Explosion::GasSpore, roll: SPORE_BLAST.dist().into() }
    }

    pub fn is_spell(&self) -> bool {
        self.explosion != Explosion::GasSpore
    }

    pub fn damage_type(&self) -> DamageType {
        match self.explosion {
            Explosion::Fireball => DamageType::Fire,
            Explosion::BallOfCold => DamageType::Cold,
            Explosion::GasSpore => DamageType::Physical,
        }
    }
}
