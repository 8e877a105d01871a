//! Chain lightning (`WandOfLightning.fx`, `.hit`).
//!
//! The arc's route does not depend on its strength, so the two are solved apart and then combined.
//! Only a skeleton's blast ties them together; such fights are sampled, as is whatever would take
//! more than a fixed amount of work.

mod aim;
mod fight;
mod forecast;
mod routes;
mod sampler;
mod totals;

pub use fight::{Creature, Fight, HERO, first_strength, next_strength};
pub use forecast::{Budget, Forecast, Kills};
pub use routes::Routes;
