//! Clues from text copied out of the game.
//!
//! [`read`] turns text into [`Finding`]s and knows no notebook. [`Notebook::take`](super::Notebook::take)
//! adds findings, wherever they came from, and knows no text.

mod phrase;
mod reader;
mod take;

pub use reader::{Finding, LENGTH_LIMIT, Pasted, read};
pub use take::Taken;
