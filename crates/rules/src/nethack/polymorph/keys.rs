//! What zaps at piles report and print.

use super::golem::Golem;
use itertools::Itertools;
use strum::Display;
use zapwise_odds::Key;

/// The results of [`Piling`](super::Piling). Counts are of items, those picked out included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum PileKey {
    /// Whether there is a wanted item.
    Got,
    /// How many there are.
    Wanted,
    /// The items of any kind.
    Left,
    /// How many fewer that is than at the start.
    Lost,
    /// The first [`Golem`].
    Golem,
    /// For a lone stack: its kind, or `gone`.
    Becomes,
}

impl Key for PileKey {}

/// What the game says of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PileMessage {
    /// Something has shuddered.
    Vibrations,
    /// A golem rises.
    Melds(Golem),
}

impl PileMessage {
    /// Its words.
    pub fn text(self) -> String {
        let Self::Melds(golem) = self else { return "You feel shuddering vibrations.".into() };
        let objects = golem.stuff().into_iter().chain(["objects"]).join(" ");
        let article = if golem == Golem::IronGolem { "an" } else { "a" };
        let name = <&str>::from(golem).replace('-', " ");
        format!("Some {objects} meld, and {article} {name} arises from the pile!")
    }
}
