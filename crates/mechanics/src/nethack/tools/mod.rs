//! The calculators, one file or folder each.

pub mod wrest;
pub mod zap;
pub mod zap_self;
