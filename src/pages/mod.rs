//! One component for each kind of page.

pub mod tool;
