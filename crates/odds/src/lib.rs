#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod bodies;
mod bout;
mod bout_solver;
mod budget;
mod chance;
mod cohort;
mod dice;
mod dist;
mod experiment;
mod health;
mod hidden;
mod ledger;
mod measure;
mod model;
mod observe;
mod path;
mod results;
mod roll;
mod vitals;
mod wounds;

pub use bout::{Bout, Flow};
pub use budget::{Budget, OutOfBudget, PRODUCTS_PER_REPLAY};
pub use chance::Chance;
pub use dice::Dice;
pub use dist::Dist;
pub use experiment::{Experiment, Once, Outcome, enumerate, enumerate_watched, measure, once, play, sample};
pub use health::{CreatureId, Health, Injury};
pub use hidden::Hidden;
pub use measure::{Key, Measure, Odds, Shape};
pub use model::Model;
pub use observe::observe;
pub use results::{Results, Value};
pub use roll::Roll;
pub use vitals::Vitals;

/// Weights on values, equal ones merged. They keep the order in which they first came, so sums
/// come out the same on every platform.
pub type Weighted<T> = indexmap::IndexMap<T, f64, rustc_hash::FxBuildHasher>;
