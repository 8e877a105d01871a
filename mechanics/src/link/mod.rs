//! Links: `<game>/<tool>/?name=value`.
//!
//! A [`Tool`] declares its [`Param`]s once. A [`Link`] is an address as it was typed, right or
//! wrong; checking it gives a [`Question`], whose values are canonical, or a [`Fault`].

mod address;
mod carry;
mod choice;
mod draft;
mod edit;
mod fault;
mod param;
mod question;
pub mod spelling;
mod tool;

pub use address::Link;
pub use choice::{Choice, Options};
pub use fault::{Fault, Fix};
pub use param::{COMPARE, Kind, Param, SEED, read_number};
pub use question::{Effort, Question};
pub use tool::{Layout, Tool};
