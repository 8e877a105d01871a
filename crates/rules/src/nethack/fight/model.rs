//! A fight's steps, and what it reports.

use super::keys::{FightKey, HeroStat, MonsterStat};
use super::setup::{Combatant, Fight, Hits, Layout, Until};
use super::turn::{State, Turn};
use crate::nethack::dice::BURSTS;
use crate::nethack::effect::{HeroState, HeroStatus, MonsterState, Status};
use crate::nethack::message::{ZapDice, print};
use crate::nethack::{Form, Message, Printed, Property, Trait, Version, Wand};
use crate::{Direction, Event, Narrate};
use std::ops::ControlFlow;
use strum::VariantArray;
use zapwise_odds::{Model, Results, Value};

/// The most hit points that Death can reach by absorbing death rays.
const DEATHS_LIMIT: i32 = 999;
/// So many monsters double the size of a state.
const MONSTERS_PER_SIZE: u32 = 4;

impl Model for Fight {
    type State = State;
    type Key = FightKey;
    type Event = Event<Printed>;

    fn start(&self, dice: &mut ZapDice) -> State {
        let hero = self.hero.start(self.hero_square, dice);
        let start = |monster: &Combatant| {
            // In a duel its hit points may depend on its outfit, so that is drawn at once.
            let outfit = self.is_duel().then(|| monster.target.draw_outfit(dice));
            monster.target.start(monster.id, monster.square, outfit, dice)
        };
        State { hero, monsters: self.monsters.iter().map(start).collect(), changed: Vec::new(), aim: None }
    }

    fn steps(&self) -> u32 {
        self.zaps * self.opening_steps()
    }

    /// A skilled cast is played an explosion at a time, so that states merge in between.
    fn opening_steps(&self) -> u32 {
        if self.zap().form() == Form::Bursts { *BURSTS.end() as u32 } else { 1 }
    }

    fn state_size(&self) -> u32 {
        1 + self.monsters.len() as u32 / MONSTERS_PER_SIZE
    }

