//! What can be worn or wielded, and what it does to casting, mana and the mental attributes (`objects.c`).

use super::Attribute;
use enumset::EnumSet;
use strum::Display;

static ITEMS: &[Item] = &include!(concat!(env!("OUT_DIR"), "/gnollhack_items.rs"));

/// Where an item is worn or held.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Slot {
    /// A weapon for both hands.
    Staff,
    Weapon,
    Helm,
    Suit,
    Shirt,
    Cloak,
    Robe,
    Bracers,
    Shield,
    Gloves,
    Boots,
    Ring,
    Amulet,
    Accessory,
    Carried,
}

impl Slot {
    /// How many items it holds.
    pub fn capacity(self) -> usize {
        match self {
            Self::Ring | Self::Weapon => 2,
            Self::Accessory | Self::Carried => 5,
            _ => 1,
        }
    }
}

/// The schools in which an item's casting bonus counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Schools {
    All,
    Unrestricted,
}

/// What an item does to an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum AttributeEffect {
    Add,
    AtLeast,
    AtMost,
}

/// The only kind of hero whom an item serves.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Wearer {
    Wizard,
    Male,
    Female,
}

/// A kind of item, in one material.
#[derive(Debug)]
pub struct Item {
    /// Its name in lower case, with hyphens.
    pub slug: &'static str,
    /// Its name in the game.
    pub name: &'static str,
    /// Where it goes.
    pub slot: Slot,
    /// Taken from the chance of a somatic spell.
    pub penalty: i32,
    /// Added to the chance of a spell of its `schools`.
    pub bonus: i32,
    /// `None` if it has no casting bonus.
    pub schools: Option<Schools>,
    /// The attributes that its `effect` applies to.
    pub attributes: EnumSet<Attribute>,
    /// What it does with its `value`.
    pub effect: Option<AttributeEffect>,
    /// In points of an attribute.
    pub value: i32,
    /// Whether its enchantment adds to `bonus` and `value`.
    pub enchantable: bool,
    /// Added to the mana pool.
    pub mana: i32,
    /// The percentage of the pool that it adds.
    pub mana_percent: i32,
    /// `None` if it serves everyone.
    pub only_for: Option<Wearer>,
    /// It hinders the others, rather than doing nothing for them.
    pub reversed_for_others: bool,
    /// It gives normal mana regeneration.
    pub regenerates: bool,
    /// It helps in reading spellbooks.
    pub enhanced_vision: bool,
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

impl Item {
    /// Every item.
    pub fn all() -> &'static [Self] {
        ITEMS
    }

    /// The item of a slug, such as `mithril-chain-mail`.
    pub fn find(slug: &str) -> Option<&'static Self> {
        ITEMS.iter().find(|item| item.slug == slug)
    }
}

/// An uncursed item in use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worn {
    /// Its kind.
    pub item: &'static Item,
    /// Its enchantment.
    pub enchantment: i32,
}

impl Worn {
    /// Without enchantment.
    pub fn new(item: &'static Item) -> Self {
        Self { item, enchantment: 0 }
    }

    pub(super) fn counted_enchantment(self) -> i32 {
        if self.item.enchantable { self.enchantment } else { 0 }
    }
}

/// An outfit has more items for a slot than it holds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {slot} slot holds {}", slot.capacity())]
pub struct SlotFull {
    /// The first slot to overflow.
    pub slot: Slot,
    /// The places in the outfit of the items that overflow it.
    pub entries: Vec<usize>,
}

/// Checks that some items can be worn together.
pub fn check_outfit(outfit: &[Worn]) -> Result<(), SlotFull> {
    for (last, worn) in outfit.iter().enumerate() {
        let slot = worn.item.slot;
        let entries: Vec<usize> = (0..=last).filter(|&at| outfit[at].item.slot == slot).collect();
        if entries.len() > slot.capacity() {
            return Err(SlotFull { slot, entries });
        }
    }
    Ok(())
}
