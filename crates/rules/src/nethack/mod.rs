//! NetHack 3.4.3, 3.6.7 and 5.0.0: one set of rules, with a branch where they differ.

mod appearance;
mod attack;
pub mod dice;
pub mod engrave;
pub mod items;
mod property;
mod species;
mod threat;
mod version;
mod wand;
pub mod wrest;

pub use appearance::Look;
pub use attack::{Attack, AttackKind, DamageType};
pub use property::{Properties, Property};
pub use species::{Gear, HitPointRule, Protection, Resistance, Species, Trait, WandCarrier};
pub use threat::{Arrival, NORMAL_SPEED};
pub use version::Version;
pub use wand::{Aim, Wand};
