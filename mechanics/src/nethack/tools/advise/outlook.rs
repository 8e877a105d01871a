//! What may come of zapping a wand, over its types and charges. Each type's odds are those of the
//! `zap/` or `room/` question about it.

use super::pack::Guess;
use crate::answer::{Spread, Unknown};
use crate::board::DIRECTIONS;
use crate::fill;
use crate::link::{Effort, Fault, Question};
use crate::nethack::Wand;
use crate::nethack::dice::RIDER_RETURNS;
use crate::nethack::explain::danger;
use crate::nethack::explain::unset;
use crate::nethack::fight::Fight;
use crate::nethack::setup::duel;
use crate::nethack::setup::inputs::{WAND, ZAPS};
use crate::nethack::setup::room::{self, BOARD, DIRECTION};
use crate::nethack::tools;
use crate::nethack::tools::ranking::Merit;
use crate::nethack::wand::Aim;
use crate::odds::{Chance, Measure, Odds, Shape};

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
        Asleep = "hero-sleep-turns",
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

impl Figure {
    /// Those after it are no reason not to zap.
    pub const LAST_RISK: Self = Self::Invisible;
}

/// Each [`Figure`]: at the defaults, then its lowest and highest over the inputs not given.
#[derive(Clone)]
pub struct Outlook([[Chance; 3]; Figure::ALL.len()]);

/// The start of a weighted sum.
impl Default for Outlook {
    fn default() -> Self {
        Self([[Chance { yes: 0.0, no: 0.0, trials: 0 }; 3]; Figure::ALL.len()])
    }
}

static NOTHING: Outlook = Outlook([[Chance::NEVER; 3]; Figure::ALL.len()]);

/// Adds to a weighted sum of chances.
fn add(sums: &mut [Chance], weight: f64, parts: &[Chance]) {
    for (sum, part) in sums.iter_mut().zip(parts) {
        sum.yes += weight * part.yes;
        sum.no += weight * part.no;
        sum.trials = sum.trials.max(part.trials);
    }
}

impl Outlook {
    /// Takes the figures of a fight.
    fn read(&mut self, question: &Question, fight: &Fight, odds: &Odds, spread: &Spread) {
        let chances = |measure: &str| {
            let (low, high) = spread.range(measure);
            [odds.chance(measure), low, high]
        };
        let zap = &fight.zap;
        self.0[Figure::Stopped as usize] = [Chance { yes: 0.0, no: 0.0, trials: 0 }; 3];
        for foe in &fight.foes {
            if foe.friendly {
                self.raise(Figure::Friend, &[odds.chance(foe.hits()); 3]);
                continue;
            }
            let removes = matches!(zap.wand, Wand::Sleep | Wand::Teleportation);
            let mut stopped = chances(if removes { foe.goal(zap) } else { foe.killed() });
            if zap.wand == Wand::Teleportation && foe.species.steers_teleport(zap.version) {
                for chance in &mut stopped {
                    *chance = chance.and(RIDER_RETURNS.opposite());
                }
            }
            add(&mut self.0[Figure::Stopped as usize], 1.0 / f64::from(fight.hostiles()), &stopped);
            if !removes && let Some(state) = zap.state_name() {
                self.raise(Figure::from_slug(state), &chances(&fill!("{}{}", state, foe.suffix())));
            }
        }
        let mut killed = chances("hero-killed");
        killed[2] = danger::death_at_worst(question, spread);
        self.raise(Figure::Asleep, &chances(Figure::Asleep.slug()));
        self.raise(Figure::Killed, &killed);
        self.raise(
            Figure::Hurt,
            &chances(if zap.wand == Wand::Sleep { "hero-sleep-turns" } else { "hero-damage" }),
        );
        self.raise(Figure::Dazzled, &chances(Figure::Dazzled.slug()));
    }

    /// Of several monsters' chances, keeps the highest.
    fn raise(&mut self, figure: Figure, chances: &[Chance; 3]) {
        if chances[2].yes >= self.get(figure)[2].yes {
            self.0[figure as usize] = *chances;
        }
    }

    pub fn get(&self, figure: Figure) -> &[Chance; 3] {
        &self.0[figure as usize]
    }

    fn add(&mut self, weight: f64, other: &Self) {
        add(self.0.as_flattened_mut(), weight, other.0.as_flattened());
    }

    /// Stretches its ranges over another reading of the clues.
    pub fn widen(&mut self, other: &Self) {
        for ([_, low, high], [_, lower, higher]) in self.0.iter_mut().zip(&other.0) {
            if lower.yes < low.yes {
                *low = *lower;
            }
            if higher.yes > high.yes {
                *high = *higher;
            }
        }
    }

    /// The middle of a figure's range.
    pub fn middle(&self, figure: Figure) -> f64 {
        let [_, low, high] = self.get(figure);
        (low.yes + high.yes) / 2.0
    }

    /// The chance, at worst, that the hero dies or falls asleep.
    pub fn risk(&self) -> f64 {
        self.get(Figure::Killed)[2].yes + self.get(Figure::Asleep)[2].yes
    }

    /// What it stops, less its risks.
    pub fn worth(&self, hostiles: i32) -> f64 {
        let of = |figure| self.middle(figure);
        let risks = danger::price(self.risk(), of(Figure::Hurt), of(Figure::Friend));
        let worse =
            of(Figure::Polymorphed) + of(Figure::Hasted) + of(Figure::Invisible) + of(Figure::Summons);
        of(Figure::Stopped) * f64::from(hostiles) - risks - worse / 4.0
    }

