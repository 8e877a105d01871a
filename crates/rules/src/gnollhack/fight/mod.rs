//! Casting or zapping at one monster along a row.
//!
//! A [`Duel`] is the question, and [`Duel::odds`] its answer. [`Fight`] is the same as an experiment,
//! to sample or to watch.

mod delivery;
mod duel;
mod effects;
mod level_effects;
mod message;
mod model;
mod odds;
mod state;
mod supplies;
mod target;

pub use duel::{Duel, DuelError, Hero, Monster};
pub use level_effects::Turning;
pub use message::Message;
pub use model::{Fight, FightKey, MONSTER};
pub use odds::{DuelOdds, HeroOdds, MonsterOdds};
pub use state::WordEffect;
pub use supplies::{Shortage, Supplies};
pub use target::DefenceOdds;
