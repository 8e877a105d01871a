//! What follows from a character's role, race, level, armour and skills.

use crate::Family;
use crate::link::{Link, sift};
use crate::nethack::caster::{SKILL, SKILLS, WEARING};
use crate::nethack::params::{self, HERO, RACE, ROLE, XL};
use crate::nethack::skills::{self, Training, skill_in};
use crate::param::{Choose, items};
use crate::text::spelling;
use itertools::Itertools;
use strum::VariantArray;
use zapwise_rules::gnollhack::Defence;
use zapwise_rules::nethack::casting::Armour;
use zapwise_rules::nethack::{self, Spell};

/// One item of an input's value.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Implied {
    name: &'static str,
    item: &'static str,
}

pub(super) const DUPE: Implied = Implied { name: params::DUPE.name, item: "true" };

fn has(item: &'static str) -> Implied {
    Implied { name: HERO.name, item }
}

/// What follows from a character's valid inputs.
pub(super) fn by(sheet: &Link) -> Vec<Implied> {
    let level = sheet.get(XL.name).and_then(|level| level.parse().ok()).unwrap_or(1);
    match sheet.game.family() {
        Family::NetHack(version) => {
            let role = named::<nethack::Role>(sheet, ROLE.name);
            let race = named::<nethack::Race>(sheet, RACE.name);
            let of_role = role.into_iter().flat_map(|role| role.intrinsics(version, level));
            let of_race = race.into_iter().flat_map(|race| race.intrinsics(level));
            let innate = of_role.chain(of_race).map(|property| has(property.into()));
            let dupe = role.is_some_and(|role| role.is_dupe(level)).then_some(DUPE);
            let skills = starting_skills(role, sheet)
                .into_iter()
                .map(|start| Implied { name: SKILLS.name, item: start.choice().slug });
            innate.chain(skills).chain(by_armour(sheet)).chain(dupe).collect()
        }
        Family::GnollHack => {
            let defences = Defence::innate(named(sheet, ROLE.name), named(sheet, "race"), level);
            defences.iter().map(|defence| has(defence.into())).collect()
        }
        Family::Remixed => Vec::new(),
    }
}

fn starting_skills(role: Option<nethack::Role>, sheet: &Link) -> Vec<Training> {
    let listed = sheet.get_value(&SKILLS).unwrap_or_default();
    role.into_iter().flat_map(|role| skills::starting(role, &listed)).collect()
}

/// What follows from the armour that a NetHack link says is worn.
pub(super) fn by_armour(link: &Link) -> impl Iterator<Item = Implied> + use<> {
    let worn = link.game.nethack().and_then(|_| link.get_value(&WEARING)).unwrap_or_default();
    worn.into_iter().filter_map(Armour::implies).map(|property| has(property.into()))
}

/// A NetHack link with the character's skill in the school of its spell, unless it gives one.
pub(super) fn with_skill(link: &Link, sheet: &Link) -> Option<Link> {
    link.tool.param(SKILL.name).filter(|_| link.get(SKILL.name).is_none())?;
    let spell = Spell::find(link.game.nethack()?, &link.get("spell")?)?;
    let lister = if link.get(SKILLS.name).is_some() { link } else { sheet };
    let role = named(link, ROLE.name).or_else(|| named(sheet, ROLE.name));
    let skills = [starting_skills(role, lister), lister.get_value(&SKILLS).unwrap_or_default()].concat();
    if skills.is_empty() {
        return None;
    }
    let mut skilled = link.clone();
    skilled.set(SKILL.name, skill_in(&skills, spell.school).into());
    Some(skilled.canonical())
}

/// The value of a valid input that picks a `T`.
pub(super) fn named<T: VariantArray + Copy + Into<&'static str>>(sheet: &Link, name: &str) -> Option<T> {
    spelling::variant(&sheet.get(name)?)
}

impl Implied {
    /// Whether a link's tool has a use for it.
    pub fn fits(self, link: &Link) -> bool {
        link.tool.param(self.name).is_some_and(|param| !sift(param, self.item, link.game).0.is_empty())
    }

    pub fn add_to(self, link: &mut Link) {
        let old = link.get(self.name).filter(|_| self != DUPE).unwrap_or_default();
        link.set(self.name, &items(&old).chain([self.item]).unique().join(","));
    }

    pub fn remove_from(self, link: &mut Link) {
        let old = link.get(self.name).unwrap_or_default();
        link.set(self.name, &items(&old).filter(|&item| item != self.item).join(","));
    }
}
