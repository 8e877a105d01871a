//! One wand meeting one target, for one player.

use super::switch::{Switch, Switches};
use super::target::WandTarget;
use crate::nethack::params::{USUAL_AC, USUAL_ATTRIBUTE};
use crate::param::Decisive;
use zapwise_rules::nethack::{Hero, Property, Role, Version, Wand, Zap, Zapper};

/// What a link says of the player.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    /// The switches that are on, with all that they imply.
    pub on: Switches,
    /// The switches that the link says nothing about. Pages show what each would change.
    pub open: Switches,
    pub luck: Option<i32>,
    pub ac: i32,
    pub hp: Option<i32>,
    pub con: Decisive<i32>,
    /// Of a wand that is broken.
    pub charges: i32,
    pub role: Option<Role>,
    /// The stacks that the wand can destroy, in 5.0.0.
    pub stacks: i32,
}

impl Player {
    /// With no switch on or open, and every input at its default.
    pub const ORDINARY: Self = Self {
        on: Switches::empty(),
        open: Switches::empty(),
        luck: None,
        ac: USUAL_AC,
        hp: None,
        con: Decisive::Assumed(USUAL_ATTRIBUTE),
        charges: 4,
        role: None,
        stacks: 1,
    };
}

#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub version: Version,
    pub wand: Wand,
    pub target: WandTarget,
    pub player: Player,
}

impl Situation {
    /// For a text whose figures depend on the version alone.
    pub fn general(version: Version) -> Self {
        Self { version, wand: Wand::Nothing, target: WandTarget::Zap, player: Player::ORDINARY }
    }

    /// The zap as the rules see it, for a hero with at most one property. A wand's figures do not
    /// depend on level or hit points.
    pub fn zap(&self, property: Option<Property>) -> Zap {
        let hero = property.into_iter().fold(Hero::new(1, 1), Hero::with);
        let zapper = if self.target == WandTarget::Zapped { Zapper::Monster } else { Zapper::Hero };
        Zap::new(self.version, hero, self.wand).by(zapper)
    }

    pub fn has(&self, switch: Switch) -> bool {
        self.player.on.contains(switch)
    }

    /// With a switch on, and all that it implies.
    pub fn with(mut self, switch: Switch) -> Self {
        self.player.on |= switch.with_implied();
        self
    }

    /// With every switch off that is not on.
    pub fn exact(mut self) -> Self {
        self.player.open.clear();
        self
    }
}
