//! What can hurt a hero who digs (`dig.c:zap_dig`, `do.c:goto_level`, `ball.c:ballfall`).
//!
//! From 3.6.7 half physical damage halves all but a trap's blast.

use super::dice::DieRoll;
use std::ops::RangeInclusive;
use zapwise_odds::{Chance, Dist};

/// The squares that digging can cross.
pub const RANGE: RangeInclusive<i32> = 8..=25;
/// The damage of falling one level, from 5.0.0.
pub const FALL: DieRoll = DieRoll::new(1, 6);
/// That an iron ball which is not wielded lands on a falling hero.
pub const BALL_HITS: Chance = Chance::of(4, 5);

/// The damage of that ball.
pub fn ball(metal_helmet: bool) -> Dist {
    if metal_helmet { Dist::constant(3) } else { Dist::uniform(25, 31) }
}

/// The damage of a rock that is loosened from the ceiling.
pub fn rock(metal_helmet: bool) -> DieRoll {
    DieRoll::new(1, if metal_helmet { 2 } else { 6 })
}

/// The damage of a magical trap that is dug or cancelled, from 5.0.0.
pub fn trap_blast() -> Dist {
    Dist::dice(3, 6).plus(&Dist::constant(20))
}
