//! Zaps while nobody moves. They give a room its advice, and every answer its measures.

mod outlook;
mod solver;

pub use outlook::{Outlook, Stat};
pub use solver::{BestAim, Shot, Solver, is_crowded, most_zaps};
