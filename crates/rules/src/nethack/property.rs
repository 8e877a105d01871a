use super::{DamageType, Version, Wand};
use enumset::{EnumSet, EnumSetType};
use strum::{IntoStaticStr, VariantArray};

/// What the hero may have, wear or stand on.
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
    /// It helps against blows and a gas spore, and from 3.6.7 against your own wands.
    HalfPhysicalDamage,
    /// Fire resistance from something worn, wielded or carried, which in 5.0.0 also guards the pack.
    WornFireResistance,
    /// The same for cold.
    WornColdResistance,
    /// The same for lightning.
    WornShockResistance,
    /// In 5.0.0 it guards the pack against fire and cold.
    DwarvishCloak,
    /// Polymorph gives no system shock, and the form of the hero's choice.
    PolymorphControl,
    /// Polymorph does nothing.
    Unchanging,
    /// Dragon scales or scale mail: without control, polymorph makes the hero that dragon.
    DragonArmour,
    /// Every zap goes in a random direction. From 3.6.7 no spell can be cast.
    Stunned,
    /// One zap in five goes in a random direction, and every spell fails.
    Confused,
    /// Standing on Elbereth, which from 3.6.7 an attack erases.
    OnElbereth,
    /// Standing on a lowered drawbridge, which striking destroys.
    OnDrawbridge,
    /// Immunity to poison.
    PoisonResistance,
    /// Immunity to acid.
    AcidResistance,
    /// Immunity to paralysis.
    FreeAction,
    /// Intrinsic speed.
    Fast,
    /// Speed boots, or haste. It includes being fast.
    VeryFast,
    /// They help with reading a spellbook.
    Lenses,
    /// Any gloves.
    Gloves,
    /// A metal helmet, which softens a falling rock.
    HardHelmet,
    /// Carrying the Amulet of Yendor.
    Amulet,
    /// Unable to see.
    Blind,
    /// It spoils writing.
    Hallucinating,
    /// Out of reach of the floor.
    Levitating,
    /// Aloft, but able to reach the floor.
    Flying,
    /// Held by the monster.
    Held,
    /// Carrying enough to lose a quarter of one's moves.
    Burdened,
    /// Carrying enough to lose half of them.
    Stressed,
    /// Carrying enough to lose three quarters of them.
    Strained,
}

impl Property {
    /// The first version in which it makes a difference.
    pub fn since(self) -> Version {
        match self {
            Self::WornFireResistance
            | Self::WornColdResistance
            | Self::WornShockResistance
            | Self::DwarvishCloak => Version::V500,
            Self::OnElbereth => Version::V367,
            _ => Version::V343,
        }
    }

    /// The worn resistance to a type of damage.
    pub fn worn_against(damage: DamageType) -> Option<Self> {
        match damage {
            DamageType::Fire => Some(Self::WornFireResistance),
            DamageType::Cold => Some(Self::WornColdResistance),
            DamageType::Shock => Some(Self::WornShockResistance),
            _ => None,
        }
    }

    /// Another property that includes this one.
    fn included_in(self) -> Option<Self> {
        match self {
            Self::MagicResistance => Some(Self::MagicMirror),
            Self::Fast => Some(Self::VeryFast),
            Self::FireResistance => Some(Self::WornFireResistance),
            Self::ColdResistance => Some(Self::WornColdResistance),
            Self::ShockResistance => Some(Self::WornShockResistance),
            _ => None,
        }
    }

    /// What makes the hero immune to a type of damage.
    pub fn against_damage(damage: DamageType) -> Option<Self> {
        match damage {
            DamageType::Fire => Some(Self::FireResistance),
            DamageType::Cold => Some(Self::ColdResistance),
            DamageType::Shock => Some(Self::ShockResistance),
            DamageType::Sleep => Some(Self::SleepResistance),
            DamageType::Acid => Some(Self::AcidResistance),
            DamageType::Poison | DamageType::PoisonCon | DamageType::PoisonDex => {
                Some(Self::PoisonResistance)
            }
            DamageType::Paralyse => Some(Self::FreeAction),
            DamageType::MagicMissile | DamageType::Death => Some(Self::MagicResistance),
            _ => None,
        }
    }

    /// What makes the hero immune to a wand's ray or beam.
    pub fn against(wand: Wand) -> Option<Self> {
        if wand == Wand::Striking {
            Some(Self::MagicResistance)
        } else {
            Self::against_damage(DamageType::of_ray(wand)?)
        }
    }
}

/// All that a hero has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Properties(EnumSet<Property>);

impl Properties {
    /// The quarters of the hero's moves that a load takes (`allmain.c:moveloop`).
    pub fn burden(self) -> u8 {
        let loads = [(Property::Strained, 3), (Property::Stressed, 2), (Property::Burdened, 1)];
        loads.into_iter().find(|&(load, _)| self.has(load)).map_or(0, |(_, quarters)| quarters)
    }

    /// What that load takes off the roll to hit (`uhitm.c:find_roll_to_hit`).
    pub fn burden_to_hit(self) -> i32 {
        (2 * i32::from(self.burden()) - 1).max(0)
    }

    /// Whether the hero has a property, in its own right or as part of another.
    pub fn has(self, property: Property) -> bool {
        self.0.contains(property) || property.included_in().is_some_and(|whole| self.0.contains(whole))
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
