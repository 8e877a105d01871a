use super::key::Key;
use super::lingering::Lingering;
use super::model::Corridor;
use super::setup::Zap;
use crate::budget;
use crate::remixed::creature::{Mob, SetupError};
use crate::remixed::species::Trait;
use zapwise_odds::{self as odds, Chance, Dist, Measure, Odds};

/// What a [`Zap`] may do.
#[derive(Clone, Debug)]
pub struct ZapOdds {
    /// To the mob, by the end of the last zap.
    pub mob: MobOdds,
    /// To the hero, by then.
    pub hero: HeroOdds,
    /// Poison or burning over the following turns, if there can be any.
    pub later: Option<Lingering>,
    /// All of that and each wand's own effects, as distributions.
    pub measures: Odds<Key>,
}

/// What may become of the mob.
#[derive(Clone, Debug)]
pub struct MobOdds {
    /// The hit points that it loses.
    pub damage: Dist,
    /// The chance that it dies and stays dead.
    pub killed: Chance,
}

/// What may become of the hero.
#[derive(Clone, Copy, Debug)]
pub struct HeroOdds {
    /// The chance of losing any hit points.
    pub hurt: Chance,
    /// The chance of death.
    pub killed: Chance,
    /// The same, also counting a skeleton that burns to death beside them later.
    pub killed_at_worst: Chance,
}

impl Zap {
    /// Its odds: exact, but for many zaps of wide damage.
    pub fn odds(self) -> Result<ZapOdds, SetupError> {
        Ok(self.follow(odds::measure(&Corridor::new(self)?, budget::REMIXED_ZAP)))
    }

    /// Its odds, from the measures of its [`Corridor`].
    pub fn follow(&self, mut measures: Odds<Key>) -> ZapOdds {
        let hero_killed = measures.measures.iter_mut().find(|measure| measure.name == Key::HeroKilled);
        if let Some(estimate) = hero_killed.filter(|_| self.hero.hp > self.most_damage_to_hero()) {
            // No sample can show that something never happens.
            *estimate = Measure::flag(Key::HeroKilled, Chance::NEVER);
        }
        // A hero has no measures where nothing can hurt them.
        let of_hero = |key| measures.find(key).map_or(Chance::NEVER, Measure::chance);
        let killed = of_hero(Key::HeroKilled);
        let mut hero = HeroOdds { hurt: of_hero(Key::HeroDamage), killed, killed_at_worst: killed };
        let mob = MobOdds {
            damage: measures.get(Key::Damage).dist(),
            killed: measures.find(Key::StaysDead).unwrap_or(measures.get(Key::Killed)).chance(),
        };
        let later = Lingering::after(self, &measures);
        if let Some(later) = &later {
            let dead = later.dead(self.mob.hp);
            let added = [Measure::flag(Key::FinalKilled, dead), later.damage().clone()];
            measures.measures.extend(added);
            if let Some(in_flames) = later.dead_in_flames {
                measures.measures.push(Measure::flag(Key::FinalKilledInFlames, in_flames));
                if self.mob.species.is(Trait::Bursts) {
                    hero.killed_at_worst = self.killed_by_late_blast(mob.killed, in_flames);
                    measures.measures.push(Measure::flag(Key::FinalHeroKilled, hero.killed_at_worst));
                }
            }
        }
        ZapOdds { mob, hero, later, measures }
    }

    /// Firebolt does the hero no other harm, so they meet the blast with all their hit points.
    fn killed_by_late_blast(&self, dies_at_once: Chance, dies_in_the_end: Chance) -> Chance {
        let fatal = Measure::new((), odds::Shape::Whole, &self.hero.bone_blast()).at_least(self.hero.hp);
        let too_far = if self.distance == 1 { 0.0 } else { dies_at_once.yes };
        let beside = Chance::weigh((dies_in_the_end.yes - too_far).max(0.0), dies_in_the_end.no + too_far);
        Chance { trials: dies_in_the_end.trials, ..beside.and(fatal) }
    }
}

impl ZapOdds {
    /// The chance that the mob is dead for good once any poison or burning is over.
    pub fn killed_in_the_end(&self, mob: &Mob) -> Chance {
        self.later.as_ref().map_or(self.mob.killed, |later| self.for_good(mob, later.dead(mob.hp)))
    }

    /// The same, if it stays in the flames that firebolt leaves on its square.
    pub fn killed_in_flames(&self, mob: &Mob) -> Option<Chance> {
        Some(self.for_good(mob, self.later.as_ref()?.dead_in_flames?))
    }

    /// Takes from a chance of death the deaths after which the mob rises.
    fn for_good(&self, mob: &Mob, dead: Chance) -> Chance {
        let rises = match self.later.as_ref().map(|later| later.cause) {
            _ if !mob.species.is(Trait::Rises) => return dead,
            Some(super::Cause::Poison) => dead.yes * Mob::RISES.yes,
            _ => self.measures.chance(Key::Killed).yes - self.mob.killed.yes,
        };
        Chance { trials: dead.trials, ..Chance::weigh(dead.yes - rises, dead.no + rises) }
    }
}
