//! Who acts when, and what the end of a turn brings (`allmain.c:moveloop`, `mon.c:mcalcmove`).

use super::rolls::{Recipe, dice_plus};
use super::round::{MONSTER, Round};
use super::setup::Combat;
use super::state::{Ending, Fact, State};
use crate::HERO;
use crate::nethack::effect::{HeroState, HeroStatus, MonsterState, Status};
use crate::nethack::message::ZapDice;
use crate::nethack::{Deed, Manner, NORMAL_SPEED, Property, Trait, Version};
use zapwise_odds::{Chance, Flow, Vitals};

/// The movement points that an action costs.
const ACTION: u8 = NORMAL_SPEED as u8;
/// A monster that does not regenerate heals once in so many turns.
const MONSTER_HEALS_EVERY: i32 = 20;
/// The last level at which the hero heals slowly, before 5.0.0.
const SLOW_HEALER: i32 = 9;

/// All that matters of the turn counter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Clock {
    monster_heals: bool,
    hero_may_heal: bool,
}

impl Combat {
    pub(super) fn clock_at(&self, turn: u32) -> Clock {
        let next = self.fighter.turn + turn as i32;
        let level = self.hero().level;
        let period = match self.version() {
            Version::V500 => 1,
            Version::V343 | Version::V367 if level > SLOW_HEALER => 3,
            Version::V343 | Version::V367 => 42 / (level + 2) + 1,
        };
        Clock {
            monster_heals: self.manners.contains(Manner::Regenerates)
                || (next - 1) % MONSTER_HEALS_EVERY == 0,
            hero_may_heal: next % period == 0,
        }
    }

    /// The state just after a deal of movement points.
    pub(super) fn open(&self, dice: &mut ZapDice) -> State {
        let square = self.layout.hero_square();
        let distance = self.duel.distance;
        let hero = HeroState {
            pack: self.hero().pack,
            ..HeroState::new(square, dice.track(HERO, &self.hero_vitals))
        };
        let shares: Vec<f64> =
            self.monster_vitals.iter().map(|vitals| vitals.as_ref().map_or(0.0, Vitals::weight)).collect();
        let outfit = dice.pick(&shares);
        let vitals = self.monster_vitals[outfit].as_ref().expect("an outfit with a share has survivors");
        let monster = MonsterState::new(Some(square.offset(distance, 0)), dice.track(MONSTER, vitals));
        let mut state =
            State::new(hero, MonsterState { outfit: Some(outfit as u8), ..monster }, distance as u8);

        if self.is_armed() {
            let shares: Vec<f64> = self.kits.iter().map(|kit| kit.per_million.into()).collect();
            state.arsenal = self.kits[dice.pick(&shares)].carried(distance);
        }
        let shares: Vec<f64> = self.items.iter().map(|&(_, chance)| chance).collect();
        state.item = self.items[dice.pick(&shares)].0.map(|item| (item, 0));
        if self.hero().has(Property::Blind) {
            state.hero.status.insert(HeroStatus::Blind);
        }
        if self.hero().has(Property::Held) && distance == 1 {
            state.facts.insert(Fact::Held);
        }
        if self.monster().blind {
            state.monster.status.insert(Status::Blind);
        }
        if self.monster().species.is(Trait::Invisible) {
            state.monster.status.insert(Status::Invisible);
        }

        let mut round = Round { combat: self, state: &mut state, dice };
        if self.version() == Version::V343 {
            round.carry_points_in();
        }
        round.deal();
        // A burdened hero has just saved up for an action.
        state.hero_points = state.hero_points.max(ACTION);
        state
    }
}

