//! NetHack's tables.

mod casting;
mod monsters;

use crate::table::Result;

pub fn write() -> Result<()> {
    casting::write()?;
    monsters::write()
}
