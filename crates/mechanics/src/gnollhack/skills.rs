//! The character's skill in each school, and with wands.

use crate::link::Reader;
use crate::param::{One, Param};
use std::collections::HashMap;
use zapwise_rules::gnollhack::{School, Skill};

const fn skill(name: &'static str, label: &'static str) -> Param<One<Skill>> {
    Param::one(name, label).character().advanced()
}

pub const WAND_SKILL: Param<One<Skill>> = skill("wand-skill", "Wand skill");

static IN_SCHOOL: [(School, Param<One<Skill>>); 12] = [
    (School::Abjuration, skill("abjuration", "Abjuration")),
    (School::Arcane, skill("arcane", "Arcane")),
    (School::Celestial, skill("celestial", "Celestial")),
    (School::Clerical, skill("clerical", "Clerical")),
    (School::Conjuration, skill("conjuration", "Conjuration")),
    (School::Divination, skill("divination", "Divination")),
    (School::Enchantment, skill("enchantment", "Enchantment")),
    (School::Healing, skill("healing", "Healing")),
    (School::Movement, skill("movement", "Movement")),
    (School::Nature, skill("nature", "Nature")),
    (School::Necromancy, skill("necromancy", "Necromancy")),
    (School::Transmutation, skill("transmutation", "Transmutation")),
];

/// The skills that a link gives, by school. The form offers those of the schools that matter.
pub fn read(link: &mut Reader<'_>, matters: impl Fn(School) -> bool) -> HashMap<School, Skill> {
    let given = |(school, param): &'static (School, Param<One<Skill>>)| {
        let skill = link.optional(param);
        link.show_if(matters(*school), &[param]);
        Some((*school, skill?))
    };
    IN_SCHOOL.iter().filter_map(given).collect()
}
