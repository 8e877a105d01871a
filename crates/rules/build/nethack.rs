//! NetHack's tables.

mod casting;
mod combat;
mod equipment;
mod monsters;
mod objects;
mod version;

use crate::table::Result;

pub fn write() -> Result<()> {
    casting::write()?;
    objects::write()?;
    monsters::write()?;
    combat::write(&monsters::slugs()?)?;
    equipment::write()
}
