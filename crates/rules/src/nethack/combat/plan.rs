//! What the hero means to do.

use crate::nethack::Weapon;
use crate::nethack::dice::{DieRoll, WeaponDice};
use crate::nethack::escape::{Situation, Way};
use crate::nethack::explosion::HeldWand;
use std::rc::Rc;
use zapwise_odds::Chance;

/// The most tactics in a plan.
pub const MOST_TACTICS: usize = 4;
/// The turns that [`Finish::PlayOn`] lasts, and that the hero stands on Elbereth.
pub const PLAY_ON_TURNS: u8 = 10;

/// What the hero does with each action.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The first that is of use, and for which the hero has the means.
    pub tactics: Vec<Tactic>,
    /// What follows when none is.
    pub finish: Finish,
}

/// Something to do with an action, again and again.
#[derive(Clone, Debug)]
pub enum Tactic {
    /// Zap a wand or cast a spell. Sleep is of no use on a sleeper, nor slowing, speeding or cancelling on
    /// what already is so. A spell takes energy, and half of it if it fails.
    Zap {
        /// What is zapped.
        weapon: Weapon,
        /// The most zaps or casts.
        zaps: u32,
        /// A wand that may be empty or cursed; with `None`, every zap works.
        wand: Option<HeldWand>,
    },
    /// Try to get away.
    Escape {
        /// How.
        way: Way,
        /// Where, and from what.
        situation: Rc<Situation>,
        /// The way's wand, if it may be empty or cursed.
        wand: Option<HeldWand>,
        /// The most tries.
        tries: u32,
    },
}

impl Tactic {
    /// So many zaps that all work.
    pub fn zap(weapon: impl Into<Weapon>, zaps: u32) -> Self {
        Self::Zap { weapon: weapon.into(), zaps, wand: None }
    }

    pub(super) fn most_uses(&self) -> u32 {
        match *self {
            Self::Zap { zaps: uses, .. } | Self::Escape { tries: uses, .. } => uses,
        }
    }
}

/// What the hero does when no tactic is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Nothing: the fight stops.
    Stop,
    /// Hit it if it is adjacent, stop if it sleeps farther off, and otherwise wait for it.
    Melee(Melee),
    /// Stop if it sleeps, and otherwise hit it or wait for it for [`PLAY_ON_TURNS`]. Those do not run
    /// while the hero is helpless.
    PlayOn(Melee),
}

impl Finish {
    /// The hero's blow, unless the fight stops.
    pub fn melee(self) -> Option<Melee> {
        match self {
            Self::Stop => None,
            Self::Melee(melee) | Self::PlayOn(melee) => Some(melee),
        }
    }
}

/// The hero's blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Melee {
    /// The weapon's dice against this monster.
    pub dice: WeaponDice,
    /// All that is added to the damage.
    pub damage_bonus: i32,
    /// All that is added to hit.
    pub to_hit: i32,
    /// Whether it is made with a weapon, so that the hero does not touch the monster.
    pub armed: bool,
}

impl Melee {
    /// That of a hero of level `xl` with no weapon, skill or bonus.
    pub fn bare_handed(xl: i32) -> Self {
        Self { dice: DieRoll::new(1, 2).into(), damage_bonus: 0, to_hit: xl + 1, armed: false }
    }

    /// Its chance to land on a monster with some AC (`uhitm.c:find_roll_to_hit`).
    pub fn hits(self, ac: i32) -> Chance {
        Chance::of(self.to_hit + ac - 1, 20)
    }
}
