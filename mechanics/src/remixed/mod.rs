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
pub use params::DEEPEST;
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

/// Gives search each of the game's messages, with the title and target of the page that explains it.
pub fn messages(each: &mut dyn FnMut(&'static str, &str, &str)) {
    each(Wand::Lightning.death_message(), "Wand of lightning", "wands/lightning/");
    each(Wand::Avalanche.death_message(), "Wand of avalanche", "wands/avalanche/");
    each(tools::charges::FIZZLES, "Wand charges", "charges/");
    each(corridor::TELEPORTED, "Wand of teleportation", "wands/teleportation/");
    each(damage::KILLED_BY_BONES, "Skeleton", "zap/?wand=lightning&mob=skeleton&distance=1");
}
