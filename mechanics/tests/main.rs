//! One test binary, with a module for each area.

mod measured;
pub mod support;
