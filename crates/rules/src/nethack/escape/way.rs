use crate::nethack::Wand;
use crate::nethack::explosion::Use;
use strum::{IntoStaticStr, VariantArray};

/// A way to get out of a fight. Its name is that of its action: `teleport-self`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Way {
    /// Zapping digging down.
    Dig,
    /// Zapping teleportation at yourself.
    TeleportSelf,
    /// Zapping it at the monster.
    TeleportMonster,
    /// Writing the word where you stand.
    Elbereth(Stylus),
}

/// What Elbereth can be written with in one action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Stylus {
    /// In the dust.
    Finger,
    /// A wand of fire, which burns it.
    Fire,
    /// A wand of lightning, which burns it and blinds the hero.
    Lightning,
    /// A wand of digging, which carves it.
    Digging,
}

impl Way {
    /// Every way.
    pub fn all() -> impl Iterator<Item = Self> {
        let written = Stylus::VARIANTS.iter().copied().map(Self::Elbereth);
        [Self::Dig, Self::TeleportSelf, Self::TeleportMonster].into_iter().chain(written)
    }

    /// The wand that it takes, if any.
    pub fn wand(self) -> Option<Wand> {
        match self {
            Self::Dig => Some(Wand::Digging),
            Self::TeleportSelf | Self::TeleportMonster => Some(Wand::Teleportation),
            Self::Elbereth(stylus) => stylus.wand(),
        }
    }

    /// How it uses that wand.
    pub fn wand_use(self) -> Option<Use> {
        let wand = self.wand()?;
        Some(if matches!(self, Self::Elbereth(_)) { Use::Engrave(wand) } else { Use::Zap(Some(wand)) })
    }
}

impl Stylus {
    /// Its wand; `None` for a finger.
    pub fn wand(self) -> Option<Wand> {
        match self {
            Self::Finger => None,
            Self::Fire => Some(Wand::Fire),
            Self::Lightning => Some(Wand::Lightning),
            Self::Digging => Some(Wand::Digging),
        }
    }
}
