//! A fight's odds: by key, and as named fields.

use super::keys::{FightKey, HeroStat, MonsterStat};
use super::setup::{Combatant, Fight};
use crate::Square;
use crate::budget::{FIGHT, FIGHT_FEWEST_TRIALS, STANDARD};
use crate::nethack::Trait;
use zapwise_odds::{self as odds, Budget, Chance, Measure, Model, Odds};

/// Gas spores set each other off, and this many make a replay take about twice as long.
const SPORES_PER_SHARE: u64 = 40;

impl Fight {
    /// Its exact odds or, past the budget, an estimate. Each replay carries every monster, so a crowd
    /// gets fewer; and `budget.replays` also bounds the steps of an estimate.
    pub fn measure(&self, budget: Budget) -> Odds<FightKey> {
        self.measure_within(budget.replays, budget)
    }

    /// [`measure`](Self::measure) for a fight that is known to be too long to solve.
    pub fn estimate(&self, budget: Budget) -> Odds<FightKey> {
        self.measure_within(0, budget)
    }

    fn measure_within(&self, exact_replays: u64, budget: Budget) -> Odds<FightKey> {
        let (fight, bystanders) = self.split_off_bystanders();
        let spores =
            fight.monsters.iter().filter(|monster| monster.species().is(Trait::ExplodesOnDeath)).count();
        let slowdown = 1 + spores as u64 / SPORES_PER_SHARE;
        let size = u64::from(fight.state_size());
        let affordable = budget.replays / (slowdown * size * u64::from(fight.steps().max(1)));
        let share = slowdown * (FIGHT.replays / budget.replays.max(1)).max(1);
        let trials = affordable.max(FIGHT_FEWEST_TRIALS / share.isqrt()).min(budget.trials.into()).max(1);
        let mut odds = odds::measure(
            &fight,
            Budget { replays: exact_replays / (slowdown * size), trials: trials as u32 },
        );
        odds.work *= size;
        if !bystanders.is_empty() {
            odds.measures.extend(self.measure_untouched(&bystanders).measures);
        }
        odds
    }

    fn measure_untouched(&self, monsters: &[Combatant]) -> Odds<FightKey> {
        let untouched = odds::once(|dice: &mut _, results: &mut _| {
            for monster in monsters {
                let state = monster.target.start(monster.id, monster.square, None, dice);
                self.report_monster(monster, &state, dice, results);
            }
        });
        odds::measure(&untouched, STANDARD)
    }
}

/// What becomes of a monster.
#[derive(Clone, Debug, PartialEq)]
pub struct MonsterOdds {
    /// Where it began.
    pub square: Square,
    /// That it is dead.
    pub killed: Chance,
    /// That the hero is rid of it: it is dead, or the zap has put it to sleep or far away.
    pub stopped: Chance,
    /// That it has the status which the zap causes; `None` if the zap causes none.
    pub affected: Option<Chance>,
    /// The hit points that it has lost.
    pub damage: Measure<FightKey>,
    /// The hit points that it has left; `None` in a room.
    pub hp_left: Option<Measure<FightKey>>,
    /// The turns that it sleeps or is blind; `None` unless the zap is sleep or lightning.
    pub turns: Option<Measure<FightKey>>,
}

impl MonsterOdds {
    pub(super) fn read(monster: &Combatant, odds: &Odds<FightKey>) -> Self {
        let status = monster.status_key().map(|key| odds.get(key));
        Self {
            square: monster.square,
            killed: odds.chance(monster.key(MonsterStat::Killed)),
            stopped: odds.chance(monster.stopped_key()),
            affected: status.map(Measure::chance),
            damage: odds.get(monster.key(MonsterStat::Damage)).clone(),
            hp_left: odds.find(monster.key(MonsterStat::HpLeft)).cloned(),
            turns: status.filter(|measure| measure.is_amount()).cloned(),
        }
    }
}

/// What becomes of the hero.
#[derive(Clone, Debug, PartialEq)]
pub struct HeroOdds {
    /// That the hero is dead.
    pub killed: Chance,
    /// The hit points lost.
    pub damage: Measure<FightKey>,
    /// The turns of sleep.
    pub sleep_turns: Measure<FightKey>,
    /// The turns of blindness.
    pub blind_turns: Measure<FightKey>,
    /// The stacks that a living hero has lost; `None` if the zap destroys none and there is no pack.
    pub items_lost: Option<Measure<FightKey>>,
}

impl HeroOdds {
    pub(crate) fn read(odds: &Odds<FightKey>) -> Self {
        Self {
            killed: odds.chance(HeroStat::Killed),
            damage: odds.get(HeroStat::Damage).clone(),
            sleep_turns: odds.get(HeroStat::SleepTurns).clone(),
            blind_turns: odds.get(HeroStat::BlindTurns).clone(),
            items_lost: odds.find(HeroStat::ItemsLost).cloned(),
        }
    }
}
