//! "What is this wand?": the notebook of a game's wands, and the odds that follow from it.
//!
//! A link is read into a [`Notebook`], which is edited as a value and printed back.

mod clue_syntax;
mod conflict;
mod inputs;
pub mod menu;
mod merge;
pub(crate) mod notebook;
mod readings;
mod report;
mod rows;
mod steps;
mod tool;
pub mod words;

pub use clue_syntax::{Clues, PRICE, shopkeeper};
pub use inputs::{KNOWN, UNNAMED, name, read_entries};
pub use notebook::{MOST_COPIES, Notebook, USUAL_CHARISMA, no_room};
pub use readings::{MOST_CLUES, Readings};
pub use report::icon;
pub use steps::use_of;
pub use tool::{TOOL, pin_prices};
