//! The random amounts that the data names, such as damage or turns.

use super::situation::Situation;
use super::switch::Switch;
use crate::text::format;
use std::ops::RangeInclusive;
use strum::Display;
use zapwise_odds::{Chance, Dist, Key, Measure, Shape};
use zapwise_rules::nethack::dice::{self, DieRoll};
use zapwise_rules::nethack::effect::{Exposure, HeroTarget, Target};
use zapwise_rules::nethack::{
    DamageType, Property, Species, Version, Wand, Zapper, breaking, digging, engrave, halve, items,
};

/// It prints as the name of its measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Amount {
    RayRange,
    BeamRange,
    DigRange,
    // What a monster suffers.
    RayDamage,
    FireBonus,
    ColdBonus,
    StrikingDamage,
    TurningDamage,
    GremlinDamage,
    BlindTurns,
    SleepTurns,
    // What you suffer from a zap.
    HeroRayDamage,
    HeroStrikingDamage,
    HeroGremlinDamage,
    HeroBlindTurns,
    HeroSleepTurns,
    RayHealing,
    BurstDamage,
    SporeDamage,
    DamagePerStack,
    // Zapping yourself.
    SelfDamage,
    SelfHealing,
    SelfBlindTurns,
    SelfSleepTurns,
    InvisibleTurns,
    FastTurns,
    StunTurns,
    ShockDamage,
    // Breaking a wand.
    BlastDamage,
    HeroBlastDamage,
    HeroForceDamage,
    BlastSleepTurns,
    HeroBlastBlindTurns,
    BlastInvisibleTurns,
    WrestedCharges,
    // Everything else.
    RockDamage,
    RockOnHelmetDamage,
    FallDamage,
    BallDamage,
    BallOnHelmetDamage,
    TrapDamage,
    FlashTurns,
    StasisTurns,
    ThawTurns,
    Letters,
    Monsters,
    Rocks,
}

impl Key for Amount {}

/// What an amount counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
enum Unit {
    Damage,
    /// Damage to the hero.
    #[strum(to_string = "damage")]
    Harm,
    #[strum(to_string = "hit points")]
    HitPoints,
    Turns,
    Squares,
    Charges,
    Letters,
    Monsters,
    Rocks,
}

/// An amount's values, and the dice behind them if its range does not say it all.
pub struct Rolled {
    pub dist: Dist,
    pub dice: Option<DieRoll>,
    /// What is done to the dice: "halved".
    pub change: Option<&'static str>,
}

impl From<DieRoll> for Rolled {
    fn from(dice: DieRoll) -> Self {
        Self { dist: dice.dist(), dice: (dice.count > 1).then_some(dice), change: None }
    }
}

impl From<Dist> for Rolled {
    fn from(dist: Dist) -> Self {
        Self { dist, dice: None, change: None }
    }
}

impl From<RangeInclusive<i32>> for Rolled {
    fn from(range: RangeInclusive<i32>) -> Self {
        Dist::uniform_over(range).into()
    }
}

impl Rolled {
    fn changed(self, name: &'static str, change: impl Fn(i32) -> i32) -> Self {
        Self { dist: self.dist.map(change), change: Some(name), ..self }
    }

    /// The same dice, as they come out for their victim.
    fn giving(self, dist: Dist, change: Option<&'static str>) -> Self {
        Self { dist, change, ..self }
    }

    /// A monster's sleep has a limit.
    fn capped(self) -> Self {
        match self.dist.max() > dice::SLEEP_LIMIT {
            true => self.changed("capped", |turns| turns.min(dice::SLEEP_LIMIT)),
            false => self,
        }
    }

    /// What a golem gains from this damage (`polyself.c:ugolemeffects`).
    fn healing(self, situation: &Situation) -> Self {
        let round_up = if situation.version == Version::V343 { 0 } else { 5 };
        match situation.wand {
            Wand::Lightning => self.changed("÷ 6", |damage| (damage + round_up) / 6),
            _ => self,
        }
    }
}

