//! Remixed Dungeon's tools.

pub mod params;
mod tools;
mod words;

use crate::link::Tool;
use crate::param::Target;
use crate::text::format::GAP;
use zapwise_rules::remixed::{Message, Wand};

pub static TOOLS: &[&Tool] = &[
    &tools::lightning::TOOL,
    &tools::zap::TOOL,
    &tools::upgrade::TOOL,
    &tools::charges::TOOL,
    &tools::price::TOOL,
    &tools::generate::TOOL,
    &tools::wands::INDEX,
    &tools::wands::PAGE,
    &tools::mobs::INDEX,
    &tools::mobs::PAGE,
    &tools::corrections::TOOL,
];

/// The game's messages, for search, each with the title and target of the page that explains it.
/// A [`GAP`] stands for a name.
pub fn messages() -> Vec<(String, &'static str, Target)> {
    let pages = [
        (Message::KilledByLightning, "Wand of lightning", words::wand_page(Wand::Lightning)),
        (Message::KilledByAvalanche, "Wand of avalanche", words::wand_page(Wand::Avalanche)),
        (Message::Teleported(GAP), "Wand of teleportation", words::wand_page(Wand::Teleportation)),
        (Message::Fizzles, "Wand charges", Target::page("charges")),
        (Message::KilledByBones, "Skeleton", Target::page("mobs/skeleton")),
        (Message::Risen, "Gnoll-zombie", Target::page("mobs/zombie-gnoll")),
    ];
    pages.into_iter().map(|(message, title, target)| (message.to_string(), title, target)).collect()
}
