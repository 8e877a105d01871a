//! The caster that a link describes: reading it, restating it, and asking for what it leaves out.

use super::choices::words;
use super::params::{self, CHA, INT, ROLE, SKILL, WEARING, WIS, XL};
use super::skills;
use crate::answer::{Answer, Spread, Unknown, markup};
use crate::link::Reader;
use crate::param::{Decisive, Number, Param};
use crate::text::format;
use enumset::EnumSet;
use std::collections::HashMap;
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::{
    Attack, Attribute, Caster, Damage, MAX_ATTRIBUTE, MAX_XL, Quality, School, Skill, Slot, Spell, Wearer,
};

/// The ends of an attribute's plausible values.
const LIKELY_SCORES: [i32; 2] = [8, MAX_ATTRIBUTE];

/// A caster, and which of its decisive inputs were given. Each tool reads its parts in its own order.
#[derive(Clone, Debug, Default)]
pub struct CasterInput {
    pub caster: Caster,
    /// Where they differ from the caster's.
    skills: HashMap<School, Skill>,
    xl_given: bool,
    attributes_given: EnumSet<Attribute>,
}

impl CasterInput {
    /// Skill, level, attributes, role and outfit, in that order, for a question about one school.
    pub fn read(link: &mut Reader<'_>, school: Option<School>) -> Self {
        let mut input = Self::default();
        input.read_skill(link, school, None);
        input.read_rest(link);
        input
    }

    /// The same for spells of many schools, where `skill` serves those without a skill of their own.
    pub fn read_for_many(link: &mut Reader<'_>, matters: impl Fn(School) -> bool) -> Self {
        let mut input = Self { skills: skills::read(link, matters), ..Self::default() };
        input.caster.skill = link.or_default(&SKILL);
        input.read_rest(link);
        input
    }

    fn read_rest(&mut self, link: &mut Reader<'_>) {
        self.read_xl(link);
        self.read_attributes(link);
        self.caster.role = link.or_default(&ROLE);
        self.caster.outfit = link.or_default(&WEARING);
    }

    /// Reads `skill`. Its default is the character's in the school or, without one, `otherwise`.
    pub fn read_skill(&mut self, link: &mut Reader<'_>, school: Option<School>, otherwise: Option<Skill>) {
        let skills = skills::read(link, |_| false);
        let trained = school.map_or(otherwise, |school| skills.get(&school).copied());
        self.caster.skill = link.or(&SKILL, trained.unwrap_or_default());
    }

    pub fn skill_in(&self, school: School) -> Skill {
        self.skills.get(&school).copied().unwrap_or(self.caster.skill)
    }

    /// The caster, with the skill of a school.
    pub fn in_school(&self, school: School) -> Caster {
        Caster { skill: self.skill_in(school), ..self.caster.clone() }
    }

    /// The dice of an attack spell, in this caster's hands.
    pub fn dice(&self, attack: &Attack, school: School) -> Damage {
        attack.dice(self.skill_in(school), self.caster.xl, Quality::Normal)
    }

    pub fn read_xl(&mut self, link: &mut Reader<'_>) {
        let xl = link.decisive(&XL, self.caster.xl);
        self.caster.xl = xl.value();
        self.xl_given = xl.is_given();
    }

    pub fn read_attributes(&mut self, link: &mut Reader<'_>) {
        for attribute in EnumSet::<Attribute>::all() {
            self.read_attribute(link, attribute, params::attribute(attribute));
        }
    }

    pub fn read_attribute(
        &mut self,
        link: &mut Reader<'_>,
        attribute: Attribute,
        param: &'static Param<Number>,
    ) {
        if let Decisive::Given(score) = link.decisive(param, self.caster.attributes[attribute]) {
            self.caster.attributes[attribute] = score;
            self.attributes_given.insert(attribute);
        }
    }

    /// Hides the attributes that a school does not use, and the role unless an item cares about it.
    pub fn hide_unused(&self, link: &mut Reader<'_>, school: Option<School>) {
        let used = school.map_or(EnumSet::all(), School::attributes);
        link.show_if(used.contains(Attribute::Intelligence), &[&INT]);
        link.show_if(used.contains(Attribute::Wisdom), &[&WIS]);
        link.show_if(used.contains(Attribute::Charisma), &[&CHA]);
        link.show_if(self.caster.role_matters(), &[&ROLE]);
    }

    pub fn xl(&self) -> Decisive<i32> {
        if self.xl_given { Decisive::Given(self.caster.xl) } else { Decisive::Assumed(self.caster.xl) }
    }

    /// An attribute before items.
    pub fn attribute(&self, attribute: Attribute) -> Decisive<i32> {
        let score = self.caster.attributes[attribute];
        if self.attributes_given.contains(attribute) {
            Decisive::Given(score)
        } else {
            Decisive::Assumed(score)
        }
    }

    /// Restates what decides the chance to cast a spell of a school.
    pub fn assume(&self, answer: &mut Answer, school: School) {
        answer.assume(&SKILL, format!("{} in {} spells", words(self.caster.skill), words(school)));
        self.assume_xl(answer);
        for attribute in school.attributes() {
            self.assume_attribute(answer, attribute);
        }
        self.assume_outfit(answer);
    }

