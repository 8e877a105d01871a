//! Remixed Dungeon's tables.

use crate::table::Result;

pub fn write() -> Result<()> {
    Ok(())
}
