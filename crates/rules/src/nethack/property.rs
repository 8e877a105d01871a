use super::Wand;
use enumset::{EnumSet, EnumSetType};
use strum::{IntoStaticStr, VariantArray};

/// What the hero may have.
#[derive(Debug, Hash, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Property {
    /// Rays bounce off.
    Reflection,
    /// Immunity to magic missiles, striking, death rays and polymorph.
    MagicResistance,
    /// Immunity to fire.
    FireResistance,
    /// Immunity to cold.
    ColdResistance,
    /// Immunity to lightning.
    ShockResistance,
    /// Immunity to sleep.
    SleepResistance,
    /// It halves a ray's damage, in some versions.
    HalfSpellDamage,
    /// A Knight carrying the Magic Mirror of Merlin, which includes magic resistance.
    MagicMirror,
    /// It helps against a gas spore, and from 3.6.7 against your own wands.
    HalfPhysicalDamage,
}

impl Property {
    /// What makes the hero immune to a wand's ray or beam.
    pub fn against(wand: Wand) -> Option<Self> {
        match wand {
            Wand::Fire => Some(Self::FireResistance),
            Wand::Cold => Some(Self::ColdResistance),
            Wand::Lightning => Some(Self::ShockResistance),
            Wand::Sleep => Some(Self::SleepResistance),
            Wand::MagicMissile | Wand::Striking | Wand::Death => Some(Self::MagicResistance),
            _ => None,
        }
    }
}

/// All that a hero has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Properties(EnumSet<Property>);

impl Properties {
    /// Whether the hero has a property, in its own right or as part of another.
    pub fn has(self, property: Property) -> bool {
        let from_mirror = property == Property::MagicResistance && self.0.contains(Property::MagicMirror);
        from_mirror || self.0.contains(property)
    }

    /// Whether the hero is immune to a wand's ray or beam.
    pub fn resists(self, wand: Wand) -> bool {
        Property::against(wand).is_some_and(|property| self.has(property))
    }

    /// Each property that was given.
    pub fn iter(self) -> impl Iterator<Item = Property> {
        self.0.iter()
    }
}

impl FromIterator<Property> for Properties {
    fn from_iter<I: IntoIterator<Item = Property>>(properties: I) -> Self {
        Self(properties.into_iter().collect())
    }
}

impl<const N: usize> From<[Property; N]> for Properties {
    fn from(properties: [Property; N]) -> Self {
        properties.into_iter().collect()
    }
}
