use crate::answer::{Open, Spread};
use crate::link::Reader;
use crate::nethack::caster::{self, CasterInput, INT, LIKELY_ATTRIBUTE, SKILLS, WIS};
use crate::nethack::params::{self, ROLE, XL};
use crate::nethack::skills::{self, Training};
use crate::param::{AnyParam, Decisive, One, Param};
use itertools::{Itertools, iproduct};
use strum::VariantArray;
use zapwise_rules::nethack::casting::Caster;
use zapwise_rules::nethack::{Attribute, Role, School, Skill, Spell, Version};

pub const SPELL: Param<One<Spell>> = Param::one("spell", "Spell").shared();

#[derive(Clone, Debug)]
pub struct Input {
    pub version: Version,
    pub role: Decisive<Role>,
    pub spell: Spell,
    hero: CasterInput,
    skills: Vec<Training>,
}

pub fn read(link: &mut Reader<'_>) -> Option<Input> {
    let version = link.game().nethack()?;
    let role = link.decisive(&ROLE, Role::Wizard);
    let spell = link.required(&SPELL);
    let hero = CasterInput {
        xl: params::xl(link),
        int: caster::int(link),
        wis: caster::wis(link),
        skill: caster::skill(link),
        wearing: caster::wearing(link),
        quarterstaff: caster::quarterstaff(link),
    };
    let skills = link.or_default(&SKILLS);
    if let Some(role) = role.given() {
        link.show_if(role.attribute() == Attribute::Intelligence, &[&INT]);
        link.show_if(role.attribute() == Attribute::Wisdom, &[&WIS]);
        link.show_choices_if(&SKILLS, |Training { school, skill }| skill <= role.best_skill(school, version));
    }
    Some(Input { version, role, spell: spell?, hero, skills })
}

impl Input {
    pub fn skill(&self, school: School) -> Skill {
        if school == self.spell.school && self.hero.skill > Skill::Unskilled {
            return self.hero.skill;
        }
        skills::skill_in(&self.skills, school)
    }

    /// The caster of the question's spell, and the weakest and strongest that the link leaves open.
    ///
    /// Success never falls as level or attribute rises, but is often 0 until both have risen, so
    /// they are moved together, in each role.
    pub fn casters(&self) -> Spread<Caster> {
        let hero = CasterInput { skill: self.skill(self.spell.school), ..self.hero };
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
}