    fn step(&self, number: u32, state: &mut State, dice: &mut ZapDice) -> ControlFlow<()> {
        Turn::new(self, state, dice).zap(number)?;
        let hero_can_act = !state.hero.health.is_dead() && !state.hero.is(HeroStatus::Asleep);
        if hero_can_act && !self.is_won(state) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn report(&self, state: &State, dice: &mut ZapDice, results: &mut Results<FightKey>) {
        for (monster, state) in self.monsters.iter().zip(&state.monsters) {
            self.report_monster(monster, state, dice, results);
        }
        if !self.is_duel() {
            results.add(
                FightKey::Kills,
                state.monsters.iter().filter(|monster| monster.health.is_dead()).count() as i32,
            );
        }
        self.report_hero(&state.hero, results);
    }
}

impl Turn<'_> {
    /// Plays the zap of step `number`, and breaks if no zap can do anything.
    pub(super) fn zap(&mut self, number: u32) -> ControlFlow<()> {
        let fight = self.fight;
        let zap = fight.zap();
        let explosions_done = number % fight.opening_steps();
        let mut from = self.state.hero.square;
        if zap.is_by_monster() {
            let Some(square) = self.state.monsters[0].square else { return ControlFlow::Break(()) };
            from = square;
            let monster = (!self.state.hero.is(HeroStatus::Blind)).then_some(fight.monsters[0].id);
            self.dice.show(Event::Say(Printed::new(Message::MonsterZaps, monster)));
        }
        if let Some(state) = zap.prevented_by() {
            print(
                if state == Property::Stunned { Message::TooImpaired } else { Message::CastFails },
                self.dice,
            );
            return ControlFlow::Break(());
        }
        if explosions_done == 0 && zap.weapon.caster().is_some_and(|caster| self.dice.happens(caster.failure))
        {
            print(Message::CastFails, self.dice);
            return ControlFlow::Continue(());
        }
        let Some(heading) = self.heading() else { return ControlFlow::Continue(()) };
        match (zap.form(), zap.damage_type(), &fight.blast) {
            (Form::Ray, Some(damage), _) => self.ray(from, heading, damage),
            (Form::Beam, ..) => self.beam(from, heading),
            (Form::Ball, _, Some(blast)) => self.ball(heading, blast),
            (Form::Bursts, _, Some(blast)) => self.burst(explosions_done as i32, blast),
            _ if zap.is(Wand::Light) && self.light() => {}
            _ => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    /// The way that a zap goes; `None` if it strays from a duel's line, beside which nothing is known.
    fn heading(&mut self) -> Option<Direction> {
        if !self.dice.happens(self.fight.zap().strays()) {
            return Some(self.fight.direction);
        }
        let heading = *self.dice.one_of(Direction::VARIANTS);
        (!self.fight.is_duel() || matches!(heading, Direction::E | Direction::W)).then_some(heading)
    }
}

impl Fight {
    fn is_won(&self, state: &State) -> bool {
        let Layout::Duel(until) = self.layout else { return false };
        let is_settled = |monster: &MonsterState| {
            monster.square.is_none()
                || monster.is(Status::Polymorphed)
                || (until == Until::GoneOrAsleep && monster.is(Status::Asleep))
        };
        state.aim.is_none() && state.monsters.iter().all(is_settled)
    }

    pub(super) fn report_monster(
        &self,
        monster: &Combatant,
        state: &MonsterState,
        dice: &mut ZapDice,
        results: &mut Results<FightKey>,
    ) {
        let mut add = |stat: MonsterStat, value: Value| results.add(monster.key(stat), value);
        let caused = Status::caused_by(self.zap());
        add(MonsterStat::Killed, state.health.is_dead().into());
        add(MonsterStat::Damage, Value::Damage(state.health));
        if let Some(status) = caused {
            let value = match monster.target.timer() {
                Some(turns) if state.is(status) => Value::Roll(turns.clone()),
                Some(_) => Value::Whole(0),
                None => state.is(status).into(),
            };
            add(status.into(), value);
        }
        if caused == Some(Status::Teleported) && monster.species().is(Trait::SteersTeleport) {
            add(MonsterStat::TeleportedAway, state.is_far_away().into());
        }
        if self.hits == Hits::Counted {
            add(MonsterStat::Hits, i32::from(state.times_struck).into());
        }
        if self.is_duel() {
            add(MonsterStat::HpLeft, self.hp_left(monster, state, dice));
            if caused == Some(Status::Cancelled) {
                add(MonsterStat::Polymorphed, state.is(Status::Polymorphed).into());
            }
        }
    }

    /// Each death ray gives Death half his maximum again, up to his limit. In 5.0.0 his current hit
    /// points are set before that limit is applied.
    fn hp_left(&self, monster: &Combatant, state: &MonsterState, dice: &mut ZapDice) -> Value {
        let (Some(outfit), 1..) = (state.outfit, state.death_rays_absorbed) else {
            return Value::Left(state.health);
        };
        let after_first = dice.roll(&monster.target.outfit(outfit).hp) * 3 / 2;
        let hp = (1..state.death_rays_absorbed).fold(after_first, |hp, _| hp.min(DEATHS_LIMIT) * 3 / 2);
        Value::Whole(if self.version() < Version::V500 { hp.min(DEATHS_LIMIT) } else { hp })
    }

    fn report_hero(&self, hero: &HeroState, results: &mut Results<FightKey>) {
        results.add(HeroStat::Damage.into(), Value::Damage(hero.health));
        results.add(HeroStat::Killed.into(), hero.health.is_dead());
        for status in [HeroStatus::Asleep, HeroStatus::Blind] {
            results.add(FightKey::Hero(status.into()), self.hero.turns(status, hero));
        }
        if let Some(lost) = self.hero.items_lost(hero) {
            results.add(HeroStat::ItemsLost.into(), lost);
        }
        if self.hits == Hits::Counted {
            results.add(HeroStat::Hits.into(), i32::from(hero.times_struck));
        }
    }
}

impl Narrate<Printed> for Fight {
    fn text(&self, printed: &Printed) -> String {
        let monster = self.monsters.iter().find(|monster| Some(monster.id) == printed.monster);
        printed.message.text(self.zap(), monster.map(Combatant::species))
    }
}
