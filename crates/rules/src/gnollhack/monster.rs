//! The monster table (`monst.c`), and the level and hit points that monsters are made with.

use super::Element;
use crate::{Colour, Glyph};
use enumset::{EnumSet, EnumSetType};
use strum::IntoStaticStr;
use zapwise_odds::Dist;

static SPECIES: &[Species] = &include!(concat!(env!("OUT_DIR"), "/gnollhack_monsters.rs"));

/// Something about a species that a rule looks at.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Trait {
    Undead,
    Demon,
    Were,
    HatesLight,
    Reflects,
    Antimagic,
    /// It explodes when it dies.
    Explodes,
    Rider,
    Shapeshifter,
    LongWorm,
    /// Neither living nor undead.
    Lifeless,
    /// Its name takes no article.
    Named,
    Golem,
    Unique,
    /// A demon lord or prince.
    DemonLord,
    Eyeless,
    /// Neither an animal nor mindless, so it is made with random items.
    Thinks,
    /// A shape that a vampire takes.
    VampireShape,
    /// It is made in one of those shapes.
    MadeInDisguise,
    HurtByHealing,
    /// It is made at its base level, whatever the depth.
    FixedLevel,
    /// Its own gaze petrifies.
    Gazes,
}

/// A kind of monster, awake and unequipped.
#[derive(Debug)]
pub struct Species {
    /// Its name in lower case, with hyphens.
    pub slug: &'static str,
    /// Its name in the game.
    pub name: &'static str,
    /// Its letter and colour.
    pub glyph: Glyph,
    /// Its base level.
    pub level: i32,
    /// Its armour class, Dexterity included.
    pub ac: i32,
    /// The part of its AC that comes from Dexterity, which sleep takes away.
    pub dodge: i32,
    /// Magic cancellation.
    pub mc: i32,
    /// Magic resistance, in percent.
    pub mr: i32,
    /// Its Constitution.
    pub constitution: i32,
    /// `None` for one that cannot be put to sleep, the only use of it here.
    pub wisdom: Option<i32>,
    /// What does nothing to it.
    pub immune: EnumSet<Element>,
    /// What does half damage.
    pub resists: EnumSet<Element>,
    /// What does double damage.
    pub vulnerable: EnumSet<Element>,
    /// Everything else.
    pub traits: EnumSet<Trait>,
    /// The hero's level from which turning can destroy it.
    pub turn_level: Option<i32>,
}

impl PartialEq for Species {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

impl Species {
    /// Every species, in the game's order.
    pub fn all() -> &'static [Self] {
        SPECIES
    }

    /// The species of a slug, such as `soldier-ant`.
    pub fn find(slug: &str) -> Option<&'static Self> {
        SPECIES.iter().find(|species| species.slug == slug)
    }

    /// Whether it has any of some traits.
    pub fn is(&self, traits: impl Into<EnumSet<Trait>>) -> bool {
        !self.traits.is_disjoint(traits.into())
    }

    /// Neither undead nor lifeless.
    pub fn is_living(&self) -> bool {
        !self.is(Trait::Undead | Trait::Lifeless)
    }

    /// What its resistance and vulnerability divide damage by.
    pub fn damage_divisor(&self, element: Element) -> f64 {
        let doubled = |elements: EnumSet<Element>| if elements.contains(element) { 2.0 } else { 1.0 };
        doubled(self.resists) / doubled(self.vulnerable)
    }

    /// As messages name it: `the troll`, `Medusa`.
    pub fn the(&self) -> String {
        let name = self.name.strip_prefix("human ").filter(|_| self.is(Trait::Were)).unwrap_or(self.name);
        if self.is(Trait::Named) { name.into() } else { format!("the {name}") }
    }

    /// The level that it is made with (`makemon.c:adj_lev`).
    pub fn level_at(&self, depth: i32, xl: i32) -> i32 {
        let base = self.level;
        if self.is(Trait::FixedLevel) {
            return base;
        }
        let by_depth = if depth < base { base - 1 } else { base + (depth - base) / 5 };
        (by_depth + (xl - base).max(0) / 4).clamp(0, (3 * base / 2).min(Self::MAX_LEVEL))
    }

    /// The highest level of any monster.
    pub const MAX_LEVEL: i32 = 127;

    /// Its hit points at a level (`makemon.c:newmonhp`), with its bonus for Constitution.
    pub fn hit_points(&self, level: i32) -> Dist {
        let bonus = level * (self.constitution - 7).max(-4) / 2;
        let dice = if level == 0 { Dist::dice(1, 4) } else { Dist::dice(level, 8) };
        dice.map(|sum| (sum + bonus).max(1))
    }
}
