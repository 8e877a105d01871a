//! Kinds of object, merged where a question cannot tell them apart, so that few states differ.

use super::pile::{Junk, Polypile};
use crate::nethack::object::{Class, Kind, Material};
use crate::nethack::transmute::{NOVEL, OIL_LAMP, changes, is_mail, is_replaced, resists};
use indexmap::IndexMap;
use itertools::{Itertools, iproduct};
use rustc_hash::{FxBuildHasher, FxHashMap};
use zapwise_odds::{Chance, Dist, Roll};

pub const ROCK: &str = "rock";
pub const BLANK_BOOK: &str = "spellbook-of-blank-paper";
/// Kinds that a change treats in a way of their own.
const SPECIAL: [&str; 4] = [OIL_LAMP, NOVEL, ROCK, BLANK_BOOK];

/// A sort's place in [`Sorts`].
pub type SortId = u16;

/// Kinds that behave alike, and are made in the same proportions whatever they are made from.
#[derive(Clone, Debug)]
pub struct Sort {
    /// The first stands for them all.
    pub kinds: Vec<&'static Kind>,
    /// Their proportions.
    pub weights: Vec<f64>,
    pub wanted: bool,
    pub resists: Chance,
    /// It is a book that readings and polymorphs wear out.
    pub fades: bool,
    /// No golem takes it.
    pub is_spared: bool,
    /// The [`SortId`] that it changes into.
    pub changes: Roll,
}

impl Sort {
    pub fn kind(&self) -> &'static Kind {
        self.kinds[0]
    }
}

/// What makes kinds one sort.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    Alone(&'static str),
    Alike {
        class: Class,
        magic: bool,
        wanted: bool,
        /// If the question has stacks of several.
        stacks: Option<bool>,
        /// If a golem or a stack of stones can tell.
        material: Option<Material>,
    },
}

/// The sorts of all the classes in a pile.
#[derive(Clone, Debug)]
pub struct Sorts {
    sorts: Vec<Sort>,
    /// By slug.
    ids: FxHashMap<&'static str, SortId>,
    /// The [`SortId`] of each stack at the start, by square.
    pub start: Vec<Vec<Roll>>,
}

impl Sorts {
    pub fn new(pile: &Polypile) -> Self {
        let &Polypile { version, depth, .. } = pile;
        let junk = pile.junk().unique().collect_vec();
        let classes = junk.iter().map(|junk| junk.class()).unique().collect_vec();
        let has_fading_books = pile.has_fading_books();
        let has_stacks = pile.has_stacks();
        let may_raise_golem = pile.may_raise_golem();
        let likeness = |kind: &'static Kind| {
            let is_alone = junk.contains(&Junk::Kind(kind))
                || SPECIAL.contains(&kind.slug)
                || is_replaced(kind)
                || resists(kind, version).certain()
                || (may_raise_golem && kind.material.is_none());
            match is_alone {
                true => Likeness::Alone(kind.slug),
                false => Likeness::Alike {
                    class: kind.class,
                    magic: kind.magic,
                    wanted: pile.wanted.contains(&kind),
                    stacks: has_stacks.then_some(kind.stacks),
                    material: kind.material.filter(|_| may_raise_golem || has_stacks),
                },
            }
        };
        let mut groups = IndexMap::<Likeness, Vec<(&'static Kind, f64)>, FxBuildHasher>::default();
        for (kind, weight) in classes.iter().flat_map(|class| class.kinds(version, depth)) {
            if weight > 0.0 || junk.contains(&Junk::Kind(kind)) {
                groups.entry(likeness(kind)).or_default().push((kind, weight));
            }
        }
        let ids: FxHashMap<&str, SortId> = (0..)
            .zip(groups.values())
            .flat_map(|(id, kinds)| kinds.iter().map(move |(kind, _)| (kind.slug, id)))
            .collect();
        let roll = |kinds: Vec<(&Kind, f64)>| -> Roll {
            let possible = kinds.into_iter().filter(|&(_, chance)| chance > 0.0);
            possible.map(|(kind, chance)| (ids[kind.slug].into(), chance)).collect::<Dist>().into()
        };
        let changed: FxHashMap<(Class, bool), Roll> = iproduct!(classes, [false, true])
            .map(|(class, magic)| ((class, magic), roll(changes(class, magic, version, depth))))
            .collect();
        let sort = |members: Vec<(&'static Kind, f64)>| {
            let (kinds, weights): (Vec<&Kind>, Vec<f64>) = members.into_iter().unzip();
            let kind = kinds[0];
            Sort {
                wanted: pile.wanted.contains(&kind),
                resists: resists(kind, version),
                fades: has_fading_books && kind.teaches(),
                is_spared: kind.is_indestructible() || is_mail(kind),
                changes: changed[&(kind.class, pile.is_magic(kind))].clone(),
                // A kind that is never made has no weight.
                weights: if kinds.len() == 1 { vec![1.0] } else { weights },
                kinds,
            }
        };
        let first = |junk| match junk {
            Junk::Kind(kind) => roll(vec![(kind, 1.0)]),
            Junk::Any(class) => roll(class.kinds(version, depth)),
        };
        let firsts: FxHashMap<Junk, Roll> = junk.iter().map(|&junk| (junk, first(junk))).collect();
        let start =
            pile.squares.iter().map(|square| square.iter().map(|junk| firsts[junk].clone()).collect());
        Self { start: start.collect(), sorts: groups.into_values().map(sort).collect(), ids }
    }

    pub fn count(&self) -> usize {
        self.sorts.len()
    }

    pub fn get(&self, id: SortId) -> &Sort {
        &self.sorts[usize::from(id)]
    }

    /// The sort of a kind whose class is in the pile.
    pub fn id(&self, slug: &str) -> SortId {
        self.ids[slug]
    }
}