impl Amount {
    /// Its values before any switch changes them; `None` if the wand has no such amount.
    pub fn base(self, situation: &Situation) -> Option<Rolled> {
        let Situation { wand, player, .. } = *situation;
        let zap = situation.zap(None);
        let suffered = |dice: DieRoll, change| {
            Some(Rolled::from(dice).giving(self.on_monster(situation, None)?, change))
        };
        Some(match self {
            Self::RayRange => (dice::RAY_RANGE.low..=dice::RAY_RANGE.high).into(),
            Self::BeamRange => (dice::BEAM_RANGE.low..=dice::BEAM_RANGE.high).into(),
            Self::DigRange => digging::RANGE.into(),
            Self::RayDamage => suffered(zap.ray_dice(), None)?,
            Self::HeroRayDamage => zap.ray_dice().into(),
            Self::FireBonus => Dist::constant(dice::FIRE_BONUS).into(),
            Self::ColdBonus => zap.cold_bonus().into(),
            Self::StrikingDamage => suffered(dice::STRIKING, None)?,
            Self::HeroStrikingDamage => dice::STRIKING.into(),
            Self::TurningDamage => suffered(dice::TURNING, None)?,
            Self::GremlinDamage => suffered(dice::LIGHT, None)?,
            Self::HeroGremlinDamage => dice::LIGHT.into(),
            Self::BlindTurns => suffered(dice::MONSTER_BLINDNESS, None)?,
            Self::SleepTurns => suffered(dice::SLEEP, Some("capped"))?,
            Self::HeroBlindTurns => dice::HERO_BLINDNESS.into(),
            Self::HeroSleepTurns => dice::SLEEP.into(),
            Self::RayHealing => Self::HeroRayDamage.base(situation)?.healing(situation),
            Self::BurstDamage => items::burst(DamageType::of_ray(wand)?)?.into(),
            Self::SporeDamage => dice::SPORE_BLAST.into(),
            Self::DamagePerStack => Dist::constant(items::DAMAGE_PER_STACK).into(),
            Self::SelfDamage => HeroTarget::new(zap, Exposure::SelfZap).damage_dice()?.into(),
            Self::SelfHealing => Self::SelfDamage.base(situation)?.healing(situation),
            Self::SelfBlindTurns => dice::SELF_BLINDNESS.into(),
            Self::SelfSleepTurns => dice::SELF_SLEEP.into(),
            Self::InvisibleTurns => dice::INVISIBLE_TURNS.into(),
            Self::FastTurns => dice::FAST_TURNS.into(),
            Self::StunTurns => (1..=30).into(),
            Self::ShockDamage => dice::SELF_SHOCK.into(),
            Self::BlastDamage => breaking::blast(wand, player.charges)?.into(),
            Self::HeroBlastDamage => {
                let divisor = player.role.map_or(1, breaking::divisor);
                breaking::blast(wand, player.charges)?.map(|damage| damage / divisor).into()
            }
            Self::HeroForceDamage => breaking::force(player.charges).into(),
            Self::BlastSleepTurns => Rolled::from(breaking::sleep(player.charges)).capped(),
            Self::HeroBlastBlindTurns => breaking::blindness(player.charges).into(),
            Self::BlastInvisibleTurns => breaking::invisibility(player.charges).into(),
            Self::WrestedCharges => breaking::WRESTED_CHARGES.into(),
            Self::RockDamage => digging::rock(false).into(),
            Self::RockOnHelmetDamage => digging::rock(true).into(),
            Self::FallDamage => digging::FALL.into(),
            Self::BallDamage => digging::ball(false).into(),
            Self::BallOnHelmetDamage => digging::ball(true).into(),
            Self::TrapDamage => digging::trap_blast().into(),
            Self::FlashTurns => engrave::flash_blindness().into(),
            Self::StasisTurns => dice::STASIS_TURNS.into(),
            Self::ThawTurns => (50..=2000).into(),
            Self::Letters => DieRoll::new(2, 4).into(),
            Self::Monsters => (2..=8).into(),
            Self::Rocks => (7..=66).into(),
        })
    }

