use super::key::Key;
use super::setup::Zap;
use crate::remixed::creature::{Mob, SetupError};
use crate::remixed::message::Message;
use crate::remixed::random::resisted;
use crate::remixed::species::{Harm, Trait};
use crate::remixed::wand::{Lasting, Wand};
use crate::{Event, HERO, Square};
use std::ops::ControlFlow;
use zapwise_odds::{CreatureId, Dist, Health, Model, Results, Roll, Value};

type Dice = zapwise_odds::Dice<Event<Message>>;

/// The mob, in a [`Corridor`]'s events.
pub const MOB: CreatureId = CreatureId(1);

/// A [`Zap`] as an experiment. The hero starts on the top left square, and the corridor runs east.
pub struct Corridor {
    zap: Zap,
    hero_hp: Roll,
    mob_hp: Roll,
    damage: Option<Roll>,
    rocks_on_hero: Option<Roll>,
    ignition: Option<Roll>,
    frostbite: Option<Roll>,
    /// One for each first strength, if lightning can jump back.
    rebounds: Vec<Rebound>,
    blast: Roll,
}

/// What lightning of one strength deals, to a mob and then to the hero beside it.
struct Rebound {
    to_mob: Roll,
    to_hero: Roll,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Body {
    health: Health,
    x: i32,
    stun_turns: i32,
}

/// What is remembered between zaps.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    hero: Body,
    mob: Body,
    teleported: bool,
    risen: bool,
}

impl Body {
    fn is_alive(self) -> bool {
        !self.health.is_dead()
    }

    fn move_to(&mut self, x: i32, dice: &mut Dice) {
        if x != self.x {
            self.x = x;
            dice.show(Event::Moves(self.health.creature(), square(x)));
        }
    }
}

fn square(x: i32) -> Square {
    Square::new(x, 0)
}

fn hundredths(turns: f64) -> Value {
    Value::Hundredths((turns * 100.0).round() as i32)
}

impl Corridor {
    /// Checks a zap, and prepares its rolls.
    pub fn new(zap: Zap) -> Result<Self, SetupError> {
        zap.check()?;
        let rebound = |strength: i32| Rebound {
            to_mob: resisted(Dist::constant(strength), zap.is_resisted()).into(),
            to_hero: Dist::uniform_over(Wand::next_strength(strength)).into(),
        };
        let jumps_back = zap.wand == Wand::Lightning && zap.distance == 1;
        let rocks =
            Wand::rockfall(zap.level, zap.steps_from_rocks(0)).filter(|_| zap.wand == Wand::Avalanche);
        Ok(Self {
            zap,
            hero_hp: Roll::constant(zap.hero.hp),
            mob_hp: Roll::constant(zap.mob.hp),
            damage: zap.damage().map(Roll::from),
            rocks_on_hero: rocks.map(Roll::from),
            ignition: zap.ignition().map(Roll::from),
            frostbite: zap.frostbite().map(Roll::from),
            rebounds: Wand::first_strength(zap.level).filter(|_| jumps_back).map(rebound).collect(),
            blast: zap.hero.bone_blast().into(),
        })
    }

    /// Hurts the mob if it is alive, and sets off whatever its death does.
    fn hurt_mob(&self, harm: &Roll, by_burning: bool, state: &mut State, dice: &mut Dice) {
        if !state.mob.is_alive() || !dice.hurt(&mut state.mob.health, harm) {
            return;
        }
        let species = self.zap.mob.species;
        if species.is(Trait::Rises) && !by_burning && dice.happens(Mob::RISES) {
            state.risen = true;
            dice.show(Event::Say(Message::Risen));
        }
        if species.is(Trait::Bursts) && state.mob.x - state.hero.x == 1 && state.hero.is_alive() {
            dice.show(Event::Hit(HERO));
            if dice.hurt(&mut state.hero.health, &self.blast) {
                dice.show(Event::Say(Message::KilledByBones));
            }
        }
    }

    /// A survivor of the rocks may be stunned; a second stun keeps the longer.
    fn stun(&self, body: &mut Body, dice: &mut Dice) {
        if body.is_alive() && dice.chance(1, 2 + self.zap.steps_from_rocks(body.x)) {
            body.stun_turns = body.stun_turns.max(dice.between(2, 6));
        }
    }

    fn avalanche(&self, state: &mut State, dice: &mut Dice) {
        dice.show(Event::Blast(square(self.zap.wall - 1)));
        if let Some(rocks) = &self.rocks_on_hero {
            dice.show(Event::Hit(HERO));
            dice.hurt(&mut state.hero.health, rocks);
            self.stun(&mut state.hero, dice);
        }
        if let Some(rocks) = &self.damage {
            dice.show(Event::Hit(MOB));
            self.hurt_mob(rocks, false, state, dice);
            if !self.zap.mob.species.is_immune(Harm::Stun) {
                self.stun(&mut state.mob, dice);
            }
        }
    }

    fn rebound(&self, state: &mut State, dice: &mut Dice) {
        let rebound = dice.one_of(&self.rebounds);
        dice.show(Event::Hit(MOB));
        self.hurt_mob(&rebound.to_mob, false, state, dice);
        if state.hero.is_alive() {
            dice.show(Event::Travel { from: square(state.mob.x), to: square(state.hero.x) });
            dice.show(Event::Hit(HERO));
            dice.hurt(&mut state.hero.health, &rebound.to_hero);
        }
    }

