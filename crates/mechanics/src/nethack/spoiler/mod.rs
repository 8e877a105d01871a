//! The spoiler: what each wand does to everything, as typed data and as pages.

mod amount;
pub mod changes;
mod condition;
pub mod corrections;
mod effects;
mod inputs;
mod messages;
pub mod pages;
mod probability;
mod situation;
mod switch;
mod target;
mod text;
pub use messages::{Message, messages};
pub use target::{WandTarget, page};
