//! English about wands and mobs.

use super::params::element;
use crate::answer::{Icon, Subject, markup};
use crate::param::Target;
use crate::prose::{Point, data};
use crate::text::format;
use itertools::Itertools;
use zapwise_rules::remixed::{Chapter, Depths, Species, Trait, Wand};

static WANDS: WandTexts = data!("remixed/wands");

struct WandTexts {
    texts: &'static [WandText],
}

pub struct WandText {
    wand: Wand,
    /// What it is, without figures.
    pub lede: &'static str,
    /// What it does, with L for its level.
    pub effect: &'static str,
    details: Option<&'static str>,
    /// Where one that is never treasure comes from.
    pub origin: Option<&'static str>,
    pub uses: &'static [Point],
    pub dangers: &'static [Point],
}

impl WandText {
    /// Its effect, with any details.
    pub fn in_full(&self) -> String {
        [self.effect].into_iter().chain(self.details).join(" ")
    }
}

pub fn wand_text(wand: Wand) -> &'static WandText {
    WANDS.texts.iter().find(|text| text.wand == wand).expect("the file has every wand")
}

/// Without "wand of".
pub fn wand_name(wand: Wand) -> String {
    format::words(wand.slug())
}

pub fn tinted(wand: Wand) -> String {
    markup::tinted(wand_name(wand), element(wand))
}

pub fn wand_icon(wand: Wand) -> Icon {
    Icon::Symbol('/', element(wand))
}

pub fn wand_subject(wand: Wand, detail: impl Into<String>) -> Subject {
    Subject {
        icon: Some(wand_icon(wand)),
        name: format!("Wand of {}", wand_name(wand)),
        detail: detail.into(),
    }
}

pub fn wand_page(wand: Wand) -> Target {
    Target::page(format!("wands/{}", wand.slug()))
}

pub fn mob_page(species: &Species) -> Target {
    Target::page(format!("mobs/{}", species.slug))
}

/// `a sewer crab`, `the lich`, `Tengu`.
pub fn a_mob(species: &Species) -> String {
    if species.is(Trait::Boss) { the_mob(species) } else { format::a(species.name) }
}

/// `the sewer crab`, `Tengu`.
pub fn the_mob(species: &Species) -> String {
    let is_proper = species.is(Trait::Boss) && species.name.starts_with(char::is_uppercase);
    format!("{}{}", if is_proper { "" } else { "the " }, species.name)
}

pub fn depths(depths: Depths) -> String {
    format::range(depths.first, depths.last)
}

/// A number of turns, to two decimals at most.
pub fn turns(turns: f64) -> String {
    format::decimal(turns, 2)
}

/// A mean number of zaps, with a decimal where that matters.
pub fn zaps(mean: f64) -> String {
    format::decimal(mean, u32::from(mean < 10.0))
}

/// `the ice caves`.
pub fn chapter_name(chapter: &Chapter) -> String {
    format!("the {}", format::words(chapter.slug))
}

/// What a trait means for someone with a wand.
pub fn describe(quality: Trait) -> &'static str {
    match quality {
        Trait::Flying => "It flies, so water does not double lightning's damage unless it is stunned.",
        Trait::Immovable => "It cannot be pushed or teleported.",
        Trait::Boss => "It is a boss, and cannot be teleported.",
        Trait::Fast => "It is fast, so poison hurts it more often while it runs.",
        Trait::Slow => "It is slow, so poison hurts it less often while it walks.",
        Trait::Bursts => "It bursts when it dies, hurting the four squares beside it.",
        Trait::Rises => "It rises again at full health 34% of the time, unless burning killed it.",
        Trait::HurtByFrost => "Frost damages it instead of freezing it.",
        Trait::HurtByFire => "It takes extra damage on catching fire.",
        Trait::ReleasesBees => "It releases bees.",
        Trait::SummonsNightmares => "It summons a nightmare when hurt.",
        Trait::SummonsLarvae => "It summons a larva when hurt.",
        Trait::JumpsAway => "When hurt it may jump away and reshape the level.",
        Trait::GuardsCore => {
            "Its death takes 150 hit points from the core, which raises two new guardians if it lives."
        }
        Trait::HasGuardians => "Its guardians die with it.",
        Trait::ClearsLevel => "The level's other mobs go when it dies.",
    }
}
