//! What the hero adds to a blow (`uhitm.c:find_roll_to_hit`, `hmon_hitmon`; `weapon.c`).

use super::{Adds, Equipment, Loadout, Slot};
use crate::nethack::dice::{DieRoll, WeaponDice, dexterity_bonus};
use crate::nethack::{Role, Version};
use std::fmt;
use strum::{Display, IntoStaticStr, VariantArray};

/// The bare-handed blow of a role that [knows martial arts](Role::knows_martial_arts).
pub const MARTIAL_ARTS: DieRoll = DieRoll::new(1, 4);

impl Role {
    /// Whether its bare hands do [`MARTIAL_ARTS`].
    pub fn knows_martial_arts(self) -> bool {
        matches!(self, Self::Monk | Self::Samurai)
    }
}

/// Strength. It prints as the status line shows it: `17`, `18/50`, `18/**`, `25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(i32);

impl Strength {
    /// A whole number, from 3 to 25.
    pub const fn whole(number: i32) -> Self {
        Self(if number > 18 { number + 100 } else { number })
    }

    /// 18 and so many hundredths, up to 100.
    pub const fn eighteen(hundredths: i32) -> Self {
        Self(18 + hundredths)
    }

    /// `abon`.
    fn to_hit(self, version: Version) -> i32 {
        let second_step = Self::eighteen(if version >= Version::V500 { 50 } else { 51 });
        let steps = [Self::whole(6), Self::whole(8), Self::whole(17), second_step, Self::eighteen(100)];
        self.steps_reached(&steps) - 2
    }

    /// `dbon`.
    fn damage(self) -> i32 {
        self.steps_reached(&[6, 16, 18].map(Self::whole))
            + self.steps_reached(&[1, 76, 91, 100].map(Self::eighteen))
            - 1
    }

    fn steps_reached(self, steps: &[Self]) -> i32 {
        steps.iter().map(|&step| i32::from(self >= step)).sum()
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..=18 => write!(out, "{}", self.0),
            19..118 => write!(out, "18/{:02}", self.0 - 18),
            118 => out.write_str("18/**"),
            119.. => write!(out, "{}", self.0 - 100),
        }
    }
}

/// Skill with a weapon. Only bare hands go beyond expert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum WeaponSkill {
    Unskilled,
    Basic,
    Skilled,
    Expert,
    Master,
    GrandMaster,
}

/// The hero, apart from what they hold. Nothing is added for what is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Wielder {
    pub role: Option<Role>,
    pub xl: i32,
    pub strength: Option<Strength>,
    pub dex: Option<i32>,
    pub luck: Option<i32>,
    /// With what is in hand. If it is not known, it is the [usual](Wielder::usual_skill).
    pub skill: Option<WeaponSkill>,
}

/// One blow of an unburdened hero on foot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    /// Against a monster that is smaller than large.
    pub small: WeaponDice,
    /// Against any other.
    pub large: WeaponDice,
    /// It hits if this and the monster's AC are above d20.
    pub to_hit: i32,
    /// Added to the dice.
    pub damage: i32,
}

impl Wielder {
    /// Basic with a weapon; with bare hands, what the role starts with (`skill_init`).
    pub fn usual_skill(&self, weapon: &Equipment) -> WeaponSkill {
        let brawls = matches!(self.role, Some(Role::Barbarian | Role::Caveman | Role::Monk | Role::Samurai));
        if weapon.name == Equipment::BARE_HANDS && !brawls {
            WeaponSkill::Unskilled
        } else {
            WeaponSkill::Basic
        }
    }

    fn knows_martial_arts(&self) -> bool {
        self.role.is_some_and(Role::knows_martial_arts)
    }

    /// What level, Luck and attributes add to hit.
    fn accuracy(&self, version: Version) -> i32 {
        let luck = self.luck.unwrap_or(0);
        let luck = if version >= Version::V500 { luck.signum() * ((luck.abs() + 2) / 3) } else { luck };
        let dex = self.dex.map_or(0, dexterity_bonus);
        let strength = self.strength.map_or(0, |strength| strength.to_hit(version));
        1 + self.xl + i32::from(self.xl < 3) + luck + dex + strength
    }

