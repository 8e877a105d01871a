//! The calculators and reference pages.

pub mod charges;
pub mod corrections;
pub mod generate;
pub mod lightning;
pub mod mobs;
mod outcome;
pub mod price;
mod ranking;
mod risk;
pub mod upgrade;
pub mod wands;
pub mod zap;
