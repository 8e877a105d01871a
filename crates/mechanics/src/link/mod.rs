//! Links: `<game>/<tool>/?name=value`.
//!
//! A [`Link`] is an address as it was typed, right or wrong. Its [`Tool`] reads it, through a
//! [`Reader`], into a typed input. The canonical link, the [`Form`] and the manual all follow from
//! that one reading.

mod address;
mod carry;
mod edit;
mod example;
mod form;
mod reader;
mod tool;

pub(crate) use address::pairs_for;
pub(crate) use address::query;
pub use address::{Link, pairs};
pub(crate) use carry::sift;
pub use form::{Field, Form, Presence};
pub use reader::{COMPARE, Reader, SEED, Undeclared};
pub use tool::{AnyLogic, Editor, Layout, Logic, Tool};
