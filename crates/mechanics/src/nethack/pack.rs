//! The hero's pack as an input, and what an answer says of it.

use super::params::HERO;
use crate::Game;
use crate::answer::{Answer, Unknown};
use crate::link::Reader;
use crate::param::{Amount, Choice, Choose, Counted, Decisive, Fault, Kind, Number, One, Param, Syntax};
use crate::text::format;
use strum::VariantArray;
use zapwise_rules::nethack::fight::HeroStat;
use zapwise_rules::nethack::items::{self, Class};
use zapwise_rules::nethack::{DamageType, Pack, Property, Version, Zap};

pub const PACK: Param<Stacks> = Param::new("pack", "In your pack", Stacks).character().help(
    "Stacks outside bags. Leave out what is immune: wands of lightning, scrolls of fire, a ring of shock \
     resistance.",
);

/// The stacks of potions, and of wands, at the far end of a pack that was not given.
pub const LIKELY_STACKS: u8 = 12;

/// That far end has only the classes that do real damage, which keeps it quick to solve.
pub const LIKELY_PACK: Pack = Pack { potions: LIKELY_STACKS, wands: LIKELY_STACKS, ..Pack::EMPTY };

const ENTRIES: Counted<Entry> = Counted {
    names: One(Entry::all),
    amount: Amount { label: "Stacks", range: Number { min: 0, max: Pack::MOST_STACKS }, usual: Some(1) },
};

/// `empty`, or stacks by class: `potions:3,wands:5`.
#[derive(Clone, Copy, Debug)]
pub struct Stacks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Of(Class),
    Empty,
}

impl Choose for Entry {
    fn all(_: Game) -> Vec<Self> {
        Class::VARIANTS.iter().copied().map(Self::Of).chain([Self::Empty]).collect()
    }

    fn choice(self) -> Choice {
        let (slug, aliases): (&str, &[&str]) = match self {
            Self::Of(Class::Potion) => ("potions", &["potion"]),
            Self::Of(Class::Scroll) => ("scrolls", &["scroll"]),
            Self::Of(Class::Spellbook) => ("spellbooks", &["spellbook", "books"]),
            Self::Of(Class::Ring) => ("rings", &["ring"]),
            Self::Of(Class::Wand) => ("wands", &["wand"]),
            Self::Empty => ("empty", &["none", "nothing"]),
        };
        Choice { aliases, ..Choice::new(slug) }
    }
}

impl Syntax for Stacks {
    type Value = Pack;

    fn parse(&self, text: &str, game: Game) -> Result<Pack, Fault> {
        let mut pack = Pack::EMPTY;
        for (entry, stacks) in ENTRIES.parse(text, game)? {
            if let Entry::Of(class) = entry {
                pack[class] += stacks.unwrap_or(1) as u8;
            }
            if pack.total() > Pack::MOST_STACKS {
                return Err(Fault::invalid(format!("a pack holds {} stacks at most", Pack::MOST_STACKS)));
            }
        }
        Ok(pack)
    }

    fn print(&self, pack: &Pack) -> String {
        let carried = Class::VARIANTS.iter().filter(|&&class| pack[class] > 0);
        let entries: Vec<_> =
            carried.map(|&class| (Entry::Of(class), Some(i32::from(pack[class])))).collect();
        ENTRIES.print(&if entries.is_empty() { vec![(Entry::Empty, None)] } else { entries })
    }

    fn kind(&self, game: Game) -> Kind {
        ENTRIES.kind(game)
    }

    fn is_list(&self) -> bool {
        true
    }
}

pub fn read(link: &mut Reader<'_>) -> Decisive<Pack> {
    link.decisive(&PACK, Pack::EMPTY)
}

/// The range of a pack that was not given.
pub fn unknown<I: 'static>(pack: Decisive<Pack>, set: fn(&mut I, Decisive<Pack>)) -> Option<Unknown<I>> {
    Unknown::new(&PACK, "pack", pack, &[LIKELY_PACK], set)
}

/// Whether a zap can hurt a hero who resists it, by the potions that a pack has or may have.
pub fn potions_hurt(zap: &Zap, pack: Decisive<Pack>) -> bool {
    zap.destroys().contains(&Class::Potion) && pack.given().is_none_or(|pack| pack.potions > 0)
}

/// Whether a property guards the pack against a type of damage, in 5.0.0.
pub fn guards(property: Property, damage: Option<DamageType>) -> bool {
    match property {
        Property::DwarvishCloak => matches!(damage, Some(DamageType::Fire | DamageType::Cold)),
        _ => damage.and_then(Property::worn_against) == Some(property),
    }
}

/// For a zap that can reach the hero's pack: the assumptions, the working and what is not counted.
pub fn describe(zap: &Zap, pack: Decisive<Pack>, answer: &mut Answer) {
    let Some(damage) = zap.damage_type().filter(|_| !zap.destroys().is_empty()) else { return };
    let is_worn = Property::worn_against(damage).is_some_and(|worn| zap.hero.has(worn));
    if zap.version >= Version::V500 && zap.hero_resists() && !is_worn {
        answer.assume(&HERO, "an intrinsic resistance (a worn one also guards your pack)");
    }
    let Some(pack) = pack.given() else { return };
    let carried: Vec<Class> = zap.destroys().iter().copied().filter(|&class| pack[class] > 0).collect();
    if carried.is_empty() {
        return answer.assume(&PACK, "nothing in your pack that it destroys");
    }
    let stacks = carried.iter().map(|&class| format::plural(i32::from(pack[class]), class.into()));
    answer.assume(&PACK, format!("{} outside bags", format::list(stacks, "and")));
    for &class in &carried {
        if let Some(harm) = items::harm(class, damage, zap.hero_resists()) {
            let label = format!("Each {class} destroyed");
            answer.step(label, "more damage to you, never halved", format::extent(&harm.dist()));
        }
    }
    if let Some(chart) = answer.chart(HeroStat::ItemsLost, "Stacks you lose") {
        chart.danger = true;
    }
    if damage == DamageType::Fire && pack.potions > 0 {
        answer.hazard(
            "The vapours of a boiled potion of sleeping or paralysis leave you helpless for d5 turns.",
        );
    }
    if damage == DamageType::Shock && pack.rings > 0 && zap.version >= Version::V500 {
        answer.hazard("Lightning can explode an enchanted ring, for up to 3 more damage a plus.");
    }
}
