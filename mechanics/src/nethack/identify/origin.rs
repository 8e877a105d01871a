//! Where a wand came from, and what that says of its type.

use crate::link::{Choice, Options};
use crate::nethack::generation::Place;
use crate::nethack::monster::{Species, Trait};
use crate::nethack::{Version, Wand};
use crate::table::{self, Row};
use std::sync::LazyLock;

static CARRIERS: LazyLock<Vec<Row>> = LazyLock::new(|| table::rows!("nethack/wand-carriers.tsv"));

/// A killed monster leaving a random item (`mon.c:xkilled`).
const DEATH_DROP: f64 = 1.0 / 6.0;

#[derive(Clone, Copy, Debug)]
pub enum Origin {
    Place(Place),
    /// Left by a monster: made with it, or dropped at its death.
    Monster(&'static Row),
}

impl Origin {
    pub const OPTIONS: Options = Options::Of(|game| {
        let mut origins = Options::Words(Place::WORDS).list(game);
        for row in CARRIERS.iter() {
            origins.push(Choice::new(row.text(0)));
        }
        origins
    });

    pub fn from_slug(slug: &str) -> Self {
        let carrier = CARRIERS.iter().find(|row| row.text(0) == slug);
        carrier.map_or(Self::Place(Place::from_slug(slug)), Self::Monster)
    }

    /// How often it yields this wand. Only the ratios between wands matter.
    pub fn weight(self, wand: Wand, version: Version) -> f64 {
        match self {
            Self::Place(place) => place.chance_of(wand, version).yes,
            Self::Monster(row) => {
                let random = Place::Dungeon.wands().and(Place::Dungeon.chance_of(wand, version));
                DEATH_DROP * random.yes + carried(row, wand, version)
            }
        }
    }
}

/// How many of a wand a monster of its base level is made with (`makemon.c:m_initweap`,
/// `m_initinv`; `muse.c:rnd_offensive_item`, `rnd_defensive_item`, `rnd_misc_item`).
fn carried(row: &Row, wand: Wand, version: Version) -> f64 {
    use Wand::*;
    let (slug, difficulty) = (row.text(0), row.number(1));
    let Some(species) = Species::find(version, slug) else { return 0.0 };
    let level = f64::from(species.level);
    let above = |bound| f64::from(u8::from(difficulty > bound));
    let own = match (slug, wand) {
        ("shopkeeper", Striking) => 1.0,
        ("shopkeeper", MagicMissile) => 0.25,
        ("minotaur", Digging) if version >= Version::V500 => 1.0 / 8.0,
        ("minotaur", Digging) => 1.0 / 3.0,
        _ => 0.0,
    };
    // An animal is given no magic items, and a plain soldier rarely any but weapons.
    let others = match slug {
        "minotaur" => return own,
        "soldier" => 1.0 / 13.0,
        _ => 1.0,
    };

    let offence = f64::from(row.number(2)) * level / 75.0;
    let death = above(7) / 35.0;
    let attack = offence * (1.0 - death) / (8.0 + above(3) + 4.0 * above(6));
    let defence = others * level / 50.0 / (8.0 + above(3) + above(6) + above(8));
    let weak = (1.0 - above(5)) / 30.0;
    let misc = others * level / 100.0;
    let no_amulet = if species.is(Trait::Nonliving) { 1.0 } else { 39.0 / 40.0 };
    own + match wand {
        Death => offence * death,
        Striking | MagicMissile => 2.0 * attack,
        Sleep | Fire | Cold | Lightning => attack * above(6),
        Digging if slug != "shopkeeper" => defence,
        Teleportation => defence * (1.0 + above(6)) / 3.0,
        CreateMonster => defence * (above(3) + above(8)) / 3.0,
        Polymorph => misc * weak / 6.0,
        SpeedMonster | MakeInvisible => misc * (1.0 - weak) * no_amulet / 18.0,
        _ => 0.0,
    }
}