    pub fn assume_xl(&self, answer: &mut Answer) {
        answer.assume(&XL, format!("level {}", self.caster.xl));
    }

    /// `Intelligence 16`, or `Intelligence 16, which items make 19`.
    pub fn assume_attribute(&self, answer: &mut Answer, attribute: Attribute) {
        let natural = self.caster.attributes[attribute];
        let phrase = match self.caster.score(attribute) {
            score if score == natural => format!("{attribute} {natural}"),
            score => format!("{attribute} {natural}, which items make {score}"),
        };
        answer.assume(params::attribute(attribute), phrase);
    }

    /// Restates the outfit, and what is odd about it.
    pub fn assume_outfit(&self, answer: &mut Answer) {
        let Caster { outfit, role, .. } = &self.caster;
        match outfit.len() {
            0 => answer.assume(&WEARING, "no armour or magic items"),
            count => answer.assume(&WEARING, format::plural(count as i32, "uncursed item")),
        }
        let holds = |slot| outfit.iter().any(|worn| worn.item.slot == slot);
        if holds(Slot::Staff) && holds(Slot::Shield) {
            answer
                .hazard("A staff takes both hands, so it will not go with a shield. Both are counted here.");
        }
        if self.caster.role_matters() {
            answer.assume(&ROLE, format!("the {} role", words(*role)));
        }
        for worn in outfit {
            if let Some(gender @ (Wearer::Male | Wearer::Female)) = worn.item.only_for {
                answer.note(format!(
                    "Only a {gender} hero gains from the {}, as counted here.",
                    worn.item.name
                ));
            }
        }
    }

    /// Asks for the level and some attributes, on a page with too many figures to give each as a range.
    pub fn ask_for_all(&self, answer: &mut Answer, attributes: EnumSet<Attribute>) {
        let missing = (attributes - self.attributes_given)
            .iter()
            .map(|attribute| (params::attribute(attribute), attribute.to_string()));
        let missing: Vec<_> = missing.chain((!self.xl_given).then(|| (&XL, "level".into()))).collect();
        for &(param, _) in &missing {
            answer.ask_for(param);
        }
        if !missing.is_empty() {
            let names =
                format::list(missing.into_iter().map(|(param, name)| markup::field(param, name)), "and");
            answer
                .note(format!("Give your {names} for your own figures. Until then, they are a beginner's."));
        }
    }

    /// The level, if it was not given, for a [`Spread`](crate::answer::Spread) over a tool's input `I`.
    pub fn unknown_xl<I: AsMut<Caster> + 'static>(&self) -> Option<Unknown<I>> {
        Unknown::new(&XL, "level", self.xl(), &[MAX_XL], |input: &mut I, xl| input.as_mut().xl = xl.value())
    }

    /// The same, for an attribute.
    pub fn unknown_attribute<I: AsMut<Caster> + 'static>(&self, attribute: Attribute) -> Option<Unknown<I>> {
        let (noun, set): (_, fn(&mut I, Decisive<i32>)) = match attribute {
            Attribute::Intelligence => {
                ("Intelligence", |input, to| input.as_mut().attributes.intelligence = to.value())
            }
            Attribute::Wisdom => ("Wisdom", |input, to| input.as_mut().attributes.wisdom = to.value()),
            Attribute::Charisma => ("Charisma", |input, to| input.as_mut().attributes.charisma = to.value()),
        };
        Unknown::new(params::attribute(attribute), noun, self.attribute(attribute), &LIKELY_SCORES, set)
    }

    /// A rule's chance for this caster, over whatever a school depends on that was not given. A hard spell
    /// may need both a high level and a high attribute, so they are tried together.
    pub fn spread(&self, school: School, chance: impl Fn(&Caster) -> Chance) -> Spread<Chance> {
        let attributes = school.attributes().iter().map(|attribute| self.unknown_attribute(attribute));
        let unknowns = attributes.chain([self.unknown_xl()]);
        let spread = Spread::over_all(self, unknowns, |input| chance(&input.in_school(school)));
        if spread.ends.iter().all(|end| *end == spread.usual) {
            Spread::certain(spread.usual)
        } else {
            spread
        }
    }

    /// The chance that a spell works, over whatever was not given.
    pub fn success(&self, spell: &Spell) -> Spread<Chance> {
        self.spread(spell.school, |caster| caster.success(spell.into()))
    }

    /// Whether none of a school's attributes was given.
    pub fn lacks_attribute(&self, school: School) -> bool {
        self.attributes_given.is_disjoint(school.attributes())
    }

    /// "Give your Intelligence", if none of a school's attributes was given and they matter.
    pub fn request<R>(&self, school: School, spread: &Spread<R>) -> Option<String> {
        let first = spread.open.first().filter(|_| self.lacks_attribute(school))?;
        Some(format!("Give your {}", first.noun))
    }
}

impl AsMut<Caster> for CasterInput {
    fn as_mut(&mut self) -> &mut Caster {
        &mut self.caster
    }
}
