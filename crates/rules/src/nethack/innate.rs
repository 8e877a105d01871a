//! What roles and races gain as they rise in level (`attrib.c`).

use super::Property::{
    ColdResistance, Fast, FireResistance, PoisonResistance, ShockResistance, SleepResistance,
};
use super::{Property, Role, Version};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// The hero's race. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Race {
    Human,
    Elf,
    Dwarf,
    Gnome,
    Orc,
}

fn gained(gains: &[(i32, Property)], xl: i32) -> impl Iterator<Item = Property> {
    gains.iter().filter(move |&&(from, _)| xl >= from).map(|&(_, property)| property)
}

impl Race {
    /// The resistances that it has gained by an experience level.
    pub fn intrinsics(self, xl: i32) -> impl Iterator<Item = Property> {
        let gains: &[(i32, Property)] = match self {
            Self::Elf => &[(4, SleepResistance)],
            Self::Orc => &[(1, PoisonResistance)],
            Self::Human | Self::Dwarf | Self::Gnome => &[],
        };
        gained(gains, xl)
    }
}

impl Role {
    /// The resistances and speed that it has gained by an experience level.
    pub fn intrinsics(self, version: Version, xl: i32) -> impl Iterator<Item = Property> {
        let gains: &[(i32, Property)] = match self {
            Self::Archeologist if version >= Version::V500 => &[(10, Fast)],
            Self::Archeologist | Self::Samurai => &[(1, Fast)],
            Self::Barbarian => &[(1, PoisonResistance), (7, Fast)],
            Self::Caveman | Self::Knight => &[(7, Fast)],
            Self::Healer => &[(1, PoisonResistance)],
            Self::Monk => &[
                (1, Fast),
                (1, SleepResistance),
                (3, PoisonResistance),
                (11, FireResistance),
                (13, ColdResistance),
                (15, ShockResistance),
            ],
            Self::Priest => &[(20, FireResistance)],
            Self::Tourist => &[(20, PoisonResistance)],
            Self::Valkyrie => &[(1, ColdResistance), (7, Fast)],
            Self::Ranger | Self::Rogue | Self::Wizard => &[],
        };
        gained(gains, xl)
    }
}
