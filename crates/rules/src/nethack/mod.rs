//! NetHack 3.4.3, 3.6.7 and 5.0.0: one set of rules, with a branch where they differ.

mod appearance;
pub mod engrave;
mod property;
mod version;
mod wand;
pub mod wrest;

pub use appearance::Look;
pub use property::{Properties, Property};
pub use version::Version;
pub use wand::{Aim, Wand};
