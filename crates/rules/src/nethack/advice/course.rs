//! What the hero does before playing on. Actions that come to the same course share one fight.

use super::running::Running;
use crate::nethack::combat::{Finish, Melee, Plan, Tactic};
use crate::nethack::escape::{Situation, Way};
use crate::nethack::explosion::{HeldWand, Use};
use crate::nethack::{Hero, Version, Wand, Weapon};
use std::rc::Rc;
use zapwise_odds::Dist;

/// A wand's charges, and whether it is cursed.
#[derive(Clone, Debug, PartialEq)]
pub struct Charges {
    pub count: Dist,
    pub cursed: bool,
}

/// Each but melee has its most uses.
#[derive(Clone, Debug, PartialEq)]
pub enum Course {
    Melee,
    /// Without charges, every zap works.
    Zap(Weapon, Option<Charges>, u32),
    Escape(Way, Option<Charges>, u32),
}

impl Course {
    /// One action that does nothing.
    pub const WASTED: Self = Self::Zap(Weapon::Wand(Wand::Nothing), None, 1);

    pub fn plan(&self, version: Version, hero: &Hero, situation: &Rc<Situation>, melee: Melee) -> Plan {
        let held = |used: Use, charges: &Charges| {
            HeldWand::new(version, used, charges.count.clone(), charges.cursed, hero.properties)
        };
        let tactic = match *self {
            Self::Melee => return Plan { tactics: Vec::new(), finish: Finish::Melee(melee) },
            Self::Zap(weapon, ref charges, zaps) => {
                let wand = charges.as_ref().map(|charges| held(Use::Zap(weapon.acts_like()), charges));
                Tactic::Zap { weapon, zaps, wand }
            }
            Self::Escape(way, ref charges, tries) => {
                let wand = way.wand_use().zip(charges.as_ref()).map(|(used, charges)| held(used, charges));
                Tactic::Escape { rule: Rc::new(Running { situation: situation.clone(), way, wand }), tries }
            }
        };
        Plan { tactics: vec![tactic], finish: Finish::PlayOn(melee) }
    }
}
