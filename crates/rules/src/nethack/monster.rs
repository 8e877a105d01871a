//! One monster, and what it may be wearing.

use super::{Gear, Protection, Resistance, Species, Trait, Version};
use zapwise_odds::{Dist, Roll};

/// A monster as the player knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monster {
    /// A copy of its species, to which resistances, traits or MR may be added.
    pub species: Species,
    /// Its level.
    pub level: i32,
    /// Its hit points; if unknown, they are rolled for its level.
    pub hp: Option<i32>,
    /// Its AC; if unknown, it is that of its species and gear.
    pub ac: Option<i32>,
    /// It wears the armour that its species is made with.
    pub geared: bool,
    /// It wears an amulet of reflection.
    pub reflects: bool,
    /// It cannot see.
    pub blind: bool,
}

/// What a ray reflects from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Reflector {
    Shield,
    Amulet,
    Scales,
}

/// One thing that a monster may turn out to be: those of its kind with the same protection.
#[derive(Clone, Debug)]
pub struct Outfit {
    /// Weights on their AC, which total this outfit's share.
    pub ac: Dist,
    /// What rays reflect from.
    pub reflector: Option<Reflector>,
    /// Whether they have magic resistance, from their species or a cloak.
    pub magic_resistant: bool,
    /// Their hit points.
    pub hp: Roll,
}

impl Species {
    /// One of them at a level, in its usual gear.
    pub fn at_level(&self, level: i32) -> Monster {
        Monster { species: *self, level, hp: None, ac: None, geared: true, reflects: false, blind: false }
    }

    /// One of them as the game makes it at a depth, for a hero of level `xl`.
    pub fn generated_at(&self, depth: i32, xl: i32) -> Monster {
        self.at_level(self.level_at(depth, xl))
    }
}

impl Monster {
    /// The same monster with known hit points.
    #[must_use]
    pub fn with_hp(self, hp: i32) -> Self {
        Self { hp: Some(hp), ..self }
    }

    /// All that it may turn out to be. Their shares total 1.
    pub fn outfits(&self, version: Version) -> Vec<Outfit> {
        let species = &self.species;
        let hp: Roll = self.hp.map_or_else(|| species.hit_points(self.level, version), Dist::constant).into();
        let outfit = |ac: Dist, protection: Option<Protection>| Outfit {
            ac: ac.map(|usual| self.ac.unwrap_or(usual)),
            reflector: self.reflector(protection),
            magic_resistant: protection == Some(Protection::MagicResistance)
                || species.resists(Resistance::Magic),
            hp: hp.clone(),
        };
        if !self.geared || species.gear.is_empty() {
            return vec![outfit(Dist::constant(species.ac), None)];
        }
        let counted = f64::from(species.gear.iter().flat_map(|gear| gear.per_million).sum::<u32>());
        let ac = |gear: &Gear| {
            (gear.lowest_ac..)
                .zip(gear.per_million)
                .map(|(ac, &count)| (ac, f64::from(count) / counted))
                .collect()
        };
        species.gear.iter().map(|gear| outfit(ac(gear), gear.protection)).collect()
    }

    /// `muse.c:mon_reflects`.
    fn reflector(&self, protection: Option<Protection>) -> Option<Reflector> {
        if protection == Some(Protection::Reflection) {
            Some(Reflector::Shield)
        } else if self.reflects {
            Some(Reflector::Amulet)
        } else {
            self.species.is(Trait::Reflects).then_some(Reflector::Scales)
        }
    }
}

impl Outfit {
    /// The chance that the monster is one of these.
    pub fn share(&self) -> f64 {
        self.ac.total()
    }

    /// Whether they all have one AC.
    pub fn ac_is_known(&self) -> bool {
        self.ac.min() == self.ac.max()
    }
}
