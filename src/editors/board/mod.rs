//! The board editor, which lives on the stage. It knows no game: a tool's `BoardSpec` drives it.

mod details;
mod editor;
mod grid;
mod history;
mod inputs;

mod palette;
mod row;
mod scene;
mod state;
mod stroke;
mod toolbar;

pub use editor::BoardEditor;