    /// What skill adds to hit and to damage (`weapon_hit_bonus`, `weapon_dam_bonus`).
    fn skill_bonuses(&self, weapon: &Equipment, version: Version) -> (i32, i32) {
        let skill = self.skill.unwrap_or_else(|| self.usual_skill(weapon));
        if weapon.name != Equipment::BARE_HANDS {
            return match skill {
                _ if weapon.skill().is_none() => (0, 0),
                WeaponSkill::Unskilled => (-4, -2),
                WeaponSkill::Basic => (0, 0),
                WeaponSkill::Skilled => (2, 1),
                WeaponSkill::Expert | WeaponSkill::Master | WeaponSkill::GrandMaster => (3, 2),
            };
        }
        let advances = skill as i32;
        let martial = self.knows_martial_arts();
        let to_hit = (advances + 2) * if martial { 2 } else { 1 } / 2;
        let damage = (advances + 1) * if martial { 3 } else { 1 } / 2;
        // Before 5.0.0 a roll of 1 gets no bonus, so its mean over the rolls is taken.
        let mean = if martial { damage * 3 / 4 } else { damage / 2 };
        match version {
            Version::V343 => (0, mean),
            Version::V367 => (to_hit, mean),
            Version::V500 => (to_hit, damage),
        }
    }
}

impl Loadout {
    /// The hero's blow, if it is known what is in hand.
    pub fn strike(&self, wielder: &Wielder) -> Option<Strike> {
        let (weapon, enchantment) = self.weapon()?;
        let arms = weapon.arms.as_ref()?;
        let bare = weapon.name == Equipment::BARE_HANDS;
        let (skill_to_hit, skill_damage) = wielder.skill_bonuses(weapon, self.version);
        let monk = match wielder.role {
            Some(role @ Role::Monk) if self.wears(Slot::Suit) => -role.casting().suit,
            Some(Role::Monk) if bare && !self.wears(Slot::Shield) => wielder.xl / 3 + 2,
            _ => 0,
        };
        let strength = match wielder.strength.map_or(0, Strength::damage) {
            bonus if arms.two_handed && self.version >= Version::V500 => {
                (3 * bonus.abs() + 1) / 2 * bonus.signum()
            }
            bonus => bonus,
        };
        let rings = |adds| -> i32 {
            self.items.iter().filter(|(thing, _)| thing.adds == Some(adds)).map(|(_, plus)| plus).sum()
        };
        let dice = |dice| match bare && wielder.knows_martial_arts() {
            true => MARTIAL_ARTS.into(),
            false => with_die(dice, arms.damage_die),
        };
        let of_weapon = arms.to_hit + enchantment + arms.to_hit_die.map_or(0, mean_of_die);
        // An improvised weapon's enchantment adds to hit, but not to damage.
        let edge = if arms.skill.is_some() { enchantment } else { 0 };
        Some(Strike {
            small: dice(arms.small),
            large: dice(arms.large),
            to_hit: wielder.accuracy(self.version) + of_weapon + skill_to_hit + monk + rings(Adds::ToHit),
            damage: edge + strength + skill_damage + rings(Adds::Damage),
        })
    }
}

/// Rounded down.
fn mean_of_die(sides: i32) -> i32 {
    (sides + 1) / 2
}

/// A weapon's dice with an artifact's die, or with its mean where there are two kinds already.
fn with_die(dice: WeaponDice, sides: Option<i32>) -> WeaponDice {
    let dice = merged(dice);
    match sides {
        None => dice,
        Some(sides) if sides == 1 || dice.extra.is_some() => {
            WeaponDice { plus: dice.plus + mean_of_die(sides), ..dice }
        }
        Some(sides) => merged(WeaponDice { extra: Some(DieRoll::new(1, sides)), ..dice }),
    }
}

/// `2d4` for `1d4+1d4`.
fn merged(whole: WeaponDice) -> WeaponDice {
    match whole.extra {
        Some(DieRoll { count, sides }) if sides == whole.dice.sides => {
            WeaponDice { dice: DieRoll::new(whole.dice.count + count, sides), extra: None, ..whole }
        }
        _ => whole,
    }
}
