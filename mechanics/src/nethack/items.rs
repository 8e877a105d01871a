//! Carried items that fire, cold and lightning destroy (`zap.c:zhitm`, `zhitu`, `destroy_item`).

use super::dice::D;
use super::{Version, Wand};
use crate::answer::format;
use crate::fill;
use crate::odds::{Chance, Dist};

/// Each item of a stack that the damage reaches, and each scroll or spellbook on the floor.
pub const ITEM_LOST: Chance = Chance::of(1, 3);
/// A ray's hit reaching a class of items; in 5.0.0, reaching the pack at all.
const RAY_REACHES: Chance = Chance::of(1, 3);
const RAY_REACHES_BOOKS: Chance = Chance::of(1, 5);
/// In 5.0.0, the damage that reaches one stack, and the most stacks reached.
pub const DAMAGE_PER_STACK: i32 = 5;
const MOST_STACKS: i32 = 20;
/// In 5.0.0, a resistance that the hero wears or wields saving a stack.
pub const WORN_PROTECTS: Chance = Chance::of(99, 100);

crate::choices! {
    pub enum Class {
        Potion = "potion",
        Scroll = "scroll",
        Spellbook = "spellbook",
        Ring = "ring",
        Wand = "wand",
    }
}

/// The classes that a wand's damage can destroy.
pub fn at_risk(wand: Wand) -> &'static [Class] {
    match wand {
        Wand::Fire => &[Class::Potion, Class::Scroll, Class::Spellbook],
        Wand::Cold => &[Class::Potion],
        Wand::Lightning => &[Class::Ring, Class::Wand],
        _ => &[],
    }
}

/// The hero's damage from each stack of potions that fire or cold destroys, or wand that lightning does.
pub fn burst(wand: Wand) -> D {
    match wand {
        Wand::Fire => D(1, 6),
        Wand::Cold => D(1, 4),
        _ => D(1, 10),
    }
}

/// One unreflected hit on the hero or a monster.
///
/// The hero's things are at risk even when the hero resists. A monster that resists fire or cold
/// loses nothing to that ray; shock resistance does not save its rings and wands.
#[derive(Clone, Copy, Debug)]
pub struct Hit<'a> {
    pub version: Version,
    pub wand: Wand,
    /// A ray in flight, rather than a self-zap or a broken wand.
    pub ray: bool,
    /// The damage rolled, before bonuses and halving. It matters in 5.0.0.
    pub damage: &'a Dist,
    /// The vulnerable stacks carried, which share the risk in 5.0.0. 1 gives the highest chance.
    pub stacks: i32,
    /// The hero wears or wields the resistance. It matters in 5.0.0.
    pub worn: bool,
}

impl Hit<'_> {
    /// The chance that one item of a class is destroyed, averaged over the stacks. A fire ray is
    /// taken to meet no helmet, shield, gloves or boots that can burn; those would lower it.
    pub fn destroys(&self, class: Class) -> Chance {
        if !at_risk(self.wand).contains(&class) {
            return Chance::NEVER;
        }
        let old = self.version < Version::V500;
        let reached = match class {
            _ if !self.ray => Chance::ALWAYS,
            Class::Spellbook if old => RAY_REACHES_BOOKS,
            _ => RAY_REACHES,
        };
        let lost = reached.and(ITEM_LOST);
        if old {
            return lost;
        }
        // The count of stacks is rounded up or down at random, which keeps its mean.
        let stacks = self.stacks.max(1);
        let enough = stacks.min(MOST_STACKS) * DAMAGE_PER_STACK;
        let chosen =
            self.damage.map(&|damage| damage.min(enough)).mean() / f64::from(stacks * DAMAGE_PER_STACK);
        let exposed = if self.worn { WORN_PROTECTS.opposite() } else { Chance::ALWAYS };
        lost.and(Chance::weigh(chosen, 1.0 - chosen)).and(exposed)
    }

    /// `each potion 11.1%, each scroll 11.1% and each spellbook 6.7%`; empty if nothing is at risk.
    pub fn in_words(&self) -> String {
        let mut phrases = Vec::new();
        for &class in at_risk(self.wand) {
            phrases.push(fill!("each {} {}", class.slug(), self.destroys(class)));
        }
        format::list(&phrases, "and")
    }
}
