//! The size of the mana pool, and how it refills.

use super::fraction::PARTS;
use super::{Attribute, Caster, Race, Role};
use strum::{Display, IntoStaticStr, VariantArray};
use zapwise_odds::{Dist, Key};

/// What the game says when the pool is full.
pub const FULL: &str = "You feel full of energy.";

/// The measures of a pool.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum ManaKey {
    MaxMana,
    TurnsToFull,
    Mana,
}

impl Key for ManaKey {}

/// The mana that a hero rolls (`role.c`, `exper.c:newpw`).
#[derive(Clone, Debug)]
pub struct Growth {
    /// At level 1.
    pub start: Dist,
    /// At each later level.
    pub gain: Dist,
}

impl Growth {
    /// The role's rolls and the race's together.
    pub fn new(role: Role, race: Race) -> Self {
        let (role_start, role_gain) = match role {
            Role::Archaeologist | Role::Tourist => (4..=7, 2..=4),
            Role::Barbarian | Role::Valkyrie => (1..=2, 1..=2),
            Role::Caveman => (2..=7, 2..=3),
            Role::Healer | Role::Priest => (7..=9, 3..=5),
            Role::Knight => (3..=6, 2..=3),
            Role::Monk => (5..=8, 3..=4),
            Role::Ranger | Role::Rogue => (4..=5, 2..=3),
            Role::Samurai => (1..=3, 1..=2),
            Role::Wizard => (9..=11, 3..=7),
        };
        let (race_start, race_gain) = match race {
            Race::Human => (3..=5, 1..=2),
            Race::Elf => (7..=12, 2..=3),
            Race::Dwarf => (1..=2, 0..=1),
            Race::Gnoll | Race::Orc => (2..=4, 1..=1),
        };
        Self {
            start: Dist::uniform_over(role_start).plus(&Dist::uniform_over(race_start)),
            gain: Dist::uniform_over(role_gain).plus(&Dist::uniform_over(race_gain)),
        }
    }

    /// The total of the rolls up to a level.
    pub fn rolled(&self, xl: i32) -> Dist {
        self.start.plus(&self.gain.times(xl - 1))
    }
}

/// What Intelligence and Wisdom add (`exper.c:enmaxadjustment`).
pub fn from_attributes(caster: &Caster) -> i32 {
    // The game's doubles can leave a whole number one short, so the order of the steps matters.
    let weighted = 2 * caster.score(Attribute::Intelligence) + caster.score(Attribute::Wisdom);
    ((f64::from(weighted) / 3.0 - 1.0) * f64::from(caster.xl + 3) / 6.0) as i32
}

/// What items add to a pool of `bare`. Percentages do not compound.
pub fn from_items(caster: &Caster, bare: i32) -> i32 {
    let gain =
        |&worn: &super::Worn| caster.item_sign(worn) * (worn.item.mana + worn.item.mana_percent * bare / 100);
    caster.outfit.iter().map(gain).sum()
}

/// The maximum mana, for a total of the [`Growth`] rolls.
pub fn pool(caster: &Caster, rolled: i32) -> i32 {
    let bare = rolled + from_attributes(caster);
    bare + from_items(caster, bare)
}

/// Mana regeneration from items and potions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Regeneration {
    #[default]
    None,
    Normal,
    Rapid,
    VeryRapid,
    VeryVeryRapid,
}

/// A pool that refills (`allmain.c:regenerate_mana`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refill {
    max: i32,
    period: i32,
}

impl Refill {
    /// For a pool of at least 1.
    pub fn new(max: i32, regeneration: Regeneration) -> Self {
        let normal = (2 * max / 3).min(120);
        let period = match regeneration {
            Regeneration::None => 240,
            Regeneration::Normal => normal,
            Regeneration::Rapid => normal / 2,
            Regeneration::VeryRapid => normal / 4,
            Regeneration::VeryVeryRapid => normal / 8,
        };
        Self { max, period: period.max(1) }
    }

    /// The turns over which the game spreads a whole pool.
    pub fn period(self) -> i32 {
        self.period
    }

    fn parts_per_turn(self) -> i32 {
        self.max * PARTS / self.period
    }

    /// The points that each turn restores.
    pub fn rate(self) -> f64 {
        f64::from(self.parts_per_turn()) / f64::from(PARTS)
    }

    pub(super) fn parts_after(self, parts: i32, turns: i32) -> i32 {
        parts.saturating_add(self.parts_per_turn().saturating_mul(turns)).min(self.max * PARTS)
    }

    /// The whole points that `mana` becomes in some turns.
    pub fn after(self, mana: i32, turns: i32) -> i32 {
        self.parts_after(mana * PARTS, turns) / PARTS
    }

    /// The turns until the pool is full.
    pub fn turns_to_full(self, mana: i32) -> i32 {
        ((self.max - mana) * PARTS + self.parts_per_turn() - 1) / self.parts_per_turn()
    }
}
