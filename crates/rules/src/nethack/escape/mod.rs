//! Ways out of a fight: digging down, teleporting and Elbereth.
//!
//! A [`Situation`] has the rules, and says what [hinders](Obstacle) each [`Way`]. An [`Escape`] is one
//! try, in which the monster does not act.
//!
//! ```
//! use zapwise_odds::measure;
//! use zapwise_rules::budget::STANDARD;
//! use zapwise_rules::nethack::escape::{Escape, EscapeKey, Obstacle, Site, Situation, Stylus, Way};
//! use zapwise_rules::nethack::{Hero, Species, Version::V367};
//!
//! let minotaur = Species::find(V367, "minotaur").ok_or("no such monster")?.at_level(15);
//! let situation = Situation::new(V367, Hero::new(10, 60), 14, &minotaur, Site::default());
//!
//! assert_eq!(situation.obstacle(Way::Elbereth(Stylus::Fire), 1), Some(Obstacle::Ignores));
//! let odds = measure(&Escape::new(situation, Way::Dig, 1), STANDARD);
//! assert!(odds.chance(EscapeKey::Escaped).certain());
//! # Ok::<(), &str>(())
//! ```

mod dig;
mod elbereth;
mod habit;

mod one_try;
mod site;
mod situation;
mod teleport;
mod way;

pub use super::escape_message::Message;
pub use dig::{floods, water_beside};
pub use elbereth::{LETTERS, SMUDGES};
pub use habit::Habit;
pub use one_try::{Escape, EscapeKey};
pub use site::{LevelKind, Site, Underfoot};
pub use situation::{Aftermath, Obstacle, Outcome, Situation, Stance};
pub use teleport::{AMULET_DISORIENTS, lands_clear};
pub use way::{Stylus, Way};
