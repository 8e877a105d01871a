//! A duel's odds, over the plausible values of what was not given.

use super::scenario::{PACK, Pool, Scenario};
use crate::answer::{Detail, Error, Spread, Unknown, Work};
use crate::gnollhack::params::{self, DEPTH, LIKELY_POOLS, MAX_MANA, XL};
use crate::param::{Decisive, Fault};
use zapwise_odds::Budget;
use zapwise_rules::budget;
use zapwise_rules::gnollhack::fight::{DefenceOdds, Fight};
use zapwise_rules::gnollhack::{
    Attack, Difficulty, Duel, DuelError, DuelOdds, Effect, Fragile, GearTable, MAX_XL, Species,
};

/// The bottom of the dungeon, roughly.
const DEEPEST: i32 = 50;

/// The far end of a pack that was not given.
const FULL_PACK: [(Fragile, i32); 2] = [(Fragile::Potions, 12), (Fragile::Wands, 12)];

pub struct Solved {
    /// At the defaults.
    pub duel: Duel,
    pub defences: DefenceOdds,
    pub spread: Spread<End>,
}

/// The odds at one value of the unset inputs.
#[derive(Clone)]
pub struct End {
    pub odds: DuelOdds,
    /// Grows with the hero's damage and supplies, and falls with the monster's hit points. Unlike the
    /// chance of a kill, it tells helpful ends from harmful ones even where that is 0% or 100%.
    pace: f64,
    /// The monster's mean hit points, over the share of damage that the difficulty lets through.
    toughness: f64,
}

impl End {
    /// A tougher monster counts even if the odds are the same, as it may matter at another input's end.
    fn differs_from(&self, other: &Self) -> bool {
        self.toughness != other.toughness || self.odds.measures.measures != other.odds.measures.measures
    }
}

pub fn prepare(duel: &Duel) -> Result<Fight, Fault> {
    Fight::new(duel).map_err(|error| match error {
        DuelError::WallTooNear { distance, .. } => Fault::wall_too_near(error, distance),
        DuelError::OutOfRange { field, .. } => Fault::invalid(error.to_string()).about(field),
    })
}

pub fn solve(duel: &Duel, preset: Budget, work: &mut Work) -> Result<DuelOdds, Error> {
    work.spend(duel.setup_work())?;
    Ok(work.measure(&prepare(duel)?, preset)?.into())
}

fn solve_end(duel: &Duel, preset: Budget, work: &mut Work) -> Result<End, Error> {
    let odds = solve(duel, preset, work)?;
    let supplies =
        duel.supplies.as_ref().map_or(1, |supplies| (supplies.success_percent + 1) * (supplies.mana + 1));
    let toughness =
        if duel.attack.deals_damage() { duel.monster_hp().mean() * duel.difficulty.toughness() } else { 1.0 };
    Ok(End { odds, pace: (duel.dice().mean() + 1.0) * f64::from(supplies) / toughness, toughness })
}

