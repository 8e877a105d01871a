//! What the hero wears and wields, and what follows from it.
//!
//! ```
//! use zapwise_rules::nethack::equipment::{Equipment, Loadout};
//! use zapwise_rules::nethack::{Property, Version::V367};
//!
//! let worn = ["cloak of magic resistance", "ring of protection"];
//! let items = worn.map(|name| (Equipment::printed(V367, name).unwrap(), 0)).into();
//! let loadout = Loadout { version: V367, items };
//! assert!(loadout.properties().contains(Property::MagicResistance));
//! assert_eq!(loadout.magic_cancellation(), 2);
//! ```

mod strike;

pub use strike::{MARTIAL_ARTS, Strength, Strike, WeaponSkill, Wielder};

use super::casting::Armour;
use super::dice::{DieRoll, WeaponDice};
use super::{DamageType, Property, Version};
use enumset::{EnumSet, EnumSetType};

/// The most magic cancellation.
const MOST_MC: i32 = 3;

/// Where a thing is used.
#[derive(Debug, EnumSetType)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Slot {
    Weapon,
    Helmet,
    Suit,
    Shirt,
    Cloak,
    Shield,
    Gloves,
    Boots,
    Ring,
    Amulet,
    Eyes,
    /// It works from the pack.
    Carried,
}

/// What a thing does that is no [`Property`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Adds {
    /// Its enchantment, to hit.
    ToHit,
    /// Its enchantment, to damage.
    Damage,
    /// From 3.6.7, one to magic cancellation.
    Protection,
    /// Two, in place of that one.
    Guarding,
    /// Shopkeepers cheat its wearer.
    Dupe,
}

/// How a weapon fights.
#[derive(Debug, PartialEq, Eq)]
struct Arms {
    skill: Option<&'static str>,
    two_handed: bool,
    to_hit: i32,
    small: WeaponDice,
    large: WeaponDice,
    /// The sides of what an artifact adds against every monster.
    to_hit_die: Option<i32>,
    damage_die: Option<i32>,
}

/// A kind of thing that does something when it is worn, wielded or carried.
#[derive(Debug, PartialEq, Eq)]
pub struct Equipment {
    /// Its name with hyphens, in lower case.
    pub slug: &'static str,
    /// Its name once it is identified, without "the" or "pair of".
    pub name: &'static str,
    /// Where it is used.
    pub slot: Slot,
    /// For an artifact weapon, the name of the weapon that it is made of.
    pub base: Option<&'static str>,
    from: Option<Version>,
    until: Option<Version>,
    casting: Option<Armour>,
    mc_343: i32,
    mc: i32,
    gives: EnumSet<Property>,
    gives_500: EnumSet<Property>,
    adds: Option<Adds>,
    arms: Option<Arms>,
}

struct OtherName {
    printed: &'static str,
    name: &'static str,
}

static WORN: &[Equipment] = &include!(concat!(env!("OUT_DIR"), "/nethack_worn.rs"));
static WIELDED: &[Equipment] = &include!(concat!(env!("OUT_DIR"), "/nethack_wielded.rs"));
static ARTIFACTS: &[Equipment] = &include!(concat!(env!("OUT_DIR"), "/nethack_artifacts.rs"));
static OTHER_NAMES: &[OtherName] = &include!(concat!(env!("OUT_DIR"), "/nethack_equipment_names.rs"));

impl Equipment {
    /// The name of wielding nothing.
    pub const BARE_HANDS: &str = "bare hands";
    /// The name of wielding a bow, a polearm or something that is no weapon.
    pub const IMPROVISED: &str = "improvised weapon";

    /// All that a version has.
    pub fn all(version: Version) -> impl Iterator<Item = &'static Self> {
        let exists = move |thing: &&Self| version.is_within(thing.from, thing.until);
        WIELDED.iter().chain(ARTIFACTS).chain(WORN).filter(exists)
    }

    /// The thing that the game prints so: by its name, its appearance or a Samurai's word for it.
    pub fn printed(version: Version, printed: &str) -> Option<&'static Self> {
        let other = OTHER_NAMES.iter().find(|other| other.printed == printed);
        let name = other.map_or(printed, |other| other.name);
        Self::all(version).find(|thing| thing.name == name)
    }

    /// For a weapon, its skill as `#enhance` names it.
    pub fn skill(&self) -> Option<&'static str> {
        self.arms.as_ref()?.skill
    }

    /// Whether its enchantment bears on a [`Strike`].
    pub fn counts_enchantment(&self) -> bool {
        (self.slot == Slot::Weapon && self.name != Self::BARE_HANDS)
            || matches!(self.adds, Some(Adds::ToHit | Adds::Damage))
    }

    /// Whether it is a quarterstaff, which helps with casting from 5.0.0.
    pub fn is_quarterstaff(&self) -> bool {
        self.base.unwrap_or(self.name) == "quarterstaff"
    }
}

/// All that is in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loadout {
    /// Whose rules apply.
    pub version: Version,
    /// Each thing, with its enchantment.
    pub items: Vec<(&'static Equipment, i32)>,
}

impl Loadout {
    fn things(&self) -> impl Iterator<Item = &'static Equipment> {
        self.items.iter().map(|&(thing, _)| thing)
    }

    fn wears(&self, slot: Slot) -> bool {
        self.things().any(|thing| thing.slot == slot)
    }

    fn has(&self, adds: Adds) -> bool {
        self.things().any(|thing| thing.adds == Some(adds))
    }

    /// What is in hand, with its enchantment, if that is known.
    pub fn weapon(&self) -> Option<(&'static Equipment, i32)> {
        self.items.iter().copied().find(|(thing, _)| thing.slot == Slot::Weapon)
    }

    /// The armour that bears on casting.
    pub fn armour(&self) -> EnumSet<Armour> {
        self.things().filter_map(|thing| thing.casting).collect()
    }

    /// What it gives, other than what its [`armour`](Self::armour) implies.
    pub fn properties(&self) -> EnumSet<Property> {
        let given: EnumSet<Property> = self.things().flat_map(|thing| thing.gives).collect();
        if self.version < Version::V500 {
            return given;
        }
        let guards_pack = [
            (Property::FireResistance, DamageType::Fire),
            (Property::ColdResistance, DamageType::Cold),
            (Property::ShockResistance, DamageType::Shock),
        ];
        let resisted = guards_pack.into_iter().filter(|&(resistance, _)| given.contains(resistance));
        let worn = resisted.filter_map(|(_, damage)| Property::worn_against(damage));
        given | worn.chain(self.things().flat_map(|thing| thing.gives_500)).collect::<EnumSet<_>>()
    }

    /// From 0 to 3 (`mhitu.c:magic_negation`). Divine protection, which no inventory shows, is left out.
    pub fn magic_cancellation(&self) -> i32 {
        if self.version == Version::V343 {
            return self.things().map(|thing| thing.mc_343).fold(0, i32::max);
        }
        let protection = if self.has(Adds::Guarding) { 2 } else { i32::from(self.has(Adds::Protection)) };
        MOST_MC.min(self.things().map(|thing| thing.mc).fold(0, i32::max) + protection)
    }

    /// Whether shopkeepers cheat its wearer, for a dunce cap or a shirt in sight (`shk.c:get_cost`).
    pub fn is_dupe(&self) -> bool {
        self.has(Adds::Dupe)
            || (self.wears(Slot::Shirt) && !self.wears(Slot::Suit) && !self.wears(Slot::Cloak))
    }
}
