//! The stage: the likely path before any roll, and each roll as it plays.

mod camera;
mod creatures;
mod ground;
mod handles;
mod map;
mod playback;
mod rays;
mod screen;
mod tally;

pub use camera::{CELL, Camera, Framing, centre};
pub use ground::terrain_look;
pub use map::Map;
pub use screen::{Stage, random_seed, watch_button};
