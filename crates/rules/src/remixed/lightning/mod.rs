//! Chain lightning (`WandOfLightning.fx`, `.hit`).
//!
//! The arc's route does not depend on its strength, so the two are solved apart and then combined.
//! Only a skeleton's blast ties them together; such fights are sampled, as is whatever would take
//! more than its [`ChainBudget`](crate::budget::ChainBudget).

mod aim;
mod fight;
mod odds;
mod room;
mod routes;
mod sampler;
mod set;
mod solver;
mod totals;

pub use fight::{Creature, Lightning};
pub use odds::{CreatureOdds, Jump, Key, LightningOdds, MeanKills};
pub use room::Room;
pub use routes::Routes;
