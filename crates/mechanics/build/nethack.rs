//! NetHack's files.

use crate::convert::{Result, convert};
use crate::prose::Corrections;

pub fn write() -> Result<()> {
    convert::<Corrections>("nethack/spoiler/corrections")
}
