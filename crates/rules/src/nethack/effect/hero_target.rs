//! A zap and the hero, with their chances and rolls worked out once.

use super::pack_risk::PackRisk;
use super::state::{HeroState, HeroStatus};
use crate::nethack::dice::{self, DieRoll};
use crate::nethack::hero::{halve, halves_own_wand};
use crate::nethack::items::Source;
use crate::nethack::message::ZapDice;
use crate::nethack::{Form, Property, Species, Version, Wand, Zap};
use crate::{HERO, Square};
use std::rc::Rc;
use zapwise_odds::{Chance, Dist, Roll, Value};

/// The most hits that one ray's range can pay for.
const MOST_HITS: i32 = 5;

/// How a zap comes to the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    /// As a ray that has bounced, or a monster's ray or beam.
    InFlight,
    /// The hero zaps themself.
    SelfZap,
}

/// The hero, as one zap finds them.
#[derive(Clone, Debug)]
pub struct HeroTarget {
    zap: Zap,
    exposure: Exposure,
    hp: Roll,
    hit: Chance,
    new_self: Chance,
    pub(super) harm: Option<Roll>,
    /// `None` unless the zap can destroy something that the hero has.
    pub(super) pack_risk: Option<Rc<PackRisk>>,
    /// The status that it sets for a time, and its turns after one hit, two hits and so on.
    timer: Option<(HeroStatus, Vec<Roll>)>,
}

impl HeroTarget {
    /// Works out a zap's figures against its hero.
    pub fn new(zap: Zap, exposure: Exposure) -> Self {
        let hit = match (exposure, zap.form()) {
            (Exposure::SelfZap, _) => zap.strays().opposite(),
            _ if zap.always_misses() => Chance::NEVER,
            (_, Form::Beam) => dice::striking_hits(zap.hero.ac),
            _ => dice::ray_hits(zap.hero.ac, 0),
        };
        let mut target = Self {
            zap,
            exposure,
            hp: Roll::constant(zap.hero.hp),
            hit,
            new_self: Chance::NEVER,
            harm: None,
            pack_risk: None,
            timer: None,
        };
        target.harm = target.work_out_harm();
        target.pack_risk = target.work_out_pack_risk().map(Rc::new);
        target.new_self = target.work_out_new_self();
        target.timer = target.work_out_timer();
        target
    }

    /// The zap.
    pub fn zap(&self) -> &Zap {
        &self.zap
    }

    /// How it comes.
    pub fn exposure(&self) -> Exposure {
        self.exposure
    }

    /// The chance that one pass hits.
    pub fn hit_chance(&self) -> Chance {
        self.hit
    }

    /// What would make the hero immune. Nothing does to a self-zap of death.
    pub fn resisted_by(&self) -> Option<Property> {
        match (self.exposure, self.zap.weapon.acts_like()?) {
            (Exposure::SelfZap, Wand::Death) => None,
            (Exposure::SelfZap, Wand::Polymorph) => Some(Property::Unchanging),
            _ => self.zap.resisted_by(),
        }
    }

    /// That property, if the hero has it.
    pub fn immunity(&self) -> Option<Property> {
        self.resisted_by().filter(|&property| self.zap.hero.has(property))
    }

    /// The dice of a hit's damage, before resistance and halving; `None` if it rolls none.
    pub fn damage_dice(&self) -> Option<DieRoll> {
        let zap = &self.zap;
        match (self.exposure, zap.weapon.acts_like()?) {
            (Exposure::SelfZap, Wand::Fire | Wand::Cold | Wand::Lightning) => Some(dice::SELF_BOLT),
            (Exposure::SelfZap, Wand::MagicMissile) => Some(dice::SELF_MISSILE),
            (Exposure::SelfZap, Wand::Striking) => Some(dice::STRIKING),
            (Exposure::InFlight, Wand::Striking) if zap.is_by_monster() => Some(dice::STRIKING),
            (Exposure::InFlight, Wand::MagicMissile | Wand::Fire | Wand::Cold | Wand::Lightning) => {
                (zap.form() == Form::Ray).then(|| zap.ray_dice())
            }
            _ => None,
        }
    }

    /// Whether half spell damage halves that.
    pub fn is_halved(&self) -> bool {
        self.exposure == Exposure::InFlight
            && self.zap.can_be_halved()
            && self.zap.hero.has(Property::HalfSpellDamage)
    }

    /// The damage of a hit or a system shock as it reaches the hero, unless there is none.
    pub fn damage(&self) -> Option<&Roll> {
        self.harm.as_ref()
    }

    /// The status that one hit sets for a time, and its turns.
    pub fn timer(&self) -> Option<(HeroStatus, &Roll)> {
        self.timer.as_ref().map(|(status, turns)| (*status, &turns[0]))
    }

    /// The chance that polymorph, if it gives no shock, leaves a new man or woman: by design, or by
    /// drawing a form of the hero's own race.
    pub fn new_self_chance(&self) -> Chance {
        self.new_self
    }

