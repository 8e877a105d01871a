//! Mixing components into castings (`spell.c:domaterialcomponentsmenu`).

use super::fraction::{round_up, to_parts};
use super::{Difficulty, Protection, Spell, Throw, health};
use crate::Event;
use strum::{Display, VariantArray};
use zapwise_odds::{Chance, Dice, Experiment, Key, Results};

/// What the game says of a mix.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, VariantArray)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Message {
    #[strum(to_string = "Your concoction explodes in a large ball of fire!")]
    Explodes,
    #[strum(to_string = "Your concoction flares up, burning you!")]
    Flares,
    #[strum(to_string = "You successfully prepared the material components.")]
    Prepared,
}

/// The results of a [`Mixing`].
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum MixKey {
    Castings,
    Exploded,
    HeroDamage,
    HeroKilled,
}

impl Key for MixKey {}

/// One use of the Mix command.
#[derive(Clone, Debug)]
pub struct Mixing {
    /// The spell's level.
    level: i32,
    castings_per_mix: i32,
    /// How many mixes' worth are made at once.
    pub batches: i32,
    /// A component is not the right one.
    pub wrong_component: bool,
    /// The hero is confused or stunned.
    pub impaired: bool,
    /// The hero's Luck.
    pub luck: i32,
    /// The game's difficulty.
    pub difficulty: Difficulty,
    /// The hero's protection from fire.
    pub protection: Protection,
    /// `None` for enough to survive anything.
    pub hero_hp: Option<i32>,
}

impl Mixing {
    /// One batch of the right components; `None` for a spell that has none.
    pub fn new(spell: &Spell) -> Option<Self> {
        Some(Self {
            level: spell.level,
            castings_per_mix: spell.castings_per_mix?,
            batches: 1,
            wrong_component: false,
            impaired: false,
            luck: 0,
            difficulty: Difficulty::default(),
            protection: Protection::None,
            hero_hp: None,
        })
    }

    /// What success gives.
    pub fn castings(&self) -> i32 {
        self.castings_per_mix * self.batches
    }

    /// The chance of failure.
    pub fn fails(&self) -> Chance {
        match (self.wrong_component, self.impaired) {
            (true, _) => Chance::ALWAYS,
            (false, true) => Chance::of(self.level - 1, self.level.max(1)),
            (false, false) => Chance::NEVER,
        }
    }

    /// The dice that a failure rolls.
    pub fn burn(&self) -> Throw {
        match self.level {
            ..0 => Throw::dice(1, 2),
            0 => Throw::dice(1, 4),
            level => Throw::dice(level, 6),
        }
    }

    /// The percent chance of an explosion, before the roll and Luck.
    pub fn base_explosion_percent(&self) -> i32 {
        10 * (self.level - 2)
    }

    /// The chance of an explosion after a roll. Luck shifts it, except 1 time in 37 + |luck|.
    fn explodes(&self, roll: i32) -> Chance {
        let percent = (self.base_explosion_percent() + 4 * roll).clamp(0, 100);
        let with_luck = if percent % 100 == 0 { percent } else { (percent - self.luck).clamp(0, 100) };
        let one_in = 37 + self.luck.abs();
        Chance::of(percent + (one_in - 1) * with_luck, 100 * one_in)
    }
}

impl Experiment for Mixing {
    type Key = MixKey;
    type Event = Event<Message>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<MixKey>) {
        let (message, damage) = if dice.happens(self.fails()) {
            let roll = dice.roll(&self.burn().dist().into());
            let share = self.protection.share();
            let burn = to_parts(f64::from(roll) * share * self.difficulty.damage_multiplier());
            // The explosion's one point is the hero's own doing, so the difficulty does not scale it.
            match dice.happens(self.explodes(roll)) {
                true => (Message::Explodes, round_up(burn + to_parts(share))),
                false => (Message::Flares, round_up(burn)),
            }
        } else {
            (Message::Prepared, 0)
        };
        dice.show(Event::Say(message));
        let (lost, killed) = health::single_hit(damage, self.hero_hp);
        results.add(MixKey::Castings, if message == Message::Prepared { self.castings() } else { 0 });
        results.add(MixKey::Exploded, message == Message::Explodes);
        results.add(MixKey::HeroDamage, lost);
        results.add(MixKey::HeroKilled, killed);
    }
}
