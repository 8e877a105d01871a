//! A notebook's wands, as its editor lists them.

use super::ChanceRange;
use crate::param::Element;
use crate::text::format;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use zapwise_rules::nethack::Wand;
use zapwise_rules::nethack::identify::{Test, WandId};

/// What one wand may be, and what to do with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WandRow {
    pub id: WandId,
    /// Every type that it may be, likeliest first.
    pub guesses: Vec<Guess>,
    pub charges: RangeInclusive<i32>,
    pub step: NextStep,
    /// What to `#call` it in the game, unless the game has named it.
    pub call_name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    pub wand: Wand,
    pub name: String,
    pub element: Element,
    pub chance: ChanceRange,
    /// Its part of a bar. A wand's shares sum to 1.
    pub share: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NextStep {
    /// Two to four words.
    pub title: String,
    /// A sentence or two.
    pub detail: String,
    /// The test that it is, if it is one.
    pub test: Option<Test>,
}

impl WandRow {
    /// The guesses worth naming, and how many others there are.
    pub fn likeliest(&self) -> (&[Guess], usize) {
        let named = format::few(self.guesses.len());
        (&self.guesses[..named], self.guesses.len() - named)
    }
}
