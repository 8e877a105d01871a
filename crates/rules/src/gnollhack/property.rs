//! What creatures resist, and what items can be.

use super::{Race, Role};
use enumset::{EnumSet, EnumSetType};
use strum::{IntoStaticStr, VariantArray};

/// A kind of harm that a creature can resist.
#[derive(Debug, Hash, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Element {
    /// Magic missiles, force bolts and exploding wands.
    Magic,
    Fire,
    Cold,
    Shock,
    Sleep,
    Death,
    Disintegration,
    Holy,
    Physical,
    Petrification,
    Drain,
    Paralysis,
    Blindness,
    Stun,
}

/// Something of the hero's that stops or weakens an attack.
#[derive(Debug, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Defence {
    Reflection,
    MagicMissileResistance,
    ImprovedMagicMissileResistance,
    MagicMissileImmunity,
    FireResistance,
    ImprovedFireResistance,
    FireImmunity,
    ColdResistance,
    ImprovedColdResistance,
    ColdImmunity,
    ShockResistance,
    ImprovedShockResistance,
    ShockImmunity,
    SleepResistance,
    DeathResistance,
    DisintegrationResistance,
    PetrificationResistance,
    /// It takes one disintegration ray.
    Shield,
    /// It takes one disintegration ray, after any shield.
    Suit,
}

/// How much of an element's harm is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Protection {
    None,
    Half,
    ThreeQuarters,
    All,
}

impl Defence {
    /// Those that a role and a race have gained by a level (`attrib.c`). `None` stands for an unknown one.
    pub fn innate(role: Option<Role>, race: Option<Race>, xl: i32) -> EnumSet<Self> {
        let gains = [
            (role == Some(Role::Monk), 1, Self::SleepResistance),
            (role == Some(Role::Priest), 19, Self::DeathResistance),
            (role == Some(Role::Valkyrie), 1, Self::ColdResistance),
            (role == Some(Role::Valkyrie), 15, Self::ShockResistance),
            (race == Some(Race::Elf), 3, Self::SleepResistance),
        ];
        gains.into_iter().filter(|&(applies, from, _)| applies && xl >= from).map(|(.., gain)| gain).collect()
    }

    /// Whether it weakens or stops an element.
    pub fn is_against(self, element: Element) -> bool {
        self.protects().is_some_and(|(from, _)| from == element)
    }

    /// The element that it protects from, and how well.
    pub fn protects(self) -> Option<(Element, Protection)> {
        Some(match self {
            Self::Reflection | Self::Shield | Self::Suit => return None,
            Self::MagicMissileResistance => (Element::Magic, Protection::Half),
            Self::ImprovedMagicMissileResistance => (Element::Magic, Protection::ThreeQuarters),
            Self::MagicMissileImmunity => (Element::Magic, Protection::All),
            Self::FireResistance => (Element::Fire, Protection::Half),
            Self::ImprovedFireResistance => (Element::Fire, Protection::ThreeQuarters),
            Self::FireImmunity => (Element::Fire, Protection::All),
            Self::ColdResistance => (Element::Cold, Protection::Half),
            Self::ImprovedColdResistance => (Element::Cold, Protection::ThreeQuarters),
            Self::ColdImmunity => (Element::Cold, Protection::All),
            Self::ShockResistance => (Element::Shock, Protection::Half),
            Self::ImprovedShockResistance => (Element::Shock, Protection::ThreeQuarters),
            Self::ShockImmunity => (Element::Shock, Protection::All),
            Self::SleepResistance => (Element::Sleep, Protection::All),
            Self::PetrificationResistance => (Element::Petrification, Protection::All),
            Self::DeathResistance => (Element::Death, Protection::All),
            Self::DisintegrationResistance => (Element::Disintegration, Protection::All),
        })
    }
}

impl Protection {
    /// The best that some defences give against an element.
    pub fn against(element: Element, defences: EnumSet<Defence>) -> Self {
        let relevant = defences.iter().filter_map(Defence::protects).filter(|&(from, _)| from == element);
        relevant.map(|(_, protection)| protection).max().unwrap_or(Self::None)
    }

    /// The share of damage that gets through.
    pub fn share(self) -> f64 {
        match self {
            Self::None => 1.0,
            Self::Half => 0.5,
            Self::ThreeQuarters => 0.25,
            Self::All => 0.0,
        }
    }
}

/// Whether an item is blessed or cursed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Beatitude {
    Blessed,
    #[default]
    Uncursed,
    Cursed,
}

/// The hero's alignment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Alignment {
    Lawful,
    #[default]
    Neutral,
    Chaotic,
}
