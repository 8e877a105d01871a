//! The states of the exact sum.
//!
//! Equal rows form a group. A state is how many rows of each group have a column so far, written as
//! a mixed-radix number with a digit for each group. Most states are never reached, so the low
//! digits give a slot within a page, and a page is made only when it is first needed.

use super::Matrix;
use itertools::Itertools;
use std::ops::{BitAnd, BitOr, Sub};

/// The most rows that a matrix may have.
pub const MOST_GROUPS: usize = u32::BITS as usize;
/// The fewest states in a page, unless there are fewer in all.
const LEAST_PAGE_SIZE: usize = 256;

/// A set of groups, by their places. It is one word because the sum's inner loop works on it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct GroupSet(u32);

impl GroupSet {
    #[inline]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<usize> for GroupSet {
    fn from_iter<I: IntoIterator<Item = usize>>(groups: I) -> Self {
        Self(groups.into_iter().fold(0, |set, group| set | 1 << group))
    }
}

impl BitAnd for GroupSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for GroupSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for GroupSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

pub struct Group {
    pub rows: Vec<usize>,
    /// What serving one more of its rows adds to a state's page, and to its slot. One is zero.
    pub page_stride: usize,
    pub slot_stride: usize,
}

pub struct Groups {
    pub list: Vec<Group>,
    pub page_size: usize,
    pub pages: usize,
}

/// What a state's digits say. A page's and a slot's [`join`](Self::join) to give the whole state's.
#[derive(Clone, Copy)]
pub struct Progress {
    /// How many columns have been handed out.
    pub served: usize,
    /// The groups that have a row without one.
    pub waiting: GroupSet,
}

impl Progress {
    #[inline]
    pub fn join(self, other: Self) -> Self {
        Self { served: self.served + other.served, waiting: self.waiting & other.waiting }
    }
}

impl Groups {
    pub fn of(square: &Matrix) -> Self {
        // The rows with most columns take the low digits, so that pages fill up.
        let zeros_in = |&row: &usize| square[row].iter().filter(|&&cell| cell == 0.0).count();
        let mut alike: Vec<Vec<usize>> = Vec::new();
        for row in (0..square.len()).sorted_by_key(zeros_in) {
            match alike.iter_mut().find(|rows| square[rows[0]] == square[row]) {
                Some(rows) => rows.push(row),
                None => alike.push(vec![row]),
            }
        }
        let mut groups = Self { list: Vec::new(), page_size: 1, pages: 1 };
        for rows in alike {
            let radix = rows.len() + 1;
            if groups.page_size < LEAST_PAGE_SIZE {
                groups.list.push(Group { rows, page_stride: 0, slot_stride: groups.page_size });
                groups.page_size *= radix;
            } else {
                groups.list.push(Group { rows, page_stride: groups.pages, slot_stride: 0 });
                groups.pages *= radix;
            }
        }
        groups
    }

    /// How many states there are, reachable or not.
    pub fn states(&self) -> usize {
        self.page_size * self.pages
    }

    pub fn progress(&self, mut state: usize) -> Progress {
        let mut served = 0;
        let waiting = self.list.iter().positions(|group| {
            let radix = group.rows.len() + 1;
            let digit = state % radix;
            state /= radix;
            served += digit;
            digit < group.rows.len()
        });
        Progress { waiting: waiting.collect(), served }
    }
}
