//! Each wand's outlook, from the same fights that `zap/` and `room/` solve.

use super::outlook::{Outlook, Stat};
use super::pack::{Guess, PackWand};
use crate::answer::{Detail, Error, Open, Work};
use crate::nethack::fight::forecast::Solved;
use crate::nethack::fight::input::FightInput;
use crate::nethack::fight::params::WeaponName;
use crate::nethack::fight::ranking::{self, Merit};
use crate::nethack::fight::risk::Risk;
use itertools::Itertools;
use std::collections::HashMap;
use strum::VariantArray;
use zapwise_odds::{Chance, Measure, Shape};
use zapwise_rules::nethack::Wand;
use zapwise_rules::nethack::effect::Immunity;
use zapwise_rules::nethack::fight::Fight;
use zapwise_rules::{Direction, budget};

/// So many zaps of one type of wand, one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub wand: Wand,
    pub zaps: i32,
    pub direction: Direction,
}

impl Shot {
    /// The question that `zap/` or `room/` would be asked about it.
    pub fn in_setting(self, setting: &FightInput) -> FightInput {
        FightInput { weapon: WeaponName::Wand(self.wand), zaps: self.zaps, ..setting.clone() }
            .aimed(self.direction)
    }
}

/// What a shot's ranges span.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Span {
    Walls,
    WallsAndInputs,
}

/// A wand, aimed its best way, and what may come of it.
pub struct Choice<'a> {
    pub wand: &'a PackWand,
    pub direction: Direction,
    pub outlook: Outlook,
}

/// Solves each shot once, however many wands may make it.
pub struct Solver {
    setting: FightInput,
    hostiles: usize,
    tries: i32,
    /// One zap of each type of wand; `None` if it touches nobody.
    fights: HashMap<Wand, Option<Fight>>,
    outlooks: HashMap<(Shot, Span), Outlook>,
    /// The inputs that would narrow the ranges.
    pub open: Vec<Open>,
    pub work: u64,
}

impl Solver {
    pub fn new(setting: &FightInput, fight: &Fight, tries: i32) -> Self {
        let hostiles = fight.hostiles().count();
        Self {
            setting: FightInput { count_hits: hostiles < fight.monsters().len(), ..setting.clone() },
            hostiles,
            tries,
            fights: HashMap::new(),
            outlooks: HashMap::new(),
            open: Vec::new(),
            work: 0,
        }
    }

    pub fn weigh<'a>(&mut self, wand: &'a PackWand, work: &mut Work) -> Result<Choice<'a>, Error> {
        let direction =
            if self.setting.duel().is_some() { Direction::E } else { self.aim(&wand.guesses, work)? };
        let mut outlook = self.outlook(&wand.guesses, direction, work)?;
        for guesses in &wand.other_readings {
            outlook.widen(&self.outlook(guesses, direction, work)?);
        }
        Ok(Choice { wand, direction, outlook })
    }

    /// The best direction for a wand, among those where it is of use if there are any.
    fn aim(&mut self, guesses: &[Guess], work: &mut Work) -> Result<Direction, Error> {
        let mut merits: Vec<(Direction, Merit)> = Vec::new();
        for &direction in Direction::VARIANTS {
            let part = |guess: &Guess| {
                let shot = Shot { wand: guess.wand, zaps: guess.most_zaps(self.tries), direction };
                self.shoot(shot, Span::Walls, work).map(|outlook| (guess.chance.yes, outlook))
            };
            let parts: Vec<_> = guesses.iter().map(part).try_collect()?;
            merits.push((direction, Outlook::mix(&parts).merit(self.hostiles)));
        }
        if merits.iter().any(|(_, merit)| merit.is_useful()) {
            merits.retain(|(_, merit)| merit.is_useful());
        }
        ranking::rank(&mut merits, |&(_, merit)| merit);
        Ok(merits[0].0)
    }

    /// What all the tries with a wand come to.
    fn outlook(
        &mut self,
        guesses: &[Guess],
        direction: Direction,
        work: &mut Work,
    ) -> Result<Outlook, Error> {
        let span = if work.detail == Detail::Measures { Span::Walls } else { Span::WallsAndInputs };
        let mut parts = Vec::new();
        for guess in guesses {
            let charges = Measure::new((), Shape::Whole, &guess.charges);
            for (zaps, weight) in guess.zaps(self.tries).iter() {
                let mut part = self.shoot(Shot { wand: guess.wand, zaps, direction }, span, work)?;
                part[Stat::Empty] = charges.between(i32::MIN, 0).into();
                part[Stat::RunsOut] = charges.between(1, self.tries - 1).into();
                parts.push((guess.chance.yes * weight, part.estimated_from(guess.chance.trials)));
            }
        }
        Ok(Outlook::mix(&parts))
    }

    fn shoot(&mut self, shot: Shot, span: Span, work: &mut Work) -> Result<Outlook, Error> {
        if let Some(outlook) = self.outlooks.get(&(shot, span)) {
            return Ok(outlook.clone());
        }
        let mut outlook = Outlook::default();
        if let Some(fight) = self.fight(shot, work)? {
            let input = shot.in_setting(&self.setting);
            work.spend(budget::FIGHT_SET_UP)?;
            let solved = Solved::new(fight, budget::FIGHT_ASIDE, work)?;
            self.work += solved.odds.work + budget::FIGHT_SET_UP;
            let forecast = match span {
                Span::Walls => solved.over_walls(work)?,
                Span::WallsAndInputs => solved.forecast(&input, work)?,
            };
            outlook = Outlook::of(&forecast, &Risk::of(&input, &forecast));
            self.open = self.open.drain(..).chain(forecast.open).unique_by(|open| open.param.name).collect();
        }
        if shot.wand == Wand::CreateMonster && shot.zaps > 0 {
            outlook[Stat::Summons] = Chance::ALWAYS.into();
        }
        self.outlooks.insert((shot, span), outlook.clone());
        Ok(outlook)
    }

    /// A shot's fight; `None` if it can touch nobody.
    fn fight(&mut self, shot: Shot, work: &mut Work) -> Result<Option<Fight>, Error> {
        if shot.zaps == 0 {
            return Ok(None);
        }
        if !self.fights.contains_key(&shot.wand) {
            let fight = shot.in_setting(&self.setting).fight(work)?;
            let harmless = shot.wand == Wand::Probing
                || fight
                    .monsters()
                    .iter()
                    .all(|monster| monster.target.immunity() == Some(Immunity::HarmlessWand));
            self.fights.insert(shot.wand, (!harmless).then_some(fight));
        }
        Ok(self.fights[&shot.wand]
            .clone()
            .map(|fight| fight.with_zaps(shot.zaps as u32).aimed(shot.direction)))
    }
}
