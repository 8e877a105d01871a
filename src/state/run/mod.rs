//! My run: the game, characters, wand notebooks and rooms that this browser remembers.

mod import;
mod record;
mod store;
mod stored;
mod undo;

pub use import::{ImportError, Imported, MAX_FILE_BYTES, import};
pub use record::PasteRecord;
pub use store::{Problem, Refused, RunStore, Storage, StoreAction};
pub use stored::{Edit, StoredRun};
pub use undo::Change;
