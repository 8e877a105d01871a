//! Wresting a last charge from an empty wand (`zap.c:zappable`).

use super::charges::CANCELLED;
use crate::Event;
use std::fmt;
use strum::Display;
use zapwise_odds::{Chance, Dice, Dist, Experiment, Key, Results};

/// One zap in so many wrests the charge.
pub const ONE_IN: i32 = 121;
/// The chance for each zap.
pub const CHANCE: Chance = Chance::of(1, ONE_IN);

/// Zapping an empty wand until it gives a last charge.
#[derive(Clone, Copy, Debug)]
pub struct Wresting {
    /// The most zaps that are tried.
    pub tries: i32,
}

/// The result of [`Wresting`]: whether it gave the charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wrested;

impl Key for Wrested {}

impl fmt::Display for Wrested {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("wrested")
    }
}

/// What the game says on zapping an empty wand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum Message {
    /// It worked.
    #[strum(to_string = "You wrest one last charge from the worn-out wand.")]
    Wrested,
    /// It did not.
    #[strum(to_string = "Nothing happens.")]
    Nothing,
}

/// The fewest zaps that give at least this probability of the charge.
pub fn tries_needed(probability: f64) -> i32 {
    (1.0 - probability).log(CHANCE.no).ceil() as i32
}

/// The zaps that so many tries get out of a wand with any of these charges. Each try after its last charge
/// may wrest one more. It sums up [`HeldWand::draw`](super::explosion::HeldWand::draw).
pub fn zaps(charges: &Dist, tries: i32) -> Dist {
    let outcomes = |(count, weight): (i32, f64)| {
        let wrests = if count == CANCELLED { Chance::NEVER } else { CHANCE.within(tries - count) };
        [(count.clamp(0, tries), weight * wrests.no), (count + 1, weight * wrests.yes)]
    };
    charges.iter().flat_map(outcomes).collect()
}

impl Experiment for Wresting {
    type Key = Wrested;
    type Event = Event<Message>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<Wrested>) {
        let wrested = dice.happens(CHANCE.within(self.tries));
        dice.show(Event::Say(if wrested { Message::Wrested } else { Message::Nothing }));
        results.add(Wrested, wrested);
    }
}
