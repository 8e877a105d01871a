use crate::Square;
use crate::nethack::{Hero, Monster, Pack, Version, Wand, Weapon, Zap};
use std::ops::RangeInclusive;

/// The hit points that a creature may be given.
const HIT_POINTS: RangeInclusive<i32> = 1..=9_999;
/// The most zaps in one fight.
pub const MOST_ZAPS: u32 = 50;

/// Why a fight cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FightError {
    /// A number is impossible, or more than the solver is made for.
    #[error("{name} is {value}, not from {} to {}", range.start(), range.end())]
    OutOfRange {
        /// The field or method that took it.
        name: &'static str,
        /// The number.
        value: i32,
        /// What it may be.
        range: RangeInclusive<i32>,
    },
    /// The version lacks the wand.
    #[error("NetHack {0} has no wand of {1}")]
    NoSuchWand(Version, Wand),
    /// The far wall is not beyond the monster.
    #[error("a wall at {wall} is not beyond a monster at {distance}")]
    WallTooNear {
        /// Squares to the wall.
        wall: i32,
        /// Squares to the monster.
        distance: i32,
    },
    /// A creature is off the map, or on another's square.
    #[error("nobody can stand on {0}")]
    NoRoom(Square),
    /// The earlier zaps would always have killed the monster.
    #[error("it could not have lived through those zaps")]
    CannotSurviveZaps,
    /// It cannot have had more hit points than the damage that it has taken.
    #[error("it could not have lived through that damage")]
    CannotSurviveDamage,
    /// The earlier zaps take more than [`EARLIER_ZAPS`](crate::budget::EARLIER_ZAPS) to follow exactly.
    #[error("there are too many earlier zaps to follow exactly")]
    TooManyEarlierZaps,
}

pub(crate) fn check(name: &'static str, value: i32, range: RangeInclusive<i32>) -> Result<(), FightError> {
    if range.contains(&value) { Ok(()) } else { Err(FightError::OutOfRange { name, value, range }) }
}

pub(crate) fn check_zaps(zaps: u32) -> Result<(), FightError> {
    check("zaps", zaps.try_into().unwrap_or(i32::MAX), 0..=MOST_ZAPS as i32)
}

pub(crate) fn check_zap(zap: &Zap) -> Result<(), FightError> {
    check("hero.level", zap.hero.level, 1..=Hero::MAX_LEVEL)?;
    check("hero.hp", zap.hero.hp, HIT_POINTS)?;
    check("hero.ac", zap.hero.ac, -128..=127)?;
    zap.hero.max_hp.map_or(Ok(()), |most| check("hero.max_hp", most, HIT_POINTS))?;
    check("hero.pack", zap.hero.pack.total(), 0..=Pack::MOST_STACKS)?;
    match zap.weapon {
        Weapon::Wand(wand) if wand.per_thousand(zap.version) == 0 => {
            Err(FightError::NoSuchWand(zap.version, wand))
        }
        _ => Ok(()),
    }
}

pub(super) fn check_monster(monster: &Monster) -> Result<(), FightError> {
    check("monster.level", monster.level, 0..=127)?;
    monster.hp.map_or(Ok(()), |hp| check("monster.hp", hp, HIT_POINTS))?;
    monster.ac.map_or(Ok(()), |ac| check("monster.ac", ac, -128..=127))
}
