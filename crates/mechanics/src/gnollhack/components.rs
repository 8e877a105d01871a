//! What spells are mixed from, in words and as an input.

use super::choices::words;
use crate::Game;
use crate::param::{Choice, Fault, Kind, Param, Syntax, suggest};
use crate::text::{format, spelling};
use itertools::{Itertools, chain};
use std::sync::LazyLock;
use zapwise_rules::gnollhack::{Component, Spell};

pub const COMPONENT: Param<Reagent> = Param::new("component", "Mixed from", Reagent).blank("anything");

/// The slug and name of everything that a spell is mixed from, by name.
static NAMES: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
    let items = Spell::all().iter().flat_map(|spell| spell.components).flat_map(|component| component.items);
    items.sorted().dedup().map(|&name| (spelling::slug(name), name)).collect()
});

/// Each spell that is mixed, with the [`terms`] of its components as one slug.
static RECIPES: LazyLock<Vec<(&Spell, String)>> = LazyLock::new(|| {
    let mixed = Spell::all().iter().filter(|spell| !spell.components.is_empty());
    mixed.map(|spell| (spell, spell.components.iter().flat_map(terms).join("-"))).collect()
});

/// What a link can ask for of a component. Links rely on these, however a [`recipe`] is worded.
fn terms(component: &Component) -> impl Iterator<Item = String> {
    chain!(
        (component.count > 1).then(|| component.count.to_string()),
        [component.items.iter().map(|name| spelling::slug(name)).join("-or-")],
        component.conditions.iter().map(|condition| <&str>::from(condition).into()),
    )
}

/// Everything that a spell is mixed from.
pub fn reagents() -> Vec<Choice> {
    NAMES.iter().map(|(slug, name)| Choice { name: Some(name), ..Choice::new(slug) }).collect()
}

/// The spells whose recipe has some words, given as a slug.
pub fn mixed_from(reagent: &str) -> impl Iterator<Item = &'static Spell> {
    RECIPES.iter().filter(move |(_, recipe)| recipe.contains(reagent)).map(|&(spell, _)| spell)
}

/// The other reagents whose names hold a reagent's: `black pearl` for `pearl`.
pub fn namesakes(reagent: &str) -> Vec<&'static str> {
    let is_whole_name = NAMES.iter().any(|(slug, _)| slug == reagent);
    let longer = NAMES.iter().filter(|(slug, _)| is_whole_name && slug != reagent && slug.contains(reagent));
    longer.map(|&(_, name)| name).collect()
}

/// What one mix takes, if the spell needs any: `2 feather; holy symbol (catalyst)`.
pub fn recipe(spell: &Spell) -> Option<String> {
    let entry = |component: &Component| {
        let count = (component.count > 1).then(|| component.count.to_string());
        let conditions = component.conditions.iter().map(words).join(", ");
        let conditions = (!conditions.is_empty()).then(|| format!("({conditions})"));
        count.into_iter().chain([component.items.join(" or ")]).chain(conditions).join(" ")
    };
    (!spell.components.is_empty()).then(|| spell.components.iter().map(entry).join("; "))
}

/// A reagent's name as the game shows it, or a part of that.
#[derive(Clone, Copy)]
pub struct Reagent;

impl Syntax for Reagent {
    type Value = String;

    fn parse(&self, text: &str, _: Game) -> Result<String, Fault> {
        let slug = spelling::slug(text);
        if !slug.is_empty() && slug != "none" && mixed_from(&slug).next().is_some() {
            return Ok(slug);
        }
        let fault = Fault::invalid(format!("no spell is mixed from {}", format::quote(text)));

        Err(suggest(&reagents(), text).iter().take(1).fold(fault, Fault::offer_choice))
    }

    fn print(&self, slug: &String) -> String {
        slug.clone()
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::One(reagents())
    }
}
