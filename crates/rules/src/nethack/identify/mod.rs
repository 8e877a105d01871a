//! "What is this wand?": the odds of each type, from the clues about every wand of a game.
//!
//! Each look is weighed against each type by Bayes' rule, with the rules that make prices,
//! engravings and zaps. No two looks are the same type, so all the looks are solved together.
//!
//! ```
//! use zapwise_rules::budget;
//! use zapwise_rules::nethack::engrave::{Engraving, Setting};
//! use zapwise_rules::nethack::identify::{Clue, Entry, Evidence, PriceSeen};
//! use zapwise_rules::nethack::price::Customer;
//! use zapwise_rules::nethack::{Look, Version, Wand};
//!
//! let vanished = Clue::Engraved(Engraving::Vanishes, Setting::default());
//! let wands = [Entry { id: Look::Oak.into(), clues: vec![Clue::Quoted(PriceSeen::at(200)), vanished] }];
//! let customer = Customer { version: Version::V367, charisma: 11, dupe: false, angry: false };
//!
//! let evidence = Evidence::new(customer.version, &wands, Wand::Teleportation.into());
//! let oak = &evidence.with_prices(customer)?.solve(budget::IDENTIFY).wands[0];
//! assert!((oak.chance_of(Wand::Cancellation).yes - 0.75).abs() < 1e-9);
//! # Ok::<(), zapwise_rules::nethack::identify::Error>(())
//! ```

mod assignment;
mod clue;
mod likelihood;
mod odds;
mod origin;
mod prices;
mod rating;
mod sight;
mod solver;

pub use clue::{Clue, Entry, MOST_CHARGES, MonsterUse, PriceSeen, WandId, Whereabouts};
pub use odds::{Candidate, WandOdds};
pub use origin::Origin;
pub use rating::{Rater, Rating, Risk, Test};
pub use sight::{Sight, ZapTarget};
pub use solver::{Error, Evidence, Problem, Solution};
