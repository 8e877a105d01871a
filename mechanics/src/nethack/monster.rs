//! The monster tables (`monst.c`), and the level and hit points that monsters are made with.

use super::Version;
use crate::link::{Choice, Options, spelling};
use crate::odds::{Dist, Glyph};
use crate::pieces;
use crate::table::{self, Row};
use std::sync::OnceLock;

/// Species that 5.0.0 gave a neutral name, with their names for each sex.
const SAME_SPECIES: [&str; 15] = [
    "dwarf-leader dwarf-lord dwarf-lady",
    "dwarf-ruler dwarf-king dwarf-queen",
    "gnome-leader gnome-lord gnome-lady",
    "gnome-ruler gnome-king gnome-queen",
    "kobold-leader kobold-lord kobold-lady",
    "ogre-leader ogre-lord ogre-lady",
    "ogre-tyrant ogre-king ogre-queen",
    "vampire-leader vampire-lord vampire-lady",
    "elf-noble elf-lord elf-lady",
    "elven-monarch elvenking elvenqueen",
    "aligned-cleric aligned-priest aligned-priestess",
    "high-cleric high-priest high-priestess",
    "cleric priest priestess",
    "cave-dweller caveman cavewoman",
    "amorous-demon incubus succubus foocubus",
];

crate::choices! {
    /// Those that matter to a wand.
    pub enum Resistance {
        Fire = "fire",
        Cold = "cold",
        Sleep = "sleep",
        Shock = "shock",
        /// Total immunity to magic missile, striking, death and polymorph; not the MR roll.
        Magic = "magic",
    }
}

crate::choices! {
    pub enum Trait {
        /// Polymorph can turn a monster into this.
        PolymorphForm = "polymorph-form",
        Nonliving = "nonliving",
        Undead = "undead",
        Demon = "demon",
        Golem = "golem",
        Rider = "rider",
        Unique = "unique",
        Unblindable = "unblindable",
        Invisible = "invisible",
        Reflects = "reflects",
        Shapeshifter = "shapeshifter",
        /// Polymorph never changes it.
        FixedForm = "fixed-form",
        WereAnimal = "were-animal",
        PlayerMonster = "player-monster",
        /// Exists only as a corpse or a hero's race.
        Placeholder = "placeholder",
        ExplodesOnDeath = "explodes-on-death",
    }
}

#[derive(Clone, Debug, Default)]
pub struct Species {
    pub slug: &'static str,
    /// Tells the two forms of a were apart: "human werewolf".
    pub name: &'static str,
    /// Its slugs in every version and for each sex, separated by spaces; empty if it has just one.
    pub other_names: &'static str,
    pub glyph: Glyph,
    pub level: i32,
    pub speed: i32,
    pub ac: i32,
    pub mr: i32,
    /// Bits, by [`Resistance`].
    pub resistances: u32,
    /// Bits, by [`Trait`].
    pub traits: u32,
    /// Empty for the usual dice; else `dragon`, `10d8` or a number.
    pub hp_rule: &'static str,
    /// `type dice damage-type`, separated by `; `. `0dN` is one die more than its level.
    pub attacks: &'static str,
}

/// One version's monsters.
struct Bestiary {
    species: Vec<Species>,
    polymorph_forms: i32,
}

fn bestiary(version: Version) -> &'static Bestiary {
    static BESTIARIES: [OnceLock<Bestiary>; 3] = [const { OnceLock::new() }; 3];
    BESTIARIES[version as usize].get_or_init(|| {
        let mut bestiary = Bestiary { species: Vec::new(), polymorph_forms: 0 };
        for row in &rows(version) {
            let species = Species::read(row);
            bestiary.polymorph_forms += i32::from(species.is(Trait::PolymorphForm));
            bestiary.species.push(species);
        }
        bestiary
    })
}

