//! The spell table, for one character.

use crate::Game;
use crate::answer::{Answer, Cell, Error, Placement, Table, Work, markup};
use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::choices::words;
use crate::gnollhack::facts;
use crate::gnollhack::params::{GAMES, SCHOOL, SKILL, XL};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Fault, Kind, Many, Number, One, Param, Syntax, choose_variants};
use crate::text::{format, spelling};
use enumset::EnumSet;
use itertools::Itertools;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::{Attribute, Caster, School, Skill, Spell};

const ANY_SCHOOL: Param<One<School>> = SCHOOL.blank("any");
const MIN_LEVEL: Param<Number> = Param::number("min-level", "From level", -1, 12);
const MAX_LEVEL: Param<Number> = Param::number("max-level", "To level", -1, 12);
const COMPONENT: Param<Component> = Param::new("component", "Mixed from", Component).blank("anything");
const WITHOUT: Param<Many<Requirement>> = Param::many("without", "Without the component");

const fn skill_in(school: &'static str, label: &'static str) -> Param<One<Skill>> {
    Param::one(school, label).blank("as above").advanced()
}

static SKILL_IN: [(School, Param<One<Skill>>); 12] = [
    (School::Abjuration, skill_in("abjuration", "Abjuration")),
    (School::Arcane, skill_in("arcane", "Arcane")),
    (School::Celestial, skill_in("celestial", "Celestial")),
    (School::Clerical, skill_in("clerical", "Clerical")),
    (School::Conjuration, skill_in("conjuration", "Conjuration")),
    (School::Divination, skill_in("divination", "Divination")),
    (School::Enchantment, skill_in("enchantment", "Enchantment")),
    (School::Healing, skill_in("healing", "Healing")),
    (School::Movement, skill_in("movement", "Movement")),
    (School::Nature, skill_in("nature", "Nature")),
    (School::Necromancy, skill_in("necromancy", "Necromancy")),
    (School::Transmutation, skill_in("transmutation", "Transmutation")),
];

pub static TOOL: Tool = Tool {
    slug: "spells",
    name: "Spells",
    title: "Every spell",
    summary: "All 266 spells with your chance to cast them, their cost, damage and components.",
    ..Tool::reference(GAMES, &Logic { read, answer })
};

/// A kind of component that a spell may need.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Requirement {
    Somatic,
    Material,
}

choose_variants!(Requirement);

/// Part of the name of something that a spell is mixed from, as the game shows it.
#[derive(Clone, Copy)]
struct Component;

impl Syntax for Component {
    type Value = String;

    fn parse(&self, text: &str, _: Game) -> Result<String, Fault> {
        let slug = spelling::slug(text);
        match !slug.is_empty()
            && slug != "none"
            && Spell::all().iter().any(|spell| is_mixed_from(spell, &slug))
        {
            true => Ok(slug),
            false => Err(Fault::invalid(format!("no spell is mixed from {}", format::quote(text)))),
        }
    }

    fn print(&self, slug: &String) -> String {
        slug.clone()
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Text
    }
}

fn is_mixed_from(spell: &Spell, component: &str) -> bool {
    spell.components.is_some_and(|components| spelling::slug(components).contains(component))
}

struct Input {
    school: Option<School>,
    levels: RangeInclusive<i32>,
    component: Option<String>,
    without: Vec<Requirement>,
    who: CasterInput,
    /// For the schools with a skill of their own.
    skills: HashMap<School, Skill>,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let input = Input {
        school: link.optional(&ANY_SCHOOL),
        levels: link.or(&MIN_LEVEL, -1)..=link.or(&MAX_LEVEL, 12),
        component: link.optional(&COMPONENT),
        without: link.or_default(&WITHOUT),
        who: CasterInput::read(link),
        skills: SKILL_IN
            .iter()
            .filter_map(|(school, param)| Some((*school, link.optional(param)?)))
            .collect(),
    };
    input.who.hide_unused(link, input.school);
    Some(input)
}

impl Input {
    fn lets_through(&self, spell: &Spell) -> bool {
        let needs = |requirement: &Requirement| match requirement {
            Requirement::Somatic => spell.school.is_somatic(),
            Requirement::Material => spell.components.is_some(),
        };
        !self.without.iter().any(needs)
            && self.school.is_none_or(|school| school == spell.school)
            && self.levels.contains(&spell.level)
            && self.component.as_ref().is_none_or(|component| is_mixed_from(spell, component))
    }
}

fn answer(input: &Input, _: &mut Work) -> Result<Answer, Error> {
    let who = &input.who;
    let mut answer = Answer::default();
    answer.assume(&SKILL, format!("{} in each school without a skill of its own", words(who.caster.skill)));
    who.assume_xl(&mut answer);
    for attribute in EnumSet::<Attribute>::all() {
        who.assume_attribute(&mut answer, attribute);
    }
    who.assume_outfit(&mut answer);
    who.ask_for_all(&mut answer, input.school.map_or(EnumSet::all(), School::attributes));
    let spells = Spell::all().iter().filter(|spell| input.lets_through(spell));
    add_table(&mut answer, spells, &who.caster, &input.skills);
    Ok(answer)
}

/// Adds a table of spells, lowest level first, and says how many never fail.
pub fn add_table(
    answer: &mut Answer,
    spells: impl Iterator<Item = &'static Spell>,
    caster: &Caster,
    skills: &HashMap<School, Skill>,
) {
    let mut table = Table::new(["Spell", "Level", "Success", "Mana", "Mean effect"]);
    let mut mixes = Table::new(["Spell", "Mixed from", "Castings"]);
    let mut certain = 0;
    for spell in spells.sorted_by_key(|spell| spell.level) {
        let skill = skills.get(&spell.school);
        let caster = Caster { skill: skill.copied().unwrap_or(caster.skill), ..caster.clone() };
        let percent = caster.success_percent(spell.into());
        certain += i32::from(percent == 100);
        let level = match spell.level {
            -1 => "c".into(),
            0 => "C".into(),
            level => level.to_string(),
        };
        let page = skill.iter().fold(facts::spell_page(spell), |page, skill| page.set(&SKILL, skill));
        let cost = spell.cost(caster.skill);
        table.row([
            markup::link(spell.name, &page).into(),
            Cell::worded(format!("{level} {}", words(spell.school)), spell.level),
            Chance::of(percent, 100).into(),
            Cell::worded(format::decimal(cost, 1), cost),
            facts::effect(spell, &caster).unwrap_or_default().into(),
        ]);
        if let Some((components, castings)) = spell.components.zip(spell.castings_per_mix) {
            mixes.row([spell.name.into(), components.into(), castings.into()]);
        }
    }
    let count = format::plural(table.rows.len() as i32, "spell");
    answer.say(format!(
        "At {}, you cast {} of {count} without fail.",
        markup::field(&XL, format!("level {}", caster.xl)),
        markup::strong(certain)
    ));
    answer.section("").table(table).text("Damage is before the monster's resistances and the difficulty. Levels `c` and `C` are the minor and major cantrips.");
    if !mixes.rows.is_empty() {
        answer
            .section("Components")
            .place(Placement::Folded)
            .summarise("What each spell is mixed from")
            .table(mixes);
    }
}
