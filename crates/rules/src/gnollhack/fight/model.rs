//! A duel as an experiment: its state, its steps and its results.

use super::state::{HeroState, MonsterState, State};
use super::supplies::Progress;
use super::target::Defences;
use super::{Duel, DuelError, Message};
use crate::gnollhack::health::FractionalHealth;
use crate::gnollhack::{Effect, Element};
use crate::{Event, HERO, Narrate, Square};
use std::ops::ControlFlow;
use std::rc::Rc;
use strum::Display;
use zapwise_odds::{Chance, CreatureId, Dist, Key, Model, Results, Roll, Value};

/// The target, in a fight's events.
pub const MONSTER: CreatureId = CreatureId(1);

/// The hero's hit points when they are not given: more than any duel can take.
const AMPLE_HP: i32 = 100_000;
/// The most times that one ray can hit one creature.
const MAX_HITS_PER_RAY: i32 = 4;

pub(super) type Dice = zapwise_odds::Dice<Event<Message>>;

/// The results of a [`Fight`]. Which of them it has depends on the attack.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum FightKey {
    /// The attack reaches the hero, whether or not it does harm.
    HeroHit,
    SleepTurns,
    HeroAsleep,
    /// The whole hit points that the monster loses.
    Damage,
    Killed,
    HeroDamage,
    HeroKilled,
    /// How many of the hero's shield and suit are disintegrated.
    ArmourLost,
    /// The turns that it has left to live; 0 if it is not turning to stone.
    StoningTurns,
    HeroStoning,
    /// It survives, and runs.
    Flees,
    /// Turning destroys it, makes it peaceful or puts it to flight.
    Routed,
    /// 0 if it dies.
    LevelsLost,
    /// A [`WordEffect`](super::WordEffect).
    Effect,
    /// With supplies; 0 if it survives.
    KillTurn,
    /// With supplies: a [`Shortage`](super::Shortage).
    RunsOut,
}

impl Key for FightKey {}

/// A [`Duel`], made ready to be played.
pub struct Fight {
    pub(super) duel: Duel,
    targets: Vec<Target>,
    /// The chance of each of those.
    weights: Vec<f64>,
    pub(super) hero_health: FractionalHealth,
    pub(super) hits_hero: Chance,
    /// What one hit rolls against the monster.
    pub(super) roll: Roll,
    /// The turns of sleep after each number of hits that took hold: the longest counts.
    sleep_turns: Vec<Roll>,
}

/// The monster, with one set of gear.
pub(super) struct Target {
    pub defences: Defences,
    /// Shared by the targets that take damage alike.
    pub health: Rc<FractionalHealth>,
    /// The first of those, which stands for them all once the fight is over.
    first_alike: usize,
}

impl Fight {
    /// Prepares a duel, unless [`Duel::check`] refuses it.
    pub fn new(duel: &Duel) -> Result<Self, DuelError> {
        duel.check()?;
        let roll = duel.hit_dist();
        let divisor = duel.difficulty.toughness() * duel.monster.species.damage_divisor(duel.attack.element);
        let (defences, weights): (Vec<Defences>, Vec<f64>) = duel.defences().into_iter().unzip();
        let mut targets: Vec<Target> = Vec::new();
        for defences in defences {
            let alike = targets.iter().position(|target| target.defences.halves == defences.halves);
            let health = match alike {
                Some(alike) => targets[alike].health.clone(),
                None => {
                    FractionalHealth::new(MONSTER, duel.monster_hp(), roll.clone(), divisor, defences.halves)
                        .into()
                }
            };
            targets.push(Target { defences, health, first_alike: alike.unwrap_or(targets.len()) });
        }
        let max_sleeps = if duel.attack.effect == Effect::Sleep { duel.casts * MAX_HITS_PER_RAY } else { 0 };
        let longest = (1..=max_sleeps).map(|hits| roll.highest_of(hits).into());
        let hero_hp = Dist::constant(duel.hero.hp.unwrap_or(AMPLE_HP));
        let hero_divisor = duel.hero_protection().share().recip();
        Ok(Self {
            sleep_turns: std::iter::once(Roll::constant(0)).chain(longest).collect(),
            hero_health: FractionalHealth::new(
                HERO,
                hero_hp,
                duel.hit_on_hero(),
                hero_divisor,
                Chance::NEVER,
            ),
            hits_hero: duel.ray_hits_hero(),
            roll: roll.into(),
            targets,
            weights,
            duel: duel.clone(),
        })
    }

    pub(super) fn target(&self, state: &State) -> &Target {
        &self.targets[state.monster.target]
    }

