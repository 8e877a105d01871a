//! The weapons that a monster is made with, and what it has left of them (`weapon.c:select_hwep`,
//! `select_rwep`).

use crate::nethack::dice::{DieRoll, WeaponDice};
use crate::nethack::{Monster, Version};
use zapwise_odds::Hidden;

static ARMS: &[Arm] = &include!(concat!(env!("OUT_DIR"), "/nethack_arms.rs"));
static KITS: &[Kit] = &include!(concat!(env!("OUT_DIR"), "/nethack_kits.rs"));

/// Within so many squares a monster prefers its polearm.
pub const POLEARM_CHOSEN: i32 = 3;

/// A weapon, as it is from some version on.
#[derive(Debug)]
pub struct Arm {
    pub slug: &'static str,
    pub dice: WeaponDice,
    pub to_hit: i32,
    pub poisoned: bool,
    /// It can be thrown and comes back, which these rules leave out.
    pub returns: bool,
}

/// A place in [`ARMS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArmId(u8);

impl std::ops::Deref for ArmId {
    type Target = Arm;

    fn deref(&self) -> &Arm {
        &ARMS[usize::from(self.0)]
    }
}

/// What some of a species are made with.
#[derive(Debug)]
pub struct Kit {
    version: Version,
    slug: &'static str,
    pub per_million: u32,
    /// Best first.
    melee: &'static [ArmId],
    polearm: Option<ArmId>,
    launcher: Option<ArmId>,
    stack: Option<Stack>,
    spare: Option<ArmId>,
}

/// Missiles of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    pub arm: ArmId,
    /// How many are left.
    pub count: Hidden,
    /// The fewest and most that are thrown at once.
    pub volley: (u8, u8),
}

/// A monster's weapons in the course of a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arsenal {
    pub in_hand: Option<ArmId>,
    melee: [Option<ArmId>; 3],
    pub polearm: Option<ArmId>,
    /// It is forgotten with the last of its ammunition, which is the `stack`.
    pub launcher: Option<ArmId>,
    /// What it throws or shoots next.
    pub stack: Option<Stack>,
    spare: Option<ArmId>,
}

impl Kit {
    /// All that a monster may have been made with; none if it is unarmed. A version with no rows has those
    /// of the one before.
    pub fn all(monster: &Monster, version: Version) -> Vec<&'static Self> {
        let counted = KITS.iter().map(|kit| kit.version).filter(|&counted| counted <= version).max();
        KITS.iter()
            .filter(|kit| monster.geared && Some(kit.version) == counted && kit.slug == monster.species.slug)
            .collect()
    }

    /// As a monster that is so many squares away holds it.
    pub fn carried(&self, distance: i32) -> Arsenal {
        let blade = self.melee.first().copied().filter(|_| distance == 1);
        Arsenal {
            in_hand: blade.or(self.polearm.filter(|_| distance <= POLEARM_CHOSEN)).or(self.launcher),
            melee: std::array::from_fn(|place| self.melee.get(place).copied()),
            polearm: self.polearm,
            launcher: self.launcher,
            stack: self.stack,
            spare: self.spare,
        }
    }
}

impl Arsenal {
    /// The best weapon for close quarters that it has left.
    pub fn blade(&self) -> Option<ArmId> {
        self.melee.into_iter().flatten().next()
    }

    /// Gives up the stack, all of which has been thrown.
    pub fn lose_stack(&mut self) {
        let lost = self.stack.map(|stack| stack.arm);
        for arm in self.melee.iter_mut().chain([&mut self.in_hand]).filter(|arm| **arm == lost) {
            *arm = None;
        }
        self.launcher = None;
        self.stack =
            self.spare.take().map(|arm| Stack { arm, count: Hidden { low: 1, high: 1 }, volley: (1, 1) });
    }
}
