//! A duel as an experiment: its state, its steps and its results.

use super::supplies::Progress;
use super::target::Defences;
use super::{Duel, DuelError, Message};
use crate::gnollhack::health::{FractionalHealth, Wounds};
use crate::gnollhack::{Effect, Element};
use crate::{Event, HERO, Narrate, Square};
use std::ops::ControlFlow;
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
    /// With supplies; 0 if it survives.
    KillTurn,
    /// With supplies: a [`Shortage`](super::Shortage).
    RunsOut,
}

impl Key for FightKey {}

/// A [`Duel`], made ready to be played.
pub struct Fight {
    pub(super) duel: Duel,
    pub(super) defences: Defences,
    pub(super) monster_health: FractionalHealth,
    pub(super) hero_health: FractionalHealth,
    pub(super) hits_hero: Chance,
    /// The turns of sleep after each number of hits that took hold: the longest counts.
    sleep_turns: Vec<Roll>,
}

/// What a fight remembers between casts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) monster: MonsterState,
    pub(super) hero: HeroState,
    progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct MonsterState {
    pub wounds: Wounds,
    /// The hits of sleep that took hold.
    pub sleeps: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HeroState {
    pub wounds: Wounds,
    pub hit: bool,
    pub asleep: bool,
    pub armour_lost: usize,
}

impl Fight {
    /// Prepares a duel, unless [`Duel::check`] refuses it.
    pub fn new(duel: &Duel) -> Result<Self, DuelError> {
        duel.check()?;
        let defences = duel.defences();
        let roll = duel.dice().dist();
        let divisor = duel.difficulty.toughness() * duel.monster.species.damage_divisor(duel.attack.element);
        let max_sleeps = if duel.attack.effect == Effect::Sleep { duel.casts * MAX_HITS_PER_RAY } else { 0 };
        let longest = (1..=max_sleeps).map(|hits| roll.highest_of(hits).into());
        let hero_hp = Dist::constant(duel.hero.hp.unwrap_or(AMPLE_HP));
        let hero_divisor = duel.hero_protection().share().recip();
        Ok(Self {
            sleep_turns: std::iter::once(Roll::constant(0)).chain(longest).collect(),
            monster_health: FractionalHealth::new(MONSTER, duel.monster_hp(), roll, divisor, defences.halves),
            hero_health: FractionalHealth::new(
                HERO,
                hero_hp,
                duel.dice_at_hero().dist(),
                hero_divisor,
                Chance::NEVER,
            ),
            hits_hero: duel.ray_hits_hero(),
            defences,
            duel: duel.clone(),
        })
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
        !(state.monster.wounds.dead || state.hero.wounds.dead || state.hero.asleep)
    }
}

impl Model for Fight {
    type State = State;
    type Key = FightKey;
    type Event = Event<Message>;

    fn start(&self, dice: &mut Dice) -> State {
        State {
            monster: MonsterState { wounds: self.monster_health.unhurt(dice), sleeps: 0 },
            hero: HeroState {
                wounds: self.hero_health.unhurt(dice),
                hit: false,
                asleep: false,
                armour_lost: 0,
            },
            progress: Progress::new(self.duel.supplies.as_ref().map_or(0, |supplies| supplies.mana)),
        }
    }

    /// With supplies, one more than there can be casts: the last step finds out what stopped them.
    fn steps(&self) -> u32 {
        self.duel.casts as u32 + u32::from(self.duel.supplies.is_some())
    }

    fn step(&self, number: u32, state: &mut State, dice: &mut Dice) -> ControlFlow<()> {
        if self.attempt(number, state, dice) {
            return ControlFlow::Continue(());
        }
        state.progress.finish(state.monster.wounds.dead);
        ControlFlow::Break(())
    }

    fn report(
        &self,
        State { monster, hero, progress }: &State,
        _: &mut Dice,
        results: &mut Results<FightKey>,
    ) {
        let attack = self.duel.attack;
        results.add(FightKey::HeroHit, hero.hit);
        if attack.effect == Effect::Sleep {
            results.add(FightKey::SleepTurns, Value::Roll(self.sleep_turns[monster.sleeps].clone()));
            results.add(FightKey::HeroAsleep, hero.asleep);
        } else {
            results.add(FightKey::Damage, self.monster_health.damage(monster.wounds));
            results.add(FightKey::Killed, monster.wounds.dead);
            let hero_damage =
                if attack.deals_damage() { self.hero_health.damage(hero.wounds) } else { 0.into() };
            results.add(FightKey::HeroDamage, hero_damage);
            results.add(FightKey::HeroKilled, hero.wounds.dead);
        }
        if attack.element == Element::Disintegration {
            results.add(FightKey::ArmourLost, hero.armour_lost as i32);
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
