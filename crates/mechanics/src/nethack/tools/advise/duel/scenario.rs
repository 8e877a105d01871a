//! The hero and the monster at the ends of what the link leaves open.

use super::Fray;
use crate::answer::{Error, Work};
use crate::nethack::caster::LIKELY_ATTRIBUTE;
use crate::nethack::combat::input::{BEST_AC, EncounterInput};
use crate::nethack::fight::forecast::{DEEPEST, HIGHEST_LEVEL};
use crate::nethack::fight::input::HeroInput;
use crate::nethack::fight::risk::FRAIL;
use crate::nethack::pack::LIKELY_PACK;
use crate::param::Decisive;
use zapwise_odds::{Budget, Odds};
use zapwise_rules::budget;
use zapwise_rules::nethack::advice::{Action, Adviser, Solve};
use zapwise_rules::nethack::combat::{Combat, CombatKey};

/// The hit points of a hero who is well off.
const STURDY: i32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scenario {
    /// A frail novice with no armour and a full pack, and the monster at its strongest.
    Harsh,
    /// The same, with a wall just behind the monster.
    Walled,
    /// A sturdy, armoured veteran with an empty pack, and the monster at its weakest.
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

impl Fray<'_> {
    /// Whether the mild scenario differs from the harsh, the pack aside.
    pub fn has_scenarios(&self) -> bool {
        let hero = &self.setting.hero;
        let casts_with =
            hero.role.map(|role| hero.caster.attribute(role)).into_iter().chain([hero.caster.int]);
        let mut figures = [hero.hp, hero.ac, hero.xl()]
            .into_iter()
            .chain(casts_with.filter(|_| !self.means.spells.is_empty()));
        self.needs_depth() || !figures.all(Decisive::is_given)
    }

    /// Whether the depth was not given, and changes the monster.
    pub fn needs_depth(&self) -> bool {
        let hero = &self.setting.hero;
        let varies =
            |xl| self.level_at(hero.depth.value(), xl) != self.level_at(or(hero.depth, DEEPEST).value(), xl);
        varies(hero.xl().value()) || varies(or(hero.xl(), HIGHEST_LEVEL).value())
    }

    /// Its adviser, and whether that has filled a pack which was not given.
    pub fn adviser(&self, scenario: Scenario) -> (Adviser, bool) {
        let preset = if scenario == Scenario::Mild { budget::ADVICE_MILD } else { budget::ADVICE };
        let advise = |input: &EncounterInput| {
            Adviser::new(input.encounter(), self.site, input.blow())
                .cap(self.cap() as u32)
                .within(preset, &self.means)
        };
        let mut input = self.encounter(scenario);
        let adviser = advise(&input);
        // A pack multiplies the states, so it is filled only where it can matter.
        if scenario == Scenario::Mild || input.hero.pack.is_given() || !adviser.endangers_pack(&self.means) {
            return (adviser, false);
        }
        input.hero.pack = Decisive::Given(LIKELY_PACK);
        (advise(&input), true)
    }

    /// Those of its `means`, with each spell as the hero of a scenario casts it.
    pub fn actions(&self, scenario: Scenario) -> Vec<Action> {
        self.input.means(self.hero(scenario), self.pack).actions()
    }

    fn level_at(&self, depth: i32, xl: i32) -> i32 {
        self.duel.level.unwrap_or_else(|| self.opponent.species().level_at(depth, xl))
    }

    fn hero(&self, scenario: Scenario) -> HeroInput {
        let mut hero = self.setting.hero;
        if scenario == Scenario::Mild {
            let [_, gifted] = LIKELY_ATTRIBUTE;
            hero.hp = or(hero.hp, self.input.fighter.max_hp.unwrap_or(STURDY));
            hero.ac = or(hero.ac, BEST_AC);
            hero.caster.xl = or(hero.xl(), HIGHEST_LEVEL);
            hero.caster.int = or(hero.caster.int, gifted);
            hero.caster.wis = or(hero.caster.wis, gifted);
        } else {
            hero.hp = or(hero.hp, FRAIL);
        }
        hero
    }

    fn encounter(&self, scenario: Scenario) -> EncounterInput {
        let Self { input, setting, opponent, .. } = self;
        let walled = setting.with_wall().filter(|_| scenario == Scenario::Walled);
        let mut duel = walled.as_ref().and_then(|walled| walled.duel()).unwrap_or(&self.duel).clone();
        // A higher level makes both stronger, so each end takes it for one side only.
        duel.level = Some(match scenario {
            Scenario::Mild => self.monster().level,
            Scenario::Harsh | Scenario::Walled => self.level_at(
                or(setting.hero.depth, DEEPEST).value(),
                or(setting.hero.xl(), HIGHEST_LEVEL).value(),
            ),
        });
        EncounterInput {
            version: setting.version,
            hero: self.hero(scenario),
            fighter: input.fighter,
            opponent: *opponent,
            duel,
            gear: setting.gear,
        }
    }
}

/// An input, or else one end of its range.
fn or(input: Decisive<i32>, end: i32) -> Decisive<i32> {
    Decisive::Given(input.given().unwrap_or(end))
}
