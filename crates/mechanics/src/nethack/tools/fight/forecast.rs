//! The fight's odds over what its link leaves open.

use super::input::Input;
use crate::answer::{ChanceRange, Error, Spread, Unknown, Work};
use crate::nethack::caster::{ENERGY, LIKELY_ATTRIBUTE, WIS};
use crate::nethack::combat::input::BEST_AC;
use crate::nethack::fight::forecast;
use crate::nethack::fight::params::WeaponName;
use crate::nethack::fight::risk::FRAIL;
use crate::nethack::pack;
use crate::nethack::params::{HERO_AC, HERO_HP};
use zapwise_odds::{Budget, Chance, Odds};
use zapwise_rules::budget;
use zapwise_rules::nethack::Attribute;
use zapwise_rules::nethack::combat::{Combat, CombatKey, CombatOdds, Ending};

/// Exact chances that differ by less are alike.
const NEGLIGIBLE: f64 = 1e-4;
/// Estimates may differ by so many more standard errors.
const STANDARD_ERRORS: f64 = 3.0;
/// Average damage differs if it does by this share.
const DAMAGE_GAP: f64 = 0.1;

/// A fight and its odds.
pub struct Solved {
    pub combat: Combat,
    pub odds: Odds<CombatKey>,
    pub outcome: CombatOdds,
    /// It took more than its replays.
    is_long: bool,
}

/// The fight at its defaults, and at the ends of what was not given.
pub type Forecast = Spread<Solved>;

impl Solved {
    pub fn new(input: &Input, preset: Budget, work: &mut Work) -> Result<Self, Error> {
        let combat = input.setting.combat(input.setting.plan(&input.zaps), work)?;
        let odds = work.solve_roughly(preset, |budget| combat.measure(budget))?;
        Ok(Self { outcome: combat.read(&odds), is_long: odds.work > preset.replays, combat, odds })
    }

    /// Its odds over the inputs that were not given.
    pub fn forecast(self, input: &Input, work: &mut Work) -> Result<Forecast, Error> {
        let unknowns = unknowns(input, &self.combat);
        let mut preset = work.preset(budget::COMBAT_ASIDE, budget::COMBAT_ASIDE_QUICK);
        // An end gets less work, and is seldom simpler.
        if self.is_long {
            preset.replays = 0;
        }
        let solve = |changed: &Input, usual: &Self| match Self::new(changed, preset, work) {
            Ok(end) => Ok(end.differs_from(usual).then_some(end)),
            // At this end the monster would be dead already.
            Err(Error::Refused(_)) => Ok(None),
            Err(error) => Err(error),
        };
        Spread::over(input, self, unknowns, solve, Self::merit)
    }

    /// Damage counts too, since a hero of unknown hit points is given too many to die.
    fn merit(&self) -> f64 {
        let hurt = self.outcome.hero_damage.mean() / f64::from(self.combat.hero().hp);
        self.outcome.ending(Ending::Won).yes - self.outcome.death.yes - hurt
    }

    /// Whether winning, dying or being hurt is likelier in one, by more than sampling explains.
    fn differs_from(&self, other: &Self) -> bool {
        let chances = |Self { outcome, .. }: &Self| {
            [outcome.ending(Ending::Won), outcome.death, outcome.hero_damage.chance()]
        };
        let differ = |(ours, theirs): (Chance, Chance)| {
            (ours.yes - theirs.yes).abs() > NEGLIGIBLE + STANDARD_ERRORS * ours.error_between(theirs)
        };
        let [ours, theirs] = [self, other].map(|solved| solved.outcome.hero_damage.mean());
        chances(self).into_iter().zip(chances(other)).any(differ)
            || (ours - theirs).abs() > DAMAGE_GAP * ours.max(theirs)
    }
}

fn unknowns(input: &Input, combat: &Combat) -> Vec<Option<Unknown<Input>>> {
    let setting = &input.setting;
    let hero = &setting.hero;
    let cast = input.zaps.iter().find_map(|&(weapon, _)| match weapon {
        WeaponName::Spell(spell) => Some(spell.in_version(setting.version)),
        WeaponName::Wand(_) => None,
    });
    let [depth, xl, int, dex] = forecast::unknowns(hero, cast.is_some());
    let energy = cast.and_then(|spell| {
        Unknown::new(
            &ENERGY,
            "energy",
            setting.fighter.energy,
            &[spell.energy()],
            |input: &mut Input, energy| input.setting.fighter.energy = energy,
        )
    });
    let by_wisdom = cast.is_some() && hero.role.is_some_and(|role| role.attribute() == Attribute::Wisdom);
    vec![
        Unknown::new(&HERO_HP, "HP", hero.hp, &[FRAIL], |input: &mut Input, hp| input.as_mut().hp = hp),
        Unknown::new(&HERO_AC, "AC", hero.ac, &[BEST_AC], |input: &mut Input, ac| input.as_mut().ac = ac),
        depth.filter(|_| setting.duel.level.is_none()),
        xl,
        pack::unknown(hero.pack, |input: &mut Input, pack| input.as_mut().pack = pack)
            .filter(|_| combat.endangers_pack()),
        energy,
        int,
        dex,
        Unknown::new(&WIS, "Wisdom", hero.caster.wis, &LIKELY_ATTRIBUTE, |input: &mut Input, wis| {
            input.as_mut().caster.wis = wis
        })
        .filter(|_| by_wisdom),
    ]
}

impl Forecast {
    pub fn ending(&self, ending: Ending) -> ChanceRange {
        self.range(|solved| solved.outcome.ending(ending))
    }
}
