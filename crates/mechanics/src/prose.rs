//! Pages that are written in `data/`. The build turns each file into a constant; see `build/`.

use crate::answer::{Answer, Block, Icon, Item};
use crate::param::Target;

/// The value of `data/NAME.toml`. The structs and enums that it names must be in scope.
macro_rules! data {
    ($name:expr) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))
    };
}
pub(crate) use data;

/// Titled lists of sentences.
pub struct Lists {
    pub lists: &'static [List],
}

pub struct List {
    pub title: &'static str,
    /// With inline marks.
    pub items: &'static [&'static str],
}

impl Lists {
    /// Adds a section for each list.
    pub fn add_to(&self, answer: &mut Answer) {
        for list in self.lists {
            answer.section(list.title).list(list.items.iter().copied());
        }
    }
}

/// A use or a danger: a few words in bold, and the rest of the sentence.
pub struct Point {
    pub title: &'static str,
    pub detail: &'static str,
}

impl Point {
    pub fn rows(points: &[Self], icon: Icon) -> Vec<Item> {
        points.iter().map(|point| Item::point(icon, point.title, point.detail)).collect()
    }
}

/// Where another guide and the game disagree.
pub struct Corrections {
    /// What the guide is called at the start of a sentence: "The wiki".
    pub guide: &'static str,
    pub corrections: &'static [Correction],
}

pub struct Correction {
    /// What the game does, in words that stand without the claim.
    pub truth: &'static str,
    /// What the guide says.
    pub claim: &'static str,
    /// When the claim held: "from 4.0.23 to 4.1.3-5".
    pub was_right: Option<&'static str>,
    /// The game's source file and function.
    pub source: Option<&'static str>,
    /// A [`Target`] that shows the truth.
    pub link: Option<&'static str>,
}

impl Corrections {
    /// A row for each, headed by the truth, so that a reader who skims learns nothing false.
    pub fn rows(&self) -> Block {
        let row = |correction: &Correction| {
            let was_right = correction.was_right.map(|when| format!(" That was right {when}."));
            let source = correction.source.map(|source| format!(" ({source})"));
            let asides: String = was_right.into_iter().chain(source).collect();
            Item {
                title: correction.truth.into(),
                detail: format!("{}: {}{asides}", self.guide, correction.claim).into(),
                target: correction.link.map(Target::written),
                ..Item::default()
            }
        };
        Block::Rows(self.corrections.iter().map(row).collect())
    }
}
