//! GnollHack 4.3: learning, mixing and casting spells, and what they do to a monster.

pub mod attack;
pub mod caster;
pub mod difficulty;
pub mod fight;
pub mod item;
pub mod learning;
pub mod mana;
pub mod mixing;
pub mod monster;
mod params;
pub mod spell;
mod tools;
pub mod volley;
mod words;

pub use tools::{TOOLS, messages};