    /// What it was made from.
    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The square of its events that lies so far east of the hero. The row starts at the wall behind
    /// the hero if the attack can reach that, and otherwise just behind the hero.
    pub fn square(&self, east: i32) -> Square {
        let behind = self.duel.wall_behind.filter(|&wall| wall <= self.duel.attack.range);
        Square::new(behind.unwrap_or(1) + east, 0)
    }

    /// One attempt. Returns whether there is any call for another.
    fn attempt(&self, number: u32, state: &mut State, dice: &mut Dice) -> bool {
        let Some(supplies) = &self.duel.supplies else { return self.cast(state, dice) };
        if !supplies.wait_until_ready(&mut state.progress, number as i32, self.duel.casts) {
            return false;
        }
        let works = dice.chance(supplies.success_percent, 100);
        supplies.pay(&mut state.progress, works);
        if !works {
            dice.show(Event::Say(Message::Fails));
        } else if !self.cast(state, dice) {
            return false;
        }
        supplies.wait(&mut state.progress, 1);
        true
    }

    /// One successful cast. Returns whether there is any call for another.
    fn cast(&self, state: &mut State, dice: &mut Dice) -> bool {
        self.deliver(state, dice);
        let State { monster, hero, .. } = state;
        !(monster.wounds.dead || hero.is_dead() || hero.asleep || hero.stoning)
    }
}

impl Model for Fight {
    type State = State;
    type Key = FightKey;
    type Event = Event<Message>;

    fn start(&self, dice: &mut Dice) -> State {
        let target = if self.targets.len() > 1 { dice.pick(&self.weights) } else { 0 };
        let monster = MonsterState::new(target, self.targets[target].health.unhurt(dice));
        let mut hero = HeroState::new(self.hero_health.unhurt(dice));
        if self.duel.death_blast().is_some() {
            self.hero_health.reveal(&mut hero.wounds, dice);
        }
        State {
            monster,
            hero,
            progress: Progress::new(self.duel.supplies.as_ref().map_or(0, |supplies| supplies.mana)),
        }
    }

    /// With supplies, one more than there can be casts: the last step finds out what stopped them.
    fn steps(&self) -> u32 {
        self.duel.casts as u32 + u32::from(self.duel.supplies.is_some())
    }

    fn step(&self, number: u32, state: &mut State, dice: &mut Dice) -> ControlFlow<()> {
        if self.attempt(number, state, dice) && number + 1 < self.steps() {
            return ControlFlow::Continue(());
        }
        // What no longer matters is forgotten, so that endings merge.
        state.progress.finish(state.monster.wounds.dead);
        state.monster.target = self.target(state).first_alike;
        state.monster.armour_lost = 0;
        ControlFlow::Break(())
    }

    fn report(&self, state: &State, _: &mut Dice, results: &mut Results<FightKey>) {
        let State { monster, hero, progress } = state;
        let attack = self.duel.attack;
        let alive = !monster.wounds.dead;
        results.add(FightKey::HeroHit, hero.hit);
        match attack.effect {
            Effect::Sleep => {
                results.add(FightKey::SleepTurns, Value::Roll(self.sleep_turns[monster.sleeps].clone()));
                results.add(FightKey::HeroAsleep, hero.asleep);
            }
            Effect::Petrify => {
                results.add(FightKey::StoningTurns, monster.stoning.unwrap_or(0));
                results.add(FightKey::HeroStoning, hero.stoning);
            }
            _ => {
                results.add(FightKey::Damage, self.target(state).health.damage(monster.wounds));
                results.add(FightKey::Killed, !alive);
                results.add(FightKey::HeroDamage, self.hero_health.damage(hero.wounds));
                results.add(FightKey::HeroKilled, hero.is_dead());
            }
        }
        match attack.effect {
            Effect::Kill if attack.element == Element::Disintegration => {
                results.add(FightKey::ArmourLost, hero.armour_lost as i32)
            }
            Effect::Turn | Effect::NegateUndeath | Effect::BanishDemon => {
                results.add(FightKey::Flees, alive && monster.flees)
            }
            Effect::Drain => results.add(FightKey::LevelsLost, if alive { monster.levels_lost } else { 0 }),
            Effect::HolyWord => results.add(FightKey::Effect, Value::variant(monster.word)),
            Effect::Damage | Effect::Sleep | Effect::Kill | Effect::Petrify | Effect::Gaze => {}
        }
        if attack.effect == Effect::Turn {
            results.add(FightKey::Routed, !alive || monster.pacified || monster.flees);
        }
        if self.duel.supplies.is_some() {
            results.add(FightKey::KillTurn, progress.turn);
            results.add(FightKey::RunsOut, Value::variant(progress.shortage));
        }
    }
}

impl Narrate<Message> for Fight {
    fn text(&self, message: &Message) -> String {
        message.text(&self.duel.monster.species.the(), self.duel.attack.noun)
    }
}
