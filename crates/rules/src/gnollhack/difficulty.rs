use super::fraction::{round_up, to_parts};
use strum::{IntoStaticStr, VariantArray};

/// The game's difficulty, which scales damage (`uhitm.c:get_game_difficulty_multipliers_by_level`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Difficulty {
    Standard,
    Experienced,
    Adept,
    Veteran,
    #[default]
    Expert,
    Master,
    GrandMaster,
}

impl Difficulty {
    /// Multiplies damage that does not come from the hero's own spells and wands.
    pub fn damage_multiplier(self) -> f64 {
        match self {
            Self::Standard => 0.3501,
            Self::Experienced => 0.4552,
            Self::Adept => 0.5917,
            Self::Veteran => 0.7692,
            Self::Expert => 1.0,
            Self::Master => 1.3,
            Self::GrandMaster => 1.69,
        }
    }

    /// The whole hit points that such damage takes from a hero who has no fraction of one.
    pub(super) fn loss(self, points: f64) -> i32 {
        round_up(to_parts(points * self.damage_multiplier()))
    }

    /// Divides damage to monsters.
    pub fn toughness(self) -> f64 {
        match self {
            Self::Standard => 0.2856,
            Self::Experienced => 0.3907,
            Self::Adept => 0.5344,
            Self::Veteran => 0.7310,
            Self::Expert => 1.0,
            Self::Master => 1.3679,
            Self::GrandMaster => 1.8712,
        }
    }
}
