//! What a beam does to a spare item on the floor (`zap.c:bhito`).

use crate::nethack::generation::Beatitude;
use crate::nethack::message::ZapDice;
use crate::nethack::object::{Class, Kind};
use crate::nethack::{Version, Wand, transmute};
use zapwise_odds::{Chance, Weighted, enumerate};

/// Depth matters only to gems.
const ANY_DEPTH: i32 = 1;
const BLANK_SCROLL: &str = "scroll-of-blank-paper";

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
    pub fn effects(self, beam: Wand, version: Version) -> Weighted<ItemEffect> {
        let changes = if beam == Wand::Polymorph { self.changes(version) } else { Weighted::default() };
        enumerate(|dice: &mut ZapDice| match (beam, self) {
            (Wand::Teleportation, _) => ItemEffect::Teleported,
            (Wand::Polymorph, _) => polymorph(&changes, dice),
            (Wand::Cancellation, Self::Scroll) => ItemEffect::Blanked,
            (Wand::UndeadTurning, Self::Corpse) => ItemEffect::Revived,
            // `lock.c:boxlock`.
            (Wand::Locking, Self::Box) => ItemEffect::Locked,
            (Wand::Opening, Self::LockedBox) => ItemEffect::Unlocked,
            (Wand::Probing, Self::Box | Self::LockedBox) => ItemEffect::Probed,
            _ => ItemEffect::Unchanged,
        })
    }

    /// What a change of kind shows, over all that it may be before and after.
    fn changes(self, version: Version) -> Weighted<ItemEffect> {
        let (class, may_be): (_, fn(&Kind) -> bool) = match self {
            Self::Scroll => (Class::Scroll, |kind| kind.magic),
            Self::Box | Self::LockedBox => (Class::Tool, |kind| matches!(kind.slug, "large-box" | "chest")),
            // No random food is a corpse.
            Self::Corpse => return Weighted::from_iter([(ItemEffect::Polymorphed, 1.0)]),
        };
        let before = class.kinds(version, ANY_DEPTH);
        let mut effects = Weighted::default();
        for (after, chance) in transmute::changes(class, self == Self::Scroll, version, ANY_DEPTH) {
            let own = before.iter().filter(|(kind, _)| may_be(kind));
            let same = Chance::tally(own.map(|&(kind, share)| (kind.slug == after.slug, share)));
            let other =
                if after.slug == BLANK_SCROLL { ItemEffect::Blanked } else { ItemEffect::Polymorphed };
            *effects.entry(ItemEffect::Unchanged).or_default() += chance * same.yes;
            *effects.entry(other).or_default() += chance * same.no;
        }
        effects
    }
}

/// `zap.c:obj_resists`, `obj_shudders` and `poly_obj`. Of all classes, only wands shudder more often.
fn polymorph(changes: &Weighted<ItemEffect>, dice: &mut ZapDice) -> ItemEffect {
    if dice.happens(transmute::RESISTS) {
        ItemEffect::Unchanged
    } else if dice.happens(transmute::shudders(Class::Scroll, Beatitude::Uncursed, 1)) {
        ItemEffect::Shudders
    } else {
        let (effects, weights): (Vec<ItemEffect>, Vec<f64>) = changes.iter().unzip();
        effects[dice.pick(&weights)]
    }
}
