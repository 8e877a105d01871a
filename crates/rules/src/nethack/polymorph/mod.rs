//! What polymorph makes of monsters, the hero and objects.
//!
//! [`effect`](super::effect) decides whether a creature changes; this module says into what.
//!
//! ```
//! use zapwise_rules::nethack::polymorph::new_forms;
//! use zapwise_rules::nethack::{Species, Version::V367};
//!
//! let jackal = Species::find(V367, "jackal").unwrap();
//! let worse = new_forms(V367, jackal).into_iter().filter(|(form, _)| form.is_nastier_than(jackal));
//! assert!(worse.map(|(_, chance)| chance).sum::<f64>() > 0.9);
//! ```

mod golem;
mod hero;
mod keys;
mod monster;
mod names;
mod pile;
mod piling;
mod sorts;

pub use super::transmute::{BIG_STACK, FAINT_READS, RESISTS, changes, marks_pile, resists, shudders};
pub use golem::Golem;
pub use hero::{SelfKey, SelfPolymorph};
pub use keys::{PileKey, PileMessage};
pub use monster::{Fate, MonsterKey, MonsterPolymorph, forms, new_forms, picks_its_own_forms};
pub use pile::{ALWAYS_REACHED, Junk, MOST_SQUARES, Polypile};
pub use piling::Piling;
