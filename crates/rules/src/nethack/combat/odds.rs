//! A fight's odds: by key, and as named fields.

use super::omission::Omission;
use super::round::{MONSTER, Round};
use super::setup::{Combat, MOST_TURNS};
use super::state::{Ending, Fact, State};
use super::time::Clock;
use crate::budget::{COMBAT, COMBAT_ITEMS_PART, COMBAT_TURNS_A_TRIAL};
use crate::nethack::effect::Status;
use crate::nethack::message::ZapDice;
use crate::nethack::{Attack, Printed};
use crate::{Event, Narrate};
use strum::{Display, VariantArray};
use zapwise_odds::{Bout, Budget, Chance, Experiment, Flow, Key, Measure, Odds, OutOfBudget, Results, Value};

/// The most trials that tell how long a fight lasts, and their share of all trials.
const PILOT_TRIALS: f64 = 32.0;
const PILOT_SHARE: f64 = 0.03;
/// The turns whose messages are listed.
const OPENING_TURNS: u32 = 3;

/// A measure of a [`Combat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum CombatKey {
    /// Whether the hero is dead.
    HeroKilled,
    /// Whether the monster is dead.
    Killed,
    /// The [`Ending`].
    Ending,
    /// The hit points that the hero has lost, less those healed; never below 0.
    HeroDamage,
    /// The hero's hit points.
    HeroHpLeft,
    /// The monster's hit points.
    HpLeft,
    /// The squares to the monster; 0 if it is dead.
    DistanceLeft,
    /// The charges, casts and tries spent.
    ZapsUsed,
    /// The turn, from 1, in which the fight ends.
    Turns,
    /// That turn if the hero has won, and otherwise 0.
    WonInTurn,
    /// That turn if the hero has died, and otherwise 0.
    DiedInTurn,
    /// Whether the hero has been turned to stone, which counts as death.
    Stoned,
    /// Whether a light's explosion has left the hero blind or hallucinating. Only a fight with a light has it.
    Dazzled,
    /// The stacks that a living hero has lost. Only a hero with a pack has it.
    ItemsLost,
    /// Whether anything has happened that the fight does not play.
    Exposed,
    /// Whether one of its [`omissions`](Combat::omissions) has.
    #[strum(to_string = "exposed-to-{0}")]
    ExposedTo(Omission),
}

impl Key for CombatKey {}

/// How a [`Combat`] ends.
#[derive(Clone, Debug, PartialEq)]
pub struct CombatOdds {
    /// That the hero is dead.
    pub death: Chance,
    /// The hit points that the hero has lost.
    pub hero_damage: Measure<CombatKey>,
    /// The charges, casts and tries spent.
    pub zaps_used: Measure<CombatKey>,
    /// That a light's explosion leaves the hero blind or hallucinating.
    pub dazzled: Chance,
    /// That anything happens which the fight does not play, [`Omission::Items`] aside.
    pub exposed: Chance,
    /// Each such thing that is possible, worst first. For [`Omission::Items`] it is the chance of having some.
    pub exposures: Vec<(Omission, Chance)>,
    endings: Measure<CombatKey>,
}

impl CombatOdds {
    /// The chance of any of some endings.
    pub fn any(&self, endings: &[Ending]) -> Chance {
        let each =
            Ending::VARIANTS.iter().map(|&ending| (endings.contains(&ending), self.ending(ending).yes));
        Chance { trials: self.endings.trials, ..Chance::tally(each) }
    }

    /// The chance of one ending.
    pub fn ending(&self, ending: Ending) -> Chance {
        if ending == Ending::Died { self.death } else { self.endings.chance_of(ending) }
    }
}

impl Combat {
    /// Its exact odds or, past the budget, an estimate.
    ///
    /// The few monsters with an item take most of the work. So they are solved apart, on a share of the
    /// budget, and often they alone are sampled.
    pub fn measure(&self, budget: Budget) -> Odds<CombatKey> {
        let (with_item, without): (Vec<_>, Vec<_>) = self.items.iter().partition(|(item, _)| item.is_some());
        let share: f64 = with_item.iter().map(|(_, chance)| chance).sum();
        let among = |items| Self { items, ..self.clone() };
        let Ok(common) = among(without).solve(budget.replays) else {
            return self.estimate(budget.trials.into(), budget.replays);
        };
        if with_item.is_empty() {
            return common;
        }
        let armed = among(with_item);
        let allowed = budget.replays / COMBAT_ITEMS_PART;
        // Each item costs about as much as no item does.
        let replays = if common.work * armed.items.len() as u64 > allowed { 0 } else { allowed };
        let rare = armed
            .solve(replays)
            .unwrap_or_else(|OutOfBudget| armed.estimate(share * f64::from(budget.trials), replays));
        common.mixed(share, &rare)
    }

    /// From so many trials, or fewer if the fight is long, after so many replays have been spent.
    fn estimate(&self, trials: f64, spent: u64) -> Odds<CombatKey> {
        let pilots = (trials * PILOT_SHARE).min(PILOT_TRIALS).ceil();
        let turns = self.sample(0, pilots as u32).get(CombatKey::Turns).mean();
        let trials = (trials * (COMBAT_TURNS_A_TRIAL / turns).min(1.0)).ceil();
        Odds { work: spent + (trials * turns) as u64, ..self.sample(0, trials as u32) }
    }

