//! My wands: the notebook as a list, with the open wand's clues as chips.
//!
//! The link is the notebook. Each control sends an [`Edit`](session::Edit), and the edited notebook
//! goes back to the address bar, and into the saved run if it is the player's own.

mod carried;
mod clues;
mod controls;
mod editor;
mod list;
mod menu;
mod notes;
mod prices;
mod row;
mod session;
mod status;
mod use_notebook;

pub use editor::NotebookEditor;
