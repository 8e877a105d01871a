//! A monster's own turn: how soon it arrives and how hard it can hit (`mon.c:mcalcmove`).

use super::{Attack, Species, Version};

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

    /// The attacks that it can choose to make.
    pub fn active_attacks(&self) -> impl Iterator<Item = Attack> + use<> {
        self.attacks.iter().copied().filter(|attack| attack.is_active())
    }

    /// The most that its attacks' dice can do in one turn, at a level. Weapons and spells add to it.
    pub fn most_damage(&self, level: i32) -> i32 {
        let harmful = self.active_attacks().filter(|attack| attack.deals_its_dice());
        harmful.map(|attack| attack.dice_at(level).max()).sum::<i32>() * self.most_moves()
    }
}
