use super::species::Species;
use strum::Display;

/// What the game says about a zap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum Message {
    /// The hero is dead when a zap of lightning ends, whatever killed them.
    #[strum(to_string = "You zapped yourself with your own Wand of Lightning...")]
    KilledByLightning,
    /// The same, for an avalanche.
    #[strum(to_string = "You crushed yourself with your own Wand of Avalanche...")]
    KilledByAvalanche,
    /// A skeleton's blast kills the hero.
    #[strum(to_string = "You were killed by the explosion of bones...")]
    KilledByBones,
    /// A mob of this [`name`](Species::name) is teleported.
    #[strum(to_string = "You teleported {0} to somewhere")]
    Teleported(&'static str),
    /// A mob cannot be teleported.
    #[strum(to_string = "Nothing happened")]
    NothingHappened,
    /// A gnoll-zombie comes back.
    #[strum(to_string = "Gnoll-zombie has risen from the dead!")]
    Risen,
    /// The hero aims at their own square, which costs nothing.
    #[strum(to_string = "You can't target yourself")]
    SelfTarget,
    /// The wand is empty.
    #[strum(to_string = "Your wand fizzles; it must be out of charges for now")]
    Fizzles,
}

impl Message {
    pub(super) fn teleported(species: &Species) -> Self {
        Self::Teleported(species.name)
    }
}
