//! The odds engine. It knows no game.
//!
//! A rule is ordinary code that asks [`Dice`] for its chances and reports its results. The exact
//! solver replays it down every branch; the sampler runs it with a seeded generator.
//!
//! ```
//! use zapwise_mechanics::odds::{self, Dist, Roll};
//!
//! let (hp, blow) = (Roll::constant(10), Roll::from(Dist::dice(2, 6)));
//! let attack = odds::once(move |dice| {
//!     let mut health = dice.health(0, &hp);
//!     if dice.chance(1, 2) {
//!         dice.hurt(&mut health, &blow);
//!     }
//!     dice.report("killed", health.is_dead());
//! });
//! let killed = odds::measure(&*attack).chance("killed");
//! assert!((killed.yes - 1.0 / 12.0).abs() < 1e-12);
//! ```

mod attrition;
mod chance;
mod dice;
mod dist;
mod event;
mod experiment;
mod health;
mod measure;
mod merge;
mod ration;
mod roll;
mod tally;
mod telling;
mod trail;

pub use attrition::{Attrition, Landed, PARTS, Wear, parts, points};
pub use chance::Chance;
pub use dice::Dice;
pub use dist::Dist;
pub use event::{Event, Glyph};
pub use experiment::{Experiment, Model, measure, measure_within, once, play, sample};
pub use health::Health;
pub use measure::{Measure, Odds, Shape};
pub use merge::Merge;
pub use ration::rationed;
pub use roll::{Hidden, Roll};
pub use tally::Value;
pub use telling::{TELLING_LIMIT, tell, tell_within};
