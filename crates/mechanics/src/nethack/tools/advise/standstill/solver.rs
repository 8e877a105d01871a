//! Each wand's and spell's outlook, from the same fights that `zap/` and `room/` solve.

use super::outlook::{Outlook, Stat};
use crate::answer::{ChanceRange, Detail, Error, Open, Work};
use crate::nethack::fight::forecast::Solved;
use crate::nethack::fight::input::FightInput;
use crate::nethack::fight::params::WeaponName;
use crate::nethack::fight::ranking::{self, Merit};
use crate::nethack::fight::risk::{FRAIL, Risk};
use crate::nethack::params::{DEPTH, XL};
use itertools::Itertools;
use std::collections::HashMap;
use strum::VariantArray;
use zapwise_odds::{Chance, Dist, Measure, Shape};
use zapwise_rules::nethack::advice::{Guess, PackWand};
use zapwise_rules::nethack::effect::Immunity;
use zapwise_rules::nethack::explosion::Use;
use zapwise_rules::nethack::fight::Fight;
use zapwise_rules::nethack::{AttackSpell, Skill, Spellcraft, Wand, charges, own_wand_damage, wrest};
use zapwise_rules::{Direction, budget};

/// So many zaps or casts, one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub weapon: WeaponName,
    /// In a spell's school.
    pub skill: Option<Skill>,
    pub zaps: i32,
    pub direction: Direction,
}

impl Shot {
    /// The question that `zap/` or `room/` would be asked about it.
    pub fn in_setting(self, setting: &FightInput) -> FightInput {
        let mut input = FightInput { weapon: self.weapon, zaps: self.zaps, ..setting.clone() };
        input.hero.caster.skill = self.skill.unwrap_or(input.hero.caster.skill);
        input.aimed(self.direction)
    }
}

/// What a shot's ranges span.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Span {
    /// Walls on every unseen square, or on none.
    AllOrNoWalls,
    Walls,
    WallsAndInputs,
}

/// A wand or spell, aimed its best way, and what may come of it.
#[derive(Clone)]
pub struct BestAim {
    pub direction: Direction,
    pub outlook: Outlook,
}

/// Solves each shot once, however many wands may make it.
pub struct Solver {
    setting: FightInput,
    hostiles: usize,
    is_crowded: bool,
    tries: i32,
    /// One zap of each weapon; `None` if it touches nobody.
    fights: HashMap<WeaponName, Option<Fight>>,
    outlooks: HashMap<(Shot, Span), Outlook>,
    /// The inputs that would narrow the ranges.
    pub open: Vec<Open>,
    pub work: u64,
}

/// Whether there are too many monsters to try every number of zaps each way, or every depth and level.
/// More zaps and unseen walls multiply the work.
pub fn is_crowded(fight: &Fight, tries: i32) -> bool {
    let monsters = fight.monsters().len();
    let layouts = if fight.map().has_unseen() { 4 } else { 1 };
    monsters > budget::ADVICE_CROWD || monsters * tries as usize * layouts > 2 * budget::ADVICE_CROWD
}

/// The zaps that so many tries get out of a wand at its fullest, and at least one.
pub fn most_zaps(guess: &Guess, tries: i32) -> i32 {
    guess.charges.max().clamp(1, tries)
}

impl Solver {
    pub fn new(setting: &FightInput, fight: &Fight, tries: i32) -> Self {
        let hostiles = fight.hostiles().count();
        let is_crowded = is_crowded(fight, tries);
        let figures = [(&DEPTH, "depth", setting.hero.depth), (&XL, "level", setting.hero.xl())];
        let untried = figures.into_iter().filter(|(.., value)| is_crowded && !value.is_given());
        Self {
            setting: FightInput { count_hits: hostiles < fight.monsters().len(), ..setting.clone() },
            hostiles,
            is_crowded,
            tries,
            fights: HashMap::new(),
            outlooks: HashMap::new(),
            open: untried
                .map(|(param, noun, value)| Open { param, noun, assumed: value.value().to_string() })
                .collect(),
            work: 0,
        }
    }

    /// A wand, with its ranges stretched over any other readings of its clues.
    pub fn weigh(
        &mut self,
        wand: &PackWand,
        readings: &[PackWand],
        work: &mut Work,
    ) -> Result<BestAim, Error> {
        let fullest =
            |guess: &Guess| (guess.chance.yes, WeaponName::Wand(guess.wand), most_zaps(guess, self.tries));
        let direction = self.aim(&wand.guesses.iter().map(fullest).collect_vec(), None, work)?;
        let mut outlook = self.outlook(wand, direction, work)?;
        for reading in readings {
            outlook.widen(&self.outlook(reading, direction, work)?);
        }
        Ok(BestAim { direction, outlook })
    }

    /// So many casts of a spell, each of which may fail.
    pub fn weigh_spell(
        &mut self,
        spell: AttackSpell,
        craft: Spellcraft,
        casts: i32,
        work: &mut Work,
    ) -> Result<BestAim, Error> {
        let weapon = WeaponName::Spell(spell);
        let skill = Some(craft.skill);
        let direction = self.aim(&[(1.0, weapon, casts)], skill, work)?;
        let successes = Dist::from_iter([(0, craft.failure.yes), (1, craft.failure.no)]).times(casts);
        let span = self.span(work);
        let part = |(zaps, weight)| {
            self.shoot(Shot { weapon, skill, zaps, direction }, span, work).map(|outlook| (weight, outlook))
        };
        let parts: Vec<_> = successes.iter().map(part).try_collect()?;
        Ok(BestAim { direction, outlook: Outlook::mix(&parts) })
    }

