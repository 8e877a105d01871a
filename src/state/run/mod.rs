//! My run: the game, characters and wand notebooks that this browser remembers.

mod import;
mod store;
mod stored;
mod undo;

pub use import::{ImportError, Imported, MAX_FILE_BYTES, import};
pub use store::{Problem, Refused, RunStore, Storage, StoreAction};
pub use stored::{Edit, StoredRun};
pub use undo::Change;
