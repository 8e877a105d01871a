//! The rules' types as the choices of pickers, and as words.

use crate::Game;
use crate::param::{Choice, Choose, Element, choose_variants};
use crate::text::format;
use itertools::Itertools;
use strum::VariantArray;
use zapwise_rules::gnollhack::casting::Impairment;
use zapwise_rules::gnollhack::generation::Place;
use zapwise_rules::gnollhack::mana::Regeneration;
use zapwise_rules::gnollhack::shop::Deal;
use zapwise_rules::gnollhack::{
    self as rules, Alignment, Attack, Beatitude, Defence, Difficulty, Engraving, Fragile, Gear, Item,
    Quality, Race, Role, School, Skill, Species, Spell, Wand,
};

choose_variants!(
    Alignment,
    Deal,
    Fragile,
    Gear,
    Place,
    Beatitude,
    Defence,
    Difficulty,
    Impairment,
    Quality,
    Race,
    Regeneration,
    Role,
    School,
    Skill
);

/// A variant's name with spaces: `grand master`.
pub fn words(variant: impl Into<&'static str>) -> String {
    format::words(variant.into())
}

/// The colour of an attack's name, glyph and ray.
pub fn colour(attack: &Attack) -> Element {
    match attack.element {
        rules::Element::Fire => Element::Fire,
        rules::Element::Cold => Element::Cold,
        rules::Element::Shock => Element::Lightning,
        rules::Element::Sleep => Element::Sleep,
        rules::Element::Death | rules::Element::Drain | rules::Element::Disintegration => Element::Death,
        rules::Element::Magic => Element::Force,
        rules::Element::Holy => Element::Wish,
        rules::Element::Physical | rules::Element::Petrification => Element::Earth,
        rules::Element::Paralysis | rules::Element::Blindness | rules::Element::Stun => Element::Plain,
    }
}

pub fn spell_colour(spell: &Spell) -> Element {
    Attack::of_spell(spell).map_or(Element::Plain, colour)
}

pub fn wand_colour(wand: Wand) -> Element {
    match wand {
        Wand::Cancellation | Wand::Disjunction => Element::Force,
        Wand::Digging => Element::Earth,
        Wand::Teleportation | Wand::Polymorph | Wand::TownPortal => Element::Warp,
        Wand::Wishing => Element::Wish,
        _ => Attack::of_wand(wand).map_or(Element::Plain, colour),
    }
}

impl Choose for &'static Spell {
    fn all(_: Game) -> Vec<Self> {
        Spell::all().iter().collect()
    }

    fn choice(self) -> Choice {
        Choice { name: Some(self.name), ..Choice::spell(self.slug, spell_colour(self)) }
    }
}

impl Choose for &'static Species {
    fn all(_: Game) -> Vec<Self> {
        Species::all().iter().collect()
    }

    fn choice(self) -> Choice {
        Choice { name: Some(self.name), glyph: Some(self.glyph), ..Choice::new(self.slug) }
    }
}

impl Choose for &'static Item {
    fn all(_: Game) -> Vec<Self> {
        Item::all().iter().collect()
    }

    fn choice(self) -> Choice {
        Choice { name: Some(self.name), ..Choice::new(self.slug) }
    }
}

impl Choose for Wand {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.iter().copied().sorted_by_key(|&wand| <&str>::from(wand)).collect()
    }

    fn choice(self) -> Choice {
        Choice::wand(self.into(), wand_colour(self))
    }
}

impl Choose for Engraving {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn choice(self) -> Choice {
        let name = match self {
            Self::Silent => Some("Nothing special happens"),
            Self::Monster => Some("A monster appears"),
            _ => self.message(),
        };
        Choice { name, ..Choice::new(self.into()) }
    }
}
