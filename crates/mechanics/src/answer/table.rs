use super::{ChanceRange, Rich, markup};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use zapwise_odds::Chance;

/// A long table can be filtered by its text and sorted by any column. The first names its row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    Text(Rich),
    Number(i32),
    Chance(ChanceRange),
    /// A number with its own wording, such as a link or "6 to 36", and the value to sort it by.
    Worded(Rich, f64),
}

impl Table {
    pub fn new(columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { columns: columns.into_iter().map(Into::into).collect(), rows: Vec::new() }
    }

    /// Adds a row.
    ///
    /// # Panics
    ///
    /// Unless it has a cell for each column.
    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let cells: Vec<Cell> = cells.into_iter().collect();
        assert_eq!(cells.len(), self.columns.len(), "a row of {:?}", self.columns);
        self.rows.push(cells);
    }
}

impl Cell {
    pub fn worded(text: impl Into<Rich>, value: impl Into<f64>) -> Self {
        Self::Worded(text.into(), value.into())
    }

    pub fn text(&self) -> Rich {
        match self {
            Self::Text(text) | Self::Worded(text, _) => text.clone(),
            Self::Number(number) => number.to_string().into(),
            Self::Chance(range) => range.to_string().into(),
        }
    }

    /// Its text without marks.
    pub fn plain(&self) -> String {
        markup::plain(&self.text())
    }

    /// The number that it sorts by, unless it is only text.
    pub fn value(&self) -> Option<f64> {
        match self {
            Self::Text(_) => None,
            Self::Number(number) => Some((*number).into()),
            Self::Chance(range) => Some(range.low.yes),
            Self::Worded(_, value) => Some(*value),
        }
    }

    /// Numbers in order, then texts by the alphabet.
    pub fn compare(&self, other: &Self) -> Ordering {
        match (self.value(), other.value()) {
            (Some(ours), Some(theirs)) => ours.total_cmp(&theirs),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (None, None) => self.plain().to_lowercase().cmp(&other.plain().to_lowercase()),
        }
    }
}

impl<T: Into<Rich>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

impl From<i32> for Cell {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<Chance> for Cell {
    fn from(chance: Chance) -> Self {
        Self::Chance(chance.into())
    }
}

impl From<ChanceRange> for Cell {
    fn from(range: ChanceRange) -> Self {
        Self::Chance(range)
    }
}
