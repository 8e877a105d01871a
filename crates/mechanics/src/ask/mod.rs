//! From the text of a link to its answer. Only this module knows every game's tools.

mod catalog;
mod follow;
mod question;
mod versions;

pub use question::{Question, ask, ask_at_once, ask_with};
