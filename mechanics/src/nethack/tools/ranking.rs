//! Tables that list their best row first.

use crate::answer::Table;

/// A table whose rows each have a score.
pub struct Ranking {
    pub table: Table,
    /// In the order of the rows.
    pub scores: Vec<f64>,
}

impl Ranking {
    pub fn new(head: &str) -> Self {
        Self { table: Table::new(head), scores: Vec::new() }
    }

    /// Puts a row below all that score as high.
    pub fn add(&mut self, score: f64, row: Vec<String>) {
        let mut at = self.scores.len();
        self.scores.push(score);
        self.table.row(row);
        while at > 0 && self.scores[at - 1] < score {
            self.scores.swap(at - 1, at);
            self.table.rows.swap(at - 1, at);
            at -= 1;
        }
    }
}
