//! The spoiler's pages, and the parts that they are made of.

pub mod changes;
pub mod corrections;
pub mod engraving;
pub mod index;
pub mod target;
pub mod wand;

mod identifying;
mod infobox;
mod names;
mod panel;
mod rows;
mod sections;
mod tiles;
