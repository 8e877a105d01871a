//! A fight in which time passes: the monster comes and strikes, and both sides heal.
//!
//! Five zaps of striking at an owlbear that is already beside you:
//!
//! ```
//! use zapwise_rules::nethack::combat::{Encounter, Ending, Fighter, Finish, Plan, Tactic};
//! use zapwise_rules::nethack::{Hero, Species, Version::V367, Wand};
//!
//! let hero = Hero { ac: 3, ..Hero::new(8, 48) };
//! let owlbear = Species::find(V367, "owlbear").ok_or("no such monster")?.generated_at(11, hero.level);
//! let plan = Plan { tactics: vec![Tactic::zap(Wand::Striking, 5)], finish: Finish::Stop };
//! let odds = Encounter::new(V367, Fighter::new(hero), owlbear).combat(plan)?.odds();
//!
//! println!("{:.2} to win, {:.2} to die", odds.ending(Ending::Won).yes, odds.death.yes);
//! assert!(odds.death.yes > 0.25);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The two stand in a lit corridor, and each knows where the other is. What a monster can do that
//! these rules leave out is an [`Omission`].

// What a fight is.
mod encounter;
mod kit;
mod omission;
mod plan;
mod rolls;
mod setup;
mod state;

// Its rules.
mod blows;
mod engulfing;
mod hero;
mod items;
mod missiles;
mod movement;
mod round;
mod spells;
mod time;
mod zaps;

// Its odds.
mod odds;

pub use encounter::{Carries, Encounter, Fighter};
pub use odds::{CombatKey, CombatOdds};
pub use omission::Omission;
pub use plan::{Finish, MOST_TACTICS, Melee, PLAY_ON_TURNS, Plan, Tactic};
pub use setup::{Combat, MOST_TURNS};
pub use state::Ending;
