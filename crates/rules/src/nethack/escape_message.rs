//! What the game prints during an escape.

use crate::nethack::{Version, Wand, engrave, explosion};

/// One of the game's messages; [`text`](Self::text) has its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is its message, which `text` spells out")]
pub enum Message {
    Wand(explosion::Message),

    BeamBounces,
    RockLoosened,
    RockFalls,
    AltarTooHard,
    ThroneTooHard,
    FountainDries,
    PipesBreak,
    HoleFills,
    DigPit,
    DigHole,
    FallThrough,

    MysteriousForce,
    Disoriented,

    CannotWrite,
    CannotReach,
    AltarMotion,
    WriteInDust,
    Engraving(engrave::Message),
    Crumbles,
    Blinded,
}

impl From<explosion::Message> for Message {
    fn from(message: explosion::Message) -> Self {
        Self::Wand(message)
    }
}

impl Message {
    /// Its words, for a hero who uses this wand; `None` for a finger, or a wand of no known kind.
    pub fn text(self, wand: Option<Wand>, version: Version) -> String {
        let is_343 = version == Version::V343;
        let name = explosion::name(wand);
        let finger = if is_343 { "fingers" } else { "fingertip" };
        let tool = if wand.is_some() { &name } else { finger };
        match self {
            Self::Wand(message) => message.text(&name, version),

            Self::BeamBounces => "The beam bounces off the stairs and hits the ceiling.".into(),
            Self::RockLoosened => "You loosen a rock from the ceiling.".into(),
            Self::RockFalls => "It falls on your head!".into(),
            Self::AltarTooHard => "The altar is too hard to break apart.".into(),
            Self::ThroneTooHard => "The throne is too hard to break apart.".into(),
            Self::FountainDries => "The fountain dries up!".into(),
            Self::PipesBreak => "The pipes break!  Water spurts out!".into(),
            Self::HoleFills => "As you dig, the hole fills with water!".into(),
            Self::DigPit => "You dig a pit in the floor.".into(),
            Self::DigHole => "You dig a hole through the floor.".into(),
            Self::FallThrough => "You fall through...".into(),

            Self::MysteriousForce => "A mysterious force prevents you from teleporting!".into(),
            Self::Disoriented => "You feel disoriented for a moment.".into(),

            Self::CannotWrite => {
                format!("You can't write on the {}!", if is_343 { "water" } else { "fountain" })
            }
            Self::CannotReach => format!("You can't reach the floor{}", if is_343 { "!" } else { "." }),
            Self::AltarMotion => format!("You make a motion towards the altar with your {tool}."),
            Self::WriteInDust if is_343 && wand.is_some() => format!("You write in the dust with a {tool}."),
            Self::WriteInDust => format!("You write in the dust with your {tool}."),
            Self::Engraving(message) => message.to_string(),
            Self::Crumbles => format!("The {name} glows violently, then turns to dust."),
            Self::Blinded => "You are blinded by the flash!".into(),
        }
    }
}
