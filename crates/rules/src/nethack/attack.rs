//! Monsters' attacks (`monattk.h`).

use super::Wand;
use super::dice::DieRoll;
use strum::IntoStaticStr;

/// One of a monster's attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// How it is made.
    pub kind: AttackKind,
    /// As the game's table has them; see [`dice_at`](Self::dice_at).
    pub dice: DieRoll,
    /// What it does.
    pub damage: DamageType,
}

/// How an attack is made (`AT_*`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum AttackKind {
    Bite,
    Breath,
    Butt,
    Cast,
    Claw,
    /// A gas spore's explosion when it dies.
    DeathBlast,
    Engulf,
    Explode,
    Gaze,
    Hug,
    Kick,
    /// What it does to whoever strikes it.
    Passive,
    Spit,
    Sting,
    Tentacle,
    Touch,
    Weapon,
}

/// What an attack, a ray or an explosion does (`AD_*`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum DamageType {
    Acid,
    Blind,
    ClericalSpell,
    Cold,
    Confuse,
    Corrode,
    Curse,
    Death,
    Decay,
    Digest,
    Disease,
    Disenchant,
    Disintegration,
    DrainEnergy,
    DrainInt,
    DrainLife,
    Famine,
    Fire,
    Hallucinate,
    Heal,
    Legs,
    Lycanthropy,
    MagicMissile,
    MagicSpell,
    Paralyse,
    Pestilence,
    Physical,
    Poison,
    PoisonCon,
    PoisonDex,
    Polymorph,
    RandomBreath,
    Rust,
    Seduce,
    SeduceSpecial,
    Shock,
    Sleep,
    Slime,
    Slow,
    StealAmulet,
    StealGold,
    StealItem,
    Stick,
    Stoning,
    Stun,
    Teleport,
    Wrap,
}

impl DamageType {
    /// That of a wand's bouncing ray; `None` for any other wand.
    pub fn of_ray(wand: Wand) -> Option<Self> {
        match wand {
            Wand::MagicMissile => Some(Self::MagicMissile),
            Wand::Fire => Some(Self::Fire),
            Wand::Cold => Some(Self::Cold),
            Wand::Lightning => Some(Self::Shock),
            Wand::Sleep => Some(Self::Sleep),
            Wand::Death => Some(Self::Death),
            _ => None,
        }
    }
}

impl Attack {
    /// Its dice for a monster of some level: an entry of no dice means one more than that level.
    pub fn dice_at(self, level: i32) -> DieRoll {
        if self.dice.count == 0 { DieRoll::new(level + 1, self.dice.sides) } else { self.dice }
    }

    /// Whether the monster can choose to make it.
    pub fn is_active(self) -> bool {
        !matches!(self.kind, AttackKind::Passive | AttackKind::DeathBlast)
    }

    /// Whether it is made from a distance.
    pub fn is_ranged(self) -> bool {
        matches!(self.kind, AttackKind::Breath | AttackKind::Spit | AttackKind::Gaze | AttackKind::Cast)
    }

    /// Whether it is a light's explosion, which leaves a sighted hero blind or hallucinating (`mhitu.c:explmu`).
    pub fn dazzles(self) -> bool {
        self.kind == AttackKind::Explode && !self.deals_its_dice()
    }

    /// Whether its dice are hit points, rather than turns or nothing at all.
    pub fn deals_its_dice(self) -> bool {
        use AttackKind::{Breath, Explode, Gaze, Spit};
        use DamageType::{Blind, Confuse, Disintegration, Hallucinate, Paralyse, Sleep, Stun};
        let sets_a_timer = matches!(self.kind, Gaze | Explode | Breath | Spit)
            && matches!(self.damage, Blind | Confuse | Hallucinate | Stun | Paralyse | Sleep);
        !sets_a_timer && self.damage != Disintegration
    }
}
