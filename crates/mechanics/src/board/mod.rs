//! Boards in links: `board=h.12-..x1`, rows from the top joined by `-`. It knows no game.
//!
//! A tool declares its board once, as a [`BoardSpec`] over four parameters: the [`Rows`], the
//! [`Entries`] that describe their digits, the [`Squares`] with other ground underfoot, and the aim.
//! The spec reads them for the tool, and drives the editor, which changes a [`Sketch`].

mod entry;
mod rows;
mod sketch;
mod spec;
mod squares;
mod tiles;

pub use entry::{AnyEntries, Detail, Entries, Entry, Tag};
pub use rows::Rows;
pub use sketch::{Aim, Brush, Edge, Sketch};
pub use spec::{AimParam, BoardSpec, Fight, Populated};
pub use squares::{Area, Compass, OneSquare, Size, Squares, arrow, direction_name};
pub use tiles::{Board, MOST_ENTRIES, Occupant, Tile, letter};
