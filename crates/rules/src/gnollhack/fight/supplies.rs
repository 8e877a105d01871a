//! Casting turn after turn, as often as mana, castings and cooldown allow (`spell.c:spelleffects`).

use crate::gnollhack::fraction::{PARTS, to_parts};
use crate::gnollhack::mana::{Refill, Regeneration};
use crate::gnollhack::{Caster, Spell};
use strum::{VariantArray, VariantNames};

/// What first keeps the hero from casting while the fight is still on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Shortage {
    Nothing,
    Mana,
    Castings,
    Cooldown,
    Turns,
}

/// What limits a caster.
#[derive(Clone, Debug, PartialEq)]
pub struct Supplies {
    /// The chance that a cast works.
    pub success_percent: i32,
    /// The mana that a success takes.
    pub cost: f64,
    /// Turns from one cast to the next.
    pub cooldown: i32,
    /// `None` if they are unlimited.
    pub castings: Option<i32>,
    /// At the start.
    pub mana: i32,
    /// How mana comes back.
    pub refill: Refill,
}

/// How far a caster has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Progress {
    /// The turn of the next cast, from 1.
    pub turn: i32,
    /// In parts.
    mana: i32,
    pub shortage: Shortage,
}

impl Progress {
    pub fn new(mana: i32) -> Self {
        Self { turn: 1, mana: mana * PARTS, shortage: Shortage::Nothing }
    }

    /// Notes a shortage, if it is the first.
    fn lack(&mut self, shortage: Shortage) {
        if self.shortage == Shortage::Nothing {
            self.shortage = shortage;
        }
    }

    /// Forgets what no longer matters, so that endings merge. The turn is then that of the kill, or 0.
    pub fn finish(&mut self, killed: bool) {
        self.mana = 0;
        if !killed {
            self.turn = 0;
        }
    }
}

impl Supplies {
    /// A full pool and one mix's castings. The outfit may add to `regeneration`.
    pub fn new(caster: &Caster, spell: &Spell, max_mana: i32, regeneration: Regeneration) -> Self {
        let from_outfit = caster.outfit.iter().any(|worn| worn.item.regenerates);
        let regeneration = if from_outfit { regeneration.max(Regeneration::Normal) } else { regeneration };
        Self {
            success_percent: caster.success_percent(spell.into()),
            cost: spell.cost(caster.skill),
            cooldown: spell.cooldown,
            castings: spell.castings_per_mix,
            mana: max_mana,
            refill: Refill::new(max_mana, regeneration),
        }
    }

    fn affords(&self, parts: i32) -> bool {
        self.cost <= f64::from(parts / PARTS) + f64::from(parts % PARTS) / f64::from(PARTS)
    }

    pub(super) fn pay(&self, progress: &mut Progress, worked: bool) {
        progress.mana -= to_parts(if worked { self.cost } else { self.cost / 2.0 });
    }

    pub(super) fn wait(&self, progress: &mut Progress, turns: i32) {
        progress.turn += turns;
        progress.mana = self.refill.parts_after(progress.mana, turns);
    }

    /// Waits until the cast after `casts_made` can be made. Returns whether that is within `turns`.
    pub(super) fn wait_until_ready(&self, progress: &mut Progress, casts_made: i32, turns: i32) -> bool {
        if progress.turn > turns {
            progress.lack(Shortage::Turns);
            return false;
        }
        if self.castings.is_some_and(|castings| casts_made >= castings) {
            progress.lack(Shortage::Castings);
            return false;
        }
        if casts_made > 0 && self.cooldown > 1 {
            progress.lack(Shortage::Cooldown);
            self.wait(progress, self.cooldown - 1);
        }
        while progress.turn <= turns && !self.affords(progress.mana) {
            progress.lack(Shortage::Mana);
            self.wait(progress, 1);
        }
        progress.turn <= turns
    }
}
