//! The calculators, one file or folder each.

pub mod wrest;
