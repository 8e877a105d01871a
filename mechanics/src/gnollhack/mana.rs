//! The size of the mana pool, and how it refills.

use super::caster::Caster;
use crate::odds::{Dist, PARTS};
use crate::pieces;

pub const ROLES: &str =
    "archaeologist barbarian caveman healer knight monk priest ranger rogue samurai tourist valkyrie wizard";
pub const RACES: &str = "human elf dwarf gnoll orc";

/// The row of [`GROWTH`] that follows the roles.
const FIRST_RACE: usize = 13;
/// For each of [`ROLES`], then of [`RACES`]: the fixed part and the die of the mana at the start,
/// and of the gain at each level (`role.c`).
static GROWTH: [[i8; 4]; 18] = [
    [3, 4, 1, 3],
    [0, 2, 0, 2],
    [1, 6, 1, 2],
    [6, 3, 2, 3],
    [2, 4, 1, 2],
    [4, 4, 2, 2],
    [6, 3, 2, 3],
    [3, 2, 1, 2],
    [3, 2, 1, 2],
    [0, 3, 0, 2],
    [3, 4, 1, 3],
    [0, 2, 0, 2],
    [8, 3, 2, 5],
    [2, 3, 0, 2],
    [6, 6, 1, 2],
    [0, 2, -1, 2],
    [1, 3, 0, 1],
    [1, 3, 0, 1],
];

/// The mana rolled at the start, or at each `later` level (`exper.c:newpw`).
pub fn roll(role: &str, race: &str, later: bool) -> Dist {
    let roll = |row: usize| {
        let (fixed, die) = (GROWTH[row][2 * usize::from(later)], GROWTH[row][2 * usize::from(later) + 1]);
        Dist::uniform((fixed + 1).into(), (fixed + die).into())
    };
    roll(pieces::position(ROLES, role).unwrap_or(0))
        .plus(&roll(FIRST_RACE + pieces::position(RACES, race).unwrap_or(0)))
}

/// What Int and Wis add at a level (`exper.c:enmaxadjustment`). The game's doubles can leave a whole number
/// one short, so the order of the steps matters.
pub fn from_mind(caster: &Caster, xl: i32) -> i32 {
    let mind = f64::from(2 * caster.attribute(0) + caster.attribute(1)) / 3.0 - 1.0;
    (mind * f64::from(xl + 3) / 6.0) as i32
}

/// What items add to a pool of `bare`; percentages do not compound.
pub fn from_items(caster: &Caster, bare: i32) -> i32 {
    let mut gain = 0;
    for &worn in &caster.outfit {
        let mana = caster.served_by(worn) * worn.item.mana;
        gain += if worn.item.mana_in_percent { mana * bare / 100 } else { mana };
    }
    gain
}

/// The maximum at a level, for a total of the rolls.
pub fn pool(caster: &Caster, xl: i32, rolled: i32) -> i32 {
    let bare = rolled + from_mind(caster, xl);
    bare + from_items(caster, bare)
}

crate::choices! {
    pub enum Regeneration {
        None = "none",
        Normal = "normal",
        Rapid = "rapid",
        VeryRapid = "very-rapid",
        VeryVeryRapid = "very-very-rapid",
    }
}

/// A pool that refills (`allmain.c:regenerate_mana`). Amounts are in [`PARTS`].
#[derive(Debug)]
pub struct Refill {
    pub full: i32,
    /// The turns over which the game spreads a whole pool.
    pub period: i32,
    pub each_turn: i32,
}

impl Refill {
    pub fn new(max: i32, regeneration: Regeneration) -> Self {
        let period = match regeneration {
            Regeneration::None => 240,
            faster => ((2 * max / 3).min(120) >> (faster as i32 - 1)).max(1),
        };
        Self { full: max * PARTS, period, each_turn: max * PARTS / period }
    }

    /// The points that each turn restores.
    pub fn rate(&self) -> f64 {
        f64::from(self.each_turn) / f64::from(PARTS)
    }

    pub fn after(&self, mana: i32, turns: i32) -> i32 {
        mana.saturating_add(self.each_turn.saturating_mul(turns)).min(self.full)
    }

    pub fn turns_to_full(&self, mana: i32) -> i32 {
        (self.full - mana + self.each_turn - 1) / self.each_turn
    }
}
