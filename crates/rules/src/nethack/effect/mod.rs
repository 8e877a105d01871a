//! What a zap does to one monster, to the hero, and to an item.
//!
//! Each is one rule. Fights apply it; [`Target::outcomes`] and [`HeroTarget::outcomes`] list all
//! that it can give, for whoever wants chances or messages without a fight.
//!
//! ```
//! use zapwise_rules::nethack::effect::{Effect, Immunity, Target};
//! use zapwise_rules::nethack::{Hero, Resistance, Species, Version, Wand, Zap};
//!
//! let dragon = Species::find(Version::V500, "gray-dragon").expect("5.0.0 has it");
//! let zap = Zap::new(Version::V500, Hero::new(14, 90), Wand::Polymorph);
//! let target = Target::new(zap, dragon.generated_at(25, 14));
//!
//! let outcome = &target.outcomes()[0];
//! assert_eq!(outcome.effect, Effect::Immune(Immunity::Resists(Resistance::Magic)));
//! assert_eq!(outcome.messages[0].text(&zap, Some(dragon)), "The gray dragon resists!");
//! ```

mod blow;
mod contact;
mod hero_target;
mod immunity;
mod on_hero;
mod on_item;
mod on_monster;
mod outcomes;
mod pack_risk;
mod state;
mod target;

pub use contact::Effect;
pub use hero_target::{Exposure, HeroTarget};
pub use immunity::Immunity;
pub use on_hero::HeroEffect;
pub use on_item::{ItemEffect, SpareItem};
pub use outcomes::{HeroOutcome, MonsterOutcome, Outcome};
pub use state::{HeroStatus, Status};
pub use target::Target;

pub(super) use blow::Blast;
pub(super) use on_hero::{blast_hero, on_hero};
pub(super) use on_monster::{blast_monster, on_engulfer, on_monster};
pub(super) use state::{HeroState, MonsterState};
