//! What the monster has against one attack.

use super::Duel;
use crate::gnollhack::{Save, Trait, ray_hits};
use zapwise_odds::Chance;

/// A monster's defences, as far as they matter to the attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Defences {
    /// The chance that a passing ray hits it.
    pub hit_awake: Chance,
    pub hit_asleep: Chance,
    pub reflects: bool,
    pub immune: bool,
    pub saves: Chance,
    /// The chance that it halves the damage.
    pub halves: Chance,
}

impl Duel {
    pub(super) fn defences(&self) -> Defences {
        let species = self.monster.species;
        let ac = self.monster.ac.unwrap_or(species.ac);
        let hit = |ac| ray_hits(ac, self.attack.aim(self.hero.skill), self.hero.dexterity);
        Defences {
            hit_awake: hit(ac),
            hit_asleep: hit(ac + species.dodge),
            reflects: species.is(Trait::Reflects) || self.monster.reflects,
            immune: self.attack.spares(species),
            saves: self.save_chance(species.mc, species.mr),
            halves: if self.attack.can_be_halved() { Chance::of(species.mr, 100) } else { Chance::NEVER },
        }
    }

    /// `mhitu.c:check_ability_resistance_success`, `check_magic_cancellation_success`.
    fn save_chance(&self, mc: i32, mr: i32) -> Chance {
        let species = self.monster.species;
        let adjustment = self.attack.save_adjustment(self.hero.skill);
        let by_attribute = |score: i32| 5 * (score + adjustment) - 30;
        let percent = match self.attack.save() {
            None => 0,
            Some(Save::Wisdom) => species.wisdom.map_or(0, by_attribute),
            Some(Save::Constitution) => by_attribute(species.constitution),
            Some(Save::MagicResistance) => mr,
            Some(Save::MagicCancellation) => match mc + adjustment {
                mc @ ..=5 => 10 * mc,
                mc @ 6..=11 => 25 + 5 * mc,
                mc @ 12..=16 => 58 + 2 * mc,
                mc @ 17.. => (74 + mc).min(99),
            },
        };
        Chance::of(percent, 100)
    }

    /// The chance that a passing ray hits the monster while it is awake.
    pub fn ray_hits_monster(&self) -> Chance {
        self.defences().hit_awake
    }

    /// The chance that the monster makes its saving throw.
    pub fn monster_saves(&self) -> Chance {
        self.defences().saves
    }

    /// The chance that the monster's magic resistance halves the damage.
    pub fn monster_halves(&self) -> Chance {
        self.defences().halves
    }

    /// The chance that the monster has reflection.
    pub fn monster_reflects(&self) -> Chance {
        Chance::of(self.defences().reflects.into(), 1)
    }
}
