//! What a link says of the hero as a caster of any spell.

use crate::answer::{Answer, Cell, ChanceRange, Spread, Unknown, markup};
use crate::link::Reader;
use crate::nethack::caster::{self, CasterInput, INT, LIKELY_ATTRIBUTE, SKILLS, SPELLS, WEARING, WIS};
use crate::nethack::params::{self, ROLE, XL};
use crate::nethack::skills::{self, Training};
use crate::param::{Decisive, Target};
use crate::text::format::{self, capital};
use itertools::Itertools;
use strum::VariantArray;
use zapwise_rules::nethack::casting::{Armour, Caster};
use zapwise_rules::nethack::{Attribute, Role, School, Skill, Spell, Version};

#[derive(Clone, Debug)]
pub struct Spellcaster {
    pub version: Version,
    pub role: Decisive<Role>,
    hero: CasterInput,
    skills: Vec<Training>,
    /// Those that the hero knows; none if the link does not say.
    pub spells: Vec<Spell>,
}

pub fn role(link: &mut Reader<'_>) -> Decisive<Role> {
    link.decisive(&ROLE, Role::Wizard)
}

impl Spellcaster {
    /// From `xl` to `spells`. `training` reads a tool's own input for one school's skill.
    pub fn read(
        link: &mut Reader<'_>,
        role: Decisive<Role>,
        training: impl FnOnce(&mut Reader<'_>) -> Option<Training>,
    ) -> Option<Self> {
        let version = link.game().nethack()?;
        let xl = params::xl(link);
        let int = caster::int(link);
        let wis = caster::wis(link);
        let training = training(link);
        let wearing = caster::wearing(link);
        let quarterstaff = caster::quarterstaff(link);
        let skills = link.or_default(&SKILLS).into_iter().chain(training).collect();
        let spells = link.or_default(&SPELLS);
        if let Some(role) = role.given() {
            link.show_if(role.attribute() == Attribute::Intelligence, &[&INT]);
            link.show_if(role.attribute() == Attribute::Wisdom, &[&WIS]);
            link.show_choices_if(&SKILLS, |Training { school, skill }| {
                skill <= role.best_skill(school, version)
            });
        }
        let hero = CasterInput { xl, int, wis, skill: Skill::Unskilled, wearing, quarterstaff };
        Some(Self { version, role, hero, skills, spells })
    }

    pub fn skill(&self, school: School) -> Skill {
        skills::skill_in(&self.skills, school)
    }

    /// The hero's spells, or all the version's if none are given.
    pub fn listed(&self) -> Vec<Spell> {
        if self.spells.is_empty() { Spell::all(self.version).collect() } else { self.spells.clone() }
    }

    pub fn xl(&self) -> Decisive<i32> {
        self.hero.xl
    }

    pub fn int(&self) -> Decisive<i32> {
        self.hero.int
    }

    fn in_school(&self, school: School) -> CasterInput {
        CasterInput { skill: self.skill(school), ..self.hero }
    }

    /// The caster in a school, if the role and its attribute are given.
    pub fn known(&self, school: School) -> Option<Caster> {
        let role = self.role.given().filter(|&role| self.hero.attribute(role).is_given())?;
        Some(self.in_school(school).caster(self.version, role))
    }

    /// The caster in a school, over the roles, levels and attributes that the link leaves open.
    /// Success is often 0 until both level and attribute have risen, so they are moved together.
    pub fn casters(&self, school: School) -> Spread<Caster> {
        type Input = (Role, CasterInput);
        let hero = self.in_school(school);
        let may_use = |attribute| self.role.given().is_none_or(|role| role.attribute() == attribute);
        let unknowns = [
            Unknown::new(&ROLE, "role", self.role, Role::VARIANTS, |input: &mut Input, role| {
                input.0 = role.value()
            }),
            Unknown::new(&XL, "level", hero.xl, &[XL.syntax.max], |input: &mut Input, xl| input.1.xl = xl),
            Unknown::new(&INT, INT.label, hero.int, &LIKELY_ATTRIBUTE, |input: &mut Input, int| {
                input.1.int = int
            })
            .filter(|_| may_use(Attribute::Intelligence)),
            Unknown::new(&WIS, WIS.label, hero.wis, &LIKELY_ATTRIBUTE, |input: &mut Input, wis| {
                input.1.wis = wis
            })
            .filter(|_| may_use(Attribute::Wisdom)),
        ];
        Spread::over_all(&(self.role.value(), hero), unknowns, |(role, hero)| {
            hero.caster(self.version, *role)
        })
        .distinct()
    }

    /// The chance that a spell fails, for casters in any school.
    pub fn failure(&self, casters: &Spread<Caster>, spell: Spell) -> ChanceRange {
        failure_with(self.skill(spell.school), casters, spell)
    }

    /// If the link leaves out a skill that the role starts with in one of these schools, says so.
    pub fn omitted_skills(&self, schools: &[School]) -> Option<String> {
        let role = self.role.given()?;
        let missing =
            skills::starting(role, &self.skills).filter(|start| !self.skills.contains(start)).collect_vec();
        missing.iter().find(|start| schools.contains(&start.school))?;
        let names = format::list(missing.iter().map(|start| start.school), "and");
        let target = Target::here().set(&SKILLS, &[missing, self.skills.clone()].concat());
        Some(format!(
            "{} starts with basic skill in {names} spells, which these figures leave out. {}.",
            capital(format::a(&capital(role))),
            markup::link("Count it", &target)
        ))
    }

    /// States the armour, and whatever else was given.
    pub fn assume(&self, answer: &mut Answer) {
        if let Some(role) = self.role.given() {
            answer.assume(&ROLE, format::a(&capital(role)));
            if let Some(attribute) = self.hero.attribute(role).given() {
                answer.assume(caster::attribute_param(role), format!("{} {attribute}", role.attribute()));
            }
        }
        if let Some(xl) = self.hero.xl.given() {
            answer.assume(&XL, format!("level {xl}"));
        }
        let worn = format::list(self.hero.wearing.iter().map(armour_name), "and");
        answer
            .assume(&WEARING, if self.hero.wearing.is_empty() { "no metal armour or shield" } else { &worn });
    }
}

/// The chance that a spell fails, if the casters have some skill in its school.
pub fn failure_with(skill: Skill, casters: &Spread<Caster>, spell: Spell) -> ChanceRange {
    casters.range(|&caster| Caster { skill, ..caster }.success(spell).opposite())
}

pub fn armour_name(armour: Armour) -> String {
    format::words(armour.into())
}

/// The nutrition that a cast takes: "20", or "0 to 20".
pub fn hunger(casters: &Spread<Caster>, spell: Spell) -> String {
    let (least, most) = casters.extent(|caster| caster.hunger(spell, spell.energy()));
    format::range(least, most)
}

/// "4 attack", as the game's menu has it.
pub fn level(spell: Spell) -> Cell {
    Cell::worded(format!("{} {}", spell.level, spell.school), spell.level)
}
