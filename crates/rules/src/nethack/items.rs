//! Carried items that fire, cold and lightning destroy (`zap.c:zhitm`, `zhitu`, `destroy_item`).

use super::dice::DieRoll;
use super::{DamageType, Properties, Property, Version};
use strum::{Display, IntoStaticStr, VariantArray};
use zapwise_odds::{Chance, Dist};

/// The chance for each item of a stack that the damage reaches, and each scroll or spellbook on the floor.
pub const ITEM_LOST: Chance = Chance::of(1, 3);
/// That a ray's hit reaches a class of items; in 5.0.0, that it reaches the pack at all.
const RAY_REACHES: Chance = Chance::of(1, 3);
const RAY_REACHES_BOOKS: Chance = Chance::of(1, 5);
/// In 5.0.0, the damage that reaches one stack.
pub const DAMAGE_PER_STACK: i32 = 5;
/// In 5.0.0, the most stacks that are reached.
pub(super) const MOST_STACKS: i32 = 20;
/// In 5.0.0, that a resistance which the hero wears or wields saves a stack.
pub const WORN_PROTECTS: Chance = Chance::of(99, 100);

/// In 5.0.0, that a dwarvish cloak saves a stack from fire or cold.
pub const CLOAK_PROTECTS: Chance = Chance::of(9, 10);

/// The classes of item that can be destroyed. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Class {
    Potion,
    Scroll,
    Spellbook,
    Ring,
    Wand,
}

/// The classes that a type of damage can destroy.
pub fn at_risk(damage: DamageType) -> &'static [Class] {
    match damage {
        DamageType::Fire => &[Class::Potion, Class::Scroll, Class::Spellbook],
        DamageType::Cold => &[Class::Potion],
        DamageType::Shock => &[Class::Ring, Class::Wand],
        _ => &[],
    }
}

/// The hero's damage from each stack of potions that fire or cold destroys, or wand that lightning does.
pub fn burst(damage: DamageType) -> Option<DieRoll> {
    match damage {
        DamageType::Fire => Some(DieRoll::new(1, 6)),
        DamageType::Cold => Some(DieRoll::new(1, 4)),
        DamageType::Shock => Some(DieRoll::new(1, 10)),
        _ => None,
    }
}

/// The hero's damage from one stack that is destroyed. Only potions hurt a hero who `resists`.
pub fn harm(class: Class, damage: DamageType, resists: bool) -> Option<DieRoll> {
    match class {
        Class::Potion => burst(damage),
        _ if resists => None,
        Class::Wand => burst(damage),
        Class::Scroll | Class::Spellbook => Some(DieRoll::new(1, 1)),
        Class::Ring => None,
    }
}

/// In 5.0.0, the chance that what the hero wears saves a stack (`u_adtyp_resistance_obj`).
pub fn spared(properties: Properties, damage: DamageType) -> Chance {
    if Property::worn_against(damage).is_some_and(|worn| properties.has(worn)) {
        WORN_PROTECTS
    } else if damage != DamageType::Shock && properties.has(Property::DwarvishCloak) {
        CLOAK_PROTECTS
    } else {
        Chance::NEVER
    }
}

/// How damage comes to a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A ray in flight, which often spares it.
    Ray,
    /// A self-zap or an explosion, which never does.
    Direct,
}

impl Source {
    /// The chance that one hit reaches a class of items.
    pub fn reaches(self, class: Class, version: Version) -> Chance {
        match (self, class) {
            (Self::Direct, _) => Chance::ALWAYS,
            (Self::Ray, Class::Spellbook) if version < Version::V500 => RAY_REACHES_BOOKS,
            (Self::Ray, _) => RAY_REACHES,
        }
    }
}

/// One unreflected hit on the hero or a monster.
///
/// The hero's things are at risk even when the hero resists. A monster that resists fire or cold
/// loses nothing to that ray; shock resistance does not save its rings and wands.
#[derive(Clone, Copy, Debug)]
pub struct Hit<'a> {
    /// Whose rules apply.
    pub version: Version,
    /// What it is of.
    pub damage_type: DamageType,
    /// How it comes.
    pub source: Source,
    /// The damage rolled, before bonuses and halving. It matters in 5.0.0.
    pub damage: &'a Dist,
    /// The vulnerable stacks carried, which share the risk in 5.0.0. 1 gives the highest chance.
    pub stacks: i32,
    /// That what its owner wears saves a stack, as from [`spared`]. It matters in 5.0.0.
    pub spared: Chance,
}

impl Hit<'_> {
    /// The chance that one item of a class is destroyed, averaged over the stacks. A fire ray is
    /// taken to meet no helmet, shield, gloves or boots that can burn; those would lower it.
    pub fn destroys(&self, class: Class) -> Chance {
        if !at_risk(self.damage_type).contains(&class) {
            return Chance::NEVER;
        }
        let lost = self.source.reaches(class, self.version).and(ITEM_LOST);
        if self.version < Version::V500 {
            return lost;
        }
        // The count of stacks is rounded up or down at random, which keeps its mean.
        let stacks = self.stacks.max(1);
        let enough = stacks.min(MOST_STACKS) * DAMAGE_PER_STACK;
        let chosen =
            self.damage.map(|damage| damage.min(enough)).mean() / f64::from(stacks * DAMAGE_PER_STACK);

        lost.and(Chance::weigh(chosen, 1.0 - chosen)).and(self.spared.opposite())
    }

    /// Each class at risk, with the chance that one item of it is destroyed.
    pub fn losses(&self) -> impl Iterator<Item = (Class, Chance)> {
        at_risk(self.damage_type).iter().map(|&class| (class, self.destroys(class)))
    }
}
