//! A wand's charges, new and recharged, and the blasts when that goes wrong.

use super::dice::DieRoll;
use super::generation::Beatitude;
use super::{Aim, Version, Wand};
use crate::Event;
use std::convert::Infallible;
use std::ops::RangeInclusive;
use strum::{Display, VariantArray};
use zapwise_odds::{Chance, Dice, Dist, Experiment, Injury, Key, Results, Roll, Value, enumerate};

/// That one use of a cursed wand explodes it (`zap.c:dozap`).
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
        Aim::Beam | Aim::Ray => Chance::ALWAYS,
    }
}

/// Each answer that a game may give to [`asks_direction`], with its chance.
pub fn aims(wand: Wand, version: Version) -> impl Iterator<Item = (bool, Chance)> {
    let asks = asks_direction(wand, version);
    [(true, asks), (false, asks.opposite())].into_iter().filter(|(_, chance)| chance.possible())
}

/// The roll of a blessed recharge; `aimed` is whether the wand asks for a direction.
pub fn full(wand: Wand, version: Version, aimed: bool) -> RangeInclusive<i32> {
    match wand {
        Wand::Wishing if version >= Version::V500 => 1..=1,
        Wand::Wishing => WISH_LIMIT..=WISH_LIMIT,
        _ if aimed => 4..=8,
        _ => 11..=15,
    }
}

/// The charges of a new wand, all equally likely (`mkobj.c:mksobj`).
pub fn fresh(wand: Wand, version: Version, aimed: bool) -> RangeInclusive<i32> {
    match wand {
        Wand::Wishing => 1..=*full(wand, version, aimed).end(),
        Wand::Stasis => 3..=6,
        _ => full(wand, version, aimed),
    }
}

/// A new wand's charges, over both kinds of game for the wand of nothing.
pub fn fresh_dist(wand: Wand, version: Version) -> Dist {
    let mut dist = Dist::default();
    for (aimed, share) in aims(wand, version) {
        dist.mix(share.yes, &Dist::uniform_over(fresh(wand, version, aimed)));
    }
    dist
}

/// The charges of a wand that others may have used, any number of uses being as likely as any other.
pub fn used_dist(wand: Wand, version: Version) -> Dist {
    fresh_dist(wand, version).flat_map(|made| Dist::uniform(0, made))
}

/// The charges of a new wand that has worked so many times; `None` if no such wand is made with so many.
pub fn left_after(wand: Wand, version: Version, used: i32) -> Option<Dist> {
    // Having worked so often, it cannot have been made with fewer.
    let left = fresh_dist(wand, version).map(|made| made - used).at_least(0);
    (left.total() > 0.0).then(|| left.normalised())
}

/// A new wand that has worked so many times.
#[derive(Clone, Debug)]
pub struct FoundWand {
    left: Roll,
}

/// The results of [`FoundWand`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum FoundWandKey {
    /// The charges left.
    Charges,
    /// Its [`Beatitude`].
    Status,
}

impl Key for FoundWandKey {}

impl FoundWand {
    /// `None` if no such wand is made with `used` charges.
    pub fn new(wand: Wand, version: Version, used: i32) -> Option<Self> {
        left_after(wand, version, used).map(|left| Self { left: left.into() })
    }
}

impl Experiment for FoundWand {
    type Key = FoundWandKey;
    type Event = Event<Infallible>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<FoundWandKey>) {
        let weights: Vec<f64> = Beatitude::VARIANTS.iter().map(|status| status.chance().yes).collect();
        results.add(FoundWandKey::Charges, Value::Roll(self.left.clone()));
        results.add(FoundWandKey::Status, Value::variant(Beatitude::VARIANTS[dice.pick(&weights)]));
    }
}

/// An exploding wand's dice from 3.6.7 (`read.c:wand_explode`).
pub fn blast(wand: Wand, count: i32) -> DieRoll {
    use Wand::*;
    let sides = match wand {
        Wishing => 12,
        Cancellation | Death | Polymorph | UndeadTurning => 10,
        Cold | Fire | Lightning | MagicMissile => 8,
        Nothing => 4,
        _ => 6,
    };
    DieRoll::new(count.max(2), sides)
}

/// The dice of a cursed wand that explodes, by its charges before that use (`zap.c:backfire`).
/// `engraving` is the wand, if it was engraved with.
pub fn backfire(charges: i32, engraving: Option<Wand>) -> DieRoll {
    engraving.map_or(DieRoll::new(charges + 1, 6), |wand| blast(wand, charges + 1))
}

/// One recharging (`read.c:recharge`).
#[derive(Clone, Copy, Debug)]
pub struct Recharge {
    /// Whose rules apply.
    pub version: Version,
    /// What is recharged.
    pub wand: Wand,
    /// Its charges before.
    pub charges: i32,
    /// How often it was recharged before.
    pub recharged: i32,
    /// The wand's blessing.
    pub wand_status: Beatitude,
    /// The scroll's.
    pub scroll: Beatitude,
}

/// How a recharging ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Recharged {
    /// It has so many charges.
    To(i32),
    /// It exploded from wear.
    WornOut,
    /// A wand of wishing was pushed past its limit, and exploded.
    Overfilled,
}

impl Recharge {
    /// The chance that earlier recharges make it explode.
    pub fn wears_out(&self) -> Chance {
        match self.wand {
            Wand::Wishing => Chance::of(self.recharged, 1),
            _ => Chance::of(self.recharged.pow(3), RECHARGE_LIMIT.pow(3)),
        }
    }

    /// Recharges it; `aimed` is whether it asks for a direction.
    pub fn play<E: From<Injury>>(&self, aimed: bool, dice: &mut Dice<E>) -> Recharged {
        let before = self.charges.max(0);
        if dice.happens(self.wears_out()) {
            return Recharged::WornOut;
        }
        if self.scroll == Beatitude::Cursed {
            return Recharged::To(if self.wand_status == Beatitude::Blessed { before } else { 0 });
        }
        let range = full(self.wand, self.version, aimed);
        let most = dice.between(*range.start(), *range.end());
        let rolled = if self.scroll == Beatitude::Blessed { most } else { dice.between(1, most) };
        match rolled.max(before + 1) {
            after if self.wand == Wand::Wishing && after > WISH_LIMIT => Recharged::Overfilled,
            after => Recharged::To(after),
        }
    }

    /// Its charges afterwards, if it does not explode. It is empty if the wand must.
    pub fn charges_if_whole(&self) -> Dist {
        let unworn = Self { recharged: 0, ..*self };
        let outcomes = enumerate(|dice: &mut Dice| {
            let aimed = dice.happens(asks_direction(self.wand, self.version));
            unworn.play(aimed, dice)
        });
        let whole = outcomes.into_iter().filter_map(|(outcome, weight)| match outcome {
            Recharged::To(charges) => Some((charges, weight)),
            Recharged::WornOut | Recharged::Overfilled => None,
        });
        whole.collect::<Dist>().normalised()
    }

    /// The damage of its explosion, before any halving (`read.c:wand_explode`).
    pub fn damage(&self, how: Recharged, aimed: bool, max_hp: i32) -> Dist {
        if self.version == Version::V343 {
            return Dist::uniform(1, 2 * (max_hp + 1) / 3);
        }
        if how == Recharged::Overfilled {
            return blast(self.wand, self.charges + 2).dist();
        }
        let limit = *full(self.wand, self.version, aimed).end();
        Dist::uniform(1, limit).flat_map(|extra| blast(self.wand, self.charges.max(0) + extra).dist())
    }
}
