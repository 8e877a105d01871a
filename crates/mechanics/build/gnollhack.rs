//! GnollHack's files.

use crate::convert::{Result, convert};
use crate::literal::{record, variants};
use crate::prose::{Corrections, Lists};

variants!(Wand);

record! {
    /// What each wand's page says in words. Its twin is in `src/gnollhack/pages/wand.rs`.
    struct Guides {
        #[serde(rename = "guide")]
        guides: Vec<Guide>,
    }

    struct Guide {
        wand: Wand,
        summary: String,
        #[serde(default)]
        uses: Vec<Point>,
        #[serde(default)]
        dangers: Vec<Point>,
    }

    struct Point {
        title: String,
        detail: String,
    }
}

pub fn write() -> Result<()> {
    convert::<Lists>("gnollhack/casting")?;
    convert::<Guides>("gnollhack/wands")?;
    convert::<Corrections>("gnollhack/corrections")
}
