//! A zap on a map: the one set of rules behind `zap/`, `zapped/`, `room/` and `advise/`.

mod beam;
mod blast;
mod blow;
mod foe;
mod foe_state;
mod gear;
mod hero;
mod map;
mod ray;
mod reach;
mod turn;
mod words;
mod zap;

pub use blow::Blow;
pub use foe::{Foe, Target};
pub use gear::Outfit;
pub use hero::Hero;
pub use map::{Map, Spot, Tile};
pub use zap::{Caster, Form, Spell, Zap};

use super::monster::Trait;
use super::{Version, Wand};
use crate::odds::{self, Dice, Health, Model, Odds, Value};
use foe_state::{FoeState, Status};
use turn::Turn;

/// Replays before a fight is estimated instead.
const WORK_LIMIT: u32 = 600_000;
/// The steps that an estimate may play, and its fewest and most trials.
const TRIAL_STEPS: u32 = 600_000;
const TRIALS: (u32, u32) = (1_000, 100_000);
/// Gas spores set each other off, and this many make a replay take about twice as long.
const SPORES_PER_SHARE: u32 = 40;

/// A hero, some monsters and a zap, repeated.
#[derive(Clone)]
pub struct Fight {
    pub zap: Zap,
    pub map: Map,
    pub hero: Hero,
    /// In reading order of their squares.
    pub foes: Vec<Foe>,
    /// One step in the direction of the zap.
    pub direction: Spot,
    pub zaps: u32,
    /// A duel ends when its one monster is dead or gone; a room goes on while the hero can act.
    pub duel: bool,
    /// Also report `hits` and `hero-hits`: the passes that strike without being reflected.
    pub count_hits: bool,
    /// A duel also ends when its monster falls asleep.
    pub spares_sleeper: bool,
}

/// What is remembered between zaps.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    hero: HeroState,
    foes: Vec<FoeState>,
    /// Squares that have changed, in order of their cell.
    changed: Vec<(u16, Tile)>,
    /// The cell at which a skilled cast is aimed, while more explosions may come.
    aim: Option<u16>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct HeroState {
    health: Health,
    /// Sleep rays taken; the longest of their rolls counts.
    sleeps: u8,
    blind: bool,
    struck: u8,
}

impl Fight {
    pub fn version(&self) -> Version {
        self.zap.version
    }

    /// Its odds, within one `share` of the usual work. Each replay carries every monster, so a crowd
    /// gets fewer.
    pub fn measure(&self, share: u32) -> Odds {
        self.measure_within(WORK_LIMIT, share, TRIALS.1)
    }

    /// [`measure`](Self::measure) for a fight that is known to be too long to solve, in at most `trials`.
    pub fn estimate(&self, share: u32, trials: u32) -> Odds {
        self.measure_within(0, share, trials)
    }

    fn measure_within(&self, limit: u32, share: u32, most_trials: u32) -> Odds {
        let (fight, bystanders) = self.without_bystanders();
        let spores = fight.foes.iter().filter(|foe| foe.species.is(Trait::ExplodesOnDeath)).count() as u32;
        let share = share * (1 + spores / SPORES_PER_SHARE);
        let part = share * fight.bulk();
        let trials = (TRIAL_STEPS / (self.steps() * part)).max(TRIALS.0 / share.isqrt()).min(most_trials);
        let mut odds = odds::measure_within(&fight, (limit / part).into(), trials);
        odds.work *= u64::from(fight.bulk());
        if !bystanders.is_empty() {
            let mut dice = Dice::default();
            dice.explore(1.0, u64::MAX, &mut |dice| {
                bystanders.iter().for_each(|foe| foe.report_untouched(self, dice))
            });
            odds.measures.append(&mut dice.into_odds().measures);
        }
        odds
    }

    /// One of its zaps, with the hits counted.
    pub fn counting_hits(&self) -> Self {
        let mut fight = self.clone();
        (fight.zaps, fight.count_hits) = (1, true);
        fight
    }

    pub fn hostiles(&self) -> i32 {
        self.foes.iter().filter(|foe| !foe.friendly).count() as i32
    }

    /// How many hostile monsters the zap does its job on, on average.
    pub fn successes(&self, odds: &Odds) -> f64 {
        self.foes.iter().filter(|foe| !foe.friendly).map(|foe| odds.chance(foe.goal(&self.zap)).yes).sum()
    }

    /// A skilled cast is played an explosion at a time, so that states merge in between.
    fn steps_per_zap(&self) -> u32 {
        if self.zap.form == Form::Bursts { blast::MOST_BURSTS } else { 1 }
    }

    fn report_hero(&self, state: &HeroState, dice: &mut Dice) {
        let dead = state.health.is_dead();
        let timer = |taken: u8| match self.hero.timers.get(usize::from(taken).wrapping_sub(1)) {
            Some(roll) if !dead => Value::Roll(roll.clone()),
            _ => Value::Whole(0),
        };
        dice.report("hero-damage", Value::Damage(state.health));
        dice.report("hero-killed", dead);
        dice.report("hero-sleep-turns", timer(state.sleeps));
        dice.report("hero-blind-turns", timer(state.blind.into()));
        if self.count_hits {
            dice.report("hero-hits", i32::from(state.struck));
        }
    }
}

impl Model for Fight {
    type State = State;

    fn start(&self, dice: &mut Dice) -> State {
        let health = dice.health(self.map.cell(self.hero.at), &self.hero.hp);
        let foes = self.foes.iter().map(|foe| foe.start(self, dice)).collect();
        State { hero: HeroState { health, ..HeroState::default() }, foes, changed: Vec::new(), aim: None }
    }

    fn steps(&self) -> u32 {
        self.zaps * self.steps_per_zap()
    }

    fn bulk(&self) -> u32 {
        1 + self.foes.len() as u32 / 4
    }

    fn opening_steps(&self) -> u32 {
        self.steps_per_zap()
    }

    fn step(&self, number: u32, state: &mut State, dice: &mut Dice) -> bool {
        let mut turn = Turn { fight: self, state, dice };
        if self.zap.by_monster {
            turn.say("{Mon} zaps {wand}!", 0);
        }
        match self.zap.form {
            Form::Ray | Form::Ball => turn.ray(),
            Form::Beam if self.zap.by_monster => turn.beam_at_hero(),
            Form::Beam => turn.beam(),
            Form::Bursts => turn.burst((number % blast::MOST_BURSTS) as i32),
            Form::Idle => return false,
        }
        let settled = |foe: &FoeState| {
            let spared = self.spares_sleeper && self.zap.wand == Wand::Sleep && foe.has(Status::Affected);
            spared || foe.health.is_dead() || foe.has(Status::Teleported) || foe.has(Status::Polymorphed)
        };
        let won = self.duel && state.aim.is_none() && state.foes.iter().all(settled);
        !(won || state.hero.health.is_dead() || state.hero.sleeps > 0)
    }

    fn report(&self, state: &State, dice: &mut Dice) {
        for (foe, state) in self.foes.iter().zip(&state.foes) {
            foe.report(state, self, dice);
        }
        if !self.duel {
            dice.report("kills", state.foes.iter().filter(|foe| foe.health.is_dead()).count() as i32);
        }
        self.report_hero(&state.hero, dice);
    }

    fn word(&self, message: &'static str, about: i32) -> String {
        words::fill(message, self.foes.get(about as usize).map(|foe| &foe.species), &self.zap)
    }
}
