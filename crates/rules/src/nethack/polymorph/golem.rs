//! The golem that a polymorphed pile may raise (`zap.c:create_polymon`).

use crate::nethack::object::Material;
use strum::{IntoStaticStr, VariantArray, VariantNames};
use zapwise_odds::{Dice, Injury};

/// What a pile raises. Its name is the [`slug`](crate::nethack::Species::slug) of its species.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Golem {
    /// Nothing rises.
    None,
    IronGolem,
    StoneGolem,
    ClayGolem,
    GlassGolem,
    FleshGolem,
    WoodGolem,
    LeatherGolem,
    GoldGolem,
    RopeGolem,
    Skeleton,
    PaperGolem,
    StrawGolem,
}

impl Golem {
    /// The one that a material makes, and its weight: the most items that it takes.
    pub(super) fn of<E: From<Injury>>(material: Material, dice: &mut Dice<E>) -> (Self, i32) {
        use Material::*;
        match material {
            Iron | Metal | Mithril => (Self::IronGolem, 2000),
            Copper | Silver | Platinum | Gemstone | Mineral => match dice.chance(1, 2) {
                true => (Self::StoneGolem, 1900),
                false => (Self::ClayGolem, 1550),
            },
            Glass => (Self::GlassGolem, 1800),
            Unset => (Self::FleshGolem, 1400),
            Wood => (Self::WoodGolem, 900),
            Leather => (Self::LeatherGolem, 800),
            Gold => (Self::GoldGolem, 450),
            Cloth => (Self::RopeGolem, 450),
            Bone => (Self::Skeleton, 300),
            Paper => (Self::PaperGolem, 400),
            Wax | DragonHide | Plastic => (Self::StrawGolem, 400),
        }
    }

    /// The game's word for the objects that it is made of.
    pub(super) fn stuff(self) -> Option<&'static str> {
        Some(match self {
            Self::IronGolem => "metal",
            Self::StoneGolem | Self::ClayGolem => "lithic",
            Self::GlassGolem => "glassy",
            Self::FleshGolem => "organic",
            Self::WoodGolem => "wood",
            Self::LeatherGolem => "leather",
            Self::GoldGolem => "gold",
            Self::RopeGolem => "cloth",
            Self::Skeleton => "bony",
            Self::PaperGolem => "paper",
            Self::StrawGolem | Self::None => return None,
        })
    }
}
