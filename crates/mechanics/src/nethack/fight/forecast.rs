//! A fight's odds over what its link leaves open: an omitted depth, level or attribute is not a fact,
//! nor is an unseen wall absent.

use super::input::{FightInput, HeroInput};
use crate::answer::{ChanceRange, Error, Spread, Unknown, Work};
use crate::nethack::caster::{DEX, INT, LIKELY_ATTRIBUTE};
use crate::nethack::pack;
use crate::nethack::params::{DEPTH, XL};
use itertools::Itertools;
use zapwise_odds::{Budget, Dist, Odds, OutOfBudget};
use zapwise_rules::budget;
use zapwise_rules::nethack::fight::{Combatant, Fight, FightKey, HeroStat, MonsterStat};

use zapwise_rules::nethack::{Hero, Monster, Trait};

/// The far ends of the plausible values. The defaults are the near ends of depth and level.
pub const DEEPEST: i32 = 50;
pub const HIGHEST_LEVEL: i32 = Hero::MAX_LEVEL;
const LIKELY_DEX: [i32; 2] = [7, 18];

/// A fight and its odds.
#[derive(Clone)]
pub struct Solved {
    pub fight: Fight,
    pub odds: Odds<FightKey>,
}

/// A fight at its defaults, and at the ends of what was not given.
pub type Forecast = Spread<Solved>;

impl Solved {
    pub fn new(fight: Fight, preset: Budget, work: &mut Work) -> Result<Self, OutOfBudget> {
        let odds = work.solve(preset, |budget| fight.measure(budget))?;
        Ok(Self { fight, odds })
    }

    /// How many hostile monsters the zap does its job on, on average.
    pub fn successes(&self) -> f64 {
        self.fight.successes(&self.odds)
    }

    /// The hero's average damage and turns of sleep.
    fn harm(&self) -> f64 {
        self.odds.get(HeroStat::Damage).mean() + self.odds.get(HeroStat::SleepTurns).mean()
    }

    /// Whether two sets of odds differ in anything that decides a fight. What the dead of a death ray
    /// had, and what anyone has left, do not.
    fn differs_from(&self, other: &Self) -> bool {
        let wounds = self.fight.monsters().iter().any(|monster| monster.target.unresisted_damage().is_some());
        self.odds.measures.iter().any(|measure| match measure.name.monster_stat() {
            Some(MonsterStat::HpLeft) => false,
            None if measure.name == HeroStat::ItemsLost => false,
            Some(MonsterStat::Damage) if !wounds => false,
            _ => (measure.mean() - other.odds.get(measure.name).mean()).abs() > 1e-9,
        })
    }

    /// Its odds over the places of any unseen walls.
    pub fn over_walls(self, work: &mut Work) -> Result<Forecast, OutOfBudget> {
        self.over_layouts(usize::MAX, budget::FIGHT_WALLS, work)
    }

    /// The same over only the first so many places, each within a preset.
    pub fn over_layouts(self, most: usize, preset: Budget, work: &mut Work) -> Result<Forecast, OutOfBudget> {
        let walled = self.fight.with_unseen_walls().into_iter().take(most);
        let ends = walled.map(|fight| Self::new(fight, preset, work)).collect::<Result<_, _>>()?;
        Ok(Spread { usual: self, ends, open: Vec::new() })
    }

    /// Its odds over the inputs that were not given, and over the places of any unseen walls.
    pub fn forecast(self, input: &FightInput, work: &mut Work) -> Result<Forecast, Error> {
        let Spread { usual, ends: walled, .. } = self.over_walls(work)?;
        let most_harmful = walled.iter().max_by(|a, b| a.harm().total_cmp(&b.harm()));
        let most_harmful = most_harmful.filter(|walled| walled.harm() > usual.harm()).cloned();
        let mut forecast = usual.over_inputs(input, work)?;
        // An input may matter only once a wall sends the ray back.
        if let Some(walled) = most_harmful {
            let more = walled.over_inputs(input, work)?;
            forecast.ends.extend(more.ends);
            for open in more.open {
                if forecast.open.iter().all(|known| known.param != open.param) {
                    forecast.open.push(open);
                }
            }
        }
        forecast.ends.extend(walled);
        Ok(forecast)
    }

    /// Its odds over a pack that was not given.
    pub fn over_pack(self, input: &FightInput, work: &mut Work) -> Result<Forecast, Error> {
        self.over(input, [], work)
    }

    fn over_inputs(self, input: &FightInput, work: &mut Work) -> Result<Forecast, Error> {
        self.over(input, unknowns(&input.hero, input.zap().is_spell()), work)
    }

    /// Whether a pack could add to the hero's damage.
    fn pack_matters(&self, input: &FightInput) -> bool {
        let zap = self.fight.zap();
        let potions_hurt = zap.hero_resists() && pack::potions_hurt(zap, input.hero.pack);
        (potions_hurt || self.odds.chance(HeroStat::Damage).possible()) && self.fight.endangers_pack()
    }

