//! The dice and chances of zaps, for the rules and the texts alike. Sources are in `zap.c`.

use super::Version;
use crate::answer::Text;
use crate::fill;
use crate::odds::{Chance, Dist, Hidden};

/// So many dice of so many sides; it reads as `6d6` or `d50`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct D(pub i32, pub i32);

impl D {
    pub fn dist(self) -> Dist {
        Dist::dice(self.0, self.1)
    }
}

impl Text for D {
    fn append_to(self, text: &mut String) {
        if self.0 != 1 {
            self.0.append_to(text);
        }
        fill!("d{}", self.1).append_to(text);
    }
}

pub const RAY_RANGE: Hidden = Hidden { low: 7, high: 13 };
pub const BEAM_RANGE: Hidden = Hidden { low: 6, high: 13 };
/// The range that a ray loses to a hit and to a bounce, and a beam to each monster.
pub const HIT_COST: i32 = 2;
pub const BOUNCE_COST: i32 = 1;
pub const BEAM_MONSTER_COST: i32 = 3;

pub const MISSILE: D = D(2, 6);
/// Fire, cold and lightning.
pub const BOLT: D = D(6, 6);
/// What fire adds against a cold-resistant monster.
pub const FIRE_BONUS: i32 = 7;
/// What cold adds against a fire-resistant monster.
pub const COLD_BONUS: D = D(BOLT.0, 3);
pub const SLEEP: D = D(BOLT.0, 25);
/// The longest that a monster sleeps.
pub const SLEEP_LIMIT: i32 = 127;
pub const MONSTER_BLINDNESS: D = D(1, 50);
pub const HERO_BLINDNESS: D = D(BOLT.0, 50);
pub const STRIKING: D = D(2, 12);
pub const TURNING: D = D(1, 8);
/// An unskilled fireball.
pub const FIREBALL: D = D(12, 6);
/// The fewest and most explosions of a skilled fireball or cone of cold, and how far it is thrown.
pub const BURSTS: (i32, i32) = (2, 9);
pub const BURST_RANGE: i32 = 10;
/// A gas spore's blast.
pub const SPORE_BLAST: D = D(4, 6);

pub const SELF_MISSILE: D = D(4, 6);
/// Fire, cold and lightning zapped at yourself.
pub const SELF_BOLT: D = D(12, 6);
pub const SELF_SLEEP: D = D(1, 50);
pub const SELF_BLINDNESS: D = D(1, 100);
/// The hero's system shock.
pub const SELF_SHOCK: D = D(1, 30);
/// Turns of invisibility, great speed and stasis in 5.0.0, lowest and highest.
pub const INVISIBLE_TURNS: (i32, i32) = (31, 45);
pub const FAST_TURNS: (i32, i32) = (50, 74);
pub const STASIS_TURNS: (i32, i32) = (10, 30);

/// A polymorph that kills the monster.
pub const SYSTEM_SHOCK: Chance = Chance::of(1, 25);
/// A polymorph that leaves the hero a new man or woman.
pub const NEW_SELF: Chance = Chance::of(1, 5);
/// A cancelled were-animal turning human, before 5.0.0.
pub const WERE_REVERTS: Chance = Chance::of(1, 30);
/// A teleported Rider landing beside the hero.
pub const RIDER_RETURNS: Chance = Chance::of(12, 13);
/// The level at which a wand attacks, in the resist roll.
pub const WAND_LEVEL: i32 = 12;

/// A ray's chance to hit on one pass (`zap_hit`). `bonus` is a spell's.
pub fn ray_hits(ac: i32, bonus: i32) -> Chance {
    // A negative AC counts as anything from itself to -1.
    let values = if ac < 0 { ac..=-1 } else { ac..=ac };
    let (mut ways, mut total) = (0, 0);
    for value in values {
        ways += (ac + bonus - 1).clamp(0, 10) + 10 * (16 + value + bonus).clamp(0, 19);
        total += 200;
    }
    Chance::of(ways, total)
}

/// A diagonal ray's chance to turn straight back, whatever the wall's shape (`buzz`).
pub fn ray_reverses(version: Version, off_rock: bool) -> Chance {
    let one_in = match (version, off_rock) {
        (Version::V343, _) => 20,
        (_, true) => 10,
        (_, false) => 75,
    };
    Chance::of(1, one_in)
}

/// Striking's chance to hit (`bhitm`).
pub fn striking_hits(ac: i32) -> Chance {
    Chance::of(9 + ac, 20)
}

/// The resist roll (`resist`), for a monster's level already clamped to 1..=50.
pub fn resists(mr: i32, attack_level: i32, level: i32) -> Chance {
    Chance::of(mr, 100 + attack_level - level)
}
