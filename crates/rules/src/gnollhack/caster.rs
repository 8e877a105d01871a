//! The hero as a caster: attributes after items, and the chance that a spell works.

use super::{Attribute, AttributeEffect, Role, School, Schools, Skill, SpellKind, Wearer, Worn};
use std::ops::{Index, IndexMut};
use zapwise_odds::Chance;

/// The highest that an attribute goes.
pub const MAX_ATTRIBUTE: i32 = 25;
/// The highest experience level.
pub const MAX_XL: i32 = 50;

/// A score in each [`Attribute`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Attributes {
    pub intelligence: i32,
    pub wisdom: i32,
    pub charisma: i32,
}

impl Index<Attribute> for Attributes {
    type Output = i32;

    fn index(&self, attribute: Attribute) -> &i32 {
        match attribute {
            Attribute::Intelligence => &self.intelligence,
            Attribute::Wisdom => &self.wisdom,
            Attribute::Charisma => &self.charisma,
        }
    }
}

impl IndexMut<Attribute> for Attributes {
    fn index_mut(&mut self, attribute: Attribute) -> &mut i32 {
        match attribute {
            Attribute::Intelligence => &mut self.intelligence,
            Attribute::Wisdom => &mut self.wisdom,
            Attribute::Charisma => &mut self.charisma,
        }
    }
}

/// The hero, as far as casting goes. The default is an unskilled level 1 Wizard with attributes of 10.
#[derive(Clone, Debug, PartialEq)]
pub struct Caster {
    /// In the school of the spell in question.
    pub skill: Skill,
    /// Experience level.
    pub xl: i32,
    /// Before items.
    pub attributes: Attributes,
    /// It matters only to some items, and to the mana pool.
    pub role: Role,
    /// Items that serve one gender are taken to serve this hero.
    pub outfit: Vec<Worn>,
    /// An armour penalty from anything that is not in the outfit.
    pub other_penalty: i32,
    /// A casting bonus from anything that is not in the outfit.
    pub other_bonus: i32,
}

impl Default for Caster {
    fn default() -> Self {
        Self {
            skill: Skill::default(),
            xl: 1,
            attributes: Attributes { intelligence: 10, wisdom: 10, charisma: 10 },
            role: Role::default(),
            outfit: Vec::new(),
            other_penalty: 0,
            other_bonus: 0,
        }
    }
}

/// What items add to the chance of a spell, and what they take from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct ItemTerms {
    pub bonus: i32,
    pub penalty: i32,
}

/// The signed terms of `spell.c:percent_success`, in points of percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Terms {
    pub base: i32,
    pub spell_level: i32,
    pub attribute: i32,
    pub skill: i32,
    pub xl: i32,
    pub other: ItemTerms,
    pub outfit: ItemTerms,
}

impl ItemTerms {
    /// Both together. The penalty is negative.
    pub fn net(self) -> i32 {
        self.bonus + self.penalty
    }
}

impl Terms {
    /// The chance of success before it is clamped to 0 to 100.
    pub fn sum(self) -> i32 {
        self.base
            + self.spell_level
            + self.attribute
            + self.skill
            + self.xl
            + self.other.net()
            + self.outfit.net()
    }
}

impl Caster {
    /// 1 if an item's powers serve this hero, 0 if they do not, and -1 if they are reversed.
    pub(super) fn item_sign(&self, worn: Worn) -> i32 {
        match worn.item.only_for {
            Some(Wearer::Wizard) if self.role != Role::Wizard => -i32::from(worn.item.reversed_for_others),
            _ => 1,
        }
    }

    /// Whether the outfit has an item that serves only Wizards.
    pub fn role_matters(&self) -> bool {
        self.outfit.iter().any(|worn| worn.item.only_for == Some(Wearer::Wizard))
    }

    /// An attribute after items (`attrib.c:update_mon_abon`, `acurr`).
    pub fn score(&self, attribute: Attribute) -> i32 {
        let mut score = self.attributes[attribute];
        let mut floor = 1;
        let mut cap = MAX_ATTRIBUTE;
        for &worn in self.outfit.iter().filter(|worn| worn.item.attributes.contains(attribute)) {
            let value = self.item_sign(worn) * (worn.item.value + worn.counted_enchantment());
            match worn.item.effect {
                Some(AttributeEffect::Add) => score += value,
                Some(AttributeEffect::AtLeast) => floor = floor.max(value.min(MAX_ATTRIBUTE)),
                Some(AttributeEffect::AtMost) => cap = cap.min(value),
                None => {}
            }
        }
        // The game reads a cap of zero or less as no cap.
        if cap < 1 {
            score = score.max(floor);
        } else if floor <= cap {
            score = score.clamp(floor, cap);
        }
        score.clamp(1, MAX_ATTRIBUTE)
    }

    /// The attribute that a school draws on: the first of the highest that it can use.
    pub fn best_attribute(&self, school: School) -> Attribute {
        let best = school.attributes().iter().rev().max_by_key(|&attribute| self.score(attribute));
        best.expect("every school has an attribute")
    }

    /// The score in that attribute.
    pub fn best_score(&self, school: School) -> i32 {
        self.score(self.best_attribute(school))
    }

    /// What one item does to a school's spells, apart from changing an attribute.
    pub fn item_terms(&self, worn: Worn, school: School) -> ItemTerms {
        let counts = match worn.item.schools {
            Some(Schools::All) => true,
            Some(Schools::Unrestricted) => self.skill != Skill::Restricted,
            None => false,
        };
        let bonus = self.item_sign(worn) * (worn.item.bonus + 5 * worn.counted_enchantment());
        ItemTerms {
            bonus: if counts { bonus } else { 0 },
            penalty: if school.is_somatic() { -worn.item.penalty } else { 0 },
        }
    }

    /// The terms of the chance that a spell works.
    pub fn terms(&self, SpellKind { level, school }: SpellKind) -> Terms {
        let rank = self.skill.rank();
        let items = || self.outfit.iter().map(|&worn| self.item_terms(worn, school));
        Terms {
            base: -130,
            spell_level: -50 * level,
            attribute: 15 * self.best_score(school),
            skill: 100 * rank,
            xl: self.xl * (rank + 1) / 4,
            other: ItemTerms {
                bonus: self.other_bonus,
                penalty: if school.is_somatic() { -self.other_penalty } else { 0 },
            },
            outfit: ItemTerms {
                bonus: items().map(|terms| terms.bonus).sum(),
                penalty: items().map(|terms| terms.penalty).sum(),
            },
        }
    }

    /// The chance that a spell works, in percent.
    pub fn success_percent(&self, spell: SpellKind) -> i32 {
        self.terms(spell).sum().clamp(0, 100)
    }

    /// The same, as a chance.
    pub fn success(&self, spell: SpellKind) -> Chance {
        Chance::of(self.success_percent(spell), 100)
    }
}
