//! The armour that monsters are made wearing (`makemon.c:m_initweap`, `m_initinv`).

use crate::nethack::Version;
use crate::nethack::monster::Species;
use crate::odds::{Chance, Dist, Roll};
use crate::pieces;
use crate::table::{self, Row};
use std::cell::RefCell;
use std::sync::LazyLock;

static TABLE: LazyLock<Vec<Row>> = LazyLock::new(|| table::rows!("nethack/gear.tsv"));

/// The monsters of a species whose armour gives the same protection, whatever their AC.
#[derive(Clone, Debug)]
pub struct Outfit {
    /// Weights on their AC. Their total is this outfit's share among the monster's.
    pub ac: Dist,
    /// What a ray reflects from; empty if nothing.
    pub mirror: &'static str,
    pub magic_resistant: bool,
    pub hp: Roll,
    /// The chance of the next hit, by hits and misses so far.
    learnt: RefCell<Vec<Vec<Option<Chance>>>>,
}

impl Outfit {
    pub(super) fn new(ac: Dist, has: &str, hp: Roll) -> Self {
        let mirror = if has == "reflection" { "shield" } else { "" };
        Self { ac, mirror, magic_resistant: has == "magic-resistance", hp, learnt: RefCell::default() }
    }

    /// A species' usual outfits; none if it is made without armour.
    pub(super) fn usual(species: &Species, version: Version, hp: &Roll) -> Vec<Self> {
        let named = |name| name == species.slug || pieces::position(species.other_names, name).is_some();
        let row = TABLE
            .iter()
            .rfind(|row| row.text(1).split(' ').any(named) && Version::from_cell(row.text(0)) <= version);
        let (mut counted, mut total) = (Vec::new(), 0.0);
        for cell in row.map_or(&[][..], |row| &row.0[2..]) {
            let words = Row(cell.split(' ').collect());
            let mut counts = Dist::default();
            for column in 2..words.0.len() {
                counts.add(words.number(1) + column as i32 - 2, words.number(column).into());
            }
            total += counts.total();
            counted.push((words.text(0), counts));
        }
        counted.iter().map(|(has, counts)| Self::new(counts.scaled(1.0 / total), has, hp.clone())).collect()
    }

    /// The part of it that has one AC.
    pub fn with(&self, ac: i32, share: f64, hp: Roll) -> Self {
        Self { ac: Dist::constant(ac).scaled(share), hp, learnt: RefCell::default(), ..*self }
    }

    /// A share of it, with other hit points.
    pub fn scaled(&self, share: f64, hp: Roll) -> Self {
        Self { ac: self.ac.scaled(share), hp, learnt: RefCell::default(), ..*self }
    }

    pub(super) fn ac_is_known(&self) -> bool {
        self.ac.min() == self.ac.max()
    }

    /// The chance of the next hit. The AC is never drawn: the hits and misses so far say all that
    /// matters about it, and they make far fewer states.
    pub(super) fn hit_chance(&self, hits: u16, misses: u16, by_ac: &dyn Fn(i32) -> Chance) -> Chance {
        let (row, column) = (usize::from(hits), usize::from(misses));
        let mut learnt = self.learnt.borrow_mut();
        if learnt.len() <= row {
            learnt.resize(row + 1, Vec::new());
        }
        if learnt[row].len() <= column {
            learnt[row].resize(column + 1, None);
        }
        *learnt[row][column].get_or_insert_with(|| {
            let (mut yes, mut no) = (0.0, 0.0);
            for (ac, weight) in self.ac.iter() {
                let hit = by_ac(ac);
                let likelihood = (0..hits + misses)
                    .fold(weight, |so_far, at| so_far * if at < hits { hit.yes } else { hit.no });
                yes += likelihood * hit.yes;
                no += likelihood * hit.no;
            }
            Chance::weigh(yes, no)
        })
    }
}
