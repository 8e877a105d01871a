//! What only advice has: its options as data, and the keys to press.

use crate::param::Target;
use serde::{Deserialize, Serialize};

/// One action that advice has ranked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedAction {
    /// `zap`, `cast`, `dig`, `teleport-self`, `teleport-monster`, `elbereth` or `melee`.
    pub action: String,
    /// The wand's type, or its look if that is unknown.
    pub wand: Option<String>,
    pub spell: Option<String>,
    /// On a board: `ne`.
    pub direction: Option<String>,
    /// Its own page.
    pub target: Target,
    /// The address that this leads to. Tools leave it to [`Question`](crate::Question).
    pub link: Option<String>,
    /// The chance that the hero dies, at the worst of any input that was not given.
    pub danger: f64,
}

/// One step of what to type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Keystroke {
    Key(String),
    /// What to choose or to spell out: "the wand", "Elbereth".
    Words(String),
}
