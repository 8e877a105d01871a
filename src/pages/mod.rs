//! One component for each kind of page.

pub mod home;
pub mod lost;
pub mod run;
pub mod tool;
