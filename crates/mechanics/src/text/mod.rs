//! Plain text: numbers and lists in words, and names as people type them.

pub mod format;
mod number;
mod percent;
pub mod spelling;

#[cfg(test)]
mod tests;
