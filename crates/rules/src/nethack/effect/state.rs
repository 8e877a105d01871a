//! What is remembered of each creature between zaps.

use crate::Square;
use crate::nethack::{Pack, Wand, Zap};
use enumset::{EnumSet, EnumSetType};
use zapwise_odds::Health;

/// What a zap can leave a monster as.
#[derive(Debug, Hash, EnumSetType)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Status {
    Asleep,
    Blind,
    Slowed,
    Hasted,
    Cancelled,
    Invisible,
    Fleeing,
    /// In another form, by polymorph or as a cancelled werecreature.
    Polymorphed,
    Teleported,
    /// Teleported, but only to a square beside the hero.
    Returned,
}

impl Status {
    /// The one that a zap is able to cause.
    pub fn caused_by(zap: &Zap) -> Option<Self> {
        match zap.weapon.acts_like()? {
            Wand::Sleep => Some(Self::Asleep),
            Wand::Lightning => Some(Self::Blind),
            Wand::SlowMonster => Some(Self::Slowed),
            Wand::SpeedMonster => Some(Self::Hasted),
            Wand::Cancellation => Some(Self::Cancelled),
            Wand::MakeInvisible => Some(Self::Invisible),
            Wand::UndeadTurning => Some(Self::Fleeing),
            Wand::Polymorph => Some(Self::Polymorphed),
            Wand::Teleportation => Some(Self::Teleported),
            _ => None,
        }
    }
}

/// What a zap can leave the hero as.
#[derive(Debug, Hash, EnumSetType)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum HeroStatus {
    Asleep,
    Blind,
    Invisible,
    Fast,
    /// On a level where nobody can teleport.
    InStasis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MonsterState {
    /// `None` once it is dead or has been teleported.
    pub square: Option<Square>,
    pub health: Health,
    pub status: EnumSet<Status>,
    /// Which of its outfits it has, once that has been drawn.
    pub outfit: Option<u8>,
    /// Passes that have hit and missed it, counted only while its AC is unknown.
    pub hits: u16,
    pub misses: u16,
    pub levels_drained: u8,
    pub death_rays_absorbed: u8,
    /// Passes that have struck it without being reflected, if the fight counts them.
    pub times_struck: u16,
}

impl MonsterState {
    pub fn new(square: Option<Square>, health: Health) -> Self {
        Self {
            square,
            health,
            status: EnumSet::empty(),
            outfit: None,
            hits: 0,
            misses: 0,
            levels_drained: 0,
            death_rays_absorbed: 0,
            times_struck: 0,
        }
    }

    pub fn is(&self, status: Status) -> bool {
        self.status.contains(status)
    }

    /// Teleported, and not to a square beside the hero.
    pub fn is_far_away(&self) -> bool {
        self.is(Status::Teleported) && !self.is(Status::Returned)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeroState {
    pub square: Square,
    pub health: Health,
    pub status: EnumSet<HeroStatus>,
    /// What is left of it.
    pub pack: Pack,
    /// Sleep rays taken; the longest of their rolls counts.
    pub sleep_rays: u8,
    /// Passes that have struck without being reflected, if the fight counts them.
    pub times_struck: u16,
}

impl HeroState {
    pub fn new(square: Square, health: Health) -> Self {
        Self { square, health, status: EnumSet::empty(), pack: Pack::EMPTY, sleep_rays: 0, times_struck: 0 }
    }

    /// The stacks lost from a pack; none for the dead.
    pub fn items_lost(&self, pack: Pack) -> i32 {
        if self.health.is_dead() { 0 } else { pack.total() - self.pack.total() }
    }

    pub fn is(&self, status: HeroStatus) -> bool {
        self.status.contains(status)
    }
}
