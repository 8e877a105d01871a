//! Remixed Dungeon 32.4.

pub mod chain;
mod corridor;
mod damage;
mod lingering;
mod mob;
mod params;
mod tools;
mod wand;

pub use mob::Mob;
pub use wand::Wand;

use crate::link::Tool;

pub static TOOLS: &[&Tool] = &[
    &tools::lightning::TOOL,
    &tools::zap::TOOL,
    &tools::charges::TOOL,
    &tools::price::TOOL,
    &tools::generate::TOOL,
    &tools::wands::INDEX,
    &tools::wands::PAGE,
    &tools::mobs::TOOL,
    &tools::corrections::TOOL,
];
