//! What an attack can do to the hero that its dice do not show.

use super::{Attack, AttackKind, DamageType, Species};
use enumset::{EnumSet, EnumSetType};

/// What an attack can do to the hero besides damage.
#[derive(Debug, EnumSetType)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Peril {
    Paralysis,
    Sleep,
    Stoning,
    Sliming,
    Drowning,
    Digestion,
    TouchOfDeath,
    Disintegration,
    Disease,
    BrainEating,
    Poison,
}

impl Peril {
    /// Whether it makes the hero's hit points no defence. Poison seldom does, and a blow may end a sleep.
    pub fn is_deadly(self) -> bool {
        !matches!(self, Self::Sleep | Self::Poison)
    }
}

impl Attack {
    /// What it can do besides damage.
    pub fn peril(self) -> Option<Peril> {
        Some(match self.damage {
            DamageType::Paralyse => Peril::Paralysis,
            DamageType::Sleep => Peril::Sleep,
            DamageType::Stoning => Peril::Stoning,
            DamageType::Slime => Peril::Sliming,
            DamageType::Wrap => Peril::Drowning,
            DamageType::Digest => Peril::Digestion,
            DamageType::Death => Peril::TouchOfDeath,
            DamageType::Disintegration => Peril::Disintegration,
            DamageType::Disease | DamageType::Pestilence => Peril::Disease,
            DamageType::DrainInt => Peril::BrainEating,
            DamageType::Poison | DamageType::PoisonCon | DamageType::PoisonDex => Peril::Poison,
            _ => return None,
        })
    }
}

impl Species {
    /// Those of the attacks that it can choose to make.
    pub fn perils(&self) -> EnumSet<Peril> {
        self.active_attacks().filter_map(Attack::peril).collect()
    }

    /// Whether it is Medusa.
    pub fn has_stoning_gaze(&self) -> bool {
        self.attacks
            .iter()
            .any(|attack| attack.kind == AttackKind::Gaze && attack.damage == DamageType::Stoning)
    }
}
