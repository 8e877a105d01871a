//! The kinds of object (`objects.c`), in the classes that are worth a polymorph.

use super::Version;
use strum::{Display, IntoStaticStr, VariantArray};

pub(super) static KINDS: &[Kind] = &include!(concat!(env!("OUT_DIR"), "/nethack_objects.rs"));
static LOOKS: &[Looks] = &include!(concat!(env!("OUT_DIR"), "/nethack_look_materials.rs"));

/// The weight that the valuable gems share, at any depth.
const GEMS_WEIGHT: i32 = 171;

/// A class of object. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Class {
    Weapon,
    Armour,
    Ring,
    Amulet,
    Tool,
    Potion,
    Scroll,
    Spellbook,
    Wand,
    Gem,
}

/// What an object is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Material {
    /// The worm tooth's, before 5.0.0.
    Unset,
    Wax,
    Paper,
    Cloth,
    Leather,
    Wood,
    Bone,
    DragonHide,
    Iron,
    Metal,
    Copper,
    Silver,
    Gold,
    Platinum,
    Mithril,
    Plastic,
    Glass,
    Gemstone,
    Mineral,
}

/// A kind of object, as some versions have it.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    /// Its name in lower case, with hyphens: `magic-marker`.
    pub slug: &'static str,
    /// Its name once it is identified.
    pub name: &'static str,
    /// Its class.
    pub class: Class,
    probability: i32,
    /// Polymorph tends to keep this as it is.
    pub magic: bool,
    /// Several of them make one stack.
    pub stacks: bool,
    /// `None` if it follows the look, which differs from game to game.
    pub material: Option<Material>,
    since: Option<Version>,
    until: Option<Version>,
}

/// How many of a class's looks are of one material.
struct Looks {
    class: Class,
    material: Material,
    in_343: usize,
    in_367: usize,
    in_500: usize,
}

impl Kind {
    /// A version's kinds, in the game's order.
    pub fn all(version: Version) -> impl Iterator<Item = &'static Self> {
        KINDS.iter().filter(move |kind| version.is_within(kind.since, kind.until))
    }

    /// The kind with this slug, if the version has it.
    pub fn find(version: Version, slug: &str) -> Option<&'static Self> {
        Self::all(version).find(|kind| kind.slug == slug)
    }

    /// Whether it is the Amulet or an invocation item, which nothing destroys (`zap.c:obj_resists`).
    pub fn is_indestructible(&self) -> bool {
        matches!(
            self.slug,
            "amulet-of-yendor" | "bell-of-opening" | "candelabrum-of-invocation" | "book-of-the-dead"
        )
    }

    /// Whether it is a valuable gem, whose chance depends on the depth.
    pub fn is_precious(&self) -> bool {
        self.class == Class::Gem && self.material == Some(Material::Gemstone)
    }

    /// Whether it is a book that teaches a spell.
    pub fn teaches(&self) -> bool {
        self.class == Class::Spellbook && self.magic && !self.is_indestructible()
    }
}

impl Class {
    /// What the map shows for it.
    pub fn symbol(self) -> char {
        match self {
            Self::Weapon => ')',
            Self::Armour => '[',
            Self::Ring => '=',
            Self::Amulet => '"',
            Self::Tool => '(',
            Self::Potion => '!',
            Self::Scroll => '?',
            Self::Spellbook => '+',
            Self::Wand => '/',
            Self::Gem => '*',
        }
    }

    /// Each of its kinds, with the chance that a random one made at a depth is of that kind
    /// (`mkobj.c:mkobj`, `o_init.c:setgemprobs`).
    pub fn kinds(self, version: Version, depth: i32) -> Vec<(&'static Kind, f64)> {
        let kinds = || Kind::all(version).filter(|kind| kind.class == self);
        // The valuable gems come first in their class, the dearest at their head.
        let too_dear = (9 - depth / 3).max(0);
        let found = kinds().filter(|kind| kind.is_precious()).count() as i32 - too_dear;
        let weight = |(place, kind): (i32, &Kind)| match kind.is_precious() {
            true if place < too_dear => 0,
            true => (GEMS_WEIGHT + place - too_dear) / found,
            false => kind.probability,
        };
        let weights = || (0..).zip(kinds()).map(weight).map(f64::from);
        let total: f64 = weights().sum();
        kinds().zip(weights().map(|weight| weight / total)).collect()
    }

    /// How many of the looks that its kinds are dealt are of each material; none if their materials are fixed.
    pub fn look_materials(self, version: Version) -> impl Iterator<Item = (Material, usize)> {
        LOOKS.iter().filter(move |looks| looks.class == self).map(move |looks| match version {
            Version::V343 => (looks.material, looks.in_343),
            Version::V367 => (looks.material, looks.in_367),
            Version::V500 => (looks.material, looks.in_500),
        })
    }
}
