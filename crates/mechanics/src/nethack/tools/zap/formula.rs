//! One zap's chance of success as a line of arithmetic.

use crate::answer::{Answer, Figure, Operator, Tone};
use crate::nethack::fight::forecast::{Forecast, Solved, goal_key};
use crate::nethack::fight::input::DuelInput;
use crate::nethack::fight::words::Goal;

use zapwise_odds::Chance;
use zapwise_rules::nethack::effect::{Effect, MonsterOutcome, Outcome, Status, Target};
use zapwise_rules::nethack::{Form, dice};

/// Less than this is rounding.
const NEGLIGIBLE: f64 = 1e-9;

/// Adds the formula, if the zap is sure to get as far as the monster and its odds are exact. Like the
/// working, it uses the defaults for what was not given.
pub fn add(duel: &DuelInput, forecast: &Forecast, answer: &mut Answer) {
    let fight = forecast.fight();
    let monster = &fight.monsters()[0];
    let goal = Goal::against(monster);
    let total = forecast.usual.odds.chance(goal_key(monster));
    let sure_range = match fight.zap().form() {
        Form::Ray => dice::RAY_RANGE.low,
        Form::Beam => dice::BEAM_RANGE.low,
        Form::Ball | Form::Bursts | Form::Idle => return,
    };
    if fight.zaps() > 1
        || fight.zap().strays().possible()
        || duel.distance > sure_range
        || !total.possible()
        || total.is_estimate()
    {
        return;
    }

    let pass = FirstPass::of(&forecast.usual, goal);
    let mut term = |operator, label: &str, chance: Chance| {
        answer.term(operator, Figure::chance(label, chance, Tone::Neutral))
    };
    if !pass.hit.certain() {
        term(None, "it is hit", pass.hit);
        term(
            Some(Operator::Times),
            if goal == Goal::Kill { "a hit kills" } else { "a hit works" },
            pass.if_hit,
        );
        if pass.later.yes > NEGLIGIBLE {
            term(Some(Operator::Plus), "a later pass", pass.later);
        }
    } else if pass.fails_only_if_resisted() {
        term(None, "it is hit", pass.hit);
        term(Some(Operator::Minus), "it resists", pass.resisted);
    } else {
        return;
    }
    let assumed = forecast.defaults();
    answer.term(
        Some(Operator::Equals),
        Figure::chance(format!("it {}{assumed}", goal.result()), total, goal.tone()),
    );
}

/// A zap's chance of success, split by what happens when it first gets to the monster.
struct FirstPass {
    hit: Chance,
    resisted: Chance,
    /// That a hit does the zap's job.
    if_hit: Chance,
    /// That only a later pass does.
    later: Chance,
}

impl FirstPass {
    fn of(Solved { fight, odds }: &Solved, goal: Goal) -> Self {
        let monster = &fight.monsters()[0];
        let outcomes = monster.target.outcomes();
        let hits: Vec<_> =
            outcomes.iter().filter(|outcome| outcome.effect != Effect::Missed).cloned().collect();
        let works = |outcome: &MonsterOutcome| succeeds(&monster.target, goal, outcome);
        let later =
            (odds.chance(goal_key(monster)).yes - Outcome::chance_that(&outcomes, works).yes).max(0.0);
        Self {
            hit: monster.target.hit_chance(),
            resisted: Outcome::chance_that(&outcomes, |outcome| outcome.effect == Effect::Resisted),
            if_hit: Outcome::chance_that(&hits, works),
            later: Chance::weigh(later, 1.0 - later),
        }
    }

    fn fails_only_if_resisted(&self) -> bool {
        self.resisted.possible()
            && (self.resisted.yes - self.if_hit.no).abs() < NEGLIGIBLE
            && self.later.yes < NEGLIGIBLE
    }
}

fn succeeds(target: &Target, goal: Goal, outcome: &MonsterOutcome) -> bool {
    match Status::caused_by(target.zap()) {
        Some(status) if goal != Goal::Kill => {
            outcome.gained.contains(status) && !outcome.gained.contains(Status::Returned)
        }
        _ => outcome.killed,
    }
}
