//! The inputs of a tool: how each is written in a link, and what it means once read.

mod choice;
mod decisive;
mod declaration;
mod entry_text;
mod fault;
mod lists;
mod syntax;
mod target;

pub(crate) use choice::choose_variants;
pub use choice::{Choice, Choose, Element, One, find, suggest};
pub use decisive::Decisive;
pub(crate) use declaration::WEAPONS;
pub use declaration::{AnyParam, Implies, Param, Scope};
pub use entry_text::EntryText;
pub use fault::{Change, Fault, Fix, Problem};
pub use lists::{Counted, Many, items, parse_each};
pub use syntax::{Amount, AnySyntax, Flag, Kind, Number, Syntax, Verbatim};
pub use target::{Target, escape};
