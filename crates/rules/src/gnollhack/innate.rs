//! The defences against spells that roles and races gain (`attrib.c`).

use super::mana::Race;
use super::{Defence, Role};

impl Role {
    /// The defences that it has gained by an experience level.
    pub fn defences(self, xl: i32) -> impl Iterator<Item = Defence> {
        let gains: &[(i32, Defence)] = match self {
            Self::Monk => &[(1, Defence::SleepResistance)],
            Self::Priest => &[(19, Defence::DeathResistance)],
            Self::Valkyrie => &[(1, Defence::ColdResistance), (15, Defence::ShockResistance)],
            _ => &[],
        };
        gains.iter().filter(move |&&(from, _)| xl >= from).map(|&(_, defence)| defence)
    }
}

impl Race {
    /// The defence that it has gained by an experience level.
    pub fn defence(self, xl: i32) -> Option<Defence> {
        (self == Self::Elf && xl >= 3).then_some(Defence::SleepResistance)
    }
}
