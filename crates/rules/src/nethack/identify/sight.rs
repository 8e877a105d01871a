//! What the hero sees on zapping an unknown wand.

use crate::nethack::effect::{Effect, ItemEffect, MonsterOutcome, SpareItem, Status, Target};
use crate::nethack::engrave::{Engraving, Setting};
use crate::nethack::{Aim, Hero, Message, Species, Version, Wand, Zap};
use strum::{IntoStaticStr, VariantArray};
use zapwise_odds::Weighted;

/// Stands for any living monster that resists nothing.
const PLAIN_MONSTER: &str = "giant-ant";

/// What a wand is zapped at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ZapTarget {
    /// One at its base level: awake, in sight and within reach.
    Monster(&'static Species),
    /// Any such monster that is alive and resists nothing.
    PlainMonster,
    /// A closed, unlocked door.
    Door,
    /// A locked door.
    LockedDoor,
    /// Writing in the dust, by zapping down.
    Floor,
    /// Something on the floor.
    Item(SpareItem),
}

/// What a zap shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sight {
    /// Nothing at all.
    Nothing,
    /// The monster, the item or the writing disappears.
    Vanishes,
    /// The monster or the item changes form or is destroyed trying, or the writing reads differently.
    Changes,
    /// The monster is hit or missed, the door breaks, or the writing is scuffed.
    Struck,
    /// The monster seems slower.
    Slows,
    /// The monster is suddenly faster.
    Speeds,
    /// The undead monster flees, or is destroyed.
    Flees,
    /// The door or the box locks.
    Locks,
    /// The door or the box unlocks.
    Unlocks,
    /// The game shows the monster's figures or the box's contents, or probes the floor.
    Probed,
    /// A ray.
    Ray,
    /// The game says only that the monster resists.
    Resists,
    /// The scroll goes blank.
    Blanks,
    /// The corpse comes back to life.
    Revives,
}

impl ZapTarget {
    /// What a wand that asks for a direction may show here, each with its chance.
    pub fn sights(self, wand: Wand, version: Version) -> Weighted<Sight> {
        let sight = match (self, wand) {
            _ if wand.aim() == Aim::Ray => Sight::Ray,
            _ if wand.aim() == Aim::None => Sight::Nothing,
            (Self::Monster(species), _) => return on_monster(species, wand, version),
            (Self::PlainMonster, _) => {
                let species = Species::find(version, PLAIN_MONSTER).expect("every version has it");
                return on_monster(species, wand, version);
            }
            (Self::Item(item), _) => {
                return merged(
                    item.effects(wand, version).into_iter().map(|(effect, chance)| (effect.into(), chance)),
                );
            }
            // `lock.c:doorlock` and `zap.c:zap_updown`.
            (_, Wand::Striking) => Sight::Struck,
            (Self::Door, Wand::Locking) => Sight::Locks,
            (Self::LockedDoor, Wand::Opening) => Sight::Unlocks,
            (Self::Door | Self::LockedDoor, _) => Sight::Nothing,
            (Self::Floor, Wand::Probing) => Sight::Probed,
            // Writing fares as it does when it is engraved over.
            (Self::Floor, _) => match Engraving::of(wand, version, Setting::default()) {
                Engraving::Vanishes => Sight::Vanishes,
                Engraving::Changes => Sight::Changes,
                _ => Sight::Nothing,
            },
        };
        Weighted::from_iter([(sight, 1.0)])
    }
}

fn on_monster(species: &Species, beam: Wand, version: Version) -> Weighted<Sight> {
    // What a wand does to a monster does not depend on the hero.
    let zap = Zap::new(version, Hero::new(1, 1), beam);
    let outcomes = Target::new(zap, species.at_level(species.level)).outcomes();
    merged(outcomes.iter().map(|outcome| (Sight::of(outcome, beam), outcome.chance.yes)))
}

fn merged(chances: impl Iterator<Item = (Sight, f64)>) -> Weighted<Sight> {
    let mut sights = Weighted::default();
    for (sight, chance) in chances {
        *sights.entry(sight).or_default() += chance;
    }
    sights
}

impl From<ItemEffect> for Sight {
    fn from(effect: ItemEffect) -> Self {
        match effect {
            ItemEffect::Unchanged => Self::Nothing,
            ItemEffect::Teleported => Self::Vanishes,
            ItemEffect::Polymorphed | ItemEffect::Shudders => Self::Changes,
            ItemEffect::Blanked => Self::Blanks,
            ItemEffect::Revived => Self::Revives,
            ItemEffect::Locked => Self::Locks,
            ItemEffect::Unlocked => Self::Unlocks,
            ItemEffect::Probed => Self::Probed,
        }
    }
}

impl Sight {
    fn of(outcome: &MonsterOutcome, beam: Wand) -> Self {
        let says = |message| outcome.messages.contains(&message);
        let gains = |status| outcome.gained.contains(status);
        match outcome.effect {
            _ if gains(Status::Teleported) || gains(Status::Invisible) => Self::Vanishes,
            _ if gains(Status::Polymorphed) => Self::Changes,
            _ if says(Message::Slower) => Self::Slows,
            _ if says(Message::Faster) => Self::Speeds,
            _ if says(Message::Boing) => Self::Struck,
            Effect::Damaged if beam == Wand::UndeadTurning => {
                if outcome.killed || gains(Status::Fleeing) {
                    Self::Flees
                } else {
                    Self::Nothing
                }
            }
            Effect::Missed | Effect::Damaged | Effect::Drained | Effect::Slain => Self::Struck,
            Effect::SystemShock => Self::Changes,
            Effect::Probed => Self::Probed,
            Effect::Reflected | Effect::Absorbed => Self::Ray,
            Effect::Immune(_) | Effect::Resisted if says(Message::Resists) => Self::Resists,
            Effect::Immune(_) | Effect::Resisted | Effect::Unchanged | Effect::Gains(_) => Self::Nothing,
        }
    }
}