/// The table holds 3.4.3's rows, then each version's changes, with unchanged cells left empty.
fn rows(version: Version) -> Vec<Row> {
    const NAME: usize = 1;
    const RENAMED: usize = 12;
    let mut rows: Vec<Row> = Vec::new();
    for row in table::rows!("nethack/monsters.tsv") {
        if Version::from_cell(row.text(0)) > version {
            break;
        }
        let earlier = if row.text(0).is_empty() { &[] } else { &rows[..] };
        let find = |column| earlier.iter().position(|old| old.text(NAME) == row.text(column));
        match (find(NAME), find(RENAMED)) {
            (None, _) => rows.push(row),
            // Two species have become one.
            (Some(at), Some(_)) => drop(rows.remove(at)),
            (Some(at), None) => {
                for (column, cell) in row.0.iter().enumerate() {
                    if !cell.is_empty() {
                        rows[at].0[if column == RENAMED { NAME } else { column }] = cell;
                    }
                }
            }
        }
    }
    rows
}

impl Species {
    pub const OPTIONS: Options =
        Options::Of(|game| Self::all(game.into()).iter().map(Self::choice).collect());

    fn read(row: &Row) -> Self {
        let slug = &*spelling::slug(row.text(1)).leak();
        let names_it = |names: &&&str| names.contains(slug) && pieces::position(names, slug).is_some();
        Self {
            slug,
            other_names: SAME_SPECIES.iter().find(names_it).unwrap_or(&""),
            name: row.text(1),
            glyph: Glyph::new(row.text(2).as_bytes()[0].into(), row.text(3)),
            level: row.number(4),
            speed: row.number(5),
            ac: row.number(6),
            mr: row.number(7),
            resistances: row.bits(8, Resistance::WORDS),
            hp_rule: row.text(9),
            traits: row.bits(10, Trait::WORDS),
            attacks: row.text(11),
        }
    }

    pub fn all(version: Version) -> &'static [Self] {
        &bestiary(version).species
    }

    pub fn find(version: Version, slug: &str) -> Option<&'static Self> {
        Self::all(version).iter().find(|species| species.slug == slug)
    }

    /// How many species polymorph draws from.
    pub fn polymorph_forms(version: Version) -> i32 {
        bestiary(version).polymorph_forms
    }

    pub fn choice(&self) -> Choice {
        Choice { slug: self.slug, name: self.name, also: self.other_names, glyph: Some(self.glyph) }
    }

    pub fn resists(&self, resistance: Resistance) -> bool {
        self.resistances >> resistance as u32 & 1 == 1
    }

    pub fn is(&self, wanted: Trait) -> bool {
        self.traits >> wanted as u32 & 1 == 1
    }

    /// Whether it usually lands beside the hero who teleports it (`teleport.c:u_teleport_mon`).
    pub fn steers_teleport(&self, version: Version) -> bool {
        self.is(Trait::Rider)
            || (version >= Version::V500 && matches!(self.slug, "tengu" | "wizard-of-yendor"))
    }

    /// The level that it is made with (`makemon.c:adj_lev`).
    pub fn level_at(&self, depth: i32, xl: i32) -> i32 {
        let base = self.level;
        if base > 49 {
            return self.hit_dice(base).2 / 4;
        }
        if self.slug == "wizard-of-yendor" {
            return base;
        }
        let by_depth = if depth < base { base - 1 } else { base + (depth - base) / 5 };
        (by_depth + (xl - base).max(0) / 4).clamp(0, (3 * base / 2).min(49))
    }

    /// Its hit points at a level, as so many dice of so many sides and a bonus
    /// (`makemon.c:newmonhp`).
    pub fn hit_dice(&self, level: i32) -> (i32, i32, i32) {
        match self.hp_rule {
            "" if level == 0 => (1, 4, 0),
            "" => (level, 8, 0),
            "dragon" => (level.max(1), 4, 4 * level),
            "10d8" => (10, 8, 0),
            fixed => (0, 1, fixed.parse().unwrap_or(1)),
        }
    }

    pub fn hit_points(&self, level: i32, version: Version) -> Dist {
        let (dice, sides, bonus) = self.hit_dice(level);
        // 5.0.0 adds a point when every die shows 1.
        let least = if version >= Version::V500 && bonus == 0 { dice + 1 } else { 0 };
        Dist::dice(dice, sides).map(&|sum| sum.max(least) + bonus)
    }
}
