//! What engraving with a wand shows (`engrave.c:doengrave`).

use super::{Version, Wand};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use zapwise_odds::Dist;

/// Turns of blindness from engraving with lightning.
pub fn flash_blindness() -> Dist {
    Dist::dice(1, 50)
}

/// What the player can tell from one engraving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Engraving {
    /// No message.
    Silent,
    /// The old writing vanishes.
    Vanishes,
    /// The bugs on the floor stop moving.
    BugsStop,
    /// They slow down.
    BugsSlow,
    /// They speed up.
    BugsSpeed,
    /// Ice cubes drop from the wand.
    IceCubes,
    /// The floor is riddled by bullet holes.
    BulletHoles,
    /// The wand fights the attempt to write.
    Fights,
    /// The old writing reads differently.
    Changes,
    /// An empty wand, from 3.6.7.
    WornOut,
    /// The game identifies the wand.
    NamesItself,
}

/// How the engraving is done. The default is the best test: sighted, over writing in the dust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setting {
    /// The hero cannot see.
    pub blind: bool,
    /// Nothing is written there yet.
    pub bare: bool,
}

/// What the game prints on an ordinary floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[expect(missing_docs, reason = "each is its text")]
pub enum Message {
    #[strum(to_string = "The engraving on the floor vanishes!")]
    Vanishes,
    #[strum(to_string = "The bugs on the floor stop moving!")]
    BugsStop,
    #[strum(to_string = "The bugs on the floor slow down!")]
    BugsSlow,
    #[strum(to_string = "The bugs on the floor speed up!")]
    BugsSpeed,
    #[strum(to_string = "A few ice cubes drop from the wand.")]
    IceCubes,
    #[strum(to_string = "The floor is riddled by bullet holes!")]
    BulletHoles,
    #[strum(to_string = "The wand unsuccessfully fights your attempt to write!")]
    Fights,
    #[strum(to_string = "The engraving now reads: \"…\".")]
    Changes,
    #[strum(to_string = "The wand is too worn out to engrave.")]
    WornOut,
    #[strum(to_string = "Gravel flies up from the floor.")]
    Gravel,
    #[strum(to_string = "You hear drilling!")]
    Drilling,
    #[strum(to_string = "Flames fly from the wand.")]
    Flames,
    #[strum(to_string = "You feel the wand heat up.")]
    HeatsUp,
    #[strum(to_string = "Lightning arcs from the wand.")]
    Arcs,
    #[strum(to_string = "You hear crackling!")]
    Crackling,
    #[strum(to_string = "A lit field surrounds you!")]
    LitField,
    #[strum(to_string = "You feel self-knowledgeable...")]
    SelfKnowledge,
    #[strum(to_string = "You may wish for an object.")]
    Wish,
    #[strum(to_string = "You don't find anything.")]
    FindsNothing,
}

impl Engraving {
    /// The results that a version can give.
    pub fn all(version: Version) -> impl Iterator<Item = Self> {
        let exists = move |&result: &Self| result != Self::WornOut || result == Self::when_empty(version);
        Self::VARIANTS.iter().copied().filter(exists)
    }

    /// With a charged wand. Secret door detection is taken to have nothing to find.
    pub fn of(wand: Wand, version: Version, setting: Setting) -> Self {
        use Wand::*;
        match wand {
            Digging | Fire | Lightning | Enlightenment | Wishing => Self::NamesItself,
            SecretDoorDetection if version >= Version::V500 => Self::NamesItself,
            Light if version == Version::V367 => Self::NamesItself,
            Striking => Self::Fights,
            _ if setting.blind => Self::Silent,
            Light | CreateMonster => Self::NamesItself,
            Sleep | Death => Self::BugsStop,
            SlowMonster => Self::BugsSlow,
            SpeedMonster => Self::BugsSpeed,
            Cold => Self::IceCubes,
            MagicMissile => Self::BulletHoles,
            _ if setting.bare => Self::Silent,
            Cancellation | MakeInvisible | Teleportation => Self::Vanishes,
            Polymorph => Self::Changes,
            Nothing | Locking | Opening | Probing | SecretDoorDetection | Stasis | UndeadTurning => {
                Self::Silent
            }
        }
    }

    /// With an empty wand.
    pub fn when_empty(version: Version) -> Self {
        if version >= Version::V367 { Self::WornOut } else { Self::Silent }
    }

    /// Its name with hyphens: `bugs-stop`.
    pub fn slug(self) -> &'static str {
        self.into()
    }

    /// What the game prints. `None` where it prints nothing, or each wand has its own [`message`].
    pub fn message(self) -> Option<Message> {
        match self {
            Self::Vanishes => Some(Message::Vanishes),
            Self::BugsStop => Some(Message::BugsStop),
            Self::BugsSlow => Some(Message::BugsSlow),
            Self::BugsSpeed => Some(Message::BugsSpeed),
            Self::IceCubes => Some(Message::IceCubes),
            Self::BulletHoles => Some(Message::BulletHoles),
            Self::Fights => Some(Message::Fights),
            Self::Changes => Some(Message::Changes),
            Self::WornOut => Some(Message::WornOut),
            Self::Silent | Self::NamesItself => None,
        }
    }
}

/// What the game prints for a charged wand, if anything.
///
/// Digging, fire and lightning first say "This … is a wand of …!" if they are not known yet.
pub fn message(wand: Wand, version: Version, setting: Setting) -> Option<Message> {
    let result = Engraving::of(wand, version, setting);
    if result != Engraving::NamesItself {
        return result.message();
    }
    match wand {
        Wand::Digging if setting.blind => Some(Message::Drilling),
        Wand::Digging => Some(Message::Gravel),
        Wand::Fire if setting.blind => Some(Message::HeatsUp),
        Wand::Fire => Some(Message::Flames),
        Wand::Lightning if setting.blind => Some(Message::Crackling),
        Wand::Lightning => Some(Message::Arcs),
        Wand::Light if !setting.blind => Some(Message::LitField),
        Wand::Enlightenment => Some(Message::SelfKnowledge),
        Wand::Wishing => Some(Message::Wish),
        Wand::SecretDoorDetection => Some(Message::FindsNothing),
        _ => None,
    }
}
