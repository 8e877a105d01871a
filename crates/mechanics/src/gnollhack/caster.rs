//! The caster that a link describes: reading it, restating it, and asking for what it leaves out.

use super::choices::words;
use super::params::{self, CHA, INT, ROLE, SKILL, WEARING, WIS, XL};
use crate::answer::{Answer, markup};
use crate::link::Reader;
use crate::param::{Decisive, Number, Param};
use crate::text::format;
use enumset::EnumSet;
use zapwise_rules::gnollhack::{Attribute, Caster, School, Slot, Wearer};

/// A caster, and which of its decisive inputs were given. Each tool reads its parts in its own order.
#[derive(Clone, Debug, Default)]
pub struct CasterInput {
    pub caster: Caster,
    xl_given: bool,
    attributes_given: EnumSet<Attribute>,
}

impl CasterInput {
    /// Skill, level, attributes, role and outfit, in that order.
    pub fn read(link: &mut Reader<'_>) -> Self {
        let mut input = Self::default();
        input.read_skill(link);
        input.read_xl(link);
        input.read_attributes(link);
        input.caster.role = link.or_default(&ROLE);
        input.caster.outfit = link.or_default(&WEARING);
        input
    }

    pub fn read_skill(&mut self, link: &mut Reader<'_>) {
        self.caster.skill = link.or_default(&SKILL);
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
                answer.hazard(format!(
                    "Only a {gender} hero gains from the {}, as counted here.",
                    worn.item.name
                ));
            }
        }
    }

    /// Ends a verdict with the level and attribute that it only supposes, and asks for them.
    pub fn ask(&self, answer: &mut Answer, school: School) {
        let attribute = self.caster.best_attribute(school);
        let mut supposed = Vec::new();
        for (param, name, value) in [
            (&XL, "level".to_string(), self.xl()),
            (params::attribute(attribute), attribute.to_string(), self.attribute(attribute)),
        ] {
            if !value.is_given() && !answer.unset.iter().any(|asked| asked == param.name) {
                answer.ask_for(param);
                supposed.push(markup::field(param, format!("{name} {}", value.value())));
            }
        }
        if !supposed.is_empty() {
            answer.say(format!("These odds are for {}: give yours.", format::list(supposed, "and")));
        }
    }
}
