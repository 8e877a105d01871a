//! The mobs.

use crate::link::{Choice, Options};
use crate::odds::Glyph;
use crate::table::{self, Row};
use std::sync::LazyLock;

static MOBS: LazyLock<Vec<Row>> = LazyLock::new(|| table::rows!("remixed/mobs.tsv"));

/// A kind of mob: a row of `data/remixed/mobs.tsv`.
#[derive(Clone, Copy)]
pub struct Mob(&'static Row);

impl Mob {
    pub const OPTIONS: Options = Options::Of(|_| Self::all().map(Self::choice).collect());

    pub fn all() -> impl Iterator<Item = Self> {
        MOBS.iter().map(Self)
    }

    /// The mob of a checked slug.
    pub fn named(slug: &str) -> Self {
        Self::all().find(|mob| mob.slug() == slug).unwrap_or(Self(&MOBS[0]))
    }

    fn choice(self) -> Choice {
        Choice { name: self.0.text(1), glyph: Some(self.glyph()), ..Choice::new(self.slug()) }
    }

    pub fn slug(self) -> &'static str {
        self.0.text(0)
    }

    pub fn name(self) -> String {
        self.choice().label()
    }

    /// The game has sprites, so we make one up: its initial, in a colour that follows from its slug.
    pub fn glyph(self) -> Glyph {
        const COLOURS: [u8; 7] = [3, 10, 13, 9, 2, 11, 5];
        let slug = self.slug().as_bytes();
        let initial = if self.is("boss") { slug[0].to_ascii_uppercase() } else { slug[0] };
        let sum: usize = slug.iter().map(|&letter| usize::from(letter)).sum();
        Glyph { symbol: initial.into(), colour: COLOURS[sum % COLOURS.len()] }
    }

    pub fn hp(self, depth: i32) -> i32 {
        self.0.number(2) + (depth - 1) * self.hp_per_depth()
    }

    pub fn hp_per_depth(self) -> i32 {
        self.0.number(3)
    }

    /// The most damage that it absorbs from a blow. Wands ignore it; a skeleton's blast does not.
    pub fn armour(self, depth: i32) -> i32 {
        self.0.number(4) + (depth + 1).checked_div(self.0.number(5)).unwrap_or(0)
    }

    /// Which of `flying`, `immovable` and `boss` it is, separated by commas.
    pub fn traits(self) -> &'static str {
        self.0.text(6)
    }

    pub fn resistances(self) -> &'static str {
        self.0.text(7)
    }

    pub fn immunities(self) -> &'static str {
        self.0.text(8)
    }

    /// What it does that other mobs do not, in a sentence; usually empty.
    pub fn special(self) -> &'static str {
        self.0.text(9)
    }

    pub fn is(self, quality: &str) -> bool {
        lists(self.traits(), quality)
    }

    pub fn resists(self, source: &str) -> bool {
        lists(self.resistances(), source)
    }

    pub fn immune(self, source: &str) -> bool {
        lists(self.immunities(), source)
    }

    /// Whether it bursts when it dies (`Skeleton.die`).
    pub fn bursts(self) -> bool {
        self.slug() == "skeleton"
    }
}

fn lists(list: &str, item: &str) -> bool {
    list.split(',').any(|listed| listed == item)
}
