//! Inputs that several tools share.

use super::caster::{Caster, MOST_ATTRIBUTE, MOST_XL};
use super::difficulty::Difficulty;
use super::item::{Item, Worn};
use super::mana::{ROLES, Regeneration};
use super::spell::{School, Skill, Spell};
use crate::answer::append;
use crate::fill;
use crate::link::{Fault, Kind, Options, Param, Question, Tool};

/// The hero's hit points when they are not given: more than any question can take.
const AMPLE_HP: i32 = 100_000;
pub const SKILLS: Options = Options::Words(Skill::WORDS);
pub const OUTFIT: Kind = Kind::Entries(Item::OPTIONS, Worn::read);

const fn attribute(name: &'static str, label: &'static str) -> Param {
    Param::number(name, label, 1, MOST_ATTRIBUTE)
        .default("10")
        .decisive()
        .help("Leave out what the items under Wearing add.")
}

pub static SPELL: Param = Param::one("spell", "Spell", Spell::OPTIONS).required();
/// For tools that can do without one.
pub static ANY_SPELL: Param = Param { required: false, ..SPELL };
pub static SCHOOL: Param = Param::one("school", "School", Options::Words(School::WORDS));
pub static SKILL: Param = Param::one("skill", "Skill", SKILLS).default("unskilled").describes(&["spell"]);
pub static XL: Param = Param::number("xl", "Your level", 1, MOST_XL).default("1").decisive();
pub static INT: Param = attribute("int", "Int");
pub static WIS: Param = attribute("wis", "Wis");
pub static CHA: Param = attribute("cha", "Cha");
pub static MIND: [&Param; 3] = [&INT, &WIS, &CHA];
pub static ATTRIBUTE_NAMES: [&str; 3] = ["Intelligence", "Wisdom", "Charisma"];
pub static ROLE: Param = Param::one("role", "Role", Options::Words(ROLES)).default("wizard");
pub static WEARING: Param = Param::new("wearing", "Wearing", OUTFIT)
    .help("Armour, staff and jewellery. Add an enchantment as in helm of brilliance:3.");
pub static PENALTY: Param =
    Param::number("penalty", "Other armour penalty", 0, 9_999).default("0").advanced();
pub static BONUS: Param = Param::number("bonus", "Other item bonus", -999, 999).default("0").advanced();
pub static DIFFICULTY: Param =
    Param::one("difficulty", "Difficulty", Options::Words(Difficulty::WORDS)).default("expert").decisive();
pub static HERO_HP: Param = Param::number("hero-hp", "Your HP", 1, 9_999).decisive();
pub static MAX_MANA: Param = Param::number("max-mana", "Max mana", 1, 9_999).default("100");
pub static MANA: Param = Param::number("mana", "Mana now", 0, 9_999);
pub static REGENERATION: Param = Param::one(
    "regeneration",
    "Regeneration",
    Options::Words(Regeneration::WORDS),
)
.default("none")
.help("Normal from a ring of replenishment or white dragon scale mail; faster from potions of rejuvenation.");

/// The spell of a tool that requires one.
pub fn spell(question: &Question) -> &'static Spell {
    Spell::find(question.text(&SPELL)).unwrap_or(&Spell::all()[0])
}

pub fn skill(question: &Question) -> Skill {
    Skill::from_slug(question.text(&SKILL))
}

pub fn caster(question: &Question) -> Caster {
    Caster {
        skill: skill(question),
        xl: question.number(&XL),
        natural: [question.number(&INT), question.number(&WIS), question.number(&CHA)],
        wizard: question.text(&ROLE) == "wizard",
        outfit: Worn::outfit(question, &WEARING),
        penalty: question.number(&PENALTY),
        bonus: question.number(&BONUS),
    }
}

pub fn difficulty(question: &Question) -> Difficulty {
    Difficulty::from_slug(question.text(&DIFFICULTY))
}

pub fn hero_hp(question: &Question) -> i32 {
    question.optional(&HERO_HP).unwrap_or(AMPLE_HP)
}

pub fn regeneration(question: &Question) -> Regeneration {
    Regeneration::from_slug(question.text(&REGENERATION))
}

/// Refuses more mana than the pool holds.
pub fn check_mana(question: &Question) -> Result<(), Fault> {
    let (mana, max) = (question.number(&MANA), question.number(&MAX_MANA));
    if mana <= max {
        return Ok(());
    }
    let fault = Fault::new(&MANA, fill!("{} is more than your maximum of {}", mana, max));
    Err(fault.offer("raise the maximum", fill!("?max-mana={}", mana)))
}

/// Whether the form should offer an input: not an attribute that the spell does not use, nor the
/// role unless an item cares about it.
pub fn offers(question: &Question, param: &str, _: &str) -> bool {
    match MIND.iter().position(|attribute| attribute.name == param) {
        Some(which) => Spell::find(question.text(&SPELL)).is_none_or(|spell| spell.school.uses(which)),
        None => param != ROLE.name || caster(question).role_matters(),
    }
}

/// A link to another tool that keeps the inputs that it shares with this question.
pub fn carry(question: &Question, tool: &'static Tool) -> String {
    let mut query = String::new();
    for (name, value) in &question.link.inputs {
        // These two mean something else in each tool.
        if name != "hero" && name != "turns" && tool.params.iter().any(|param| param.name == name) {
            append(&mut query, "&", fill!("{}={}", name, value));
        }
    }
    fill!("{}/?{}", tool.slug, query)
}
