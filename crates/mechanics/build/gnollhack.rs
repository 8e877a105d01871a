//! GnollHack's files.

use crate::convert::{Result, convert};
use crate::literal::{record, variants};
use crate::prose::{Corrections, Lists, Point};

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

    /// What each spell does. Its twin is in `src/gnollhack/effect.rs`.
    struct SpellTexts {
        effects: Vec<SpellText>,
        #[serde(rename = "caveat")]
        caveats: Vec<Caveat>,
    }

    struct Caveat {
        spells: Vec<String>,
        text: String,
    }

    struct SpellText {
        spell: String,
        does: String,
    }
}

pub fn write() -> Result<()> {
    convert::<Lists>("gnollhack/casting")?;
    convert::<SpellTexts>("gnollhack/spells")?;
    convert::<Guides>("gnollhack/wands")?;
    convert::<Corrections>("gnollhack/corrections")
}
