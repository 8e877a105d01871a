//! What each spell does. The twins of these shapes are in `src/nethack/tools/spells/effect.rs`.

use super::text::Version;
use crate::convert::{Result, convert};
use crate::literal::record;

record! {
    struct Effects {
        #[serde(rename = "spell")]
        spells: Vec<Effect>,
    }

    struct Effect {
        slug: String,
        brief: String,
        does: Vec<Line>,
        #[serde(default)]
        skilled: Vec<Line>,
        #[serde(default)]
        dangers: Vec<Line>,
        source: String,
    }

    struct Line {
        since: Option<Version>,
        until: Option<Version>,
        title: Option<String>,
        text: String,
    }
}

pub fn write() -> Result<()> {
    convert::<Effects>("nethack/spells")
}
