//! NetHack's versions, as the tables write them.

use crate::table::{Result, Row};

/// Oldest first.
pub const VERSIONS: [&str; 3] = ["3.4.3", "3.6.7", "5.0.0"];

/// A cell's place in [`VERSIONS`]. An empty cell is the first version.
pub fn place(row: &Row, column: &str) -> Result<usize> {
    match row.cell(column)? {
        "" => Ok(0),
        cell => VERSIONS
            .iter()
            .position(|&version| version == cell)
            .ok_or_else(|| row.error(column, "no such version")),
    }
}

/// `367`, for 3.6.7.
pub fn digits(place: usize) -> String {
    VERSIONS[place].replace('.', "")
}

/// `Version::V367`, from `3.6.7`.
pub fn version(row: &Row, column: &str) -> Result<String> {
    Ok(format!("Version::V{}", digits(place(row, column)?)))
}