    /// Its odds, estimated if they take more than the [usual work](COMBAT).
    pub fn odds(&self) -> CombatOdds {
        self.read(&self.measure(COMBAT))
    }

    /// Names the fields of its odds.
    pub fn read(&self, odds: &Odds<CombatKey>) -> CombatOdds {
        let mut death = odds.chance(CombatKey::HeroKilled);
        // Outcomes too rare to follow may hold a death, which then must not read as impossible.
        let is_cut_short = odds.get(CombatKey::Turns).max() == MOST_TURNS as i32;
        if is_cut_short && !death.is_estimate() && odds.chance(CombatKey::HeroDamage).possible() {
            death.yes = death.yes.max(f64::MIN_POSITIVE);
        }
        let exposures =
            self.omissions.iter().map(|omission| (omission, odds.chance(CombatKey::ExposedTo(omission))));
        CombatOdds {
            death,
            hero_damage: odds.get(CombatKey::HeroDamage).clone(),
            zaps_used: odds.get(CombatKey::ZapsUsed).clone(),
            dazzled: odds.find(CombatKey::Dazzled).map_or(Chance::NEVER, Measure::chance),
            exposed: odds.chance(CombatKey::Exposed),
            exposures: exposures
                .chain([(Omission::Items, self.other_items)])
                .filter(|(_, chance)| chance.possible())
                .collect(),
            endings: odds.get(CombatKey::Ending).clone(),
        }
    }
}

/// A [`Combat`] as the solver plays it.
struct Turns<'a>(&'a Combat);

impl Bout for Turns<'_> {
    type State = State;
    type Clock = Clock;
    type Key = CombatKey;
    type Event = Event<Printed>;

    fn start(&self, dice: &mut ZapDice) -> State {
        self.0.open(dice)
    }

    fn turns(&self) -> u32 {
        MOST_TURNS
    }

    fn clock(&self, turn: u32) -> Clock {
        self.0.clock_at(turn)
    }

    fn act(&self, state: &mut State, dice: &mut ZapDice) -> Flow {
        Round { combat: self.0, state, dice }.act()
    }

    fn end_turn(&self, clock: Clock, state: &mut State, dice: &mut ZapDice) -> Flow {
        Round { combat: self.0, state, dice }.end_turn(clock)
    }

    fn report(&self, state: &State, turn: u32, results: &mut Results<CombatKey>) {
        let hero = self.0.hero();
        let unfinished = if state.monster.is(Status::Asleep) { Ending::Asleep } else { Ending::Spent };
        let ending = state.ending.unwrap_or(unfinished);
        let killed = state.monster.health.is_dead();
        let turn_if = |wanted| if ending == wanted { turn as i32 } else { 0 };
        results.add(CombatKey::HeroKilled, ending == Ending::Died);
        results.add(CombatKey::Killed, killed);
        results.add(CombatKey::Ending, Value::variant(ending));
        results.add(CombatKey::HeroDamage, Value::Below(state.hero.health, hero.hp));
        results.add(CombatKey::HeroHpLeft, Value::Left(state.hero.health));
        results.add(CombatKey::HpLeft, Value::Left(state.monster.health));
        results.add(CombatKey::DistanceLeft, if killed { 0 } else { i32::from(state.distance) });
        results.add(CombatKey::ZapsUsed, i32::from(state.uses()));
        results.add(CombatKey::Turns, turn as i32);
        results.add(CombatKey::WonInTurn, turn_if(Ending::Won));
        results.add(CombatKey::DiedInTurn, turn_if(Ending::Died));
        results.add(CombatKey::Stoned, state.facts.contains(Fact::Stoned));
        if self.0.monster().species.active_attacks().any(Attack::dazzles) {
            results.add(CombatKey::Dazzled, state.facts.contains(Fact::Dazzled));
        }
        if hero.pack.total() > 0 {
            results.add(CombatKey::ItemsLost, state.hero.items_lost(hero.pack));
        }
        results.add(CombatKey::Exposed, !state.exposed.is_empty());
        for omission in self.0.omissions {
            results.add(CombatKey::ExposedTo(omission), state.exposed.contains(omission));
        }
    }
}

impl Experiment for Combat {
    type Key = CombatKey;
    type Event = Event<Printed>;

    fn play(&self, dice: &mut ZapDice, results: &mut Results<CombatKey>) {
        Turns(self).play_out(dice, results);
    }

    /// Its first turns, which can only be sampled.
    fn opening(&self, dice: &mut ZapDice) {
        if dice.is_sampling() {
            Turns(self).play_turns(OPENING_TURNS, dice);
        } else {
            dice.give_up();
        }
    }

    fn solve(&self, replays: u64) -> Result<Odds<CombatKey>, OutOfBudget> {
        Turns(self).solve_turns(replays)
    }
}

impl Narrate<Printed> for Combat {
    fn text(&self, printed: &Printed) -> String {
        let zaps = self.zaps.borrow();
        let zap = printed.zap.map_or(&self.layout, |number| &zaps[usize::from(number)]).zap();
        printed.message.text(zap, (printed.monster == Some(MONSTER)).then_some(&self.monster().species))
    }
}
