//! Remixed Dungeon's files.

use crate::convert::{Result, convert};
use crate::literal::{record, variants};
use crate::prose::{Corrections, Lists, Point};

variants!(Wand);

record! {
    struct WandTexts {
        #[serde(rename = "text")]
        texts: Vec<WandText>,
    }

    struct WandText {
        wand: Wand,
        lede: String,
        effect: String,
        details: Option<String>,
        origin: Option<String>,
        uses: Vec<Point>,
        #[serde(default)]
        dangers: Vec<Point>,
    }
}

pub fn write() -> Result<()> {
    convert::<WandTexts>("remixed/wands")?;
    convert::<Lists>("remixed/lightning")?;
    convert::<Corrections>("remixed/corrections")
}
