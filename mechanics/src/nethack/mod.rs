//! NetHack 3.4.3, 3.6.7 and 5.0.0: one set of rules, with a branch where they differ.

pub mod appearance;
pub mod casting;
pub mod charges;
pub mod dice;
pub mod engrave;
pub mod explain;
pub mod fight;
pub mod generation;
pub mod identify;
pub mod inventory;
pub mod items;
pub mod monster;
pub mod params;
pub mod price;
pub mod screen;
pub mod self_zap;
pub mod setup;
pub mod spoiler;
pub mod tools;
mod version;
pub mod wand;

pub use version::Version;
pub use wand::Wand;

use crate::link::Tool;

pub static TOOLS: &[&Tool] = &[
    &tools::zap::TOOL,
    &identify::TOOL,
    &tools::advise::TOOL,
    &tools::room::TOOL,
    &tools::zapped::TOOL,
    &tools::zap_self::TOOL,
    &tools::monsters::LIST,
    &tools::monsters::PAGE,
    &tools::recharge::TOOL,
    &tools::charges::TOOL,
    &tools::wrest::TOOL,
    &tools::backfire::TOOL,
    &tools::price::TOOL,
    &tools::generate::TOOL,
    &tools::cast::TOOL,
    &spoiler::WANDS,
    &spoiler::WAND_PAGE,
    &spoiler::TARGETS,
    &spoiler::TARGET_PAGE,
    &spoiler::ENGRAVING,
    &spoiler::CORRECTIONS,
    &spoiler::CHANGES,
];
