//! What a beam does to a spare item on the floor (`zap.c:bhito`).

use crate::nethack::generation::Beatitude;
use crate::nethack::message::ZapDice;
use crate::nethack::object::Class;
use crate::nethack::{Wand, transmute};
use zapwise_odds::{Weighted, enumerate};

/// One uncursed item, of no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpareItem {
    /// With writing on it.
    Scroll,
    /// Of a monster that has room to revive.
    Corpse,
    /// A large box or chest, unlocked.
    Box,
    /// The same, locked.
    LockedBox,
}

/// What becomes of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemEffect {
    /// Nothing that shows.
    Unchanged,
    /// It goes elsewhere on the level.
    Teleported,
    /// It becomes another item of its class.
    Polymorphed,
    /// Polymorph destroys it, with "shuddering vibrations".
    Shudders,
    /// It becomes blank paper.
    Blanked,
    /// The monster lives again.
    Revived,
    /// "Klunk!"
    Locked,
    /// "Klick!"
    Unlocked,
    /// The game lists what is in it.
    Probed,
}

impl SpareItem {
    /// Every effect of a beam that reaches it, with its chance.
    pub fn effects(self, beam: Wand) -> Weighted<ItemEffect> {
        enumerate(|dice: &mut ZapDice| match (beam, self) {
            (Wand::Teleportation, _) => ItemEffect::Teleported,
            (Wand::Polymorph, _) => self.polymorph(dice),
            (Wand::Cancellation, Self::Scroll) => ItemEffect::Blanked,
            (Wand::UndeadTurning, Self::Corpse) => ItemEffect::Revived,
            // `lock.c:boxlock`.
            (Wand::Locking, Self::Box) => ItemEffect::Locked,
            (Wand::Opening, Self::LockedBox) => ItemEffect::Unlocked,
            (Wand::Probing, Self::Box | Self::LockedBox) => ItemEffect::Probed,
            _ => ItemEffect::Unchanged,
        })
    }

    /// `zap.c:obj_resists`, `obj_shudders` and `poly_obj`.
    fn polymorph(self, dice: &mut ZapDice) -> ItemEffect {
        if dice.happens(transmute::RESISTS) {
            ItemEffect::Unchanged
        } else if dice.happens(transmute::shudders(Class::Scroll, Beatitude::Uncursed, 1)) {
            ItemEffect::Shudders
        } else if self == Self::Scroll && (0..3).all(|_| dice.chance(28, 1000)) {
            // The game tries three times for a scroll that is still magic.
            ItemEffect::Blanked
        } else if self != Self::Corpse && dice.chance(1, 20) {
            // It is drawn again as itself. That depends on its type, so this is a typical figure.
            ItemEffect::Unchanged
        } else {
            ItemEffect::Polymorphed
        }
    }
}
