//! What monsters can do that a fight leaves out.

use crate::nethack::{Attack, AttackKind, DamageType, Peril, Species};
use enumset::EnumSetType;
use strum::Display;

/// Something that a fight does not play, worst first. An attack's ordinary damage is still dealt.
#[derive(Debug, Hash, EnumSetType, Display)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Omission {
    TouchOfDeath,
    Disintegration,
    Sliming,
    Disease,
    BrainEating,
    Drowning,
    /// Being frozen by what the hero hits.
    PassiveParalysis,
    /// Any of a monster's spells but bolts, wounds, curing, haste and invisibility.
    Spells,
    Summoning,
    LevelDrain,
    /// A gaze that confuses, stuns or blinds.
    Gaze,
    /// A breath that changes its kind.
    Breath,
    /// A covetous monster's teleporting to the hero, and away to heal.
    Warping,
    /// The hero's polymorph.
    Polymorph,
    /// The monster's, by the hero's wand or cancellation.
    NewForm,
    Shapeshifting,
    Lycanthropy,
    Hunger,
    /// Stunning or confusion.
    Stunning,
    Slowing,
    Seduction,
    /// Of the Amulet or a quest artifact.
    ArtifactTheft,
    /// Another of the things that happen to whoever hits it.
    Passive,
    Dividing,
    EnergyDrain,
    Disenchanting,
    /// Boots, which stop some of a xan's stings.
    LegWounds,
    /// What a fiery, cold or electric blow destroys in the pack.
    PackDamage,
    KnockBack,
    /// A long worm's tail.
    Tail,
    /// Weapons that have not been counted, or a thrown aklys.
    Weapons,
    /// Wands, potions and scrolls that it has but does not use here.
    Items,
}

impl Omission {
    /// Whether it stands for a [deadly](Peril::is_deadly) attack of a species.
    pub fn is_deadly_from(self, species: &Species) -> bool {
        species
            .attacks
            .iter()
            .any(|&attack| Self::of(attack) == Some(self) && attack.peril().is_some_and(Peril::is_deadly))
    }

    /// What is left out of an attack, whoever it meets. A spell's depends on the caster's level.
    pub(super) fn of(attack: Attack) -> Option<Self> {
        use AttackKind::{Breath, Cast, Gaze, Passive};
        use DamageType::*;
        Some(match (attack.kind, attack.damage) {
            (Passive, Acid | Fire | Shock | Stoning | Rust | Corrode) => return None,
            (Passive, Paralyse) => Self::PassiveParalysis,
            (_, Slime) => Self::Sliming,
            (_, Disenchant) => Self::Disenchanting,
            (Passive, _) => Self::Passive,
            (Gaze, Fire | Stoning) | (Cast, MagicSpell | ClericalSpell) => return None,
            (Gaze, _) => Self::Gaze,
            (Cast, _) => Self::Spells,
            (Breath, RandomBreath) => Self::Breath,
            (_, Disintegration) => Self::Disintegration,
            (_, Death) => Self::TouchOfDeath,
            (_, Disease | Pestilence) => Self::Disease,
            (_, DrainInt) => Self::BrainEating,
            (_, DrainLife) => Self::LevelDrain,
            (_, Polymorph) => Self::Polymorph,
            (_, Lycanthropy) => Self::Lycanthropy,
            (_, Famine) => Self::Hunger,
            (_, Stun | Confuse) => Self::Stunning,
            (_, Slow) => Self::Slowing,
            (_, SeduceSpecial) => Self::Seduction,
            (_, StealAmulet) => Self::ArtifactTheft,
            (_, DrainEnergy) => Self::EnergyDrain,
            (_, Legs) => Self::LegWounds,
            _ => return None,
        })
    }
}
