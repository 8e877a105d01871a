#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod budget;
mod event;
mod glyph;
pub mod gnollhack;
mod grid;
pub mod nethack;
pub mod remixed;

pub use event::{Event, HERO, Narrate};
pub use glyph::{Colour, Glyph};
pub use grid::{Direction, Square, Terrain};
pub use zapwise_odds as odds;
