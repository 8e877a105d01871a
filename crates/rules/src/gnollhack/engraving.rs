use strum::{IntoStaticStr, VariantArray};

/// What a sighted hero sees on engraving with a wand, over something already written in the dust.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "their messages say it all")]
pub enum Engraving {
    /// Nothing special.
    Silent,
    /// A monster appears.
    Monster,
    LitField,
    StrangeFeeling,
    SelfKnowledge,
    Wish,
    Identify,
    Fights,
    BugsSlow,
    BugsSpeed,
    Gravel,
    BulletHoles,
    Flames,
    IceCubes,
    BugsStop,
    BugsVanish,
    BugsSand,
    Lightning,
    MoreBugs,
    Vanishes,
    Changes,
}

impl Engraving {
    /// What the game says, if anything.
    pub fn message(self) -> Option<&'static str> {
        Some(match self {
            Self::Silent | Self::Monster => return None,
            Self::LitField => "A lit field surrounds you!",
            Self::StrangeFeeling => "You have a strange feeling for a moment, then it passes.",
            Self::SelfKnowledge => "You feel self-knowledgeable...",
            Self::Wish => "You may wish for an object.",
            Self::Identify => "This is a wand of identify.",
            Self::Fights => "The wand unsuccessfully fights your attempt to write!",
            Self::BugsSlow => "The bugs on the floor slow down!",
            Self::BugsSpeed => "The bugs on the floor speed up!",
            Self::Gravel => "Gravel flies up from the floor.",
            Self::BulletHoles => "The floor is riddled by bullet holes!",
            Self::Flames => "Flames fly from the wand.",
            Self::IceCubes => "A few ice cubes drop from the wand.",
            Self::BugsStop => "The bugs on the floor stop moving!",
            Self::BugsVanish => "The bugs on the floor vanish!",
            Self::BugsSand => "The bugs on the floor turn into grains of sand!",
            Self::Lightning => "Lightning arcs from the wand.",
            Self::MoreBugs => "Suddenly, it seems that there are more bugs on the floor than before!",
            Self::Vanishes => "The engraving on the floor vanishes!",
            Self::Changes => "The engraving now reads: \"…\"",
        })
    }

    /// Whether it shows only over an engraving that is already there.
    pub fn needs_old_text(self) -> bool {
        matches!(self, Self::Vanishes | Self::Changes)
    }
}
