//! NetHack's files.

mod spells;
mod spoiler;
pub mod text;

use crate::convert::Result;

pub fn write() -> Result<()> {
    spells::write()?;
    spoiler::write()
}
