use crate::nethack::{Form, Resistance, Species, Trait, Version, Wand, Zap};

/// Why a zap that reaches a monster does not harm it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Immunity {
    /// It has the resistance, from its species or its armour.
    Resists(Resistance),
    /// Death rays do nothing to demons.
    Demon,
    /// Nor to what is not alive.
    Nonliving,
    /// Undead turning does nothing to the rest.
    NotUndead,
    /// It resists level drain.
    ResistsDrain,
    /// The wand does nothing to such a monster, or to any. Nor does its own breath.
    HarmlessWand,
}

impl Immunity {
    /// That of a whole species, whatever it wears.
    pub(super) fn of(species: &Species, zap: &Zap) -> Option<Self> {
        if zap.is_breath() {
            return Some(Self::HarmlessWand);
        }
        let resists = |resistance| species.resists(resistance).then_some(Self::Resists(resistance));
        let Some(wand) = zap.weapon.acts_like() else {
            let resists_drain = !species.traits.is_disjoint(
                Trait::Undead | Trait::Demon | Trait::Were | Trait::AbsorbsDeath | Trait::ResistsDrain,
            );
            return resists_drain.then_some(Self::ResistsDrain);
        };
        match wand {
            Wand::Light
                if zap.version >= Version::V367 && species.is(Trait::HatesLight) && !zap.is_by_monster() =>
            {
                None
            }
            _ if zap.form() == Form::Idle => Some(Self::HarmlessWand),
            Wand::Nothing | Wand::Locking | Wand::Opening => Some(Self::HarmlessWand),
            Wand::Fire => resists(Resistance::Fire),
            Wand::Cold => resists(Resistance::Cold),
            Wand::Lightning => resists(Resistance::Shock),
            Wand::Sleep => resists(Resistance::Sleep),
            Wand::Death if species.is(Trait::Demon) => Some(Self::Demon),
            Wand::Death if species.is(Trait::Nonliving) => Some(Self::Nonliving),
            Wand::UndeadTurning if !species.is(Trait::Undead) => Some(Self::NotUndead),
            _ => None,
        }
    }
}
