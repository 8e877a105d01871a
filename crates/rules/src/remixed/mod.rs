//! Remixed Dungeon 32.4.
//!
//! A [`Zap`] is one wand at one mob in a corridor, and [`Lightning`] is a chain through a whole
//! [`Room`]. A wand's *level* here always includes that of a Ring of Power.
//!
//! ```
//! use zapwise_rules::remixed::{Hero, Lightning, Room, Species, Wand, Zap};
//! use zapwise_rules::{Square, Terrain, budget};
//!
//! let hero = Hero::with_hp(12);
//! let rat = Species::find("rat").ok_or("no such mob")?.at_depth(2);
//!
//! // Magic missile at +3 deals 1 to 11, and a rat has 8 hit points.
//! let odds = Zap::new(Wand::MagicMissile, 3, hero, rat).odds()?;
//! assert!((odds.mob.killed.yes - 4.0 / 11.0).abs() < 1e-12);
//!
//! // Two rats in a row, the first in water and a square away from the hero.
//! let mut room = Room::new(4, 1);
//! room.set(Square::new(2, 0), Terrain::Pool);
//! let rats = [(Square::new(2, 0), rat), (Square::new(3, 0), rat)];
//! let odds = Lightning::new(room, (Square::new(0, 0), hero), &rats, 0)?.odds(budget::CHAIN);
//! assert!(odds.mobs[0].killed().certain());
//! assert!(!odds.hero.struck.possible());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chapter;
mod creature;
pub mod lightning;
mod message;
mod random;
mod species;
pub mod treasure;
mod wand;
pub mod zap;

pub use chapter::Chapter;
pub use creature::{Hero, Mob, SetupError};
pub use lightning::{Lightning, Room};
pub use message::Message;
pub use species::{Depths, Harm, Species, Trait};
pub use wand::{Lasting, Wand};
pub use zap::Zap;