    /// The chance that polymorph, if it takes effect, gives a system shock.
    pub fn shock_chance(&self) -> Chance {
        let hero = &self.zap.hero;
        let is_safe = hero.has(Property::PolymorphControl) || hero.has(Property::DragonArmour);
        if is_safe { Chance::NEVER } else { dice::hero_system_shock(hero.con) }
    }

    /// Whether a hit can destroy something that the hero has.
    pub fn threatens_pack(&self) -> bool {
        self.pack_risk.is_some()
    }

    pub(crate) fn start(&self, square: Square, dice: &mut ZapDice) -> HeroState {
        HeroState { pack: self.zap.hero.pack, ..HeroState::new(square, dice.health(HERO, &self.hp)) }
    }

    /// The stacks that a living hero has lost; `None` if the zap destroys nothing and there is no pack.
    pub(crate) fn items_lost(&self, hero: &HeroState) -> Option<i32> {
        let pack = self.zap.hero.pack;

        (pack.total() > 0 || !self.zap.destroys().is_empty()).then(|| hero.items_lost(pack))
    }

    /// The turns of a status that a living hero is left with.
    pub(crate) fn turns(&self, status: HeroStatus, hero: &HeroState) -> Value {
        match &self.timer {
            Some((timed, turns)) if *timed == status && hero.is(status) && !hero.health.is_dead() => {
                Value::Roll(turns[usize::from(hero.sleep_rays.saturating_sub(1))].clone())
            }
            _ => Value::Whole(0),
        }
    }

    fn work_out_new_self(&self) -> Chance {
        let Zap { version, hero, .. } = self.zap;
        if self.exposure != Exposure::SelfZap || !self.zap.is(Wand::Polymorph) {
            Chance::NEVER
        } else if hero.has(Property::PolymorphControl) {
            dice::NEW_SELF
        } else if hero.has(Property::DragonArmour) {
            Chance::NEVER
        } else {
            let is_kin = Species::hero_forms(version).map(|form| (form.body.race == Some(hero.race), 1.0));
            dice::NEW_SELF.or(Chance::tally(is_kin))
        }
    }

    fn work_out_harm(&self) -> Option<Roll> {
        let zap = &self.zap;
        if self.exposure == Exposure::SelfZap && zap.is(Wand::Polymorph) {
            return self.immunity().is_none().then(|| dice::SELF_SHOCK.dist().into());
        }
        let rolled = self.damage_dice().filter(|_| self.immunity().is_none())?.dist();
        Some(rolled.map(|amount| self.dealt(amount)).into())
    }

    /// What a hero who does not resist takes of the damage rolled.
    fn dealt(&self, rolled: i32) -> i32 {
        let halved = match self.exposure {
            Exposure::SelfZap => halves_own_wand(self.zap.version, self.zap.hero.properties),
            Exposure::InFlight => self.is_halved(),
        };
        if halved { halve(rolled) } else { rolled }
    }

    fn work_out_pack_risk(&self) -> Option<PackRisk> {
        let zap = &self.zap;
        if zap.hero.pack.count(zap.destroys()) == 0 {
            return None;
        }
        let is_ray = self.exposure == Exposure::InFlight && zap.form() == Form::Ray;
        let source = if is_ray { Source::Ray } else { Source::Direct };
        let rolled = self.damage_dice().map(DieRoll::dist).or_else(|| zap.blast_damage())?;
        PackRisk::new(zap, source, rolled, |amount| self.dealt(amount))
    }

    fn work_out_timer(&self) -> Option<(HeroStatus, Vec<Roll>)> {
        let (status, turns) = match (self.exposure, self.zap.weapon.acts_like()?) {
            (_, Wand::Sleep) if self.immunity().is_some() => return None,
            (Exposure::InFlight, Wand::Sleep) => {
                let turns = self.zap.ray_dice().dist();
                return Some((
                    HeroStatus::Asleep,
                    (1..=MOST_HITS).map(|hits| turns.highest_of(hits).into()).collect(),
                ));
            }
            (Exposure::InFlight, Wand::Lightning) => (HeroStatus::Blind, dice::HERO_BLINDNESS.dist()),
            (Exposure::InFlight, _) => return None,
            (Exposure::SelfZap, Wand::Sleep) => (HeroStatus::Asleep, dice::SELF_SLEEP.dist()),
            (Exposure::SelfZap, Wand::Lightning) => (HeroStatus::Blind, dice::SELF_BLINDNESS.dist()),
            _ if self.zap.version < Version::V500 => return None,
            (Exposure::SelfZap, Wand::MakeInvisible) => {
                (HeroStatus::Invisible, Dist::uniform_over(dice::INVISIBLE_TURNS))
            }
            (Exposure::SelfZap, Wand::SpeedMonster) => {
                (HeroStatus::Fast, Dist::uniform_over(dice::FAST_TURNS))
            }
            (Exposure::SelfZap, Wand::Stasis) => {
                (HeroStatus::InStasis, Dist::uniform_over(dice::STASIS_TURNS))
            }
            (Exposure::SelfZap, _) => return None,
        };
        Some((status, vec![turns.into()]))
    }
}
