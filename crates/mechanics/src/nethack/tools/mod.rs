//! The calculators, one file or folder each.

pub mod advise;
pub mod backfire;
mod blast;
pub mod cast;
pub mod charges;
pub mod escape;
pub mod fight;
pub mod generate;
pub mod learn;
pub mod monsters;
pub mod polymorph;
pub mod polypile;
pub mod price;
pub mod recharge;
pub mod room;
pub mod spells;
pub mod wrest;
pub mod zap;
pub mod zap_self;
pub mod zapped;
