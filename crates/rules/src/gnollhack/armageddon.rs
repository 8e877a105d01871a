//! The spell that kills a whole level, and perhaps its caster (`zap.c:armageddon`).

use super::{Skill, Spell};
use crate::Event;
use std::convert::Infallible;
use strum::Display;
use zapwise_odds::{Dice, Experiment, Key, Results};

/// One cast that works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Armageddon {
    /// The caster's, in necromancy.
    pub skill: Skill,
    /// The caster's Luck.
    pub luck: i32,
}

/// Who dies.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
pub enum ArmageddonKey {
    /// Every monster on the level that is not tame.
    Killed,
    /// Every pet there.
    PetsKilled,
    /// The caster, whatever their resistances.
    HeroKilled,
}

impl Key for ArmageddonKey {}

impl Armageddon {
    /// The least Luck that lowers the risk.
    pub const GOOD_LUCK: i32 = 6;

    /// Whether a spell is this one.
    pub fn is(spell: &Spell) -> bool {
        spell.slug == "armageddon"
    }

    /// The sides of the die that decides it: on 1 the pets live, and from 3 up the caster dies.
    /// `None` with negative Luck, when everyone dies.
    pub fn die(self) -> Option<i32> {
        let sides = 3 + i32::from(self.luck < Self::GOOD_LUCK) - i32::from(self.skill == Skill::GrandMaster);
        (self.luck >= 0).then_some(sides)
    }
}

impl Experiment for Armageddon {
    type Key = ArmageddonKey;
    type Event = Event<Infallible>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<ArmageddonKey>) {
        let roll = self.die().map(|sides| dice.between(1, sides));
        results.add(ArmageddonKey::Killed, true);
        results.add(ArmageddonKey::PetsKilled, roll != Some(1));
        results.add(ArmageddonKey::HeroKilled, roll.is_none_or(|roll| roll >= 3));
    }
}
