//! The hero and the monster at the ends of what the link leaves open.

use super::Fray;
use crate::answer::{Error, Work};
use crate::nethack::combat::input::{BEST_AC, EncounterInput};
use crate::nethack::fight::forecast::DEEPEST;
use crate::nethack::fight::input::refusal;
use crate::nethack::fight::risk::FRAIL;
use crate::param::Decisive;
use zapwise_odds::{Budget, Odds};
use zapwise_rules::budget;
use zapwise_rules::nethack::advice::{Adviser, Solve};
use zapwise_rules::nethack::combat::{Combat, CombatKey};
use zapwise_rules::nethack::fight::FightError;

/// The hit points of a hero who is well off.
const STURDY: i32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scenario {
    /// Few hit points, no armour, and a monster from the depths.
    Harsh,
    /// The same, with a wall just behind the monster.
    Walled,
    /// Plenty of both, and a monster from the first level.
    Mild,
}

/// Solves advice's fights through an answer's work.
pub struct Counting<'a> {
    pub work: &'a mut Work,
    pub spent: u64,
}

impl Solve for Counting<'_> {
    type Error = Error;

    fn solve(&mut self, combat: &Combat, preset: Budget) -> Result<Odds<CombatKey>, Error> {
        self.work.spend(budget::COMBAT_SET_UP)?;
        let odds = self.work.solve(preset, |budget| combat.measure(budget))?;
        self.spent += budget::COMBAT_SET_UP + odds.work;
        Ok(odds)
    }
}

impl From<FightError> for Error {
    fn from(error: FightError) -> Self {
        refusal(error).into()
    }
}

impl Fray<'_> {
    /// Whether the mild scenario differs from the harsh.
    pub fn has_scenarios(&self) -> bool {
        !self.setting.hero.hp.is_given() || !self.setting.hero.ac.is_given() || self.needs_depth()
    }

    /// Whether the depth was not given, and changes the monster.
    pub fn needs_depth(&self) -> bool {
        *self.encounter(Scenario::Harsh).encounter().monster() != self.monster()
    }

    pub fn adviser(&self, scenario: Scenario) -> Adviser {
        let adviser = Adviser::new(self.encounter(scenario).encounter(), self.site, self.melee());
        let preset = if scenario == Scenario::Mild { budget::ADVICE_MILD } else { budget::ADVICE };
        adviser.cap(self.cap() as u32).within(preset, &self.means)
    }

    fn encounter(&self, scenario: Scenario) -> EncounterInput {
        let mut hero = self.setting.hero;
        let mut duel = self.duel.clone();
        if scenario == Scenario::Mild {
            hero.hp = Decisive::Given(hero.hp.given().or(self.input.fighter.max_hp).unwrap_or(STURDY));
            hero.ac = Decisive::Given(hero.ac.given().unwrap_or(BEST_AC));
        } else {
            hero.hp = Decisive::Given(hero.hp.given().unwrap_or(FRAIL));
            hero.depth = Decisive::Given(hero.depth.given().unwrap_or(DEEPEST));
        }
        if scenario == Scenario::Walled {
            duel = self.setting.with_wall().and_then(|walled| walled.duel().cloned()).unwrap_or(duel);
        }
        let Self { input, setting, opponent, .. } = self;
        EncounterInput {
            version: setting.version,
            hero,
            fighter: input.fighter,
            opponent: *opponent,
            duel,
            gear: setting.gear,
        }
    }
}
