//! What a fight remembers between casts.

use super::supplies::Progress;
use crate::gnollhack::health::Wounds;
use strum::{IntoStaticStr, VariantArray, VariantNames};

/// What a holy word does to a monster that fails its save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum WordEffect {
    None,
    Killed,
    Paralysed,
    Blinded,
    Stunned,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) monster: MonsterState,
    pub(super) hero: HeroState,
    pub(super) progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct MonsterState {
    /// Which of the fight's [`Target`](super::model::Target)s it is.
    pub target: usize,
    pub wounds: Wounds,
    /// The hits of sleep that took hold.
    pub sleeps: usize,
    /// The turns until it is stone.
    pub stoning: Option<i32>,
    pub armour_lost: usize,
    pub levels_lost: i32,
    pub flees: bool,
    /// A chaotic hero's turning has made it peaceful.
    pub pacified: bool,
    pub word: WordEffect,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HeroState {
    pub wounds: Wounds,
    /// Killed by something other than damage.
    pub slain: bool,
    pub hit: bool,
    pub asleep: bool,
    pub stoning: bool,
    pub armour_lost: usize,
}

impl MonsterState {
    pub fn new(target: usize, wounds: Wounds) -> Self {
        Self {
            target,
            wounds,
            sleeps: 0,
            stoning: None,
            armour_lost: 0,
            levels_lost: 0,
            flees: false,
            pacified: false,
            word: WordEffect::None,
        }
    }
}

impl HeroState {
    pub fn new(wounds: Wounds) -> Self {
        Self { wounds, slain: false, hit: false, asleep: false, stoning: false, armour_lost: 0 }
    }

    pub fn is_dead(&self) -> bool {
        self.slain || self.wounds.dead
    }
}
