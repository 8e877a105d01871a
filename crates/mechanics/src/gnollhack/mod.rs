//! GnollHack's calculators and reference pages.

mod caster;
mod choices;
pub(crate) mod components;
mod effect;
mod facts;
mod messages;
mod outfit;
mod pages;
pub mod params;
mod skills;
mod state;
mod tools;
mod wording;

use crate::link::Tool;
pub use messages::messages;

pub static TOOLS: &[&Tool] = &[
    &tools::cast::TOOL,
    &tools::attack::TOOL,
    &tools::volley::TOOL,
    &tools::learn::TOOL,
    &tools::mix::TOOL,
    &tools::mana::TOOL,
    &tools::regen::TOOL,
    &tools::identify::TOOL,
    &tools::recharge::TOOL,
    &tools::charges::TOOL,
    &tools::price::TOOL,
    &tools::generate::TOOL,
    &pages::wands::TOOL,
    &pages::wand::TOOL,
    &pages::spells::TOOL,
    &pages::spell::TOOL,
    &pages::schools::INDEX,
    &pages::schools::PAGE,
    &pages::monsters::TOOL,
    &pages::monster::TOOL,
    &pages::casting::TOOL,
    &pages::corrections::TOOL,
];
