//! One zap in each of the eight directions, best first.

use super::outcome;
use crate::answer::{Answer, Block, Error, Icon, Item, Tone, Work, markup};
use crate::board::{arrow, direction_name};
use crate::nethack::fight::board::DIRECTION;
use crate::nethack::fight::forecast::{Forecast, Solved};
use crate::nethack::fight::input::FightInput;
use crate::nethack::fight::ranking::{self, Merit};
use crate::nethack::fight::risk::{Judgement, Risk};
use crate::nethack::fight::words::Goal;
use crate::param::Target;
use crate::text::format::{capital, whole_percent};
use itertools::Itertools;
use strum::VariantArray;
use zapwise_odds::Chance;
use zapwise_rules::nethack::fight::{Combatant, Fight, MonsterStat};
use zapwise_rules::nethack::{Form, Wand};
use zapwise_rules::{Direction, budget};

/// By how many monsters stopped another direction must be better, to be advised.
const NOTICEABLE: f64 = 0.02;
/// What a point of damage is worth, in monsters stopped: enough to break a tie.
const DAMAGE: f64 = 0.001;

/// One zap in one direction.
pub struct Heading {
    direction: Direction,
    forecast: Forecast,
    risk: Risk,
    /// The likeliest friend's chance of being hit.
    friend_hit: Chance,
    merit: Merit,
}

pub fn rank_all(input: &FightInput, fight: &Fight, work: &mut Work) -> Result<Vec<Heading>, Error> {
    let heading = |&direction: &Direction| -> Result<Heading, Error> {
        let input = FightInput { zaps: 1, count_hits: true, ..input.clone() }.aimed(direction);
        let aimed = fight.clone().with_zaps(1).counting_hits().aimed(direction);
        let solved = Solved::new(aimed, budget::FIGHT_ASIDE, work)?;
        // A crowd is too costly to try at every depth and level as well.
        let is_cheap = solved.odds.work <= budget::DIRECTION_RANGED;
        let forecast = if is_cheap { solved.forecast(&input, work)? } else { solved.over_walls(work)? };
        Ok(Heading::new(&input, forecast))
    };
    let mut headings: Vec<Heading> = Direction::VARIANTS.iter().map(heading).try_collect()?;
    ranking::rank(&mut headings, |heading| heading.merit);
    Ok(headings)
}

/// The best direction, if it is worth zapping and clearly better than the one aimed in.
pub fn better_than(aim: Direction, headings: &[Heading]) -> Option<Direction> {
    let best = headings.first().filter(|best| best.is_advisable())?;
    let aimed = headings.iter().find(|heading| heading.direction == aim)?.merit;
    let is_better = best.merit.worth > aimed.worth.max(0.0) + NOTICEABLE
        || best.merit.outdoes(&aimed)
        || (!aimed.is_useful() && best.merit.worth > 0.0);
    is_better.then_some(best.direction)
}

pub fn add_section(input: &FightInput, fight: &Fight, headings: &[Heading], answer: &mut Answer) {
    let Some(best) = headings.first() else { return };
    let goal = fight.hostiles().next().map(Goal::against);
    let mut rows = headings.iter().map(|heading| heading.row(input, goal)).collect_vec();
    rows[0].best = best.is_advisable();
    let success = capital(goal.unwrap_or(Goal::Kill).participle());
    let summary = "One zap, best first. Nobody moves, and friends are not counted.";
    answer
        .section("Every direction")
        .summarise(summary)
        .add(ranking::legend(&rows, &success))
        .add(Block::Rows(rows));
}

/// The greatest chance that one of some monsters is hit at least so often.
fn likeliest_hit<'a>(solved: &Solved, monsters: impl Iterator<Item = &'a Combatant>, hits: i32) -> Chance {
    let chances = monsters.map(|monster| solved.odds.get(monster.key(MonsterStat::Hits)).at_least(hits));
    chances.max_by(|a, b| a.yes.total_cmp(&b.yes)).unwrap_or(Chance::NEVER)
}

impl Heading {
    fn new(input: &FightInput, forecast: Forecast) -> Self {
        let Solved { fight, odds } = &forecast.usual;
        let risk = Risk::of(input, &forecast);
        let friends = fight.monsters().iter().filter(|monster| !monster.is_hostile());
        let friend_hit = likeliest_hit(&forecast.usual, friends, 1);
        // A friend wakes from sleep unharmed.
        let friend_cost = if fight.zap().is(Wand::Sleep) { friend_hit.yes / 2.0 } else { friend_hit.yes };
        let (fewest, most) = forecast.extent(Solved::successes);
        let helps = outcome::helps_monsters(fight);
        let gain = if helps { -fewest.midpoint(most) } else { fewest.midpoint(most) };
        let damage: f64 = fight.hostiles().map(|monster| odds.get(monster.amount_key()).mean()).sum();
        let worth = gain + DAMAGE * damage - friend_cost - ranking::cost(risk.worst(), risk.harm.high.yes);
        let merit = Merit { effect: gain.max(0.0), lesser: damage, risk: risk.worst(), worth };
        Self { direction: fight.direction(), forecast, risk, friend_hit, merit }
    }

    fn is_advisable(&self) -> bool {
        self.merit.is_useful() && self.risk.judge(self.merit.effect) == Judgement::Acceptable
    }

    fn row(&self, input: &FightInput, goal: Option<Goal>) -> Item {
        let fight = self.forecast.fight();
        let twice = likeliest_hit(&self.forecast.usual, fight.hostiles(), 2);
        let twice = (twice.possible() && fight.zap().form() == Form::Ray)
            .then(|| format!("hits a monster twice {}", whole_percent(twice)));
        let friend = (self.friend_hit.possible())
            .then(|| format!("hits a friend {}", markup::bad(whole_percent(self.friend_hit))));
        let clauses = self.risk.clauses().into_iter().chain(friend).chain(twice).join(", ");
        let (fewest, _) = self.forecast.extent(Solved::successes);
        let share = fewest / fight.hostiles().count().max(1) as f64;
        let bar = match goal.and_then(Goal::bar_tone) {
            Some(tone) => ranking::bar(share, tone, &self.risk),
            None => ranking::bar(0.0, Tone::Win, &self.risk),
        };
        Item {
            icon: Some(Icon::Symbol(arrow(self.direction), input.weapon.element())),
            title: capital(direction_name(self.direction)).into(),
            detail: match clauses.is_empty() {
                true if self.risk.harm.high.is_estimate() => "No simulated zap harmed you.".into(),
                true => "It cannot harm you.".into(),
                false => format!("It {clauses}.").into(),
            },
            figure: outcome::figure(&self.forecast),
            bar,
            target: Some(Target::here().set(&DIRECTION, &self.direction)),
            best: false,
        }
    }
}