    /// What the fight's rule makes of it, for a monster that has no defence against the wand.
    fn on_monster(self, situation: &Situation, property: Option<Property>) -> Option<Dist> {
        let victim = match self {
            Self::TurningDamage => "kobold-zombie",
            Self::GremlinDamage => "gremlin",
            _ => "newt",
        };
        let victim = Species::find(situation.version, victim)?.generated_at(1, 1);
        let target = Target::new(situation.zap(property).by(Zapper::Hero), victim);
        match self.unit() {
            Unit::Turns => Some(target.timer()?.dist().clone()),
            _ => target.unresisted_damage().cloned(),
        }
    }

    fn unit(self) -> Unit {
        use Amount::*;
        match self {
            RayRange | BeamRange | DigRange => Unit::Squares,
            RayDamage | FireBonus | ColdBonus | StrikingDamage | TurningDamage | GremlinDamage
            | BurstDamage | DamagePerStack | BlastDamage => Unit::Damage,
            HeroRayDamage | HeroStrikingDamage | HeroGremlinDamage | SelfDamage | ShockDamage
            | HeroBlastDamage | HeroForceDamage | RockDamage | RockOnHelmetDamage | FallDamage
            | BallDamage | BallOnHelmetDamage | TrapDamage | SporeDamage => Unit::Harm,
            RayHealing | SelfHealing => Unit::HitPoints,
            BlindTurns | SleepTurns | HeroBlindTurns | HeroSleepTurns | SelfBlindTurns | SelfSleepTurns
            | InvisibleTurns | FastTurns | StunTurns | BlastSleepTurns | HeroBlastBlindTurns
            | BlastInvisibleTurns | FlashTurns | StasisTurns | ThawTurns => Unit::Turns,
            WrestedCharges => Unit::Charges,
            Letters => Unit::Letters,
            Monsters => Unit::Monsters,
            Rocks => Unit::Rocks,
        }
    }

    /// The switch that halves or doubles it here, if any.
    pub fn modifier(self, situation: &Situation) -> Option<Switch> {
        use Amount::*;
        match self {
            StrikingDamage | TurningDamage => {
                situation.zap(Some(Property::MagicMirror)).is_doubled().then_some(Switch::MagicMirror)
            }
            HeroRayDamage | HeroStrikingDamage => {
                situation.zap(None).can_be_halved().then_some(Switch::HalfSpellDamage)
            }
            // A version in which it is no help does not have the switch.
            HeroGremlinDamage | SelfDamage | HeroForceDamage | RockDamage | RockOnHelmetDamage
            | FallDamage | BallDamage | BallOnHelmetDamage | SporeDamage => {
                Some(Switch::HalfPhysicalDamage).filter(|switch| switch.exists_in(situation.version))
            }
            _ => None,
        }
    }

    /// Its values for this player.
    ///
    /// # Panics
    ///
    /// If the data gives a wand an amount that it does not have.
    pub fn rolled(self, situation: &Situation) -> Rolled {
        let base = self.base(situation).unwrap_or_else(|| panic!("{} has no {self}", situation.wand));
        match self.modifier(situation).filter(|&switch| situation.has(switch)) {
            Some(Switch::MagicMirror) => {
                let doubled = self.on_monster(situation, Some(Property::MagicMirror));
                base.giving(doubled.expect("the Mirror doubles only damage to a monster"), Some("doubled"))
            }
            Some(_) => base.changed("halved", halve),
            None => base,
        }
    }

    pub fn measure(self, situation: &Situation) -> Measure<Self> {
        Measure::new(self, Shape::Whole, &self.rolled(situation).dist)
    }

    /// `6 to 36 damage`.
    pub fn extent(self, situation: &Situation) -> String {
        format!("{} {}", format::extent(&self.rolled(situation).dist), self.unit())
    }

    /// `6d6 damage`, where plain dice say it best, or else its [`extent`](Self::extent).
    pub fn brief(self, situation: &Situation) -> String {
        match (self.rolled(situation), self.unit()) {
            (Rolled { dice: Some(dice), change: None, .. }, unit @ (Unit::Damage | Unit::Harm)) => {
                format!("{dice} {unit}")
            }
            _ => self.extent(situation),
        }
    }

    /// The chance that it kills by itself, if it harms you and your hit points are given.
    pub fn fatal(self, situation: &Situation) -> Option<Chance> {
        let hp = situation.player.hp.filter(|_| self.unit() == Unit::Harm)?;
        Some(self.measure(situation).at_least(hp))
    }
}