    fn merit(&self, hostiles: i32) -> Merit {
        let hindrances =
            [Figure::Polymorphed, Figure::Slowed, Figure::Cancelled, Figure::Blinded, Figure::Fled];
        Merit {
            effect: self.middle(Figure::Stopped) * f64::from(hostiles),
            lesser: hindrances.iter().map(|&figure| self.middle(figure)).sum(),
            risk: self.risk(),
            worth: self.worth(hostiles),
        }
    }

    /// Whether it can stop or hinder a hostile monster.
    pub fn is_useful(&self) -> bool {
        self.merit(1).is_useful()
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
    /// The inputs that would narrow the first range found.
    pub open: Vec<Unknown>,
    pub work: u64,
}

impl Solver {
    pub fn new(question: &Question) -> Self {
        let in_room = question.has(&BOARD);
        let link = super::handed_to(if in_room { &tools::room::TOOL } else { &tools::zap::TOOL }, question);
        let base = Question { link, effort: Effort::Glance };
        Self { base, in_room, solved: Vec::new(), open: Vec::new(), work: 0 }
    }

    pub fn question(&self, (wand, zaps, direction): Shot) -> Question {
        let mut question = self.base.with(&WAND, wand.slug());
        question.link.set(ZAPS.name, &fill!(if zaps > 1 { "{}" } else { "" }, zaps));
        question.link.set(DIRECTION.name, if self.in_room { DIRECTIONS[direction].0 } else { "" });
        question
    }

    fn set_up(&self) -> fn(&Question) -> Result<Fight, Fault> {
        if self.in_room {
            room::fight
        } else {
            |question| {
                let mut fight = duel::fight(question);
                if let Ok(fight) = &mut fight {
                    fight.spares_sleeper = true;
                }
                fight
            }
        }
    }

    pub fn fight(&self, shot: Shot) -> Result<Fight, Fault> {
        self.set_up()(&self.question(shot))
    }

    /// The best direction for a wand, among those where it is of use if there are any.
    pub fn aim(&mut self, guesses: &[Guess], tries: i32, hostiles: i32) -> usize {
        let mut merits = Vec::new();
        for direction in 0..if self.in_room { DIRECTIONS.len() } else { 0 } {
            let mut outlook = Outlook::default();
            for guess in guesses {
                let zaps = guess.charges.max().clamp(1, tries);
                outlook.add(guess.chance.yes, self.shoot((guess.wand, zaps, direction), false));
            }
            merits.push(outlook.merit(hostiles));
        }
        if merits.iter().any(Merit::is_useful) {
            merits
                .iter_mut()
                .filter(|merit| !merit.is_useful())
                .for_each(|merit| merit.worth = f64::NEG_INFINITY);
        }
        Merit::order(&merits).first().copied().unwrap_or(0)
    }

    /// What so many tries with a wand come to.
    pub fn outlook(&mut self, guesses: &[Guess], tries: i32, direction: usize) -> Outlook {
        let mut outlook = Outlook::default();
        for guess in guesses {
            let charges = Measure::new("", Shape::Whole, &guess.charges);
            for (zaps, weight) in guess.zaps(tries).iter() {
                let mut part =
                    if zaps > 0 { self.shoot((guess.wand, zaps, direction), true) } else { &NOTHING }.clone();
                part.0[Figure::Empty as usize] = [charges.between(i32::MIN, 0); 3];
                part.0[Figure::RunsOut as usize] = [charges.between(1, tries - 1); 3];
                for chance in part.0.as_flattened_mut().iter_mut().filter(|chance| chance.possible()) {
                    chance.trials = chance.trials.max(guess.chance.trials);
                }
                outlook.add(guess.chance.yes * weight, &part);
            }
        }
        outlook
    }

    /// With `ranges`, it also tries the ends of the inputs that were not given.
    fn shoot(&mut self, shot: Shot, ranges: bool) -> &Outlook {
        if let Some(at) = self.solved.iter().position(|solved| solved.0 == shot && solved.1 >= ranges) {
            return &self.solved[at].2;
        }
        let (question, set_up) = (self.question(shot), self.set_up());
        let outlook = &mut self.solved.push_mut((shot, ranges, NOTHING.clone())).2;
        if shot.0 == Wand::CreateMonster {
            outlook.0[Figure::Summons as usize] = [Chance::ALWAYS; 3];
        }
        // Whether a fight can be set up does not depend on the shot, and the first has been.
        if !HARMLESS.contains(&shot.0)
            && shot.0.aim() != Aim::None
            && let Ok(fight) = &mut set_up(&question)
        {
            fight.count_hits = fight.foes.iter().any(|foe| foe.friendly);
            let odds = fight.measure(SHARE);
            let mut spread = if ranges {
                unset::spread(&question, fight, &odds, set_up)
            } else {
                unset::over_walls(fight, &odds)
            };
            outlook.read(&question, fight, &odds, &spread);
            self.work += odds.work + SET_UP_WORK;
            if self.open.is_empty() {
                std::mem::swap(&mut self.open, &mut spread.open);
            }
        }
        outlook
    }
}
