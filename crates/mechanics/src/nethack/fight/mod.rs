//! What `zap/`, `zapped/`, `room/`, `monsters/` and `advise/` share: a fight's inputs, its odds over
//! whatever they leave open, and its wording.

// From a link to a fight.
pub mod board;
pub(crate) mod input;
pub mod params;
pub(crate) mod read;

// From a fight to its odds.
pub(crate) mod forecast;
pub(crate) mod ranking;
pub(crate) mod risk;

// From odds to an answer.
pub(crate) mod describe;
pub(crate) mod hazards;
mod losses;
pub(crate) mod scene;
pub(crate) mod threat;
pub(crate) mod words;
mod working;
