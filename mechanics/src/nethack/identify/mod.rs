//! "What is this wand?": exact odds from a notebook of clues.
//!
//! A link is read into a [`Notebook`] of [`Clue`]s. `evidence` weighs each look against each
//! type with the rules that the other tools use, and [`assignment`] sums over every way to give
//! each look a type of its own.

pub mod assignment;
pub mod clue;
mod conflict;
mod evidence;
mod merge;
mod next_test;
pub mod notebook;
pub mod origin;
pub mod paste;
mod solver;
mod tool;
pub mod zap_test;

pub use clue::Clue;
pub use merge::merge;
pub use notebook::Notebook;
pub use solver::{Candidate, WandOdds, readings, wand_odds};
pub use tool::TOOL;
