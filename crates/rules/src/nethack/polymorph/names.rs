//! The names of measures whose values are species or kinds of object.

use crate::nethack::object::KINDS;
use crate::nethack::{Species, Version};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;
use strum::VariantArray;
use zapwise_odds::Value;

/// Every version's species, and what else may come of a polymorph.
pub static FORMS: LazyLock<Names> = LazyLock::new(|| {
    let species = Version::VARIANTS.iter().flat_map(|&version| Species::all(version));
    let others = ["unchanged", "dead", "shock", "new-self", "chosen", "dragon"];
    Names::new(others.into_iter().chain(species.map(|species| species.slug)))
});

/// Every version's kinds of object, and `gone`.
pub static OBJECTS: LazyLock<Names> =
    LazyLock::new(|| Names::new(["gone"].into_iter().chain(KINDS.iter().map(|kind| kind.slug))));

pub struct Names {
    names: Vec<&'static str>,
    places: FxHashMap<&'static str, usize>,
}

impl Names {
    fn new(names: impl Iterator<Item = &'static str>) -> Self {
        let names = names.unique().collect_vec();
        Self { places: names.iter().copied().zip(0..).collect(), names }
    }

    pub fn value(&'static self, name: &str) -> Value {
        Value::Named(self.places[name], &self.names)
    }
}
