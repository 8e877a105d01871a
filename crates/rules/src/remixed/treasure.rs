//! Where wands come from (`Treasury.json`, `Wand.random`).

use super::message::Message;
use super::wand::Wand;
use crate::Event;
use strum::Display;
use zapwise_odds::{self as odds, Chance, Dice, Experiment, Results, Value};

static SOURCES: [Sources; Wand::ALL.len()] = include!(concat!(env!("OUT_DIR"), "/remixed_wands.rs"));

/// The chance that a treasure wand is +1 or better.
pub const UPGRADED: Chance = Chance::of(1, 2);
/// The chance that such a wand is +2.
pub const UPGRADED_AGAIN: Chance = Chance::of(15, 100);

/// The wandmaker's two rewards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Reward {
    Battle,
    Utility,
}

/// Where one kind of wand is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sources {
    /// The kind.
    pub wand: Wand,
    /// Its share of treasure wands, out of [`total_weight`].
    pub weight: i32,
    /// Which of the wandmaker's rewards it may be.
    pub wandmaker: Option<Reward>,
    /// Whether a floating crystal may hold it.
    pub in_crystals: bool,
}

/// The sum of all weights.
pub fn total_weight() -> i32 {
    SOURCES.iter().map(|sources| sources.weight).sum()
}

impl Wand {
    /// Where it is found.
    pub fn sources(self) -> &'static Sources {
        SOURCES.iter().find(|sources| sources.wand == self).expect("the table has every wand")
    }

    /// The chance that a treasure wand is of this kind.
    pub fn share(self) -> Chance {
        Chance::of(self.sources().weight, total_weight())
    }
}

/// Finding one treasure wand.
#[derive(Clone, Copy, Debug)]
pub struct Treasure;

/// The results of [`Treasure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Key {
    /// Its kind.
    Wand,
    /// Its upgrades.
    Level,
}

impl odds::Key for Key {}

impl Experiment for Treasure {
    type Key = Key;
    type Event = Event<Message>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<Key>) {
        let weights: Vec<f64> = SOURCES.iter().map(|sources| sources.weight.into()).collect();
        let wand = SOURCES[dice.pick(&weights)].wand;
        let level = if dice.happens(UPGRADED) { 1 + i32::from(dice.happens(UPGRADED_AGAIN)) } else { 0 };
        results.add(Key::Wand, Value::variant(wand));
        results.add(Key::Level, level);
    }
}
