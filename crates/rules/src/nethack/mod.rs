//! NetHack 3.4.3, 3.6.7 and 5.0.0: one set of rules, with a branch where they differ.
//!
//! A wand of fire at a troll, with a wall just behind it to send the ray back:
//!
//! ```
//! use zapwise_rules::nethack::fight::Duel;
//! use zapwise_rules::nethack::{Hero, Species, Version::V367, Wand};
//!
//! let hero = Hero { ac: 4, ..Hero::new(10, 25) };
//! let troll = Species::find(V367, "troll").ok_or("no such monster")?.generated_at(12, hero.level);
//! let odds = Duel::new(V367, hero, Wand::Fire, troll).distance(2).wall(3).odds()?;
//!
//! println!("{:.2} to kill, {:.2} to die", odds.monster.killed.yes, odds.hero.killed.yes);
//! assert!(odds.hero.killed.possible());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`fight`] has duels, rooms and self-zaps; [`effect`] has what one zap does to one creature.

pub mod advice;
mod appearance;
mod attack;
pub mod attempt;
mod body;
pub mod breaking;
pub mod casting;
pub mod charges;
pub mod combat;
mod deed;
pub mod dice;
pub mod digging;
pub mod effect;
pub mod engrave;
pub mod equipment;
pub mod escape;
mod escape_message;
pub mod explosion;
pub mod fight;
pub mod generation;
mod hero;
pub mod identify;
mod innate;
pub mod items;
pub mod learning;
mod manner;
mod message;
mod monster;
pub mod object;
mod pack;
mod peril;
pub mod polymorph;
pub mod price;
mod property;
mod rank;
mod role;
mod species;
mod speed;
mod spell;
mod stock;
mod transmute;
mod version;
mod wand;
mod weapon;
pub mod wrest;
mod zap;

pub use appearance::Look;
pub use attack::{Attack, AttackKind, DamageType};
pub use body::{Body, Suit};
pub use deed::Deed;
pub use hero::{Hero, halve, own_wand_can_be_halved, own_wand_damage};
pub use innate::Race;
pub use manner::Manner;
pub use message::{Explosion, Message, Printed};
pub use monster::{Monster, Outfit, Reflector};
pub use pack::Pack;
pub use peril::Peril;
pub use property::{Properties, Property};
pub use role::{Attribute, Role};
pub use species::{Gear, HitPointRule, Protection, Resistance, Species, Trait, WandCarrier};
pub use speed::{Arrival, NORMAL_SPEED};
pub use spell::{AttackSpell, School, Skill, Spell, SpellAim};
pub use stock::Vapour;
pub use version::Version;
pub use wand::{Aim, Wand};
pub use weapon::{Spellcraft, Weapon};
pub use zap::{Form, Zap, Zapper};
