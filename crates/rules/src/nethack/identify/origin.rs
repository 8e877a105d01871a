//! Where a wand came from, and what that says of its type.

use crate::nethack::generation::Place;
use crate::nethack::stock::{Item, Stock};
use crate::nethack::{Species, Trait, Version, Wand, WandCarrier};

/// A killed monster leaving a random item (`mon.c:xkilled`).
const DEATH_DROP: f64 = 1.0 / 6.0;

/// Where a wand was found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// It was made there at random.
    Place(Place),
    /// A monster left it: it was made with the monster, or at its death.
    Monster(&'static WandCarrier),
}

impl Origin {
    /// How often it yields this wand. Only the ratios between wands matter.
    pub(super) fn weight(self, wand: Wand, version: Version) -> f64 {
        match self {
            Self::Place(place) => place.chance_of(wand, version).yes,
            // It is made shape-shifted and with nothing, so it has picked the wand up.
            Self::Monster(carrier) if carrier.shapeshifted && version >= Version::V367 => {
                Place::Dungeon.chance_of(wand, version).yes
            }
            Self::Monster(carrier) => {
                let drop = if carrier.no_death_drop { 0.0 } else { DEATH_DROP };
                let random = Place::Dungeon.wands().and(Place::Dungeon.chance_of(wand, version));
                let carried = Species::find(version, carrier.slug).map_or(0.0, |species| {
                    own_wands(species, wand, version) + random_wands(carrier, species, wand, version)
                });
                drop * random.yes + carried
            }
        }
    }
}

/// How many of a wand a monster is given for being what it is (`makemon.c:m_initinv`).
fn own_wands(species: &Species, wand: Wand, version: Version) -> f64 {
    match wand {
        Wand::Striking if species.is(Trait::Shopkeeper) => 1.0,
        Wand::MagicMissile if species.is(Trait::Shopkeeper) => 1.0 / 4.0,
        Wand::Digging if species.is(Trait::CarriesDigging) && version >= Version::V500 => 1.0 / 8.0,
        Wand::Digging if species.is(Trait::CarriesDigging) => 1.0 / 3.0,
        _ => 0.0,
    }
}

/// How many of a wand are among the random items of a monster at its base level.
fn random_wands(carrier: &WandCarrier, species: &Species, wand: Wand, version: Version) -> f64 {
    if carrier.peaceful && wand == Wand::MakeInvisible {
        return 0.0;
    }
    Stock::of(species, species.level, version).mean(Item::Wand(wand))
}
