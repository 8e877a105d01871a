//! Remixed Dungeon's files.

use crate::convert::{Result, convert};
use crate::prose::{Corrections, Lists};

pub fn write() -> Result<()> {
    convert::<Lists>("remixed/lightning")?;
    convert::<Corrections>("remixed/corrections")
}
