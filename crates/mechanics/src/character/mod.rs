//! The player's character: the inputs that stay the same from one question to the next.
//!
//! A character is a query string of a game's [`Scope::Character`](crate::param::Scope) inputs. It
//! fills in any tool that has inputs of the same names.

mod change;
mod implied;
mod notebook;
mod room;
mod saved;
mod sheet;

pub use change::differences;
pub use notebook::{listed_wands, wand_count, with_wands_of};
pub use saved::Saved;
pub use sheet::{param, params};
