//! What may come of zapping a wand, over its types and charges. Each type's odds are those of the
//! `zap/` or `room/` question about it.

use super::pack::Guess;
use crate::answer::Spread;
use crate::board::DIRECTIONS;
use crate::link::{Effort, Fault, Link, Question};
use crate::nethack::Wand;
use crate::nethack::dice::RIDER_RETURNS;
use crate::nethack::explain::danger;
use crate::nethack::explain::unset;
use crate::nethack::fight::Fight;
use crate::nethack::params::HERO_HP;
use crate::nethack::setup::duel;
use crate::nethack::setup::inputs::{WAND, ZAPS};
use crate::nethack::setup::room::{self, DIRECTION};
use crate::nethack::tools;
use crate::nethack::wand::Aim;
use crate::odds::{Chance, Odds};

/// Each fight gets this share of the usual work limit.
pub const SHARE: u32 = 40;
/// What laying out a fight costs, in replays.
const SET_UP_WORK: u64 = 400;
/// Wands that are aimed, but do nothing to a monster.
const HARMLESS: [Wand; 5] = [Wand::Nothing, Wand::Digging, Wand::Locking, Wand::Opening, Wand::Probing];

crate::choices! {
    /// Up to [`Figure::Empty`] they are columns of the table; the rest are named after a measure.
    pub enum Figure {
        /// Killed, put to sleep or teleported. Of several monsters, the average.
        Stopped = "stopped",
        Hurt = "hero-hurt",
        Killed = "hero-killed",
        Empty = "empty",
        RunsOut = "runs-out",
        Friend = "friend-hit",
        Summons = "summons",
        Dazzled = "hero-blind-turns",
        Polymorphed = "polymorphed",
        Hasted = "hasted",
        Invisible = "invisible",
        Slowed = "slowed",
        Cancelled = "cancelled",
        Blinded = "blind-turns",
        Fled = "fled",
    }
}

/// Each [`Figure`]: at the defaults, then its lowest and highest over the inputs not given.
#[derive(Clone, Copy)]
pub struct Outlook([[Chance; 3]; Figure::ALL.len()]);

impl Outlook {
    const NOTHING: Self = Self([[Chance::NEVER; 3]; Figure::ALL.len()]);
    /// The start of a weighted sum.
    const ZERO: Self = Self([[Chance { yes: 0.0, no: 0.0, trials: 0 }; 3]; Figure::ALL.len()]);

    fn of(question: &Question, fight: &Fight, odds: &Odds, spread: &Spread) -> Self {
        let chances = |measure: &str| {
            let (low, high) = spread.range(measure);
            [odds.chance(measure), low, high]
        };
        let (mut outlook, mut stopped, zap) = (Self::NOTHING, Self::ZERO, &fight.zap);
        let hostiles = fight.foes.iter().filter(|foe| !foe.friendly).count();
        let mut raise = |figure: Figure, chances: [Chance; 3]| {
            if chances[2].yes >= outlook.get(figure)[2].yes {
                outlook.0[figure as usize] = chances;
            }
        };
        for foe in &fight.foes {
            if foe.friendly {
                raise(Figure::Friend, [odds.chance(foe.hits()); 3]);
                continue;
            }
            let mut part = Self::NOTHING;
            part.0[0] = chances(foe.killed());
            match (zap.wand, zap.state_name()) {
                (Wand::Teleportation, _) if foe.species.steers_teleport(zap.version) => {
                    part.0[0] = chances(foe.goal(zap)).map(|chance| chance.and(RIDER_RETURNS.opposite()))
                }
                (Wand::Sleep | Wand::Teleportation, _) => part.0[0] = chances(foe.goal(zap)),
                (_, Some(state)) => raise(Figure::from_slug(state), chances(&[state, foe.suffix()].concat())),
                _ => {}
            }
            stopped.add(1.0 / hostiles as f64, &part);
        }
        let (mut killed, damage) =
            (chances("hero-killed"), spread.worst().unwrap_or(odds).get("hero-damage"));
        if !question.has(&HERO_HP) && damage.max() > 0 {
            killed[2] = damage.at_least(danger::FRAIL.min(damage.max()));
        }
        raise(Figure::Stopped, stopped.0[0]);
        raise(
            Figure::Hurt,
            chances(if zap.wand == Wand::Sleep { "hero-sleep-turns" } else { "hero-damage" }),
        );
        raise(Figure::Killed, killed);
        raise(Figure::Dazzled, chances(Figure::Dazzled.slug()));
        outlook
    }

    pub fn get(&self, figure: Figure) -> [Chance; 3] {
        self.0[figure as usize]
    }

    fn add(&mut self, weight: f64, other: &Self) {
        for (sum, part) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            let trials = sum.trials.max(part.trials);
            *sum = Chance { yes: sum.yes + weight * part.yes, no: sum.no + weight * part.no, trials };
        }
    }

    /// Stretches its ranges over another reading of the clues.
    pub fn widen(&mut self, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            own[1] = if other[1].yes < own[1].yes { other[1] } else { own[1] };
            own[2] = if other[2].yes > own[2].yes { other[2] } else { own[2] };
        }
    }

    /// The middle of a figure's range.
    pub fn middle(&self, figure: Figure) -> f64 {
        let [_, low, high] = self.get(figure);
        (low.yes + high.yes) / 2.0
    }

    /// What it stops, less its risks.
    pub fn worth(&self, hostiles: usize) -> f64 {
        let [killed, hurt, friend] =
            [Figure::Killed, Figure::Hurt, Figure::Friend].map(|risk| self.middle(risk));
        let worse =
            self.middle(Figure::Polymorphed) + self.middle(Figure::Hasted) + self.middle(Figure::Summons);
        self.middle(Figure::Stopped) * hostiles as f64 - danger::price(killed, hurt, friend) - worse / 4.0
    }

    /// Whether it can do anything to a hostile monster.
    fn tells(&self) -> bool {
        let on_monsters = self.0[Figure::Polymorphed as usize..].iter().any(|figure| figure[0].possible());
        on_monsters || self.get(Figure::Stopped)[2].possible()
    }
}

