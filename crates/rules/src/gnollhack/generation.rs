//! Which wand the game makes (`mkobj.c:random_objectid_from_class`, `mksobj_with_flags`).

use super::{Attack, Defence, Protection, Quality, Wand};
use crate::Event;
use enumset::EnumSet;
use std::convert::Infallible;
use strum::{Display, IntoStaticStr, VariantArray};
use zapwise_odds::{Dice, Experiment, Key, Results, Value, Weighted, enumerate};

/// The first depth of Gehennom.
pub const GEHENNOM: i32 = 26;
/// The first depth at which the elemental rays lie on the floor.
pub const ELEMENTAL_DEPTH: i32 = 10;
/// The first depth at which a wand can be exceptional.
pub const EXCEPTIONAL_DEPTH: i32 = 16;

/// Where a wand is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Place {
    /// On the floor, where a monster could pick it up.
    #[default]
    Floor,
    /// In a box or bag.
    Container,
    /// On the floor of the Gnomish Mines.
    Mines,
}

/// The results of a [`Generation`].
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum GenerationKey {
    Wand,
    Quality,
}

impl Key for GenerationKey {}

/// The making of one random wand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generation {
    /// The dungeon level.
    pub depth: i32,
    /// Where on it.
    pub place: Place,
    /// The game keeps a deadly wand off the floor only if the hero has no defence against it.
    pub defences: EnumSet<Defence>,
    /// At -5 or less, it keeps none off.
    pub luck: i32,
}

impl Generation {
    /// On the floor, for a hero with no defences or Luck.
    pub fn new(depth: i32) -> Self {
        Self { depth, place: Place::Floor, defences: EnumSet::new(), luck: 0 }
    }

    /// Each wand and quality, with its chance.
    pub fn chances(&self) -> Weighted<(Wand, Quality)> {
        enumerate(|dice| self.make(dice))
    }

    /// What is made instead of a wand that monsters could turn on the hero; empty if it stays.
    pub fn replacements(&self, wand: Wand) -> &'static [Wand] {
        let Some(attack) = Attack::of_wand(wand) else { return &[] };
        let is_exposed = self.place != Place::Container
            && self.luck > -5
            && !self.defences.contains(Defence::Reflection)
            && Protection::against(attack.element, self.defences) < Protection::ThreeQuarters;
        match wand {
            _ if !is_exposed => &[],
            Wand::Fire | Wand::Cold | Wand::Lightning
                if self.depth < ELEMENTAL_DEPTH || self.place == Place::Mines =>
            {
                &[Wand::Striking, Wand::Digging, Wand::SpeedMonster]
            }
            Wand::Death | Wand::Disintegration | Wand::Petrification if self.depth < GEHENNOM => {
                &[Wand::Fire, Wand::Lightning]
            }
            _ => &[],
        }
    }

    fn make(&self, dice: &mut Dice<Event<Infallible>>) -> (Wand, Quality) {
        let weight = |wand: &Wand| {
            if self.depth >= wand.facts().least_depth { wand.facts().per_thousand.into() } else { 0.0 }
        };
        let drawn = Wand::VARIANTS[dice.pick(&Wand::VARIANTS.iter().map(weight).collect::<Vec<f64>>())];
        let wand = match self.replacements(drawn) {
            [] => drawn,
            instead => *dice.one_of(instead),
        };
        let quality = match self.depth {
            _ if !wand.facts().graded => Quality::Normal,
            GEHENNOM.. if dice.chance(1, 4) => Quality::Elite,
            GEHENNOM.. if dice.chance(1, 2) => Quality::Exceptional,
            EXCEPTIONAL_DEPTH..GEHENNOM if dice.chance(1, 4) => Quality::Exceptional,
            _ => Quality::Normal,
        };
        (wand, quality)
    }
}

impl Experiment for Generation {
    type Key = GenerationKey;
    type Event = Event<Infallible>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<GenerationKey>) {
        let (wand, quality) = self.make(dice);
        results.add(GenerationKey::Wand, Value::variant(wand));
        results.add(GenerationKey::Quality, Value::variant(quality));
    }
}
