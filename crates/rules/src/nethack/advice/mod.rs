//! What to do about one monster: every action, followed to its end and ranked.
//!
//! ```
//! use zapwise_odds::Dist;
//! use zapwise_rules::nethack::advice::{Action, Adviser, Means, PackWand};
//! use zapwise_rules::nethack::combat::{Encounter, Fighter, Melee};
//! use zapwise_rules::nethack::escape::{Site, Way};
//! use zapwise_rules::nethack::{Hero, Species, Version::V367, Wand};
//!
//! let minotaur = Species::find(V367, "minotaur").ok_or("no such monster")?.generated_at(20, 12);
//! let encounter = Encounter::new(V367, Fighter::new(Hero::new(12, 70)), minotaur).distance(2);
//! let wands = [Wand::Fire, Wand::Digging].map(|wand| PackWand::identified(wand, Dist::constant(3)));
//! let means = Means { wands: wands.into(), spells: Vec::new() };
//!
//! let advice = Adviser::new(encounter, Site::default(), Melee::bare_handed(12)).advise(&means)?;
//! let (action, prospect) = &advice[0];
//! assert_eq!(*action, Action::Escape(Way::Dig, Some(1)));
//! assert!(!prospect.danger.possible());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adviser;
mod course;
mod means;
mod prospect;
mod rank;

pub use adviser::{Adviser, Hindrance, MOST_USES, Solve};
pub use means::{Action, Guess, Means, PackWand};
pub use prospect::{Prospect, rarity};
pub use rank::{EVEN_ODDS, REAL_RISK, Standing, is_riskier, rank};
