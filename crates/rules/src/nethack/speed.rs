//! How often a monster moves, and how soon it arrives (`mon.c:mcalcmove`).

use super::{Species, Version};

/// The movement points that one move costs, and that an unhasted hero gains each turn.
pub const NORMAL_SPEED: i32 = 12;

/// The zaps that a hero of normal speed gets before a monster can attack in melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// If its movement points all fall its way.
    pub quickest: i32,
    /// At its average speed.
    pub usual: i32,
}

impl Species {
    /// How soon it can attack from so many squares away; `None` if it cannot move.
    pub fn arrival(&self, distance: i32, version: Version) -> Option<Arrival> {
        if self.speed == 0 {
            return None;
        }
        let turns = |points: i32, gain: i32| ((points + gain - 1) / gain).max(1);
        let needed = NORMAL_SPEED * distance;
        // 3.4.3 carries spare points over; later versions round them up or down at random.
        let quickest = match version {
            Version::V343 => turns(needed - NORMAL_SPEED + 1, self.speed),
            Version::V367 | Version::V500 => turns(distance, self.most_moves()),
        };
        Some(Arrival { quickest, usual: turns(needed, self.speed) })
    }

    /// The most moves that it gets in one turn.
    pub fn most_moves(&self) -> i32 {
        ((self.speed + NORMAL_SPEED - 1) / NORMAL_SPEED).max(1)
    }
}
