//! The reference pages.

mod arsenal;
mod attack;
pub mod casting;
pub mod corrections;
pub mod monster;
pub mod monsters;
mod player;
pub mod schools;
pub mod spell;
pub mod spells;
pub mod wand;
pub mod wands;
