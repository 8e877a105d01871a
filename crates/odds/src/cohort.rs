//! The creatures of one kind in a [`Body`](crate::bodies::Body).
//!
//! A blow does the same whatever their maximum hit points are. So they are one row until a rule heals
//! them or asks about that maximum, and only then a row for each of what may be hundreds of maximums.

use crate::ledger::{Ledger, Operator, Row};
use crate::vitals::Kind;
use crate::{Dist, Roll, Vitals};

/// What handling a row costs besides its multiplications.
const ROW_PRODUCTS: u64 = 60;

pub(crate) struct Cohort {
    /// As if all had the highest maximum, and had lost what theirs falls short of it.
    pub row: Row,
    /// Unless they all have one maximum.
    mixture: Option<Mixture>,
}

/// What it takes to tell a cohort's maximums apart.
struct Mixture {
    /// The weight of each, before any wounds.
    maximums: Roll,
    /// The damage taken, for those that it has not killed.
    taken: Row,
}

impl Cohort {
    /// Those of some vitals. Their weights total 1.
    pub fn all(vitals: &Vitals) -> Vec<Self> {
        let cohort = |kind: &Kind| {
            let made = kind.made.dist();
            let max = made.max();
            let taken =
                Row { kind: kind.name, max, lost: kind.lost.scaled(1.0 / vitals.weight()).below(max) };
            let lost = taken.lost.plus_within(&made.map(|own| max - own), i32::MIN..=max - 1);
            let row = Row { lost, ..taken };
            Self { row, mixture: (made.min() < max).then(|| Mixture { maximums: kind.made.clone(), taken }) }
        };
        vitals.0.kinds.iter().map(cohort).collect()
    }

    /// All that it holds.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        std::iter::once(&self.row).chain(self.mixture.as_ref().map(|mixture| &mixture.taken))
    }

    /// Adds what an operator makes of it to `cohorts`, if anything.
    pub fn apply(&self, operator: &Operator, ledger: &Ledger, cohorts: &mut Vec<Self>, products: &mut u64) {
        let mut changed = |row: &Row| {
            let mut lost = Dist::default();
            ledger.apply(operator, row, &mut lost, products);
            *products += ROW_PRODUCTS;
            let is_possible = lost.iter().next().is_some();
            is_possible.then_some(Row { lost, ..*row })
        };
        match &self.mixture {
            Some(mixture) if operator.needs_maximum() => {
                let rows = mixture.rows().filter_map(|row| changed(&row));
                cohorts.extend(rows.map(|row| Self { row, mixture: None }));
            }
            mixture => {
                let Some(row) = changed(&self.row) else { return };
                let mixture = mixture.as_ref().filter(|_| !operator.kills()).and_then(|mixture| {
                    Some(Mixture { maximums: mixture.maximums.clone(), taken: changed(&mixture.taken)? })
                });
                cohorts.push(Self { row, mixture });
            }
        }
    }

    /// With every weight multiplied by `factor`.
    pub fn rescaled(self, factor: f64) -> Self {
        let rescaled = |row: Row| Row { lost: row.lost.rescaled(factor), ..row };
        let mixture = self.mixture.map(|mixture| Mixture { taken: rescaled(mixture.taken), ..mixture });
        Self { row: rescaled(self.row), mixture }
    }
}

impl Mixture {
    /// A row for each maximum that some have survived with.
    fn rows(&self) -> impl Iterator<Item = Row> {
        let survivable = self.maximums.dist().iter().filter(|&(max, _)| max > self.taken.lost.min());
        survivable.map(|(max, share)| Row {
            kind: self.taken.kind,
            max,
            lost: self.taken.lost.clone().below(max).rescaled(share),
        })
    }
}
