//! A wand's charges: new, wrested and recharged, and the blasts when that goes wrong.

use super::dice::D;
use super::generation::Status;
use super::wand::Aim;
use super::{Version, Wand};
use crate::odds::{Chance, Dice, Dist};

/// One try at a wand with no charges (`zap.c:zappable`).
pub const WRESTS: Chance = Chance::of(1, 121);
/// One use of a cursed wand (`zap.c:dozap`).
pub const BACKFIRES: Chance = Chance::of(1, 100);
/// The charges of a cancelled wand.
pub const CANCELLED: i32 = -1;
/// A wand recharged so often always explodes the next time.
pub const RECHARGE_LIMIT: i32 = 7;
/// A wand of wishing explodes if it is charged beyond this.
pub const WISH_LIMIT: i32 = 3;

/// The chance that a wand asks for a direction. For the wand of nothing it is settled once a game
/// (`o_init.c:init_objects`).
pub fn asks_direction(wand: Wand, version: Version) -> Chance {
    match wand.aim() {
        _ if wand == Wand::Nothing && version >= Version::V367 => Chance::of(1, 2),
        Aim::None => Chance::NEVER,
        _ => Chance::ALWAYS,
    }
}

/// The lowest and highest roll of a blessed recharge; `aimed` is whether it asks for a direction.
pub fn full(wand: Wand, version: Version, aimed: bool) -> (i32, i32) {
    match wand {
        Wand::Wishing if version >= Version::V500 => (1, 1),
        Wand::Wishing => (WISH_LIMIT, WISH_LIMIT),
        _ if aimed => (4, 8),
        _ => (11, 15),
    }
}

/// The fewest and most charges of a new wand, all equally likely (`mkobj.c:mksobj`).
pub fn fresh(wand: Wand, version: Version, aimed: bool) -> (i32, i32) {
    match wand {
        Wand::Wishing => (1, full(wand, version, aimed).1),
        Wand::Stasis => (3, 6),
        _ => full(wand, version, aimed),
    }
}

/// A new wand's charges, over both kinds of game for the wand of nothing.
pub fn fresh_dist(wand: Wand, version: Version) -> Dist {
    let (aimed, mut dist) = (asks_direction(wand, version), Dist::default());
    let mut add = |share, aimed| {
        let (low, high) = fresh(wand, version, aimed);
        dist.mix(share, &Dist::uniform(low, high));
    };
    add(aimed.yes, true);
    add(aimed.no, false);
    dist
}

/// The charges of a wand that others may have used, any number of uses being as likely as any other.
pub fn used_dist(wand: Wand, version: Version) -> Dist {
    let mut dist = Dist::default();
    for (made, share) in fresh_dist(wand, version).iter() {
        dist.mix(share, &Dist::uniform(0, made));
    }
    dist
}

/// An exploding wand's dice from 3.6.7 (`read.c:wand_explode`).
pub fn blast(wand: Wand, count: i32) -> D {
    use Wand::*;
    let sides = match wand {
        Wishing => 12,
        Cancellation | Death | Polymorph | UndeadTurning => 10,
        Cold | Fire | Lightning | MagicMissile => 8,
        Nothing => 4,
        _ => 6,
    };
    D(count.max(2), sides)
}

/// The dice of a cursed wand that explodes, by its charges before that use (`zap.c:backfire`).
/// `engraving` is the wand, if it was engraved with.
pub fn backfire(charges: i32, engraving: Option<Wand>) -> D {
    engraving.map_or(D(charges + 1, 6), |wand| blast(wand, charges + 1))
}

/// One recharging (`read.c:recharge`).
#[derive(Clone, Copy, Debug)]
pub struct Recharge {
    pub version: Version,
    pub wand: Wand,
    pub charges: i32,
    /// How often it was recharged before.
    pub recharged: i32,
    pub wand_status: Status,
    pub scroll: Status,
}

/// How a recharging ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recharged {
    To(i32),
    /// It exploded from wear.
    WornOut,
    /// A wand of wishing was pushed past its limit, and exploded.
    Overfilled,
}

impl Recharge {
    /// The chance that earlier recharges make it explode.
    pub fn wears_out(&self) -> Chance {
        let times = self.recharged;
        if self.wand == Wand::Wishing {
            Chance::of(times, 1)
        } else {
            Chance::of(times.pow(3), RECHARGE_LIMIT.pow(3))
        }
    }

    /// Recharges it, printing messages with `{}` for the wand's name.
    pub fn play(&self, aimed: bool, dice: &mut Dice) -> Recharged {
        let charges = self.charges.max(0);
        let explode = |how, dice: &mut Dice| {
            dice.say(match self.version {
                Version::V343 => "Your {} vibrates violently, and explodes!",
                _ => "Your {} vibrates violently and explodes!",
            });
            how
        };
        if dice.happens(self.wears_out()) {
            return explode(Recharged::WornOut, dice);
        }
        if self.scroll == Status::Cursed {
            let stripped = charges > 0 && self.wand_status != Status::Blessed;
            dice.say(if stripped { "Your {} vibrates briefly." } else { "Nothing happens." });
            return Recharged::To(if stripped { 0 } else { charges });
        }
        let (low, limit) = full(self.wand, self.version, aimed);
        let most = dice.between(low, limit);
        let target = if self.scroll == Status::Blessed { most } else { dice.between(1, most) };
        let charges = target.max(charges + 1);
        if self.wand == Wand::Wishing && charges > WISH_LIMIT {
            return explode(Recharged::Overfilled, dice);
        }
        dice.say(match limit {
            1 => "Your {} glows feebly blue for a moment.",
            _ if charges >= limit => "Your {} glows blue for a moment.",
            _ => "Your {} glows briefly.",
        });
        Recharged::To(charges)
    }

    /// The damage of its explosion, before any halving (`read.c:wand_explode`).
    pub fn damage(&self, how: Recharged, aimed: bool, max_hp: i32) -> Dist {
        if self.version == Version::V343 {
            return Dist::uniform(1, 2 * (max_hp + 1) / 3);
        }
        if how == Recharged::Overfilled {
            return blast(self.wand, self.charges + 2).dist();
        }
        let (limit, mut damage) = (full(self.wand, self.version, aimed).1, Dist::default());
        for extra in 1..limit + 1 {
            damage.mix(1.0 / f64::from(limit), &blast(self.wand, self.charges.max(0) + extra).dist());
        }
        damage
    }
}
