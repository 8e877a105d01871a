//! What one zap of each wand does to a monster.

use super::facts::warning;
use crate::answer::markup::{self, DEADLY};
use crate::answer::{Answer, Block, ChanceRange, Error, Figure, Icon, Item, Placement, Spread, Tone, Work};
use crate::group::grouped;
use crate::nethack::fight::forecast::{Forecast, Solved, goal_key};
use crate::nethack::fight::input::FightInput;
use crate::nethack::fight::params::{WAND, WeaponName};
use crate::nethack::fight::ranking::{self, LONG_SHOT, Merit};
use crate::nethack::fight::risk::{Judgement, Risk};
use crate::nethack::fight::words::{self, Futility, Goal};
use crate::nethack::params::wand_icon;
use crate::param::Target;
use crate::text::format::{self, capital};
use itertools::Itertools;
use zapwise_odds::Dist;
use zapwise_rules::budget;

use zapwise_rules::nethack::{Species, Wand};

/// The most wands that the verdict names.
const NAMED: usize = 3;
/// What a point of damage is worth, in monsters stopped: enough to break a tie.
const DAMAGE: f64 = 0.0001;

/// One zap of one wand.
pub struct Trial {
    wand: Wand,
    goal: Goal,
    success: ChanceRange,
    /// The damage of an unresisted hit, if it deals any.
    damage: Option<Dist>,
    risk: Risk,
    obstacle: Option<Futility>,
}

/// Every wand, best first.
pub fn try_all(fights: &Spread<&FightInput>, work: &mut Work) -> Result<Vec<Trial>, Error> {
    let mut trials: Vec<Trial> =
        Wand::all(fights.usual.version).map(|wand| Trial::new(fights, wand, work)).try_collect()?;
    ranking::rank(&mut trials, Trial::merit);
    Ok(trials)
}

impl Trial {
    fn new(fights: &Spread<&FightInput>, wand: Wand, work: &mut Work) -> Result<Self, Error> {
        let armed = |fight: &FightInput| FightInput { weapon: WeaponName::Wand(wand), ..fight.clone() };
        let mut solve = |fight: &&FightInput| -> Result<Solved, Error> {
            Ok(Solved::new(armed(fight).fight(work)?, budget::FIGHT, work)?)
        };
        let usual = solve(&fights.usual)?;
        let obstacle = Futility::of(&usual.fight.monsters()[0].target);
        let forecast = match obstacle {
            Some(_) => Forecast::certain(usual),
            None => fights.try_map_ends(usual, solve)?,
        };
        let monster = &forecast.fight().monsters()[0];
        Ok(Self {
            wand,
            goal: Goal::against(monster),
            success: forecast.chance(goal_key(monster)),
            damage: monster.target.unresisted_damage().cloned(),
            risk: Risk::of(&armed(fights.usual), &forecast),
            obstacle,
        })
    }

    fn merit(&self) -> Merit {
        let effect = if self.stops() { self.success.low.yes } else { 0.0 };
        let lesser = self.damage.as_ref().map_or(0.0, Dist::mean);
        let risk = self.risk.worst();
        Merit {
            effect,
            lesser,
            risk,
            worth: effect + DAMAGE * lesser - ranking::cost(risk, self.risk.harm.high.yes),
        }
    }

    /// Whether it is meant to kill the monster, or put it to sleep or far away.
    fn stops(&self) -> bool {
        self.obstacle.is_none() && matches!(self.goal, Goal::Kill | Goal::Sleep | Goal::Teleport)
    }

    fn target(&self) -> Target {
        Target::page("zap").set(&WAND, &self.wand)
    }

    fn row(&self) -> Item {
        let damage = self.damage.as_ref().map(|damage| format!("does {} a hit", format::extent(damage)));
        let remark = match self.goal {
            Goal::Kill if self.wand == Wand::Lightning && self.damage.is_none() => Some("can only blind it"),
            Goal::Teleport => Some("leaves it on the level"),
            Goal::Polymorph => Some("may make it far worse"),
            Goal::Haste | Goal::Hide => Some("only helps it"),
            Goal::Kill | Goal::Sleep | Goal::Cancel | Goal::Slow => None,
        };
        let clauses = damage.into_iter().chain(remark.map(Into::into)).chain(self.risk.clauses()).join(", ");
        let tone = self.goal.bar_tone().filter(|_| self.stops());
        Item {
            icon: Some(wand_icon(self.wand)),
            title: capital(self.wand).into(),
            detail: if clauses.is_empty() { clauses.into() } else { format!("{}.", capital(clauses)).into() },
            figure: Some(Figure::chance(
                format!("it {}", self.goal.result()),
                self.success,
                self.goal.tone(),
            )),
            bar: tone
                .map(|tone: Tone| ranking::bar(self.success.low.yes, tone, &self.risk))
                .unwrap_or_default(),
            target: Some(self.target()),
            best: false,
        }
    }
}

pub fn verdict(species: &Species, trials: &[Trial]) -> String {
    let is_promising = |trial: &&Trial| {
        let chance = trial.success.low.yes;
        trial.stops()
            && trial.goal != Goal::Teleport
            && chance >= LONG_SHOT
            && trial.risk.judge(chance) == Judgement::Acceptable
    };
    let name =
        |trial: &Trial| format!("{} ({})", markup::link(trial.wand, &trial.target()), trial.success.whole());
    let best = trials.iter().filter(is_promising).take(NAMED).map(name).collect_vec();
    let monster = words::the(species);
    match best.is_empty() {
        true => format!("No wand is likely to kill {monster} or put it to sleep with one safe zap."),
        false => {
            format!("To kill {monster} or put it to sleep with one zap, try {}.", format::list(best, "or"))
        }
    }
}

/// Warns of the wand that is most dangerous to zap at it, if any is.
pub fn backfire(trials: &[Trial]) -> Option<Item> {
    let worst = trials.iter().max_by(|a, b| a.risk.killed.high.yes.total_cmp(&b.risk.killed.high.yes))?;
    let sentence = worst.risk.sentence(&format!("A wand of {}", worst.wand))?;
    let icon = if worst.risk.killed.high.yes >= DEADLY { Icon::Deadly } else { Icon::Warning };
    Some(Item { icon: Some(icon), ..warning("Zapping it can backfire.", sentence) })
}

pub fn add_sections(trials: &[Trial], answer: &mut Answer) {
    let stoppers = trials.iter().filter(|trial| trial.stops()).map(Trial::row).collect_vec();
    let legend = ranking::legend(&stoppers, "Dead or asleep");
    answer
        .section("What works on it")
        .summarise("One zap, best first")
        .add(legend)
        .add(Block::Rows(stoppers));

    let others = trials.iter().filter(|trial| trial.obstacle.is_none() && !trial.stops());
    let others = others.sorted_by_key(|trial| trial.goal.bar_tone().is_none()).map(Trial::row).collect_vec();
    if !others.is_empty() {
        answer.section("Other effects").add(Block::Rows(others));
    }

    let useless = trials.iter().sorted_by_key(|trial| trial.wand).filter_map(|trial| {
        let reason = trial.obstacle.as_ref()?.reason.as_str();
        Some((reason, markup::link(trial.wand, &trial.target())))
    });
    let useless = useless.collect_vec();
    let summary = format::plural(useless.len() as i32, "wand");
    let reasons =
        grouped(useless).into_iter().map(|(reason, wands)| format!("{}: {reason}", wands.join(", ")));
    answer.section("No effect").place(Placement::Folded).summarise(summary).list(reasons);
}
