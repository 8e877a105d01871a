//! The calculators and reference pages.

pub mod charges;
pub mod corrections;
pub mod generate;
pub mod lightning;
pub mod mobs;
mod outcome;
pub mod price;
mod risk;
pub mod wands;
pub mod zap;
