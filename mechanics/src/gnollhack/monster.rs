//! The monster table (`monst.c`), and the level and hit points that monsters are made with.

use super::attack::Element;
use crate::fill;
use crate::link::{Choice, Options};
use crate::odds::{Dist, Glyph};
use crate::table::{self, Row};
use std::sync::LazyLock;

const MOST_LEVEL: i32 = 127;

crate::choices! {
    pub enum Trait {
        Undead = "undead",
        Demon = "demon",
        Were = "were",
        HatesLight = "hates-light",
        Reflects = "reflects",
        Antimagic = "antimagic",
        Explodes = "explodes",
        Rider = "rider",
        Shapeshifter = "shapeshifter",
        LongWorm = "long-worm",
        /// Destroyed rather than killed, though not undead.
        Lifeless = "lifeless",
        /// Its name takes no article.
        Named = "named",
        /// It can be made with an item of reflection.
        Equipped = "equipped",
    }
}

/// A kind of monster, awake and unequipped.
#[derive(Clone, Debug)]
pub struct Species {
    pub slug: &'static str,
    pub name: &'static str,
    pub glyph: Glyph,
    pub level: i32,
    pub ac: i32,
    /// The part of its AC that comes from Dexterity, which sleep takes away.
    pub dodge: i32,
    /// Magic cancellation.
    pub mc: i32,
    pub mr: i32,
    pub con: i32,
    /// Given only where it matters, for a monster that can be put to sleep.
    pub wis: i32,
    /// Bits, by [`Element`].
    pub immune: u32,
    pub resists: u32,
    pub vulnerable: u32,
    /// Bits, by [`Trait`].
    pub traits: u32,
}

static TABLE: LazyLock<Vec<Species>> = LazyLock::new(|| {
    let species = |row: &Row| Species {
        slug: row.slug(0),
        name: row.text(0),
        glyph: Glyph { symbol: row.text(1).as_bytes()[0].into(), colour: row.number(2) as u8 },
        level: row.number(3),
        ac: row.number(4),
        dodge: row.number(5),
        mc: row.number(6),
        mr: row.number(7),
        con: row.number(8),
        wis: row.number(9),
        immune: row.bits(10, Element::WORDS),
        resists: row.bits(11, Element::WORDS),
        vulnerable: row.bits(12, Element::WORDS),
        traits: row.bits(13, Trait::WORDS),
    };
    table::typed(&table::rows!("gnollhack/monsters.tsv"), species)
});

impl Species {
    pub const OPTIONS: Options = Options::Of(|_| {
        let choice = |it: &Self| Choice { slug: it.slug, name: it.name, also: "", glyph: Some(it.glyph) };
        Self::all().iter().map(choice).collect()
    });

    pub fn all() -> &'static [Self] {
        &TABLE
    }

    /// The species of a checked slug.
    pub fn named(slug: &str) -> &'static Self {
        Self::all().iter().find(|species| species.slug == slug).unwrap_or(&Self::all()[0])
    }

    /// What its resistance and vulnerability divide damage by.
    pub fn resilience(&self, element: Element) -> f64 {
        f64::from(1 + u8::from(element.among(self.resists)))
            / f64::from(1 + u8::from(element.among(self.vulnerable)))
    }

    pub fn is(&self, wanted: Trait) -> bool {
        self.traits >> wanted as u32 & 1 == 1
    }

    /// As messages name it: `the troll`, `Medusa`.
    pub fn the(&self) -> String {
        let name = self.name.strip_prefix("human ").filter(|_| self.is(Trait::Were)).unwrap_or(self.name);
        fill!(if self.is(Trait::Named) { "{}" } else { "the {}" }, name)
    }

    /// The level that it is made with (`makemon.c:adj_lev`).
    pub fn level_at(&self, depth: i32, xl: i32) -> i32 {
        let base = self.level;
        if self.slug == "wizard-of-yendor" {
            return base;
        }
        let by_depth = if depth < base { base - 1 } else { base + (depth - base) / 5 };
        (by_depth + (xl - base).max(0) / 4).clamp(0, (3 * base / 2).min(MOST_LEVEL))
    }

    /// Its hit points at a level (`makemon.c:newmonhp`), with its bonus for Constitution.
    pub fn hit_points(&self, level: i32) -> Dist {
        let bonus = level * (self.con - 7).max(-4) / 2;
        Dist::dice(level.max(1), if level == 0 { 4 } else { 8 }).map(&|sum| (sum + bonus).max(1))
    }
}