impl Solved {
    pub fn new(
        scenario: &Scenario,
        attack: &'static Attack,
        species: &'static Species,
        work: &mut Work,
    ) -> Result<Self, Error> {
        let duel = scenario.duel(attack, species);
        let defences = duel.defence_odds();
        let usual = solve_end(&duel, budget::GNOLLHACK_DUEL, work)?;
        let mut unknowns = unknowns(scenario, &duel, &defences);
        unknowns.push(unknown_pack(scenario, &duel).filter(|_| usual.odds.hero.hit.possible()));
        let mut at_end = |scenario: &Scenario, usual: &End| match work.detail {
            Detail::Measures => Ok(Some(usual.clone())),
            Detail::Quick | Detail::Full => {
                let end = solve_end(&scenario.duel(attack, species), budget::GNOLLHACK_DUEL_END, work)?;
                Ok(Some(end).filter(|end| end.differs_from(usual)))
            }
        };
        let mut spread = Spread::over(scenario, usual, unknowns, &mut at_end, |end| end.pace)?;
        // Your level raises its hit points only up to a cap, and helps your spell too. So whether it
        // is a help depends on the other inputs, and the extremes of those are tried both ways.
        let is_open = |name| spread.open.iter().any(|open| open.param.name == name);
        if is_open(XL.name) && spread.open.len() > 1 {
            for (difficulty, depth, xl) in [
                (Difficulty::GrandMaster, DEEPEST, 1),
                (Difficulty::GrandMaster, DEEPEST, MAX_XL),
                (Difficulty::Standard, 1, MAX_XL),
            ] {
                let mut corner = scenario.clone();
                corner.difficulty = Decisive::Given(scenario.difficulty.given().unwrap_or(difficulty));
                corner.depth = Decisive::Given(scenario.depth.given().unwrap_or(depth));
                corner.who.caster.xl = xl;
                spread.ends.extend(at_end(&corner, &spread.usual)?);
            }
        }
        Ok(Self { duel, defences, spread })
    }
}

/// The pack, if it is not given and could tip the hero into death.
fn unknown_pack(scenario: &Scenario, duel: &Duel) -> Option<Unknown<Scenario>> {
    let matters = scenario.pack.is_none() && duel.hero.hp.is_some() && duel.endangers_pack();
    let fill = |at: &mut Scenario| at.pack = Some(FULL_PACK.into());
    matters.then(|| Unknown::up_to(&PACK, "pack", "empty", fill))
}

/// The inputs that matter here and were not given.
fn unknowns(scenario: &Scenario, duel: &Duel, defences: &DefenceOdds) -> Vec<Option<Unknown<Scenario>>> {
    let attack = duel.attack;
    let lands = duel.distance <= attack.reach()
        && !attack.spares(duel.monster.species)
        && !defences.reflects.certain();
    let wounds = attack.deals_damage() && lands;
    let generated = lands && attack.goes_by_level(duel.monster.hp) && duel.monster.level.is_none();
    let grows = attack.effect == Effect::Damage && attack.wand.is_none() && duel.hero.skill.rank() > 0;
    let outranks = lands && matches!(attack.effect, Effect::Turn | Effect::HolyWord);
    let deep_gear = GearTable::of(duel.monster.species, DEEPEST);
    let gear_varies = duel.gear().zip(deep_gear).is_some_and(|(here, deep)| !std::ptr::eq(here, deep));
    let who = &scenario.who;

    let mut unknowns = Vec::new();
    if let Some((pool, spell)) = scenario.pool.zip(attack.spell()) {
        unknowns.extend(spell.school.attributes().iter().map(|attribute| who.unknown_attribute(attribute)));
        let set = |at: &mut Scenario, max| at.pool = at.pool.map(|pool| Pool { max, ..pool });
        // Two pools that both pay for every turn give the same fight.
        let all_casts = spell.cost(duel.hero.skill) * f64::from(duel.casts);
        let is_ample = |max: i32| all_casts < pool.mana.unwrap_or(max).into();
        let mut pools = LIKELY_POOLS.to_vec();
        pools.retain(|&max| !(is_ample(max) && is_ample(pool.max.value())));
        unknowns.push(Unknown::new(&MAX_MANA, "maximum mana", pool.max, &pools, set));
    }
    unknowns.extend([
        params::unknown_difficulty(scenario.difficulty, |at: &mut Scenario, end| at.difficulty = end).filter(
            |_| {
                wounds
                    || duel.death_blast().is_some()
                    || (duel.endangers_pack() && !duel.hero.pack.is_empty())
            },
        ),
        Unknown::new(&DEPTH, "depth", scenario.depth, &[DEEPEST], |at: &mut Scenario, end| at.depth = end)
            .filter(|_| generated || gear_varies),
        who.unknown_xl().filter(|_| generated || grows || outranks || scenario.pool.is_some()),
    ]);
    unknowns
}
