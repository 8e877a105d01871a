//! What follows from a character's role, race and level.

use crate::Family;
use crate::link::{Link, sift};
use crate::nethack::params::{self, HERO, ROLE, XL};
use crate::param::items;
use itertools::Itertools;
use strum::VariantArray;
use zapwise_rules::gnollhack::Defence;
use zapwise_rules::nethack;

/// One item of an input's value.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Implied {
    name: &'static str,
    item: &'static str,
}

pub(super) const DUPE: Implied = Implied { name: params::DUPE.name, item: "true" };

/// What follows from a character's valid inputs.
pub(super) fn by(sheet: &Link) -> Vec<Implied> {
    let level = sheet.get(XL.name).and_then(|level| level.parse().ok()).unwrap_or(1);
    let has = |item| Implied { name: HERO.name, item };
    match sheet.game.family() {
        Family::NetHack(_) => {
            let Some(role) = named::<nethack::Role>(sheet, ROLE.name) else { return Vec::new() };
            let resistances = role.resistances(level).map(|property| has(property.into()));
            resistances.chain(role.is_dupe(level).then_some(DUPE)).collect()
        }
        Family::GnollHack => {
            let defences = Defence::innate(named(sheet, ROLE.name), named(sheet, "race"), level);
            defences.iter().map(|defence| has(defence.into())).collect()
        }
        Family::Remixed => Vec::new(),
    }
}

/// The value of a valid input that picks a `T`.
pub(super) fn named<T: VariantArray + Copy + Into<&'static str>>(sheet: &Link, name: &str) -> Option<T> {
    let slug = sheet.get(name)?;
    T::VARIANTS.iter().copied().find(|&value| value.into() == slug)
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
