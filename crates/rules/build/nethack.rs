//! NetHack's tables.

mod monsters;

use crate::table::Result;

pub fn write() -> Result<()> {
    monsters::write()
}
