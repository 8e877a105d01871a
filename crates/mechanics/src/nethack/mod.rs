//! NetHack's tools, for all three versions.

pub mod caster;
pub mod combat;
pub mod counts;
pub mod equipment;
pub mod escape;
pub mod fight;
pub mod identify;
pub mod inventory;
pub mod item_name;
pub mod melee;
pub mod pack;
pub mod params;
pub mod skills;
pub mod spoiler;
mod subject;
pub mod tools;

use crate::link::Tool;
use crate::param::AnyParam;

/// The inputs that a character holds, whichever tools read them.
pub const CHARACTER: &[&AnyParam] = &[
    &params::RACE,
    &params::MAX_HP,
    &params::MC,
    &params::TURN,
    &caster::ENERGY,
    &caster::SPELLS,
    &caster::SKILLS,
    &equipment::STRENGTH,
    &equipment::EQUIPMENT,
    &equipment::WEAPON_SKILL,
    &melee::MELEE,
    &melee::MELEE_LARGE,
    &melee::DAMAGE_BONUS,
    &melee::TO_HIT,
];

pub static TOOLS: &[&Tool] = &[
    // Fights.
    &tools::zap::TOOL,
    &tools::fight::TOOL,
    &tools::room::TOOL,
    &tools::zapped::TOOL,
    &tools::zap_self::TOOL,
    &tools::escape::TOOL,
    // Polymorph.
    &tools::polypile::TOOL,
    &tools::polymorph::TOOL,
    &tools::zap_self::forms::TOOL,
    // Identifying and choosing wands.
    &identify::TOOL,
    &tools::advise::TOOL,
    // One wand, and spells.
    &tools::recharge::TOOL,
    &tools::charges::TOOL,
    &tools::wrest::TOOL,
    &tools::backfire::TOOL,
    &tools::price::TOOL,
    &tools::generate::TOOL,
    &tools::cast::TOOL,
    &tools::learn::TOOL,
    // The spoiler.
    &spoiler::pages::index::WANDS,
    &spoiler::pages::wand::TOOL,
    &tools::spells::LIST,
    &tools::spells::PAGE,
    &spoiler::pages::index::TARGETS,
    &spoiler::pages::target::TOOL,
    &tools::monsters::LIST,
    &tools::monsters::PAGE,
    &spoiler::pages::engraving::TOOL,
    &spoiler::pages::corrections::TOOL,
    &spoiler::pages::changes::TOOL,
];
