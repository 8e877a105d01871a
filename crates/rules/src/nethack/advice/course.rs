//! What the hero does before playing on. Actions that come to the same course share one fight.

use crate::nethack::combat::{Finish, Melee, Plan, Tactic};
use crate::nethack::escape::{Situation, Way};
use crate::nethack::explosion::Use;
use crate::nethack::{Wand, Weapon};
use std::rc::Rc;
use zapwise_odds::Dist;

/// A wand's charges, and whether it is cursed.
#[derive(Clone, Debug, PartialEq)]
pub struct Supply {
    pub charges: Dist,
    pub cursed: bool,
}

/// Each but melee has its most uses.
#[derive(Clone, Debug, PartialEq)]
pub enum Course {
    Melee,
    /// Without a supply, every zap works.
    Zap(Weapon, Option<Supply>, u32),
    Escape(Way, Option<Supply>, u32),
}

impl Course {
    /// One action that does nothing.
    pub const WASTED: Self = Self::Zap(Weapon::Wand(Wand::Nothing), None, 1);

    pub fn plan(&self, situation: &Rc<Situation>, melee: Melee) -> Plan {
        let in_hand =
            |used: Use, supply: &Supply| situation.wand_in_hand(used, supply.charges.clone(), supply.cursed);
        let tactic = match *self {
            Self::Melee => return Plan { tactics: Vec::new(), finish: Finish::Melee(melee) },
            Self::Zap(weapon, ref supply, zaps) => {
                let wand = supply.as_ref().map(|supply| in_hand(Use::Zap(weapon.acts_like()), supply));
                Tactic::Zap { weapon, zaps, wand }
            }
            Self::Escape(way, ref supply, tries) => {
                let wand = way.wand_use().zip(supply.as_ref()).map(|(used, supply)| in_hand(used, supply));
                Tactic::Escape { way, situation: situation.clone(), wand, tries }
            }
        };
        Plan { tactics: vec![tactic], finish: Finish::PlayOn(melee) }
    }
}
