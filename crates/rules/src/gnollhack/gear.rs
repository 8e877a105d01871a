//! What monsters are made with (`makemon.c:m_initweap`, `m_initinv`), as counted in the game.

use super::{Element, Species};
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};
use zapwise_odds::Chance;

static TABLES: &[GearTable] = &include!(concat!(env!("OUT_DIR"), "/gnollhack_gear.rs"));

const MILLION: i32 = 1_000_000;

/// What a monster is taken to wear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Gear {
    /// Whatever the game makes it with.
    #[default]
    Usual,
    /// Nothing.
    None,
}

/// One monster's armour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Armour {
    /// Its whole armour class.
    pub ac: i8,
    /// It has an item of reflection.
    pub reflection: bool,
    /// It holds a shield.
    pub shield: bool,
    /// It wears a suit.
    pub suit: bool,
}

/// Something else that gear can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// Immunity to an element.
    Immune(Element),
    /// Magic resistance of 100.
    Antimagic,
}

/// The gear of a species at some depths. Armour, cancellation and each power are independent.
#[derive(Debug)]
pub struct GearTable {
    species: &'static str,
    depths: RangeInclusive<i32>,
    /// With shares per million, as are the others.
    armour: &'static [(Armour, i32)],
    cancellation: &'static [(i32, i32)],
    powers: &'static [(Power, i32)],
}

fn normalised<T: Copy>(entries: &'static [(T, i32)]) -> impl Iterator<Item = (T, f64)> + Clone {
    let total: i32 = entries.iter().map(|(_, share)| share).sum();
    entries.iter().map(move |&(value, share)| (value, f64::from(share) / f64::from(total)))
}

impl GearTable {
    /// `None` for a species that is made with nothing that matters.
    pub fn of(species: &Species, depth: i32) -> Option<&'static Self> {
        TABLES.iter().find(|table| table.species == species.slug && table.depths.contains(&depth))
    }

    /// Each set of armour, with its chance.
    pub fn armour(&self) -> impl Iterator<Item = (Armour, f64)> + Clone + use<> {
        normalised(self.armour)
    }

    /// The chance of armour that passes a test.
    pub fn armour_chance(&self, test: impl Fn(Armour) -> bool) -> Chance {
        Chance::tally(self.armour().map(|(armour, share)| (test(armour), share)))
    }

    /// The average armour class.
    pub fn mean_ac(&self) -> f64 {
        self.armour().map(|(armour, share)| f64::from(armour.ac) * share).sum()
    }

    /// Each whole magic cancellation, with its chance; nothing if its gear never changes that.
    pub fn cancellation(&self) -> impl Iterator<Item = (i32, f64)> + Clone + use<> {
        normalised(self.cancellation)
    }

    /// The chance of a power.
    pub fn chance_of(&self, power: Power) -> Chance {
        self.powers
            .iter()
            .find(|&&(listed, _)| listed == power)
            .map_or(Chance::NEVER, |&(_, share)| Chance::of(share, MILLION))
    }
}
