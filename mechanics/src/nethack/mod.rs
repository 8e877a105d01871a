//! NetHack 3.4.3, 3.6.7 and 5.0.0: one set of rules, with a branch where they differ.

pub mod dice;
pub mod items;
pub mod monster;
pub mod params;
pub mod tools;
mod version;
pub mod wand;

pub use version::Version;
pub use wand::Wand;

use crate::link::Tool;

pub static TOOLS: &[&Tool] = &[&tools::wrest::TOOL];
