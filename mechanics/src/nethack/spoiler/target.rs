//! What a wand can be used on, and the other ways of using one.

use crate::answer::format;
use crate::link::{Choice, Options};

crate::choices! {
    /// In the order of a wand's page.
    pub enum Target {
        Zap = "zap",
        Monster = "monster",
        Yourself = "self",
        Engulfer = "engulfer",
        Up = "up",
        Down = "down",
        Door = "door",
        Wall = "wall",
        Drawbridge = "drawbridge",
        Water = "water",
        Lava = "lava",
        Ice = "ice",
        Fountain = "fountain",
        Sink = "sink",
        Altar = "altar",
        Throne = "throne",
        Grave = "grave",
        Stairs = "stairs",
        Trap = "trap",
        Engraving = "engraving",
        Boulder = "boulder",
        Statue = "statue",
        Chest = "chest",
        Corpse = "corpse",
        Object = "object",
        Zapped = "zapped",
        MonsterSelf = "monster-self",
        Engrave = "engrave",
        Break = "break",
        Misfire = "misfire",
        Recharge = "charging",
    }
}

impl Target {
    pub const OPTIONS: Options = Options::Of(|_| Self::ALL.iter().map(|target| target.choice()).collect());

    pub fn choice(self) -> Choice {
        let (name, also) = match self {
            Self::Zap => ("zapping", ""),
            Self::Yourself => ("yourself", "me"),
            Self::Up => ("", "ceiling"),
            Self::Down => ("", "floor"),
            Self::Wall => ("", "rock iron-bars"),
            Self::Drawbridge => ("", "portcullis"),
            Self::Water => ("", "pool moat"),
            Self::Trap => ("", "web trap-door pit hole"),
            Self::Chest => ("", "box large-box"),
            Self::Corpse => ("", "egg"),
            Self::Object => ("", "item potion scroll polypile"),
            Self::Zapped => ("a monster zaps you", ""),
            Self::MonsterSelf => ("a monster uses it", ""),
            Self::Engrave => ("engraving with it", ""),
            Self::Misfire => ("when it misfires", "empty cursed"),
            Self::Recharge => ("recharging it", ""),
            Self::Break => ("breaking it", "breaking"),
            _ => ("", ""),
        };
        Choice { name, also, ..Choice::new(self.slug()) }
    }

    pub fn title(self) -> String {
        format::capital(self.choice().label())
    }

    /// Whether a swallowed hero cannot reach it.
    pub(super) fn is_outside(self) -> bool {
        (Self::Up..=Self::Object).contains(&self)
    }
}
