//! Zaps at one mob in a dry, straight corridor (each wand's `onZap`).

mod key;
mod lingering;
mod model;
mod needed;
mod odds;
mod setup;

pub use key::Key;
pub use lingering::{Cause, Lingering};
pub use model::{Corridor, MOB};
pub use odds::{HeroOdds, MobOdds, ZapOdds};
pub use setup::Zap;
