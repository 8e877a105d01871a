//! The hero and the mobs as they stand when a wand is zapped.

use super::random::triangular;
use super::species::{Species, Trait};
use super::wand::Wand;
use crate::Square;
use zapwise_odds::{Chance, Dist};

/// The most hit points that the rules follow.
const MOST_HP: i32 = 9_999;

/// The player's character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    /// Their hit points now.
    pub hp: i32,
    /// The most damage that their armour absorbs.
    pub armour: i32,
    /// Whether they are above any water.
    pub levitating: bool,
    /// Whether the game's difficulty is Expert, where half of all mobs are level 2.
    pub expert: bool,
}

impl Hero {
    /// On the ground and without armour, below Expert.
    pub const fn with_hp(hp: i32) -> Self {
        Self { hp, armour: 0, levitating: false, expert: false }
    }

    /// The levels that a mob may have, equally likely (`Mob.Mob`).
    pub(super) fn mob_levels(self) -> std::ops::RangeInclusive<i32> {
        1..=if self.expert { 2 } else { 1 }
    }

    /// What a skeleton that dies beside them deals.
    pub fn bone_blast(self) -> Dist {
        Dist::uniform_over(self.mob_levels()).flat_map(|level| bone_blast(level, self.armour))
    }
}

/// A skeleton's blow, less half a defence roll (`Skeleton.die`, `Mob.damageRoll`).
pub(super) fn bone_blast(level: i32, armour: i32) -> Dist {
    let absorbed = Dist::uniform(0, armour).map(|roll| -(roll / 2));
    triangular(3, 8).plus(&triangular(0, level)).plus(&absorbed).map(|damage| damage.max(0))
}

/// One mob, from [`Species::at_depth`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mob {
    /// Its kind.
    pub species: &'static Species,
    /// The level of the dungeon that it is on.
    pub depth: i32,
    /// Its hit points now.
    pub hp: i32,
    /// Whether it floats, as if it could fly.
    pub levitating: bool,
    /// Whether it is stunned, frozen or paralysed, and so on the ground.
    pub stunned: bool,
    /// Whether it is the hero's.
    pub pet: bool,
}

impl Species {
    /// One of this kind, hostile and unhurt.
    pub fn at_depth(&'static self, depth: i32) -> Mob {
        Mob { species: self, depth, hp: self.hp(depth), levitating: false, stunned: false, pet: false }
    }
}

impl Mob {
    /// The chance that a mob that [rises](Trait::Rises) does so.
    pub const RISES: Chance = Chance::of(34, 100);

    /// Its hit points when unhurt: its kind's, unless it has more than those now.
    pub fn full_hp(&self) -> i32 {
        self.hp.max(self.species.hp(self.depth))
    }

    /// `Char.isFlying`.
    pub fn is_flying(&self) -> bool {
        (self.species.is(Trait::Flying) || self.levitating) && !self.stunned
    }
}

/// Why a fight cannot be as it was described.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// Not among [`Wand::LEVELS`].
    #[error("no wand is at level {0}")]
    Level(i32),
    /// A creature has fewer than 1 or more than 9,999.
    #[error("a creature cannot have {0} hit points")]
    HitPoints(i32),
    /// A corridor's mob is not between the hero and the far wall.
    #[error("{wall} is not beyond the mob, which is at {distance}")]
    Wall {
        /// The wall's distance from the hero.
        wall: i32,
        /// The mob's.
        distance: i32,
    },
    /// A corridor's far wall is beyond [`Zap::FARTHEST_WALL`](super::Zap::FARTHEST_WALL).
    #[error("a wall at {0} is too far off")]
    FarWall(i32),
    /// None, or more than [`Zap::MOST_ZAPS`](super::Zap::MOST_ZAPS).
    #[error("{0} zaps cannot be counted")]
    Zaps(u32),
    /// A creature is in a wall, outside the room or on another.
    #[error("{0} is not free")]
    Square(Square),
    /// More creatures than a room of 9 by 9 holds.
    #[error("{0} creatures are too many")]
    Crowd(usize),
}

/// Checks what every fight has.
pub(super) fn check(level: i32, hit_points: impl IntoIterator<Item = i32>) -> Result<(), SetupError> {
    if !Wand::LEVELS.contains(&level) {
        return Err(SetupError::Level(level));
    }
    hit_points
        .into_iter()
        .find(|hp| !(1..=MOST_HP).contains(hp))
        .map(SetupError::HitPoints)
        .map_or(Ok(()), Err)
}