    /// Its odds over some unknowns, and the pack.
    fn over(
        self,
        input: &FightInput,
        unknowns: impl IntoIterator<Item = Option<Unknown<FightInput>>>,
        work: &mut Work,
    ) -> Result<Forecast, Error> {
        let pack = pack::unknown(input.hero.pack, |input: &mut FightInput, pack| input.hero.pack = pack)
            .filter(|_| self.pack_matters(input));
        let solve = |changed: &FightInput, usual: &Self| {
            if !may_differ(input, changed) {
                return Ok(None);
            }
            let fight = match changed.fight(work) {
                Ok(fight) => fight.on_map(usual.fight.map().clone()),
                // At this end the monster would be dead already.
                Err(Error::Refused(_)) => return Ok(None),
                Err(error) => return Err(error),
            };
            let is_packed_duel = fight.is_duel() && is_repacked(input, changed);
            let full = if is_packed_duel { budget::FIGHT_PACKED_END } else { budget::FIGHT_END };
            let preset = work.preset(full, budget::FIGHT_END_QUICK);
            let odds = match usual.odds.get(HeroStat::Killed).trials {
                0 => work.solve_roughly(preset, |budget| fight.measure(budget))?,
                trials => {
                    work.solve(Budget { trials, ..budget::FIGHT_END }, |budget| fight.estimate(budget))?
                }
            };
            let end = Self { fight, odds };
            Ok(end.differs_from(usual).then_some(end))
        };
        Spread::over(input, self, unknowns.into_iter().chain([pack]), solve, Self::successes)
    }
}

/// The hero's depth and level and, for one who `casts`, Intelligence and Dexterity; each unless it was given.
pub fn unknowns<I: AsMut<HeroInput> + 'static>(hero: &HeroInput, casts: bool) -> [Option<Unknown<I>>; 4] {
    let if_cast = |unknown: Option<Unknown<I>>| unknown.filter(|_| casts);
    [
        Unknown::new(&DEPTH, "depth", hero.depth, &[DEEPEST], |input: &mut I, depth| {
            input.as_mut().depth = depth
        }),
        Unknown::new(&XL, "level", hero.xl(), &[HIGHEST_LEVEL], |input: &mut I, xl| {
            input.as_mut().caster.xl = xl
        }),
        if_cast(Unknown::new(&INT, "Intelligence", hero.caster.int, &LIKELY_ATTRIBUTE, |input, int| {
            input.as_mut().caster.int = int
        })),
        if_cast(Unknown::new(&DEX, "Dexterity", hero.dex, &LIKELY_DEX, |input, dex| {
            input.as_mut().dex = dex
        })),
    ]
}

/// Whether a change of the hero's figures is worth solving.
fn may_differ(usual: &FightInput, changed: &FightInput) -> bool {
    let monsters = changed.monsters();
    // The hero's level enters the resist rolls of these, and of those that a gas spore catches.
    let feels_level = |monster: &Monster| {
        !monster.species.traits.is_disjoint(Trait::PlayerMonster | Trait::ExplodesOnDeath)
    };
    let level_matters = usual.zap().is_spell() || monsters.iter().any(feels_level);
    is_repacked(usual, changed)
        || (level_matters && changed.zap() != usual.zap())
        || monsters != usual.monsters()
}

fn is_repacked(usual: &FightInput, changed: &FightInput) -> bool {
    changed.hero.pack.value() != usual.hero.pack.value()
}

/// The measure of what the hero wants of a zap. A teleport counts only if it leads away.
pub fn goal_key(monster: &Combatant) -> FightKey {
    let goal = monster.goal_key();
    if goal.monster_stat() == Some(MonsterStat::Teleported) { monster.stopped_key() } else { goal }
}

impl Forecast {
    /// The fight at its defaults.
    pub fn fight(&self) -> &Fight {
        &self.usual.fight
    }

    /// The chance that a measure is true, or above zero.
    pub fn chance(&self, key: impl Into<FightKey>) -> ChanceRange {
        let key = key.into();
        self.range(|solved| solved.odds.chance(key))
    }

    /// [`depending`](Spread::depending) for a monster's fate, on which the pack bears only by killing the hero.
    pub fn fate_depending(&self, ranges: &[ChanceRange]) -> String {
        let open = self.open.iter().filter(|open| open.param.name != pack::PACK.name).cloned().collect();
        let others = Spread { usual: (), ends: Vec::new(), open };
        if others.open.is_empty() { self.depending(ranges) } else { others.depending(ranges) }
    }

    /// The lowest and highest value of a distribution, if it has one anywhere.
    pub fn bounds(&self, dist: impl Fn(&Solved) -> Option<Dist>) -> Option<(i32, i32)> {
        self.all().filter_map(dist).flat_map(|dist| [dist.min(), dist.max()]).minmax().into_option()
    }

    /// The highest value of a measure.
    pub fn most(&self, key: impl Into<FightKey>) -> i32 {
        let key = key.into();
        self.extent(|solved| solved.odds.get(key).max()).1
    }
}
