//! The calculators.

mod armageddon;
pub mod attack;
pub mod cast;
pub mod charges;
pub mod duel;
pub mod generate;
mod heal;
pub mod identify;
pub mod learn;
pub mod mana;
pub mod mix;
pub mod price;
pub mod recharge;
pub mod regen;
pub mod volley;

use crate::answer::{Answer, Error, Work};
use std::convert::Infallible;
use std::fmt::Display;
use zapwise_odds::{Dice, Dist, Key, Results, Roll, Value, once};
use zapwise_rules::{Event, budget};

/// An answer whose only measure is one roll.
fn one_roll(key: impl Key + Display + 'static, dist: Dist, work: &mut Work) -> Result<Answer, Error> {
    let roll = Roll::from(dist);
    let experiment = once(move |_: &mut Dice<Event<Infallible>>, results: &mut Results<_>| {
        results.add(key, Value::Roll(roll.clone()));
    });
    let mut answer = Answer::measured(&work.measure(&experiment, budget::STANDARD)?);
    answer.watch(experiment, work);
    Ok(answer)
}
