//! Editors for the inputs that a form has no control for.

pub mod board;
pub mod notebook;
