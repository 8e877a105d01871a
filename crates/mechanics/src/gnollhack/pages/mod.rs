//! The reference pages.

pub mod casting;
pub mod corrections;
pub mod monsters;
pub mod schools;
pub mod spell;
pub mod spells;
