//! NetHack 3.4.3, 3.6.7 and 5.0.0: one set of rules, with a branch where they differ.

mod appearance;
mod attack;
pub mod breaking;
pub mod casting;
pub mod charges;
pub mod dice;
pub mod engrave;
pub mod generation;
pub mod items;
pub mod price;
mod property;
mod role;
mod species;
mod spell;
mod threat;
mod version;
mod wand;
pub mod wrest;

pub use appearance::Look;
pub use attack::{Attack, AttackKind, DamageType};
pub use property::{Properties, Property};
pub use role::{Attribute, Role};
pub use species::{Gear, HitPointRule, Protection, Resistance, Species, Trait, WandCarrier};
pub use spell::{School, Skill, Spell};
pub use threat::{Arrival, NORMAL_SPEED};
pub use version::Version;
pub use wand::{Aim, Wand};
