//! Zaps on a map, repeated: a [`Duel`], a [`Room`] or a [`SelfZap`].
//!
//! Each gives its odds as named fields. A duel or a room also gives the [`Fight`] itself, whose
//! measures are read by [`FightKey`], and which can be sampled, played and observed.

mod beam;
mod blast;
mod duel;
mod effort;
mod error;
mod flight;
mod keys;
mod map;
mod model;
mod odds;
mod ray;
mod reach;
mod room;
mod self_zap;
mod setup;
mod turn;

pub use duel::{Duel, DuelOdds};
pub use effort::ZapsNeeded;
pub use error::{FightError, MOST_ZAPS};
pub use keys::{FightKey, HeroStat, MonsterStat};
pub use map::Map;
pub use odds::{HeroOdds, MonsterOdds};
pub use room::{Room, RoomOdds};
pub use self_zap::SelfZap;
pub use setup::{Attitude, Combatant, Fight, Until};

pub(super) use error::{check, check_zap, check_zaps};
pub(super) use flight::Flight;
pub(super) use turn::Passes;