impl Round<'_> {
    /// Plays the action of whoever is next.
    pub fn act(&mut self) -> Flow {
        if self.holds(Fact::MonsterIsNext) {
            self.state.monster_points -= ACTION;
            if !self.is(Status::Asleep) {
                self.monster_acts();
            }
            let cuts_in = if self.version() == Version::V343 { ACTION + 1 } else { ACTION };
            if self.state.hero_points >= cuts_in {
                self.state.facts.remove(Fact::MonsterIsNext);
            }
        } else if self.is_helpless() || self.hero_acts() {
            self.state.hero_points -= ACTION;
            self.state.facts.insert(Fact::MonsterIsNext);
        }
        self.flow()
    }

    fn flow(&mut self) -> Flow {
        if let Some(ending) = self.ending() {
            self.state.conclude(ending);
            return Flow::Over;
        }
        if self.holds(Fact::MonsterIsNext) && self.state.monster_points >= ACTION {
            return Flow::Acts;
        }
        self.state.facts.remove(Fact::MonsterIsNext);
        if self.state.hero_points >= ACTION { Flow::Acts } else { Flow::TurnEnds }
    }

    pub fn end_turn(&mut self, clock: Clock) -> Flow {
        if clock.monster_heals {
            self.dice.heal(&mut self.state.monster.health, &self.combat.rolls.get(dice_plus(0, 0, 1)));
        }
        if clock.hero_may_heal {
            self.heal_hero();
        }
        self.count_plans_turns();
        if !self.is_over() {
            self.tick_monsters_timers();
            self.deal();
            self.tick_helplessness();
        }
        self.flow()
    }

    fn heal_hero(&mut self) {
        let hero = self.combat.hero();
        let is_rolled = self.version() >= Version::V500;
        if is_rolled && !self.dice.chance(hero.level + hero.con, 100) {
            return;
        }
        let amount = if !is_rolled && hero.level > SLOW_HEALER && hero.con > 12 {
            Recipe::Clamped(dice_plus(1, hero.con, 0), 1, hero.level - SLOW_HEALER)
        } else {
            dice_plus(0, 0, 1).into()
        };
        self.dice.heal(&mut self.state.hero.health, &self.combat.rolls.get(amount));
    }

    fn tick_monsters_timers(&mut self) {
        let timers = self.state.timers;
        let mut tick = |timer: Option<_>, status: Option<Status>| {
            let left = self.tick(timer?);
            if let (None, Some(status)) = (left, status) {
                self.state.monster.status.remove(status);
            }
            left
        };
        self.state.timers = super::state::Timers {
            sleep: tick(timers.sleep, Some(Status::Asleep)),
            blindness: tick(timers.blindness, Some(Status::Blind)),
            fright: tick(timers.fright, None),
            rest: tick(timers.rest, None),
            ..timers
        };
    }

    fn tick_helplessness(&mut self) {
        if !self.is_helpless() {
            return;
        }
        let running = std::mem::take(&mut self.state.helpless);
        self.state.helpless = running.into_iter().filter_map(|timer| self.tick(timer)).collect();
        if !self.is_helpless() && !self.state.facts.remove(Fact::HeroSleeps) {
            self.say(Deed::CanMove);
        }
    }

    /// Counts the turns on Elbereth, with its wear, and those of playing on. Neither runs out on a helpless
    /// hero, whose danger is still to come.
    fn count_plans_turns(&mut self) {
        let progress = self.state.progress;
        let is_worn =
            |wear: &u64| self.dice.happens(Chance::weigh(f64::from_bits(*wear), 1.0 - f64::from_bits(*wear)));
        if progress.word.as_ref().is_some_and(is_worn) {
            self.state.progress.word = None;
        }
        if self.is_helpless() {
            return;
        }
        if let Some((tactic, turns)) = progress.vigil {
            self.state.progress.vigil = (turns > 1).then(|| (tactic, turns - 1));
            if turns == 1 && self.state.progress.word.is_some() {
                return self.end(Ending::Warded);
            }
            self.state.progress.dropped[usize::from(tactic)] |= turns == 1;
        }

        match progress.turns_left {
            Some(1) => self.stop(),
            Some(turns) => self.state.progress.turns_left = Some(turns - 1),
            None => {}
        }
    }

    /// In 3.4.3, the points left over from earlier turns.
    fn carry_points_in(&mut self) {
        let speed = self.combat.monster().species.speed;
        let step =
            (1..=NORMAL_SPEED).rfind(|step| speed % step == 0 && NORMAL_SPEED % step == 0).unwrap_or(1);
        self.state.monster_points = (step * self.dice.between(0, NORMAL_SPEED / step - 1)) as u8;
        if self.hero_has(Property::Fast) && self.dice.chance(1, 2) {
            self.state.hero_points = ACTION / 2;
        }
    }

    fn deal(&mut self) {
        let usual = self.combat.monster().species.speed;
        let speed = if self.is(Status::Hasted) {
            (4 * usual + 2) / 3
        } else if !self.is(Status::Slowed) {
            usual
        } else if self.version() >= Version::V500 && usual >= NORMAL_SPEED {
            4 + usual / 3
        } else {
            (2 * usual + 1) / 3
        };
        let is_343 = self.version() == Version::V343;
        let spare = speed % NORMAL_SPEED;
        let points = match is_343 {
            true => speed,
            false if self.dice.chance(spare, NORMAL_SPEED) => speed - spare + NORMAL_SPEED,
            false => speed - spare,
        };
        self.state.monster_points += points as u8;

        let very_fast = self.hero_has(Property::VeryFast);
        let mut bonus = |thirds, points| if self.dice.chance(thirds, 3) { points } else { 0 };
        let extra = match (self.combat.hero().has(Property::Fast), very_fast, is_343) {
            (false, ..) => 0,
            (_, false, true) => bonus(2, ACTION / 2),
            (_, true, true) => ACTION / 2 + bonus(1, ACTION / 2),
            (_, false, false) => bonus(1, ACTION),
            (_, true, false) => bonus(2, ACTION),
        };
        let dealt = ACTION + extra;
        self.state.hero_points += dealt - dealt * self.combat.hero().properties.burden() / 4;
    }
}
