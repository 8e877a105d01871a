//! GnollHack's files.

use crate::convert::{Result, convert};
use crate::prose::{Corrections, Lists};

pub fn write() -> Result<()> {
    convert::<Lists>("gnollhack/casting")?;
    convert::<Corrections>("gnollhack/corrections")
}
