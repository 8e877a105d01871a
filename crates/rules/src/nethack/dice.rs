//! The dice and chances of zaps, for the rules and the texts alike. Sources are in `zap.c`.

use super::Version;
use std::fmt;
use std::ops::RangeInclusive;
use zapwise_odds::{Chance, Dist, Hidden};

/// So many dice of so many sides. It prints as `6d6` or `d50`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DieRoll {
    /// How many dice.
    pub count: i32,
    /// The sides of each.
    pub sides: i32,
}

impl DieRoll {
    /// `count` dice of `sides` sides.
    pub const fn new(count: i32, sides: i32) -> Self {
        Self { count, sides }
    }

    /// The distribution of their sum.
    pub fn dist(self) -> Dist {
        Dist::dice(self.count, self.sides)
    }

    /// Their highest sum.
    pub const fn max(self) -> i32 {
        self.count * self.sides
    }
}

impl fmt::Display for DieRoll {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            1 => write!(out, "d{}", self.sides),
            count => write!(out, "{count}d{}", self.sides),
        }
    }
}

/// What a weapon rolls for damage (`weapon.c:dmgval`). It prints as `1d8`, `1d8+1d4` or `1d6+1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WeaponDice {
    /// Its own dice.
    pub dice: DieRoll,
    /// More dice, of another kind.
    pub extra: Option<DieRoll>,
    /// A number that is always added.
    pub plus: i32,
}

impl WeaponDice {
    /// The distribution of their sum.
    pub fn dist(self) -> Dist {
        let extra = self.extra.map_or_else(|| Dist::constant(0), DieRoll::dist);
        self.dice.dist().plus(&extra).map(|sum| sum + self.plus)
    }
}

impl From<DieRoll> for WeaponDice {
    fn from(dice: DieRoll) -> Self {
        Self { dice, extra: None, plus: 0 }
    }
}

impl fmt::Display for WeaponDice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}d{}", self.dice.count, self.dice.sides)?;
        if let Some(DieRoll { count, sides }) = self.extra {
            write!(out, "+{count}d{sides}")?;
        }
        if self.plus > 0 { write!(out, "+{}", self.plus) } else { Ok(()) }
    }
}

/// The squares that a ray can cross.
pub const RAY_RANGE: Hidden = Hidden { low: 7, high: 13 };
/// The squares that a beam can cross.
pub const BEAM_RANGE: Hidden = Hidden { low: 6, high: 13 };
/// The range that a ray loses to a hit.
pub const HIT_COST: i32 = 2;
/// The range that a ray loses to a bounce.
pub const BOUNCE_COST: i32 = 1;
/// The range that a beam loses to each monster.
pub const BEAM_MONSTER_COST: i32 = 3;

/// The damage of a wand of magic missile.
pub const MISSILE: DieRoll = DieRoll::new(2, 6);
/// The damage of a wand of fire, cold or lightning.
pub const BOLT: DieRoll = DieRoll::new(6, 6);
/// What fire adds against a cold-resistant monster.
pub const FIRE_BONUS: i32 = 7;
/// What a wand of cold adds against a fire-resistant monster.
pub const COLD_BONUS: DieRoll = DieRoll::new(BOLT.count, 3);
/// The turns of sleep from a wand's ray.
pub const SLEEP: DieRoll = DieRoll::new(BOLT.count, 25);
/// The longest that a monster sleeps.
pub const SLEEP_LIMIT: i32 = 127;
/// The turns for which lightning blinds a monster.
pub const MONSTER_BLINDNESS: DieRoll = DieRoll::new(1, 50);
/// The turns for which a bolt of lightning blinds the hero.
pub const HERO_BLINDNESS: DieRoll = DieRoll::new(BOLT.count, 50);
/// The damage of striking and force bolt.
pub const STRIKING: DieRoll = DieRoll::new(2, 12);
/// The damage of undead turning.
pub const TURNING: DieRoll = DieRoll::new(1, 8);
/// The damage of light to a gremlin, from 3.6.7.
pub const LIGHT: DieRoll = DieRoll::new(1, 5);
/// How far a wand of light shines.
pub const LIGHT_RADIUS: i32 = 5;
/// The damage of an unskilled fireball.
pub const FIREBALL: DieRoll = DieRoll::new(12, 6);
/// The explosions of a skilled fireball or cone of cold.
pub const BURSTS: RangeInclusive<i32> = 2..=9;
/// How far those can be thrown.
pub const BURST_RANGE: i32 = 10;
/// The damage of a gas spore's blast.
pub const SPORE_BLAST: DieRoll = DieRoll::new(4, 6);

