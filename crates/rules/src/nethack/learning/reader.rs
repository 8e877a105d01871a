//! The hero as a reader, and what a book can do to them.

use crate::nethack::generation::Beatitude;
use crate::nethack::{Properties, Property, Version, own_wand_damage};
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray, VariantNames};
use zapwise_odds::{Chance, Dist};

/// The ability with which an uncursed book never fails.
pub const SURE: i32 = 20;
/// The turns for which a spell is remembered.
pub const MEMORY: i32 = 20_000;
/// The turns of [`Mishap::Blind`].
pub const BLINDNESS: RangeInclusive<i32> = 250..=349;
/// The turns of [`Mishap::Confuse`].
pub const CONFUSION: RangeInclusive<i32> = 16..=22;

/// The most turns of memory with which reading again renews a spell; `None` if it always does.
pub fn refreshes_within(version: Version) -> Option<i32> {
    match version {
        Version::V343 => Some(1_000),
        Version::V367 => Some(2_000),
        Version::V500 => None,
    }
}

/// The turns of a reading that succeeds, without lenses.
pub fn plain_reading_turns(delay: i32) -> i32 {
    delay + 2
}

/// What goes wrong (`cursed_book`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Mishap {
    /// Nothing does.
    None,
    /// A dull book puts the reader to sleep.
    Sleep,
    /// The reader is teleported.
    Teleport,
    /// The level's monsters wake.
    Aggravate,
    /// The reader is blinded.
    Blind,
    /// All gold outside containers vanishes.
    Gold,
    /// The reader is confused.
    Confuse,
    /// Contact poison does damage and takes Strength, unless gloves are worn.
    Poison,
    /// The book explodes.
    Explode,
}

impl Mishap {
    /// Those of a failed reading, equally likely, for a spell of a level from 1 to 7.
    pub fn of_level(level: i32) -> &'static [Self] {
        use Mishap::*;
        &[Teleport, Aggravate, Blind, Gold, Confuse, Poison, Explode][..level as usize]
    }
}

/// What a Wizard is told before reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Warning {
    None,
    Difficult,
    VeryDifficult,
}

/// The hero, about to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reader {
    /// Whose rules apply.
    pub version: Version,
    /// Only a Wizard is warned.
    pub wizard: bool,
    /// Intelligence.
    pub int: i32,
    /// Wisdom, which keeps the reader of a dull book awake.
    pub wis: i32,
    /// The experience level.
    pub xl: i32,
    /// Current hit points.
    pub hp: i32,
    /// Lenses, gloves, confusion, blindness and resistances matter.
    pub properties: Properties,
}

impl Reader {
    /// The ways in [`SURE`] to get through an uncursed book of a spell's level.
    pub fn ability(&self, level: i32) -> i32 {
        self.int + 4 + self.xl / 2 - 2 * level + if self.properties.has(Property::Lenses) { 2 } else { 0 }
    }

    /// The chance of getting through a book without a mishap of its level.
    pub fn passes(&self, level: i32, book: Beatitude) -> Chance {
        match book {
            Beatitude::Blessed => Chance::ALWAYS,
            Beatitude::Uncursed => Chance::of(self.ability(level), SURE),
            Beatitude::Cursed => Chance::NEVER,
        }
    }

    /// What the reader is told first.
    pub fn warning(&self, level: i32, book: Beatitude) -> Warning {
        let is_told = self.wizard && book == Beatitude::Uncursed && !self.properties.has(Property::Confused);
        match self.ability(level) {
            ..12 if is_told => Warning::VeryDifficult,
            ..SURE if is_told => Warning::Difficult,
            _ => Warning::None,
        }
    }

    /// The chance that a dull book puts the reader to sleep.
    pub fn dozes(&self) -> Chance {
        let has = |property| self.properties.has(property);
        let is_alert =
            self.version < Version::V367 || has(Property::Confused) || has(Property::SleepResistance);
        if is_alert { Chance::NEVER } else { Chance::of(25 - self.wis, 25) }
    }

    /// The turns of that sleep.
    pub fn sleep(&self, level: i32) -> Dist {
        Dist::uniform(1, 25 - self.wis).plus(&Dist::dice(1, 2 * level))
    }

    /// The damage of a mishap, unless it does this reader none.
    pub fn damage(&self, mishap: Mishap) -> Option<Dist> {
        let has = |property| self.properties.has(property);
        match mishap {
            Mishap::Poison if !has(Property::Gloves) => {
                Some(Dist::dice(1, if has(Property::PoisonResistance) { 6 } else { 10 }))
            }
            Mishap::Explode if !has(Property::MagicResistance) => {
                let blast = Dist::dice(1, 10).map(|roll| 5 + 2 * roll);
                // Half physical damage helps as it does against an exploding wand.
                Some(own_wand_damage(self.version, self.properties, &blast))
            }
            _ => None,
        }
    }

    /// The Strength that contact poison takes from a reader without gloves.
    pub fn strength_lost(&self) -> RangeInclusive<i32> {
        if self.properties.has(Property::PoisonResistance) { 1..=2 } else { 3..=6 }
    }

    /// The turns of a reading that succeeds (`learn`).
    pub fn reading_turns(&self, delay: i32) -> Dist {
        if !self.properties.has(Property::Lenses) {
            return Dist::constant(plain_reading_turns(delay));
        }
        // The turns that remain with one less of the delay left, and with two less. Lenses take an
        // extra point half the time, and taking the last one ends the reading at once.
        let mut one_less = Dist::constant(1);
        let mut two_less = Dist::constant(0);
        for _ in 0..delay {
            let mut after = one_less.scaled(0.5);
            after.mix(0.5, &two_less);
            two_less = std::mem::replace(&mut one_less, after.map(|turns| turns + 1));
        }
        one_less.map(|turns| turns + 1)
    }
}
