use strum::{IntoStaticStr, VariantArray};

/// A kind of wand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Wand {
    Striking,
    MagicMissile,
    Fire,
    Cold,
    Sleep,
    Disintegration,
    Lightning,
    Death,
}

/// How well a wand is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Quality {
    #[default]
    Normal,
    Exceptional,
    Elite,
}

impl Quality {
    /// Multiplies a wand's number of damage dice.
    pub fn multiplier(self) -> i32 {
        match self {
            Self::Normal => 1,
            Self::Exceptional => 2,
            Self::Elite => 3,
        }
    }
}
