//! NetHack's files.

mod spoiler;
pub mod text;

use crate::convert::Result;

pub fn write() -> Result<()> {
    spoiler::write()
}