    /// The best direction for a mixture of weapons, each with its weight and its zaps, among those where
    /// it is of use if there are any.
    fn aim(
        &mut self,
        mixture: &[(f64, WeaponName, i32)],
        skill: Option<Skill>,
        work: &mut Work,
    ) -> Result<Direction, Error> {
        if self.setting.duel().is_some() {
            return Ok(Direction::E);
        }
        let mut merits: Vec<(Direction, Merit)> = Vec::new();
        for &direction in Direction::VARIANTS {
            let part = |&(weight, weapon, zaps): &(f64, WeaponName, i32)| {
                let (zaps, span) =
                    if self.is_crowded { (1, Span::AllOrNoWalls) } else { (zaps, Span::Walls) };
                self.shoot(Shot { weapon, skill, zaps, direction }, span, work)
                    .map(|outlook| (weight, outlook))
            };
            let parts: Vec<_> = mixture.iter().map(part).try_collect()?;
            merits.push((direction, Outlook::mix(&parts).merit(self.hostiles)));
        }
        if merits.iter().any(|(_, merit)| merit.is_useful()) {
            merits.retain(|(_, merit)| merit.is_useful());
        }
        ranking::rank(&mut merits, |&(_, merit)| merit);
        Ok(merits[0].0)
    }

    fn span(&self, work: &Work) -> Span {
        if work.detail == Detail::Measures || self.is_crowded { Span::Walls } else { Span::WallsAndInputs }
    }

    /// What all the tries with a wand come to.
    fn outlook(&mut self, wand: &PackWand, direction: Direction, work: &mut Work) -> Result<Outlook, Error> {
        let span = self.span(work);
        let mut parts = Vec::new();
        for guess in &wand.guesses {
            let charges = Measure::new((), Shape::Whole, &guess.charges);
            let weapon = WeaponName::Wand(guess.wand);
            let blast = wand.cursed.then(|| self.blast_kills(guess));
            for (zaps, weight) in wrest::zaps(&guess.charges, self.tries).iter() {
                let mut part = self.shoot(Shot { weapon, skill: None, zaps, direction }, span, work)?;
                part[Stat::Empty] = charges.between(i32::MIN, 0).into();
                part[Stat::RunsOut] = charges.between(1, self.tries - 1).into();
                if let Some(kills) = blast {
                    part = part.or_explodes(charges::BACKFIRES.within(zaps), kills);
                }
                parts.push((guess.chance.yes * weight, part.estimated_from(guess.chance.trials)));
            }
        }
        Ok(Outlook::mix(&parts))
    }

    /// That a cursed wand's blast kills, at its fullest.
    fn blast_kills(&self, guess: &Guess) -> ChanceRange {
        let hero = &self.setting.hero;
        let rolled = Use::Zap(None).dice(guess.charges.max().max(1)).dist();
        let blast =
            Measure::new((), Shape::Whole, &own_wand_damage(self.setting.version, hero.properties, &rolled));
        ChanceRange {
            low: blast.at_least(hero.hp.value()),
            high: blast.at_least(hero.hp.given().unwrap_or(FRAIL)),
        }
    }

    fn shoot(&mut self, shot: Shot, span: Span, work: &mut Work) -> Result<Outlook, Error> {
        if let Some(outlook) = self.outlooks.get(&(shot, span)) {
            return Ok(outlook.clone());
        }
        let mut outlook = Outlook::default();
        if let Some(fight) = self.fight(shot, work)? {
            let input = shot.in_setting(&self.setting);
            let set_up = budget::FIGHT_SET_UP * fight.monsters().len().isqrt() as u64;
            work.spend(set_up)?;
            let preset = if self.is_crowded { budget::FIGHT_CROWD } else { budget::FIGHT_ASIDE };
            let solved = Solved::new(fight, preset, work)?;
            self.work += solved.odds.work + set_up;
            let forecast = match span {
                Span::AllOrNoWalls => solved.over_layouts(1, preset, work)?,
                Span::Walls if self.is_crowded => solved.over_layouts(usize::MAX, preset, work)?,
                Span::Walls => solved.over_walls(work)?,
                Span::WallsAndInputs => solved.forecast(&input, work)?,
            };
            outlook = Outlook::of(&forecast, &Risk::of(&input, &forecast));
            self.open = self.open.drain(..).chain(forecast.open).unique_by(|open| open.param.name).collect();
        }
        if shot.weapon == WeaponName::Wand(Wand::CreateMonster) && shot.zaps > 0 {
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
        if !self.fights.contains_key(&shot.weapon) {
            let fight = shot.in_setting(&self.setting).fight(work)?;
            let harmless = shot.weapon == WeaponName::Wand(Wand::Probing)
                || fight
                    .monsters()
                    .iter()
                    .all(|monster| monster.target.immunity() == Some(Immunity::HarmlessWand));
            self.fights.insert(shot.weapon, (!harmless).then_some(fight));
        }
        Ok(self.fights[&shot.weapon]
            .clone()
            .map(|fight| fight.with_zaps(shot.zaps as u32).aimed(shot.direction)))
    }
}