/// A type of wand, a number of zaps and a position in [`DIRECTIONS`].
pub type Shot = (Wand, i32, usize);

/// Solves each shot once, however many wands may make it.
pub struct Solver {
    /// The question's inputs that its `zap/` or `room/` questions share.
    base: Question,
    pub in_room: bool,
    solved: Vec<(Shot, bool, Outlook)>,
    /// The first spread that an input would narrow.
    pub spread: Option<Spread>,
    pub work: u64,
}

impl Solver {
    pub fn new(question: &Question, in_room: bool) -> Self {
        let tool = if in_room { &tools::room::TOOL } else { &tools::zap::TOOL };
        let mut link = Link { tool, ..question.link.clone() };
        link.inputs.retain(|(name, _)| tool.params.iter().any(|param| param.name == name));
        Self {
            base: Question { link, effort: Effort::Glance },
            in_room,
            solved: Vec::new(),
            spread: None,
            work: 0,
        }
    }

    pub fn question(&self, (wand, zaps, direction): Shot) -> Question {
        let mut question = self.base.with(&WAND, wand.slug());
        question.link.set(ZAPS.name, &if zaps == 1 { String::new() } else { zaps.to_string() });
        question.link.set(DIRECTION.name, if self.in_room { DIRECTIONS[direction].0 } else { "" });
        question
    }

    fn set_up(&self) -> fn(&Question) -> Result<Fight, Fault> {
        if self.in_room {
            room::fight
        } else {
            |question| Ok(Fight { spares_sleeper: true, ..duel::fight(question)? })
        }
    }

    pub fn fight(&self, shot: Shot) -> Result<Fight, Fault> {
        self.set_up()(&self.question(shot))
    }

    /// The direction in which a wand's first zap is worth most, among those where it does anything.
    pub fn aim(&mut self, guesses: &[Guess], hostiles: usize) -> Result<usize, Fault> {
        let mut best = (0, f64::MIN);
        for direction in 0..if self.in_room { DIRECTIONS.len() } else { 0 } {
            let mut outlook = Outlook::ZERO;
            for guess in guesses {
                outlook.add(guess.chance.yes, &self.shoot((guess.wand, 1, direction), false)?);
            }
            let score = outlook.worth(hostiles) + if outlook.tells() { 1e3 } else { 0.0 };
            best = if score > best.1 + 1e-9 { (direction, score) } else { best };
        }
        Ok(best.0)
    }

    /// What so many tries with a wand come to.
    pub fn outlook(&mut self, guesses: &[Guess], tries: i32, direction: usize) -> Result<Outlook, Fault> {
        let mut outlook = Outlook::ZERO;
        for guess in guesses {
            for (zaps, weight) in guess.zaps(tries).iter() {
                let mut part = if zaps > 0 {
                    self.shoot((guess.wand, zaps, direction), true)?
                } else {
                    Outlook::NOTHING
                };
                for (figure, low, high) in [(Figure::Empty, i32::MIN, 0), (Figure::RunsOut, 1, tries - 1)] {
                    let share = |inside| {
                        let counts =
                            guess.charges.iter().filter(|count| (low..=high).contains(&count.0) == inside);
                        counts.map(|count| count.1).sum()
                    };
                    part.0[figure as usize] = [Chance::weigh(share(true), share(false)); 3];
                }
                for chance in part.0.as_flattened_mut().iter_mut().filter(|chance| chance.possible()) {
                    chance.trials = chance.trials.max(guess.chance.trials);
                }
                outlook.add(guess.chance.yes * weight, &part);
            }
        }
        Ok(outlook)
    }

    /// With `ranges`, it also tries the ends of the inputs that were not given.
    fn shoot(&mut self, shot: Shot, ranges: bool) -> Result<Outlook, Fault> {
        if let Some(solved) = self.solved.iter().find(|solved| solved.0 == shot && solved.1 >= ranges) {
            return Ok(solved.2);
        }
        let (question, mut outlook) = (self.question(shot), Outlook::NOTHING);
        if shot.0 == Wand::CreateMonster {
            outlook.0[Figure::Summons as usize] = [Chance::ALWAYS; 3];
        } else if !HARMLESS.contains(&shot.0) && shot.0.aim() != Aim::None {
            let mut fight = self.set_up()(&question)?;
            fight.count_hits = fight.foes.iter().any(|foe| foe.friendly);
            let odds = fight.measure(SHARE);
            let spread = if ranges {
                unset::spread(&question, &fight, &odds, self.set_up())
            } else {
                Spread::none(&odds)
            };
            outlook = Outlook::of(&question, &fight, &odds, &spread);
            self.work += odds.work + SET_UP_WORK;
            if self.spread.is_none() && !spread.open.is_empty() {
                self.spread = Some(spread);
            }
        }
        self.solved.push((shot, ranges, outlook));
        Ok(outlook)
    }
}
