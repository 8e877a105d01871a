//! Junk laid out for a wand of polymorph.

use crate::nethack::Version;
use crate::nethack::dice::BEAM_RANGE;
use crate::nethack::generation::Beatitude;
use crate::nethack::object::{Class, Kind};
use crate::nethack::transmute::changes;
use zapwise_odds::Chance;

/// The squares that a beam always reaches, when each costs it two of its range.
pub const ALWAYS_REACHED: usize = (BEAM_RANGE.low as usize).div_ceil(2);
/// The most such squares that it can reach.
pub const MOST_SQUARES: usize = (BEAM_RANGE.high as usize).div_ceil(2);

/// One stack that is to be polymorphed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Junk {
    /// Of a known kind.
    Kind(&'static Kind),
    /// Of a random kind, as the dungeon makes them.
    Any(Class),
}

impl Junk {
    /// Its class, which no polymorph changes.
    pub fn class(self) -> Class {
        match self {
            Self::Kind(kind) => kind.class,
            Self::Any(class) => class,
        }
    }

    /// Whether it may be a stack of several items.
    pub fn may_stack(self, version: Version) -> bool {
        match self {
            Self::Kind(kind) => kind.stacks,
            Self::Any(class) => Kind::all(version).any(|kind| kind.class == class && kind.stacks),
        }
    }
}

/// Piles in a line from the hero, and the zaps at them. Stacks never merge, and a golem is gone
/// before the next zap.
#[derive(Clone, Debug, PartialEq)]
pub struct Polypile {
    /// Whose rules apply.
    pub version: Version,
    /// The stacks on each square, nearest square and topmost stack first.
    pub squares: Vec<Vec<Junk>>,
    /// The items in each stack whose kind stacks, from 1 to 255.
    pub stack: i32,
    /// That of every item.
    pub status: Beatitude,
    /// Each spellbook's earlier readings and polymorphs.
    pub reads: i32,
    /// The unicorn horns are from revived unicorns, and so from 3.6.7 not magic.
    pub revived: bool,
    /// The kinds that the player is after.
    pub wanted: Vec<&'static Kind>,
    /// Whether wanted stacks are picked out after each zap.
    pub keep: bool,
    /// How many zaps, from 1.
    pub zaps: i32,
    /// It makes a golem rarer.
    pub luck: i32,
    /// It decides which gems can be made.
    pub depth: i32,
}

impl Polypile {
    /// The stacks on all its squares.
    pub fn stacks(&self) -> usize {
        self.squares.iter().map(Vec::len).sum()
    }

    /// The stacks on its fullest square.
    pub fn tallest(&self) -> usize {
        self.squares.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Every stack, in the order in which the beam meets them.
    pub fn junk(&self) -> impl Iterator<Item = Junk> {
        self.squares.iter().flatten().copied()
    }

    /// The same junk, dealt evenly over some squares. With too little junk, there are fewer.
    #[must_use]
    pub fn spread(&self, squares: usize) -> Self {
        let squares = squares.min(self.stacks());
        let square = |first| self.junk().skip(first).step_by(squares).collect();
        Self { squares: (0..squares).map(square).collect(), ..self.clone() }
    }

    /// Whether any of the junk is of a class.
    pub fn has(&self, class: Class) -> bool {
        self.junk().any(|junk| junk.class() == class)
    }

    /// Whether it has books, which readings and polymorphs wear out from 3.6.7.
    pub fn has_fading_books(&self) -> bool {
        self.version >= Version::V367 && self.has(Class::Spellbook)
    }

    /// The items in a stack of some junk, at most.
    pub fn quantity(&self, junk: Junk) -> i32 {
        if junk.may_stack(self.version) { self.stack } else { 1 }
    }

    /// Whether some stack may hold several items.
    pub fn has_stacks(&self) -> bool {
        self.stack > 1 && self.junk().any(|junk| junk.may_stack(self.version))
    }

    /// Whether a golem can form. It needs two items left on a square where one has just been lost.
    pub fn may_raise_golem(&self) -> bool {
        self.tallest() > 2 || (self.has_stacks() && self.tallest() as i32 * self.stack > 2)
    }

    /// Whether a kind counts as magic when it is changed.
    pub fn is_magic(&self, kind: &Kind) -> bool {
        kind.magic && !(self.revived && self.version >= Version::V367 && kind.slug == "unicorn-horn")
    }

    /// The chance that a magic or a mundane item which changes becomes a wanted kind.
    pub fn draws_wanted(&self, class: Class, magic: bool) -> Chance {
        let kinds = changes(class, magic, self.version, self.depth).into_iter();
        Chance::tally(kinds.map(|(kind, chance)| (self.wanted.contains(&kind), chance)))
    }
}
