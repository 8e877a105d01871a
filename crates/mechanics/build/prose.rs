//! Shapes that any game's files may have. Their twins are in `src/prose.rs`.

use crate::literal::record;

record! {
    /// Titled lists of sentences.
    struct Lists {
        #[serde(rename = "list")]
        lists: Vec<List>,
    }

    struct List {
        title: String,
        items: Vec<String>,
    }

    /// A use or a danger.
    struct Point {
        title: String,
        detail: String,
    }

    /// Where another guide and the game disagree.
    struct Corrections {
        guide: String,
        #[serde(rename = "correction")]
        corrections: Vec<Correction>,
    }

    struct Correction {
        truth: String,
        claim: String,
        was_right: Option<String>,
        source: Option<String>,
        link: Option<String>,
    }
}
