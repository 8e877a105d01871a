//! What to do: the decision, its figures and its caution.

use super::outcome;
use crate::answer::{Action, Answer, Error, Figure, Work, markup};
use crate::nethack::fight::describe::failure_caution;
use crate::nethack::fight::forecast::{Forecast, Solved, goal_key};

use crate::nethack::fight::input::{DuelInput, FightInput};
use crate::nethack::fight::params::{ZAPS, is_custom};
use crate::nethack::fight::risk::{Judgement, Risk};
use crate::nethack::fight::threat;
use crate::nethack::fight::words::{self, Futility, Goal};
use crate::nethack::params::monster_page;
use crate::param::Target;
use crate::text::format::{capital, whole_percent};
use zapwise_odds::OutOfBudget;
use zapwise_rules::budget;
use zapwise_rules::nethack::advice::EVEN_ODDS;
use zapwise_rules::nethack::fight::{HeroStat, Until, ZapsNeeded};
use zapwise_rules::nethack::{Form, Wand};

/// The most zaps worth counting: all the charges of a new wand.
const PATIENCE: i32 = 8;

pub fn decide(
    input: &FightInput,
    duel: &DuelInput,
    forecast: &Forecast,
    risk: &Risk,
    answer: &mut Answer,
    work: &mut Work,
) -> Result<(), Error> {
    let fight = forecast.fight();
    let monster = &fight.monsters()[0];
    let obstacle = Futility::at(&monster.target, duel.distance);
    let success = forecast.chance(goal_key(monster));
    let walled = risk_with_wall(input, work)?.filter(|walled| walled.harm.high.yes > risk.harm.high.yes);
    let advice = Advice::of(forecast, risk, obstacle.as_ref(), walled.as_ref(), work)?;

    let outcome = outcome::sentence(input, forecast, obstacle.as_ref());
    let danger = risk.sentence(&capital(words::cause(fight)));
    let mut sentences = [Some(outcome), danger];
    if advice == Advice::TooRisky {
        sentences.reverse();
    }
    sentences.into_iter().flatten().for_each(|sentence| answer.say(sentence));
    let wall_warning = walled.and_then(|walled| walled.wall_warning());
    if let (Advice::CheckWall, Some(warning)) = (advice, &wall_warning) {
        answer.say(warning.as_str());
    }

    answer.decide(advice.words(input), figures(input, forecast, risk, walled.is_some()));
    let reason = obstacle.map(|obstacle| format!("{}.", capital(obstacle.reason)));
    // Several zaps have a hazard that says so, and a deadly gaze is a worse one.
    let lives_to_strike = input.zaps == 1 && !success.low.certain() && !monster.species().has_stoning_gaze();
    let attack = threat::afterwards(monster.species()).filter(|_| lives_to_strike);
    let wall_warning = wall_warning.filter(|_| advice != Advice::TooWeak);
    let caution = reason
        .into_iter()
        .chain(risk.request(forecast))
        .reduce(|reason, request| format!("{reason} {request}"))
        .or(failure_caution(input))
        .or(wall_warning)
        .or(attack);
    answer.headline.caution = caution.map(Into::into);
    answer.headline.actions.extend(advice.action(input, forecast));
    advise_stopping(input, risk, answer, work)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Advice {
    Zap,
    /// With the headline that says why.
    Futile(&'static str),
    HelpsIt,
    Gamble,
    TooRisky,
    CheckHp,
    CheckWall,
    /// The fewest zaps for even odds; and the most, unless that is over [`PATIENCE`].
    Repeat(i32, Option<i32>),
    TooWeak,
}

impl Advice {
    fn of(
        forecast: &Forecast,
        risk: &Risk,
        obstacle: Option<&Futility>,
        walled: Option<&Risk>,
        work: &mut Work,
    ) -> Result<Self, OutOfBudget> {
        let monster = &forecast.fight().monsters()[0];
        let goal = Goal::against(monster);
        let key = goal_key(monster);
        let success = forecast.chance(key);
        let judgement = risk.judge(success.low.yes);
        Ok(match obstacle {
            _ if judgement == Judgement::TooRisky => Self::TooRisky,
            Some(_) if judgement == Judgement::DependsOnHp => Self::TooRisky,
            Some(obstacle) => Self::Futile(obstacle.headline),
            None if goal.helps_monster() => Self::HelpsIt,
            None if goal == Goal::Polymorph => Self::Gamble,
            None if goal == Goal::Kill && monster.target.immunity().is_some() => {
                Self::Futile("It only blinds")
            }
            None if judgement == Judgement::DependsOnHp => Self::CheckHp,
            None if success.low.yes >= EVEN_ODDS => {
                let deadly_wall = walled.is_some_and(|walled| walled.judge(1.0) == Judgement::TooRisky);
                if deadly_wall { Self::CheckWall } else { Self::Zap }
            }
            None => {
                let chance = |solved: &Solved| solved.odds.chance(key).yes;
                let hp = |solved: &Solved| solved.fight.monsters()[0].target.hp().mean();
                let order =
                    |a: &&Solved, b: &&Solved| chance(a).total_cmp(&chance(b)).then(hp(b).total_cmp(&hp(a)));
                let easiest = forecast.all().max_by(order).unwrap_or(&forecast.usual);
                let hardest = forecast.all().min_by(order).unwrap_or(&forecast.usual);
                match zaps_for_even_odds(easiest, work)? {
                    None => Self::TooWeak,
                    Some(fewest) if forecast.ends.is_empty() => Self::Repeat(fewest, Some(fewest)),
                    Some(fewest) => {
                        Self::Repeat(fewest, zaps_for_even_odds(hardest, work)?.map(|most| most.max(fewest)))
                    }
                }
            }
        })
    }

    fn words(self, input: &FightInput) -> String {
        let verb = words::verb(&input.zap());
        match self {
            Self::Zap => format!("{} {}", capital(verb), words::weapon(input)),
            Self::Futile(headline) => headline.into(),
            Self::HelpsIt | Self::TooRisky => format!("Don't {verb}"),
            Self::Gamble => "It's a gamble".into(),
            Self::CheckHp => "Check your HP".into(),
            Self::CheckWall => "Check for a wall".into(),
            Self::Repeat(fewest, Some(most)) if fewest == most => format!("Needs {fewest} {verb}s"),
            Self::Repeat(fewest, Some(most)) => format!("Needs {fewest}–{most} {verb}s"),
            Self::Repeat(fewest, None) => format!("Needs {fewest}+ {verb}s"),
            Self::TooWeak => "Try something else".into(),
        }
    }

    fn action(self, input: &FightInput, forecast: &Forecast) -> Option<Action> {
        let species = forecast.fight().monsters()[0].species();
        match self {
            Self::Repeat(fewest, most) => {
                let zaps = most.unwrap_or(fewest);
                let label = format!("Odds for {}", words::zaps(&input.zap(), zaps));
                (zaps > input.zaps).then(|| Action { label, target: Target::here().set(&ZAPS, &zaps) })
            }
            Self::Futile(_) | Self::HelpsIt | Self::TooRisky | Self::TooWeak if !is_custom(species) => {
                Some(Action { label: "What works on it".into(), target: monster_page(species) })
            }
            _ => None,
        }
    }
}

/// The fewest zaps, from those asked about up to [`PATIENCE`], that succeed at least half the time
/// for a hero who lives to make them.
fn zaps_for_even_odds(solved: &Solved, work: &mut Work) -> Result<Option<i32>, OutOfBudget> {
    let key = goal_key(&solved.fight.monsters()[0]);
    let asked = solved.fight.zaps() as i32;
    if solved.odds.chance(key).yes >= EVEN_ODDS {
        return Ok(Some(asked));
    }
    if asked >= PATIENCE {
        return Ok(None);
    }
    let preset = work.preset(budget::FIGHT_END, budget::FIGHT_END_QUICK);
    let odds = work.solve_roughly(preset, |budget| solved.fight.zaps_needed(PATIENCE as u32, budget))?;
    Ok((asked + 1..=PATIENCE).find(|&zaps| odds.get(ZapsNeeded).between(1, zaps).yes >= EVEN_ODDS))
}

/// The risk if a wall, which the link leaves out, stood just behind the monster. It is that of the
/// first zap, whose rebound shows the wall.
fn risk_with_wall(input: &FightInput, work: &mut Work) -> Result<Option<Risk>, Error> {
    let Some(walled) = input.with_wall().filter(|_| input.zap().form() == Form::Ray) else { return Ok(None) };
    let walled = FightInput { zaps: 1, ..walled };
    let solved = Solved::new(walled.fight(work)?, budget::FIGHT_ASIDE, work)?;
    // Without the hero's hit points the range is wide already, and not worth another fight.
    let forecast =
        if input.hero.hp.is_given() { solved.over_pack(&walled, work)? } else { Forecast::certain(solved) };
    Ok(Some(Risk::of(&walled, &forecast)))
}

fn figures(input: &FightInput, forecast: &Forecast, risk: &Risk, wall_matters: bool) -> Vec<Figure> {
    let cause = format!("by {}", words::cause(forecast.fight()));
    let is_ray = input.zap().form() == Form::Ray;
    let dangers = if is_ray { risk.headline(&cause, wall_matters) } else { risk.figures(&cause) };
    let amount = outcome::amount_figure(forecast).filter(|_| dangers.len() < 2);
    [outcome::main_figure(input, forecast)].into_iter().chain(amount).chain(dangers).collect()
}

/// Several zaps of sleep are all made here, whereas a player would stop at the first that works.
fn advise_stopping(
    input: &FightInput,
    risk: &Risk,
    answer: &mut Answer,
    work: &mut Work,
) -> Result<(), Error> {
    if input.zap().is(Wand::Sleep) && input.zaps > 1 && risk.asleep.high.possible() {
        let sparing = input.with_duel(|duel| duel.until = Until::GoneOrAsleep);
        let asleep =
            Solved::new(sparing.fight(work)?, budget::FIGHT_END, work)?.odds.chance(HeroStat::SleepTurns);
        let zaps = words::zaps(&input.zap(), input.zaps);
        let often = whole_percent(asleep).often(markup::strong);
        let note = format!("These odds make all {zaps}. Stop once it sleeps, and you fall asleep {often}.");
        answer.notes.insert(0, note.into());
    }
    Ok(())
}
