//! The spoiler: what each wand does to everything, as typed data and as pages.
//!
//! A [`Situation`] is one wand meeting one [`WandTarget`]. It has [`Case`]s, such as a locked door,
//! and each case has [`Possibility`]s whose chances add up to 1.

mod amount;
mod condition;
mod effects;
mod guide;
mod inputs;
mod messages;
pub mod pages;
mod probability;
mod situation;
mod switch;
mod target;
mod text;

pub use effects::{Case, Outcome, Possibility};
pub use guide::lede;
pub use inputs::Selection;
pub use messages::{Message, messages};
pub use situation::{Player, Situation};
pub use switch::{Switch, Switches};
pub use target::{TARGET, WandTarget, page};
