//! The calculators, one file each.

pub mod wrest;
