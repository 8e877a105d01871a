//! The hero as a caster: attributes after items, and the chance that a spell works.

use super::item::{Effect, Worn};
use super::spell::{School, Skill};

/// The highest that an attribute goes.
pub const MOST_ATTRIBUTE: i32 = 25;
pub const MOST_XL: i32 = 50;

#[derive(Debug)]
pub struct Caster {
    pub skill: Skill,
    pub xl: i32,
    /// Int, Wis and Cha before items.
    pub natural: [i32; 3],
    pub wizard: bool,
    pub outfit: Vec<Worn>,
    /// From anything that is not in the outfit.
    pub penalty: i32,
    pub bonus: i32,
}

impl Caster {
    /// 1 if an item's powers serve this hero, 0 if they do not, -1 if they turn against them.
    pub fn served_by(&self, worn: Worn) -> i32 {
        if worn.item.only_for != "wizard" || self.wizard { 1 } else { -i32::from(worn.item.reverses) }
    }

    /// Whether the outfit has an item that serves only wizards.
    pub fn role_matters(&self) -> bool {
        self.outfit.iter().any(|worn| worn.item.only_for == "wizard")
    }

    /// One attribute after items (`attrib.c:update_mon_abon`, `acurr`).
    pub fn attribute(&self, which: usize) -> i32 {
        let (mut score, mut least, mut most) = (self.natural[which], 1, MOST_ATTRIBUTE);
        for &worn in self.outfit.iter().filter(|worn| worn.item.attributes >> which & 1 == 1) {
            let value = self.served_by(worn) * (worn.item.value + worn.plus());
            match worn.item.effect {
                Effect::Add => score += value,
                Effect::AtLeast => least = least.max(value.min(MOST_ATTRIBUTE)),
                Effect::AtMost => most = most.min(value),
            }
        }
        // The game reads a cap of zero or less as no cap.
        if most < 1 {
            score = score.max(least);
        } else if least <= most {
            score = score.clamp(least, most);
        }
        score.clamp(1, MOST_ATTRIBUTE)
    }

    /// Which attribute a school draws on: the highest that it can use.
    pub fn best_attribute(&self, school: School) -> usize {
        let score = |which| if school.uses(which) { self.attribute(which) } else { 0 };
        (1..3).fold(0, |best, which| if score(which) > score(best) { which } else { best })
    }

    pub fn score(&self, school: School) -> i32 {
        self.attribute(self.best_attribute(school))
    }

    /// What an item adds to a school's spells, and what it takes from them.
    pub fn item_terms(&self, worn: Worn, school: School) -> (i32, i32) {
        let helps = match worn.item.schools {
            "unrestricted" => self.skill != Skill::Restricted,
            schools => !schools.is_empty(),
        };
        let bonus = self.served_by(worn) * (worn.item.bonus + 5 * worn.plus());
        (if helps { bonus } else { 0 }, if school.is_somatic() { -worn.item.penalty } else { 0 })
    }

    /// [`item_terms`](Self::item_terms) over the whole outfit.
    pub fn outfit_terms(&self, school: School) -> (i32, i32) {
        let terms = self.outfit.iter().map(|&worn| self.item_terms(worn, school));
        terms.fold((0, 0), |sum, terms| (sum.0 + terms.0, sum.1 + terms.1))
    }

    /// The terms of `spell.c:percent_success` that do not come from the outfit's bonuses and
    /// penalties: base, spell level, attribute, skill, character level, other bonus, other penalty.
    pub fn terms(&self, level: i32, school: School) -> [i32; 7] {
        let rank = self.skill.rank();
        let penalty = if school.is_somatic() { -self.penalty } else { 0 };
        [
            -130,
            -50 * level,
            15 * self.score(school),
            100 * rank,
            self.xl * (rank + 1) / 4,
            self.bonus,
            penalty,
        ]
    }

    /// The chance of success before it is held to 0 to 100.
    pub fn sum(&self, level: i32, school: School) -> i32 {
        let (bonus, penalty) = self.outfit_terms(school);
        self.terms(level, school).iter().sum::<i32>() + bonus + penalty
    }

    /// The chance of success, in percent.
    pub fn success(&self, level: i32, school: School) -> i32 {
        self.sum(level, school).clamp(0, 100)
    }
}
