//! What a species is like as the hero's form (`polyself.c:break_armor`).

use super::Race;
use strum::{VariantArray, VariantNames};

/// What becomes of the hero's body armour in a new form. A shirt shares its fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Suit {
    /// It still fits.
    Worn,
    /// It falls to the floor.
    Dropped,
    /// The hero bursts out of it.
    Destroyed,
    /// Dragon armour becomes the hero's skin.
    Merged,
}

/// A species as the hero's form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    /// What becomes of body armour.
    pub suit: Suit,
    /// Whether it has hands.
    pub hands: bool,
    /// The race that it counts as. A hero of that race cannot take the form.
    pub race: Option<Race>,
}

impl Body {
    /// One that fits all the hero's gear.
    pub const HUMANOID: Self = Self { suit: Suit::Worn, hands: true, race: None };
}