    fn teleport(&self, state: &mut State, dice: &mut Dice) {
        let species = self.zap.mob.species;
        state.teleported = species.traits.is_disjoint(Trait::Boss | Trait::Immovable);
        if state.teleported {
            dice.show(Event::Vanishes(MOB));
            dice.show(Event::Say(Message::teleported(species)));
        } else {
            dice.show(Event::Say(Message::NothingHappened));
        }
    }

    /// Any other wand, once it has reached the mob.
    fn strike(&self, number: u32, state: &mut State, dice: &mut Dice) {
        dice.show(Event::Hit(MOB));
        if self.zap.wand == Wand::Telekinesis {
            state.mob.move_to(self.zap.pushed_to(), dice);
        }
        for harm in self.damage.iter().chain(&self.frostbite) {
            self.hurt_mob(harm, false, state, dice);
        }
        // What is burning already does not catch fire again.
        if let Some(ignition) = self.ignition.as_ref().filter(|_| number == 0) {
            self.hurt_mob(ignition, true, state, dice);
        }
    }

    /// Follows the bolt, and gives the column in which it ends.
    fn fly(&self, state: &State, dice: &mut Dice) -> i32 {
        let Zap { wand, level, wall, .. } = self.zap;
        let from = state.hero.x;
        let reach = from + Wand::reach(level);
        let end = match wand {
            Wand::Avalanche => wall - 1,
            Wand::Disintegration | Wand::Telekinesis => reach.min(wall - 1),
            Wand::Blink => reach.min(state.mob.x - 1),
            _ => state.mob.x,
        };
        if wand == Wand::Lightning {
            dice.show(Event::Travel { from: square(from), to: square(end) });
        } else if dice.is_watched() {
            for x in from..end {
                dice.show(Event::Travel { from: square(x), to: square(x + 1) });
            }
        }
        end
    }

    fn report_effects(&self, state: &State, results: &mut Results<Key>) {
        let Zap { wand, level, mob, distance, zaps, .. } = self.zap;
        let lives = state.mob.is_alive();
        let stun_turns = |body: Body| if body.is_alive() { body.stun_turns } else { 0 };
        match wand {
            Wand::Avalanche => {
                results.add(Key::StunTurns, stun_turns(state.mob));
                results.add(Key::HeroStunTurns, stun_turns(state.hero));
            }
            Wand::Firebolt => results.add(Key::Burning, lives && self.ignition.is_some()),
            Wand::Icebolt => {
                // Each zap's damage thaws the frost of the one before.
                let frozen = lives && !mob.species.is_immune(Harm::Frost) && self.frostbite.is_none();
                results.add(Key::FrostTurns, hundredths(if frozen { Wand::frost_turns(level) } else { 0.0 }));
            }
            Wand::Telekinesis => results.add(Key::Pushed, state.mob.x - distance),
            Wand::Teleportation => results.add(Key::Teleported, state.teleported),
            Wand::Blink => results.add(Key::HeroMoved, state.hero.x),
            Wand::Flock => results.add(Key::Sheep, Wand::sheep(level).min(distance - 1)),
            _ => {}
        }
        if let Some((effect, turns)) = wand.lasting(level) {
            let key = match effect {
                Lasting::Slow => Key::SlowTurns,
                Lasting::Poison => Key::PoisonTurns,
                Lasting::Amok => Key::AmokTurns,
            };
            let affected = lives && !self.zap.is_immune();
            results.add(key, hundredths(if affected { turns * f64::from(zaps) } else { 0.0 }));
        }
    }
}

impl Model for Corridor {
    type State = State;
    type Key = Key;
    type Event = Event<Message>;

    fn start(&self, dice: &mut Dice) -> State {
        State {
            hero: Body { health: dice.health(HERO, &self.hero_hp), x: 0, stun_turns: 0 },
            mob: Body { health: dice.health(MOB, &self.mob_hp), x: self.zap.distance, stun_turns: 0 },
            teleported: false,
            risen: false,
        }
    }

    fn steps(&self) -> u32 {
        self.zap.zaps
    }

    fn step(&self, number: u32, state: &mut State, dice: &mut Dice) -> ControlFlow<()> {
        let end = self.fly(state, dice);
        match self.zap.wand {
            Wand::Blink => state.hero.move_to(end, dice),
            Wand::Avalanche => self.avalanche(state, dice),
            Wand::Teleportation => self.teleport(state, dice),
            Wand::Flock | Wand::Regrowth => {}
            _ if !self.rebounds.is_empty() => self.rebound(state, dice),
            _ if state.mob.x <= end => self.strike(number, state, dice),
            _ => {}
        }
        if let Some(message) = self.zap.wand.death_message().filter(|_| !state.hero.is_alive()) {
            dice.show(Event::Say(message));
        }
        match state.hero.is_alive() && state.mob.is_alive() && !state.teleported {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    }

    fn report(&self, state: &State, _: &mut Dice, results: &mut Results<Key>) {
        results.add(Key::Damage, Value::Damage(state.mob.health));
        results.add(Key::Killed, !state.mob.is_alive());
        if self.zap.mob.species.is(Trait::Rises) {
            results.add(Key::StaysDead, !state.mob.is_alive() && !state.risen);
        }
        if self.zap.endangers_hero() {
            results.add(Key::HeroDamage, Value::Damage(state.hero.health));
            results.add(Key::HeroKilled, !state.hero.is_alive());
        }
        self.report_effects(state, results);
    }
}
