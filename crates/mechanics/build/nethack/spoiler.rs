//! The spoiler's files; docs/contributing/data-files.md describes them.

use super::text::{Parts, Probability, Provided, Template, Version, WandTarget, conditional};
use crate::convert::{Result, convert, convert_folder};
use crate::literal::{Set, record, variants};
use crate::prose::Corrections;

pub fn write() -> Result<()> {
    convert_folder::<Cases>("nethack/spoiler/effects", "WandTarget")?;
    convert_folder::<Guide>("nethack/spoiler/guides", "Wand")?;
    convert::<Common>("nethack/spoiler/common")?;
    convert::<Changes>("nethack/spoiler/changes")?;
    convert::<Corrections>("nethack/spoiler/corrections")
}

variants!(Shared, Colour);

conditional! {
    struct Use {
        symbol: char,
        colour: Option<Colour>,
        title: String,
        text: Parts,
    }
}

conditional! {
    struct Danger {
        title: String,
        text: Parts,
        target: Option<WandTarget>,
        #[serde(default)]
        fatal: bool,
    }
}

conditional! {
    struct Case {
        #[serde(default)]
        also: Set<WandTarget>,
        #[serde(default)]
        label: Parts,
        #[serde(default)]
        source: Parts,
        #[serde(default)]
        rare: bool,
        #[serde(default)]
        aside: bool,
        #[serde(rename = "outcome")]
        outcomes: Vec<Outcome>,
    }
}

conditional! {
    struct Outcome {
        chance: Option<Probability>,
        shared: Option<Shared>,
        #[serde(default)]
        result: Parts,
        #[serde(default)]
        detail: Parts,
        #[serde(default)]
        messages: Parts,
        fatal: Option<Provided>,
        identifies: Option<Provided>,
        angers: Option<Provided>,
    }
}

record! {
    struct Cases {
        #[serde(rename = "case")]
        cases: Vec<Case>,
    }

    struct Guide {
        lede: Parts,
        #[serde(rename = "use")]
        uses: Vec<Use>,
        #[serde(default, rename = "danger")]
        dangers: Vec<Danger>,
    }

    struct Common {
        no_effect: Case,
        swallowed: Case,
        #[serde(rename = "list")]
        lists: Vec<SharedList>,
    }

    struct SharedList {
        name: Shared,
        #[serde(rename = "outcome")]
        outcomes: Vec<Outcome>,
    }

    struct Changes {
        #[serde(rename = "topic")]
        topics: Vec<ChangedTopic>,
    }

    struct ChangedTopic {
        title: String,
        #[serde(rename = "rule")]
        rules: Vec<ChangedRule>,
    }

    struct ChangedRule {
        name: String,
        first: Template,
        #[serde(rename = "later")]
        changes: Vec<Change>,
        source: String,
        link: String,
        #[serde(default)]
        compare: bool,
    }

    struct Change {
        since: Version,
        text: Template,
    }
}
