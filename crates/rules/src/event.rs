use crate::{Square, Terrain};
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use zapwise_odds::{CreatureId, Experiment, Injury};

/// The player's character, in every game.
pub const HERO: CreatureId = CreatureId(0);

/// Something that happens in an outcome. `M` is the game's type of message.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Event<M> {
    /// The game prints a message.
    Say(M),
    /// A creature begins an action, in a fight of turns.
    Acts(CreatureId),
    /// A ray, beam, bolt or arc goes from one square to another, usually its neighbour.
    Travel {
        /// Where it was.
        from: Square,
        /// Where it is now.
        to: Square,
    },
    /// A ray turns back at a wall, or at a creature that reflects it.
    Bounce(Square),
    /// An explosion covers the 3×3 squares around this one.
    Blast(Square),
    /// A creature is struck, whether or not it is harmed.
    Hit(CreatureId),
    /// A creature loses hit points, or dies.
    Injury(Injury),
    /// A creature moves, or is moved, to a square.
    Moves(CreatureId, Square),
    /// A creature is gone, but not dead.
    Vanishes(CreatureId),
    /// A square's terrain changes.
    Ground(Square, Terrain),
}

impl<M> From<Injury> for Event<M> {
    fn from(injury: Injury) -> Self {
        Self::Injury(injury)
    }
}

impl<M> Event<M> {
    /// The same event, with its message converted.
    pub fn map_message<N>(self, convert: impl FnOnce(M) -> N) -> Event<N> {
        match self {
            Self::Say(message) => Event::Say(convert(message)),
            Self::Acts(creature) => Event::Acts(creature),
            Self::Travel { from, to } => Event::Travel { from, to },
            Self::Bounce(square) => Event::Bounce(square),
            Self::Blast(square) => Event::Blast(square),
            Self::Hit(creature) => Event::Hit(creature),
            Self::Injury(injury) => Event::Injury(injury),
            Self::Moves(creature, square) => Event::Moves(creature, square),
            Self::Vanishes(creature) => Event::Vanishes(creature),
            Self::Ground(square, terrain) => Event::Ground(square, terrain),
        }
    }
}

/// An experiment that can put its messages into the game's words.
pub trait Narrate<M> {
    /// A message as the game prints it, with its names filled in.
    fn text(&self, message: &M) -> String;
}

/// For messages that name nobody.
impl<M: Display, X: Experiment<Event = Event<M>>> Narrate<M> for X {
    fn text(&self, message: &M) -> String {
        message.to_string()
    }
}
