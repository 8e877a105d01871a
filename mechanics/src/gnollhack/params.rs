//! Inputs that several tools share.

use super::caster::{Caster, MOST_ATTRIBUTE, MOST_XL};
use super::difficulty::Difficulty;
use super::item::{Item, Worn};
use super::mana::{ROLES, Refill, Regeneration};
use super::spell::{School, Skill, Spell};
use crate::answer::{Answer, format, markup};
use crate::fill;
use crate::link::{Fault, Kind, Link, Options, Param, Question, Tool};
use crate::odds::PARTS;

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
pub static SKILL: Param = Param::one("skill", "Skill", SKILLS).default("unskilled");
pub static XL: Param = Param::number("xl", "Your level", 1, MOST_XL).default("1").decisive();
pub static INT: Param = attribute("int", "Int");
pub static WIS: Param = attribute("wis", "Wis");
pub static CHA: Param = attribute("cha", "Cha");
pub static MIND: [&Param; 3] = [&INT, &WIS, &CHA];
pub const ATTRIBUTE_NAMES: [&str; 3] = ["Intelligence", "Wisdom", "Charisma"];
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

pub fn spell(question: &Question) -> Result<&'static Spell, Fault> {
    Spell::find(question.text(&SPELL)).ok_or_else(|| Fault::new(&SPELL, "this is needed"))
}

pub fn caster(question: &Question) -> Result<Caster, Fault> {
    Ok(Caster {
        skill: Skill::from_slug(question.text(&SKILL)),
        xl: question.number(&XL),
        natural: MIND.map(|param| question.number(param)),
        wizard: question.text(&ROLE) == "wizard",
        outfit: Worn::outfit(question, &WEARING)?,
        penalty: question.number(&PENALTY),
        bonus: question.number(&BONUS),
    })
}

pub fn difficulty(question: &Question) -> Difficulty {
    Difficulty::from_slug(question.text(&DIFFICULTY))
}

pub fn hero_hp(question: &Question) -> i32 {
    question.optional(&HERO_HP).unwrap_or(AMPLE_HP)
}

/// How the pool refills, and what is in it at the start: `unless_given` points, up to all of it.
pub fn pool(question: &Question, least: Regeneration, unless_given: i32) -> Result<(Refill, i32), Fault> {
    let max = question.number(&MAX_MANA);
    let mana = question.optional(&MANA).unwrap_or(unless_given.min(max));
    if mana > max {
        let fault = Fault::new(&MANA, fill!("{} is more than your maximum of {}", mana, max));
        return Err(fault.offer("raise the maximum", fill!("?max-mana={}", mana)));
    }
    Ok((Refill::new(max, Regeneration::from_slug(question.text(&REGENERATION)).max(least)), mana * PARTS))
}

/// Restates an input: its value, with spaces for hyphens, goes in the `{}` of the phrase.
pub fn assume(answer: &mut Answer, question: &Question, param: &Param, phrase: &str) {
    let text = question.text(param);
    let value =
        if text.starts_with('-') { text.into() } else { text.replace('-', " ").replace(',', " and ") };
    answer.assume(param, fill!(phrase, value));
}

/// `Intelligence 16`, or `Intelligence 16 (19 with items)`.
pub fn assume_attribute(answer: &mut Answer, caster: &Caster, which: usize) {
    let (natural, now) = (caster.natural[which], caster.attribute(which));
    let phrase = if natural == now { "{} {}" } else { "{} {}, which items make {}" };
    answer.assume(MIND[which], fill!(phrase, ATTRIBUTE_NAMES[which], natural, now));
}

/// Restates the outfit, and what is odd about it.
pub fn assume_outfit(answer: &mut Answer, question: &Question, caster: &Caster) {
    let count = caster.outfit.len() as i32;
    let worn =
        if count == 0 { "no armour or magic items".into() } else { format::plural(count, "uncursed item") };
    answer.assume(&WEARING, worn);
    let holds = |slot| caster.outfit.iter().any(|worn| worn.item.slot == slot);
    if holds("staff") && holds("shield") {
        answer.hazard("A staff takes both hands, so it will not go with a shield. Both are counted here.");
    }
    for worn in &caster.outfit {
        match worn.item.only_for {
            "" => {}
            "wizard" => assume(answer, question, &ROLE, "the {} role"),
            gender => answer.hazard(fill!(
                "Only a {} hero gains from the {}, as counted here.",
                gender,
                worn.item.name
            )),
        }
    }
}

/// Restates what decides the chance to cast a spell of a school.
pub fn assume_caster(answer: &mut Answer, question: &Question, caster: &Caster, school: School) {
    assume(answer, question, &SKILL, &["{} in ", school.slug(), " spells"].concat());
    assume(answer, question, &XL, "level {}");
    for which in (0..3).filter(|&which| school.uses(which)) {
        assume_attribute(answer, caster, which);
    }
    assume_outfit(answer, question, caster);
}

/// Ends a verdict with the level and attribute that it only supposes, and asks for them.
pub fn ask_for_caster(answer: &mut Answer, question: &Question, caster: &Caster, school: School) {
    let (which, mut supposed) = (caster.best_attribute(school), Vec::new());
    for (param, name) in [(&XL, "level"), (MIND[which], ATTRIBUTE_NAMES[which])] {
        if !question.has(param) && !answer.unset.contains(&param.name.into()) {
            answer.ask_for(param);
            supposed.push(markup::field(param, [name, param.default].join(" ")));
        }
    }
    if !supposed.is_empty() {
        answer.verdict += &fill!(" These odds are for {}: give yours.", format::list(&supposed, "and"));
    }
}

/// Whether the form should offer an input: not an attribute that the spell does not use, nor the
/// role unless an item cares about it.
pub fn offers(question: &Question, param: &str, _: &str) -> bool {
    match MIND.iter().position(|attribute| attribute.name == param) {
        Some(which) => spell(question).ok().is_none_or(|spell| spell.school.uses(which)),
        None if param == ROLE.name => caster(question)
            .is_ok_and(|caster| caster.outfit.iter().any(|worn| worn.item.only_for == "wizard")),
        None => true,
    }
}

/// A link to another tool that keeps the inputs that it shares with this question.
pub fn carry(question: &Question, tool: &'static Tool) -> String {
    let mut link = Link::new(question.game(), tool);
    for (name, value) in &question.link.inputs {
        if name != "hero" && name != "turns" && tool.params.iter().any(|param| param.name == name) {
            link.set(name, value);
        }
    }
    ["/", &link.to_string()].concat()
}
