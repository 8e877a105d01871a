//! One try at a spell: what stops it, and what it costs (`spell.c:spelleffects`).

use super::casting::{self, Caster, FAILURE_MESSAGE, IMPAIRED_MESSAGE};
use super::spell::energy_if_failed;
use super::{Properties, Property, Spell, Version};
use crate::{Event, Narrate};
use strum::Display;
use zapwise_odds::{Dice, Experiment, Key, Results};

/// With this nutrition or less, only detect food can be cast.
pub const TOO_HUNGRY: i32 = 10;
/// A cast never takes nutrition below this.
const LEAST_NUTRITION: i32 = 3;

type CastDice = Dice<Event<CastMessage>>;

/// The hero tries a spell, with a free hand and more than 3 Strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Who tries it.
    pub caster: Caster,
    /// What is tried.
    pub spell: Spell,
    /// The energy that the hero has.
    pub energy: i32,
    /// The nutrition that the hero has.
    pub nutrition: i32,
    /// The Amulet, confusion and stunning matter.
    pub properties: Properties,
    /// The memory of the spell has run out.
    pub forgotten: bool,
}

/// Why a try cannot work, whatever the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Obstacle {
    Stunned,
    Forgotten,
    TooHungry,
    NoEnergy,
    Confused,
}

/// The results of an [`Attempt`]. The spell's own effect and the turn's hunger are not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum CastKey {
    /// Whether it works.
    Cast,
    /// The energy that is gone.
    EnergyUsed,
    /// The nutrition that is gone.
    NutritionUsed,
    /// 1, or 0 if it takes no time.
    Turns,
    /// Only for a forgotten spell.
    HeroConfusedTurns,
    /// Only for a forgotten spell.
    HeroStunnedTurns,
}

impl Key for CastKey {}

/// What the game says of a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
#[expect(missing_docs, reason = "each is its message, which `text` spells out")]
pub enum CastMessage {
    Impaired,
    Twisted,
    TooHungry,
    Drains,
    NoEnergy,
    Fails,
}

impl CastMessage {
    /// Its words.
    pub fn text(self) -> &'static str {
        match self {
            Self::Impaired => IMPAIRED_MESSAGE,
            Self::Twisted => "Your knowledge of this spell is twisted.",
            Self::TooHungry => "You are too hungry to cast that spell.",
            Self::Drains => "You feel the amulet draining your energy away.",
            Self::NoEnergy => "You don't have enough energy to cast that spell.",
            Self::Fails => FAILURE_MESSAGE,
        }
    }
}

/// How one try turns out.
#[derive(Clone, Copy, Default)]
struct Tried {
    works: bool,
    /// The energy and nutrition that are gone.
    energy: i32,
    nutrition: i32,
    takes_turn: bool,
    /// The turns of each, from a forgotten spell.
    confused: i32,
    stunned: i32,
}

impl Attempt {
    /// The first thing that the game finds in the way.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let has = |property| self.properties.has(property);
        [
            (has(Property::Stunned) && casting::stun_prevents(self.caster.version), Obstacle::Stunned),
            (self.forgotten, Obstacle::Forgotten),
            (self.nutrition <= TOO_HUNGRY && !self.spell.is_free_of_hunger(), Obstacle::TooHungry),
            (self.energy < self.spell.energy(), Obstacle::NoEnergy),
            (has(Property::Confused), Obstacle::Confused),
        ]
        .into_iter()
        .find_map(|(applies, obstacle)| applies.then_some(obstacle))
    }

    fn outcome(&self, dice: &mut CastDice) -> Tried {
        let refuse = |message, dice: &mut CastDice| {
            dice.show(Event::Say(message));
            Tried::default()
        };
        match self.obstacle() {
            Some(Obstacle::Stunned) => return refuse(CastMessage::Impaired, dice),
            Some(Obstacle::Forgotten) => return self.backfire(dice),
            Some(Obstacle::TooHungry) => return refuse(CastMessage::TooHungry, dice),
            Some(Obstacle::NoEnergy | Obstacle::Confused) | None => {}
        }
        let (cost, drained) = self.cost_and_drain(dice);
        if cost > self.energy - drained {
            return Tried { energy: drained, takes_turn: drained > 0, ..refuse(CastMessage::NoEnergy, dice) };
        }
        let works = !self.properties.has(Property::Confused) && dice.happens(self.caster.success(self.spell));
        if !works {
            dice.show(Event::Say(CastMessage::Fails));
        }
        Tried {
            works,
            energy: drained + if works { cost } else { energy_if_failed(cost) },
            nutrition: self.caster.hunger(self.spell, cost).min(self.nutrition - LEAST_NUTRITION).max(0),
            takes_turn: true,
            ..Tried::default()
        }
    }

    /// The Amulet adds to the cost in 3.4.3. Later it drains a hero who could afford the spell.
    fn cost_and_drain(&self, dice: &mut CastDice) -> (i32, i32) {
        let cost = self.spell.energy();
        let adds = self.caster.version == Version::V343;
        if !self.properties.has(Property::Amulet) || (!adds && self.energy < cost) {
            return (cost, 0);
        }
        dice.show(Event::Say(CastMessage::Drains));
        let drain = dice.between(1, 2 * cost);
        if adds { (cost + drain, 0) } else { (cost, drain.min(self.energy)) }
    }

    /// `spell_backfire`.
    fn backfire(&self, dice: &mut CastDice) -> Tried {
        let version = self.caster.version;
        dice.show(Event::Say(CastMessage::Twisted));
        let third = self.spell.level + 1;
        let stunned_thirds = dice.pick(&[4.0, 3.0, 2.0, 1.0]) as i32;
        let drain = if version >= Version::V500 { dice.between(1, self.spell.energy()) } else { 0 };
        Tried {
            energy: drain.min(self.energy),
            takes_turn: version >= Version::V367,
            confused: third * (3 - stunned_thirds),
            stunned: third * stunned_thirds,
            ..Tried::default()
        }
    }
}

impl Experiment for Attempt {
    type Key = CastKey;
    type Event = Event<CastMessage>;

    fn play(&self, dice: &mut CastDice, results: &mut Results<CastKey>) {
        let tried = self.outcome(dice);
        results.add(CastKey::Cast, tried.works);
        results.add(CastKey::EnergyUsed, tried.energy);
        results.add(CastKey::NutritionUsed, tried.nutrition);
        results.add(CastKey::Turns, i32::from(tried.takes_turn));
        if self.forgotten {
            results.add(CastKey::HeroConfusedTurns, tried.confused);
            results.add(CastKey::HeroStunnedTurns, tried.stunned);
        }
    }
}

impl Narrate<CastMessage> for Attempt {
    fn text(&self, message: &CastMessage) -> String {
        message.text().into()
    }
}
