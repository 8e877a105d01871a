//! GnollHack 4.3.0-10: casting, mana, learning and mixing, wands, and attacks on a monster.
//!
//! ```
//! use zapwise_rules::gnollhack::{Attack, Caster, Duel, Item, Skill, Species, Spell, Wand, Worn};
//!
//! // The chance to cast force bolt in ring mail.
//! let force_bolt = Spell::find("force-bolt").unwrap();
//! let mut caster = Caster { skill: Skill::Basic, xl: 6, ..Caster::default() };
//! caster.attributes.intelligence = 16;
//! caster.outfit.push(Worn::new(Item::find("ring-mail").unwrap()));
//! assert_eq!(caster.success_percent(force_bolt.into()), 73);
//!
//! // A wand of death at a silver dragon, whose scales reflect it.
//! let death = Attack::of_wand(Wand::Death).unwrap();
//! let mut duel = Duel::new(death, Species::find("silver-dragon").unwrap());
//! duel.distance = 2;
//! let odds = duel.odds()?;
//! assert!(!odds.monster.killed.possible());
//! assert!(odds.hero.killed.yes > 0.4);
//! # Ok::<(), zapwise_rules::gnollhack::DuelError>(())
//! ```

mod armageddon;
mod attack;
mod caster;
pub mod casting;
mod difficulty;
mod engraving;
pub mod fight;
mod fraction;
mod gear;
pub mod generation;
mod health;
mod hero;
pub mod identify;
mod item;
pub mod learning;
pub mod mana;
pub mod mixing;
mod monster;
mod pack;
mod property;
pub mod recharge;
pub mod shop;
mod spell;
mod throw;
mod wand;

pub use armageddon::{Armageddon, ArmageddonKey};
pub use attack::{Attack, Effect, Form, Save, ray_hits};
pub use caster::{Attributes, Caster, ItemTerms, MAX_ATTRIBUTE, MAX_XL, Terms};
pub use difficulty::Difficulty;
pub use engraving::Engraving;
pub use fight::{Duel, DuelError, DuelOdds};
pub use gear::{Armour, Gear, GearTable, Power};
pub use hero::{Race, Role};
pub use item::{AttributeEffect, Item, Schools, Slot, SlotFull, Wearer, Worn, check_outfit};
pub use monster::{Species, Trait};
pub use pack::Fragile;
pub use property::{Alignment, Beatitude, Defence, Element, Protection};
pub use spell::{
    Attribute, Component, Condition, Healing, Patient, School, Skill, Spell, SpellKind, Teacher,
};
pub use throw::{Damage, Throw};
pub use wand::{Aim, Quality, Wand, WandFacts};