/// The damage of magic missile zapped at yourself.
pub const SELF_MISSILE: DieRoll = DieRoll::new(4, 6);
/// The damage of fire, cold or lightning zapped at yourself.
pub const SELF_BOLT: DieRoll = DieRoll::new(12, 6);
/// The turns of sleep from zapping yourself.
pub const SELF_SLEEP: DieRoll = DieRoll::new(1, 50);
/// The turns of blindness from zapping yourself with lightning.
pub const SELF_BLINDNESS: DieRoll = DieRoll::new(1, 100);
/// The damage of the hero's system shock.
pub const SELF_SHOCK: DieRoll = DieRoll::new(1, 30);
/// The turns of invisibility from zapping yourself, in 5.0.0.
pub const INVISIBLE_TURNS: RangeInclusive<i32> = 31..=45;
/// The turns of great speed from zapping yourself, in 5.0.0.
pub const FAST_TURNS: RangeInclusive<i32> = 50..=74;
/// The turns that stasis lasts.
pub const STASIS_TURNS: RangeInclusive<i32> = 10..=30;

/// That a confused hero's zap goes in a random direction (`cmd.c:getdir`).
pub const CONFUSED_STRAYS: Chance = Chance::of(1, 5);
/// That a drawbridge's collapse kills a hero who stands on it (`dbridge.c:e_missed`).
pub const BRIDGE_KILLS: Chance = Chance::of(6, 8);
/// That a polymorph kills the monster.
pub const SYSTEM_SHOCK: Chance = Chance::of(1, 25);
/// That a polymorph leaves the hero a new man or woman.
pub const NEW_SELF: Chance = Chance::of(1, 5);
/// That a teleported Rider lands beside the hero.
pub const RIDER_RETURNS: Chance = Chance::of(12, 13);
/// The level at which a wand attacks, in the resist roll.
pub const WAND_LEVEL: i32 = 12;

/// The chance that a cancelled were-animal turns human (`cancel_monst`).
pub fn were_reverts(version: Version) -> Chance {
    if version >= Version::V500 { Chance::ALWAYS } else { Chance::of(1, 30) }
}

/// What an AC may count as against one roll: a negative one as anything from itself to -1 (`AC_VALUE`).
pub(super) fn ac_values(ac: i32) -> RangeInclusive<i32> {
    if ac < 0 { ac..=-1 } else { ac..=ac }
}

/// What Dexterity adds to hit, with a spell or a blow (`spell_hit_bonus`, `weapon.c:abon`).
pub(super) fn dexterity_bonus(dex: i32) -> i32 {
    match dex {
        ..4 => -3,
        4..6 => -2,
        6..8 => -1,
        8.. => (dex - 14).max(0),
    }
}

/// A ray's chance to hit on one pass (`zap_hit`). `bonus` is a spell's.
pub fn ray_hits(ac: i32, bonus: i32) -> Chance {
    let values = ac_values(ac);
    // A d20 is rolled against that value, but one time in 20 a d10 against the whole AC.
    let ways_in_200 = |value: i32| (ac + bonus - 1).clamp(0, 10) + 10 * (16 + value + bonus).clamp(0, 19);
    Chance::of(values.clone().map(ways_in_200).sum(), 200 * values.count() as i32)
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

/// The chance that a monster's attack of this number, from 0, hits the hero (`mhitu.c:mattacku`).
pub fn hero_hit_by(aim: i32, number: usize) -> Chance {
    Chance::of(aim - 1, 20 + number as i32)
}

/// The resist roll (`resist`), for a monster's level already clamped to `1..=50`.
pub fn resists(mr: i32, attack_level: i32, level: i32) -> Chance {
    Chance::of(mr, 100 + attack_level - level)
}

/// The chance of the hero's system shock, by Constitution (`polyself.c:polyself`).
pub fn hero_system_shock(con: i32) -> Chance {
    Chance::of(19 - con, 20)
}
