//! All that one pass of a zap can do, with its chances.

use super::contact::Effect;
use super::hero_target::HeroTarget;
use super::on_hero::{HeroEffect, on_hero};
use super::on_monster::on_monster;
use super::state::{HeroState, HeroStatus, Status};
use super::target::Target;
use crate::nethack::Message;
use crate::nethack::message::ZapDice;
use crate::{Event, HERO, Square};
use enumset::{EnumSet, EnumSetType};
use std::hash::Hash;
use zapwise_odds::{Chance, CreatureId, Roll, Weighted, enumerate_watched};

/// One way in which a zap can turn out for a creature.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome<E, S: EnumSetType> {
    /// What it did.
    pub effect: E,
    /// Whether the creature is dead.
    pub killed: bool,
    /// The statuses that it did not have before.
    pub gained: EnumSet<S>,
    /// What the game prints, in order.
    pub messages: Vec<Message>,
    /// How likely this is.
    pub chance: Chance,
}

/// An outcome for a monster.
pub type MonsterOutcome = Outcome<Effect, Status>;
/// An outcome for the hero.
pub type HeroOutcome = Outcome<HeroEffect, HeroStatus>;

impl<E, S: EnumSetType> Outcome<E, S> {
    /// The chance of those among a whole list of outcomes that pass a test.
    pub fn chance_that(outcomes: &[Self], test: impl Fn(&Self) -> bool) -> Chance {
        Chance::tally(outcomes.iter().map(|outcome| (test(outcome), outcome.chance.yes)))
    }
}

impl Target {
    /// Every outcome of one pass that reaches the monster, while it is awake and in the hero's sight.
    pub fn outcomes(&self) -> Vec<MonsterOutcome> {
        let onlooker_hp = Roll::constant(1);
        list(|dice| {
            let hero = HeroState::new(Square::default(), dice.health(HERO, &onlooker_hp));
            let outfit = self.draw_outfit(dice);
            let before = self.start(CreatureId(1), Square::default(), Some(outfit), dice);
            let mut after = before;
            let effect = on_monster(self, &mut after, &hero, dice);
            (effect, after.health.is_dead(), after.status - before.status)
        })
    }

    /// If no outcome harms or hinders the monster, the effect that best says why.
    pub fn futility(&self) -> Option<Effect> {
        // The further that a zap gets, the more its failure says.
        let progress = |outcome: &MonsterOutcome| match outcome.effect {
            _ if !outcome.gained.is_empty() => None,
            Effect::Missed => Some(0),
            Effect::Reflected => Some(1),
            Effect::Resisted => Some(2),
            Effect::Unchanged | Effect::Probed => Some(3),
            Effect::Immune(_) | Effect::Absorbed => Some(4),
            Effect::Damaged | Effect::Drained | Effect::Slain | Effect::SystemShock | Effect::Gains(_) => {
                None
            }
        };
        let failures: Option<Vec<_>> =
            self.outcomes().iter().map(|outcome| Some((progress(outcome)?, outcome.effect))).collect();
        failures?.into_iter().max_by_key(|&(progress, _)| progress).map(|(_, effect)| effect)
    }
}

impl HeroTarget {
    /// Every outcome of one pass that reaches the hero.
    pub fn outcomes(&self) -> Vec<HeroOutcome> {
        list(|dice| {
            let mut hero = self.start(Square::default(), dice);
            let effect = on_hero(self, &mut hero, dice);
            (effect, hero.health.is_dead(), hero.status)
        })
    }
}

/// The outcomes of a rule that returns an effect, whether it killed, and the statuses gained.
fn list<E, S>(rule: impl FnMut(&mut ZapDice) -> (E, bool, EnumSet<S>)) -> Vec<Outcome<E, S>>
where
    E: Copy + Eq + Hash,
    S: EnumSetType,
    EnumSet<S>: Hash,
{
    let mut merged = Weighted::default();
    for ((result, events), weight) in enumerate_watched(rule) {
        let message = |event| if let Event::Say(printed) = event { Some(printed) } else { None };
        let messages: Vec<Message> =
            events.into_iter().filter_map(message).map(|printed| printed.message).collect();
        *merged.entry((result, messages)).or_default() += weight;
    }
    let total: f64 = merged.values().sum();
    let outcome = |(((effect, killed, gained), messages), weight)| Outcome {
        effect,
        killed,
        gained,
        messages,
        chance: Chance::weigh(weight, total - weight),
    };
    merged.into_iter().map(outcome).collect()
}
