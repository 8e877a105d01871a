//! Where the hero stands (`dungeon.def`, and each special level's flags).

use crate::nethack::Version;
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

/// The level, the square, and the water beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Site {
    /// The kind of level.
    pub place: LevelKind,
    /// What is on the hero's square.
    pub on: Underfoot,
    /// The squares of moat or lava beside it. Three pools count as one.
    pub water: i32,
}

/// What the hero stands on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Underfoot {
    #[default]
    Floor,
    Stairs,
    Altar,
    Throne,
    Fountain,
    Sink,
}

/// A kind of level, as far as escapes tell them apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum LevelKind {
    #[default]
    Ordinary,
    SokobanFirst,
    Sokoban,
    MinesEnd,
    QuestHome,
    QuestLocate,
    QuestGoal,
    Ludios,
    Medusa,
    Castle,
    Valley,
    Gehennom,
    DemonLair,
    VladsTower,
    WizardsTower,
    VibratingSquare,
    Sanctum,
    Planes,
}

impl LevelKind {
    /// Whether digging down makes only a pit.
    pub fn has_hard_floor(self) -> bool {
        !matches!(self, Self::Ordinary | Self::Sokoban | Self::Medusa | Self::Gehennom | Self::DemonLair)
    }

    /// Whether the level itself keeps the hero from teleporting.
    pub fn bars_teleport(self) -> bool {
        use LevelKind::{Gehennom, MinesEnd, Ordinary, QuestGoal, QuestLocate, VibratingSquare};
        !matches!(self, Ordinary | MinesEnd | QuestLocate | QuestGoal | Gehennom | VibratingSquare)
    }

    /// Whether it is in Gehennom, of which Vlad's Tower is no part.
    pub fn is_in_gehennom(self) -> bool {
        use LevelKind::{DemonLair, Gehennom, Sanctum, Valley, VibratingSquare, WizardsTower};
        matches!(self, Valley | Gehennom | DemonLair | WizardsTower | VibratingSquare | Sanctum)
    }

    /// Whether Elbereth scares nobody there.
    pub fn bars_elbereth(self, version: Version) -> bool {
        version >= Version::V367 && (self.is_in_gehennom() || self == Self::Planes)
    }

    /// Those that the hero may be on at a depth, or at any.
    pub fn at_depth(depth: Option<i32>) -> impl Iterator<Item = Self> {
        let lies_there = move |place: &Self| {
            depth.is_none_or(|depth| place.depths().is_some_and(|it| it.contains(&depth)))
        };
        Self::VARIANTS.iter().copied().filter(lies_there)
    }

    /// The depths at which it may lie; `None` for the Planes, which are above the dungeon.
    fn depths(self) -> Option<RangeInclusive<i32>> {
        Some(match self {
            Self::Ordinary => 1..=i32::MAX,
            Self::SokobanFirst => 5..=9,
            Self::Sokoban => 2..=8,
            Self::MinesEnd => 10..=13,
            Self::QuestHome => 11..=16,
            Self::QuestLocate => 13..=18,
            Self::QuestGoal => 15..=21,
            Self::Ludios => 18..=21,
            Self::Medusa => 21..=28,
            Self::Castle => 25..=29,
            Self::Valley => 26..=30,
            Self::Gehennom => 27..=51,
            Self::DemonLair => 27..=44,
            Self::VladsTower => 31..=42,
            Self::WizardsTower => 36..=47,
            Self::VibratingSquare => 44..=52,
            Self::Sanctum => 45..=53,
            Self::Planes => return None,
        })
    }
}
