//! Zaps at one mob in a dry, straight corridor (each wand's `onZap`).

mod lingering;
mod model;
mod odds;
mod setup;

pub use lingering::{Cause, Lingering};
pub use model::{Corridor, MOB};
pub use odds::{HeroOdds, Key, MobOdds, ZapOdds};
pub use setup::Zap;
