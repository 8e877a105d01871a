use super::items::Class;
use std::ops::{Index, IndexMut};
use strum::VariantArray;

/// The stacks that the hero carries outside bags, by class, each taken to be of one item.
///
/// What is immune is left out: wands of lightning, a ring of shock resistance, scrolls of fire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Pack {
    pub potions: u8,
    pub scrolls: u8,
    pub spellbooks: u8,
    pub rings: u8,
    pub wands: u8,
}

impl Pack {
    /// Nothing that can be destroyed.
    pub const EMPTY: Self = Self { potions: 0, scrolls: 0, spellbooks: 0, rings: 0, wands: 0 };
    /// The inventory letters.
    pub const MOST_STACKS: i32 = 52;

    /// The stacks of some classes.
    pub fn count(&self, classes: &[Class]) -> i32 {
        classes.iter().map(|&class| i32::from(self[class])).sum()
    }

    /// All its stacks.
    pub fn total(&self) -> i32 {
        self.count(Class::VARIANTS)
    }
}

impl Index<Class> for Pack {
    type Output = u8;

    fn index(&self, class: Class) -> &u8 {
        match class {
            Class::Potion => &self.potions,
            Class::Scroll => &self.scrolls,
            Class::Spellbook => &self.spellbooks,
            Class::Ring => &self.rings,
            Class::Wand => &self.wands,
        }
    }
}

impl IndexMut<Class> for Pack {
    fn index_mut(&mut self, class: Class) -> &mut u8 {
        match class {
            Class::Potion => &mut self.potions,
            Class::Scroll => &mut self.scrolls,
            Class::Spellbook => &mut self.spellbooks,
            Class::Ring => &mut self.rings,
            Class::Wand => &mut self.wands,
        }
    }
}
