//! The spell table, for one character.

use crate::Game;
use crate::answer::{Action, Answer, Cell, Error, Placement, Table, Work, markup};
use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::choices::words;
use crate::gnollhack::components::{self, COMPONENT};
use crate::gnollhack::params::{GAMES, MAX_MANA, SCHOOL, SKILL, SPELL_LEVELS, SPELLS, XL};
use crate::gnollhack::{effect, facts};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Choice, Choose, Many, Number, One, Param, Target, choose_variants};
use crate::text::format;
use enumset::EnumSet;
use itertools::Itertools;
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

use zapwise_rules::gnollhack::{Attack, Attribute, School, Spell};

const ANY_SCHOOL: Param<One<School>> = SCHOOL.blank("any");
const ONLY: Param<Many<Filter>> = Param::many("only", "Only");
const MIN_LEVEL: Param<Number> = Param::new("min-level", "From level", SPELL_LEVELS);
const MAX_LEVEL: Param<Number> = Param::new("max-level", "To level", SPELL_LEVELS);
const WITHOUT: Param<Many<Requirement>> = Param::many("without", "Without the component").advanced();

pub static TOOL: Tool = Tool {
    slug: "spells",
    name: "Spells",
    title: "Every spell",
    summary: "All 266 spells: what each does, your chance to cast it, its cost and its components.",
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

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Filter {
    /// It can work, and the pool can pay for it.
    Castable,
    Attacks,
    Known,
}

impl Choose for Filter {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn choice(self) -> Choice {
        let name = match self {
            Self::Castable => "what I can cast",
            Self::Attacks => "attacks",
            Self::Known => "my spells",
        };
        Choice { name: Some(name), ..Choice::new(self.into()) }
    }
}

struct Input {
    only: Vec<Filter>,
    school: Option<School>,
    levels: RangeInclusive<i32>,
    component: Option<String>,
    without: Vec<Requirement>,
    who: CasterInput,
    known: Vec<&'static Spell>,
    max_mana: Option<i32>,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let only = link.or_default(&ONLY);
    let school = link.optional(&ANY_SCHOOL);
    let input = Input {
        only,
        school,
        levels: link.or(&MIN_LEVEL, SPELL_LEVELS.min)..=link.or(&MAX_LEVEL, SPELL_LEVELS.max),
        component: link.optional(&COMPONENT),
        without: link.or_default(&WITHOUT),
        who: CasterInput::read_for_many(link, |other| school.is_none_or(|school| school == other)),
        known: link.or_default(&SPELLS),
        max_mana: link.optional(&MAX_MANA),
    };
    input.who.hide_unused(link, school);
    link.show_if(input.only.contains(&Filter::Known), &[&SPELLS]);
    link.show_if(input.only.contains(&Filter::Castable), &[&MAX_MANA]);
    Some(input)
}

impl Input {
    fn lets_through(&self, spell: &Spell) -> bool {
        let needs = |requirement: &Requirement| match requirement {
            Requirement::Somatic => spell.school.is_somatic(),
            Requirement::Material => !spell.components.is_empty(),
        };
        let passes = |filter: &Filter| match filter {
            Filter::Attacks => Attack::of_spell(spell).is_some(),
            Filter::Known => self.known.contains(&spell),
            Filter::Castable => {
                let caster = self.who.in_school(spell.school);
                caster.success_percent(spell.into()) > 0
                    && self.max_mana.is_none_or(|pool| spell.cost(caster.skill) <= pool.into())
            }
        };
        !self.without.iter().any(needs)
            && self.school.is_none_or(|school| school == spell.school)
            && self.levels.contains(&spell.level)
            && self.only.iter().all(passes)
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
    let narrow = |&filter: &Filter| {
        let only = input.only.iter().copied().chain([filter]).collect();
        Action::new(format!("Only {}", filter.choice().label()), Target::here().set(&ONLY, &only))
    };
    answer.headline.actions =
        Filter::VARIANTS.iter().filter(|filter| !input.only.contains(filter)).map(narrow).collect();
    if input.only.contains(&Filter::Known) && input.known.is_empty() {
        answer.ask_for(&SPELLS);
        answer.say(format!("Add {} to see them here.", markup::field(&SPELLS, "the spells that you know")));
        return Ok(answer);
    }
    who.ask_for_all(&mut answer, input.school.map_or(EnumSet::all(), School::attributes));
    let mut spells = match &input.component {
        Some(reagent) => components::mixed_from(reagent).collect_vec(),
        None => Spell::all().iter().collect(),
    };
    spells.retain(|spell| input.lets_through(spell));
    if spells.is_empty() {
        answer.say("No spell fits all of that.");
        return Ok(answer);
    }
    if let Some(reagent) = &input.component {
        let name = format::words(reagent);
        answer.title = format!("Spells mixed from {name}").into();
        let count = markup::strong(format::plural(spells.len() as i32, "spell"));
        answer.say(format!("{} goes into {count}.", format::capital(name)));
        let namesakes = components::namesakes(reagent);
        if !namesakes.is_empty() {
            answer.say(format!("That counts {} too.", format::first_few(namesakes.iter(), "and")));
        }
    }
    add_table(&mut answer, &mut spells, who);
    // The whole list would take too long to draw twice, and each spell's page has its own.
    if input.component.is_some() {
        add_recipes(&mut answer, &spells, Placement::Body);
    } else if input.school.is_some() || input.only.contains(&Filter::Known) {
        add_recipes(&mut answer, &spells, Placement::Folded);
    }
    Ok(answer)
}

/// Sorts spells by level, and adds a table of them. Says how many never fail.
pub fn add_table(answer: &mut Answer, spells: &mut [&Spell], who: &CasterInput) {
    let mut table = Table::new(["Spell", "Level", "Success", "Mana", "What it does"]);

    let mut certain = 0;
    spells.sort_by_key(|spell| spell.level);
    for &spell in &*spells {
        let caster = who.in_school(spell.school);
        let success = caster.success(spell.into());
        certain += i32::from(success.certain());
        let cost = spell.cost(caster.skill);
        let does = match Attack::of_spell(spell) {
            Some(attack) => format!("{}.", effect::summary(attack, who.dice(attack, spell.school))),
            None => effect::line(spell),
        };
        // The table's own `skill` is carried to the page, where it would override the school's.
        let page = facts::spell_page(spell);
        let page = if caster.skill == who.caster.skill { page } else { page.set(&SKILL, &caster.skill) };
        table.row([
            markup::link(spell.name, &page).into(),
            Cell::worded(format!("{}, {}", facts::level(spell.level), words(spell.school)), spell.level),
            success.into(),
            Cell::worded(format::decimal(cost, 1), cost),
            does.into(),
        ]);
    }
    answer.say(format!(
        "At {}, you cast {} of {} without fail.",
        markup::field(&XL, format!("level {}", who.caster.xl)),
        markup::strong(certain),
        format::plural(spells.len() as i32, "spell")
    ));
    let section = answer.section("").table(table);
    section.text("Damage is yours, before the monster's resistances and the difficulty.");
    if spells.iter().any(|spell| spell.level <= 0) {
        section.text(facts::CANTRIPS);
    }
}

/// Adds a table of what spells are mixed from, if any is.
pub fn add_recipes(answer: &mut Answer, spells: &[&Spell], placement: Placement) {
    let mut table = Table::new(["Spell", "Mixed from", "Castings"]);
    for spell in spells {
        if let Some((recipe, castings)) = components::recipe(spell).zip(spell.castings_per_mix) {
            table.row([spell.name.into(), recipe.into(), castings.into()]);
        }
    }
    if !table.rows.is_empty() {
        answer.section("Components").place(placement).summarise("What each spell is mixed from").table(table);
    }
}
