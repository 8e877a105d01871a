//! What a link says of the hero as a caster of any spell.

use crate::answer::{Answer, ChanceRange, Open, Spread};
use crate::link::Reader;
use crate::nethack::caster::{self, CasterInput, INT, LIKELY_ATTRIBUTE, SKILLS, SPELLS, WEARING, WIS};
use crate::nethack::params::{self, ROLE, XL};
use crate::nethack::skills::{self, Training};
use crate::param::{AnyParam, Decisive};
use crate::text::format::{self, capital};
use itertools::{Itertools, iproduct};
use strum::VariantArray;
use zapwise_rules::nethack::casting::Caster;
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
        let (xl, int, wis) = (params::xl(link), caster::int(link), caster::wis(link));
        let training = training(link);
        let (wearing, quarterstaff) = (caster::wearing(link), caster::quarterstaff(link));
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

    /// The caster in a school, if the role and its attribute are given.
    pub fn known(&self, school: School) -> Option<Caster> {
        let role = self.role.given().filter(|&role| self.hero.attribute(role).is_given())?;
        Some(CasterInput { skill: self.skill(school), ..self.hero }.caster(self.version, role))
    }

    /// The caster in a school, and the weakest and strongest that the link leaves open.
    ///
    /// Success never falls as level or attribute rises, but is often 0 until both have risen, so
    /// they are moved together, in each role.
    pub fn casters(&self, school: School) -> Spread<Caster> {
        let hero = CasterInput { skill: self.skill(school), ..self.hero };
        let roles = self.role.given().map_or_else(|| Role::VARIANTS.to_vec(), |role| vec![role]);
        let extremes = [XL.syntax.min, XL.syntax.max].into_iter().zip(LIKELY_ATTRIBUTE);
        let end = |(&role, (xl, attribute))| Caster {
            xl: hero.xl.given().unwrap_or(xl),
            attribute: hero.attribute(role).given().unwrap_or(attribute),
            ..hero.caster(self.version, role)
        };
        let open = |param: &'static AnyParam, noun, value: Decisive<i32>| {
            (!value.is_given()).then(|| Open { param, noun, assumed: value.value().to_string() })
        };
        let role = Open { param: &ROLE, noun: "role", assumed: self.role.value().to_string() };
        let attributes = roles.iter().unique_by(|role| role.attribute()).map(|&role| {
            let param = caster::attribute_param(role);
            open(param, param.label, hero.attribute(role))
        });
        let inputs = [(!self.role.is_given()).then_some(role), open(&XL, "level", hero.xl)];
        Spread {
            usual: hero.caster(self.version, self.role.value()),
            ends: iproduct!(&roles, extremes).map(end).collect(),
            open: inputs.into_iter().chain(attributes).flatten().collect(),
        }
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
        let worn = format::list(self.hero.wearing.iter().map(|armour| format::words(armour.into())), "and");
        answer
            .assume(&WEARING, if self.hero.wearing.is_empty() { "no metal armour or shield" } else { &worn });
    }
}

/// The chance that a spell fails, for casters in its school.
pub fn failure(casters: &Spread<Caster>, spell: Spell) -> ChanceRange {
    casters.range(|caster| caster.success(spell).opposite())
}

/// The nutrition that a cast takes: "20", or "0 to 20".
pub fn hunger(casters: &Spread<Caster>, spell: Spell) -> String {
    let (least, most) = casters.extent(|caster| caster.hunger(spell, spell.energy()));
    format::range(least, most)
}
