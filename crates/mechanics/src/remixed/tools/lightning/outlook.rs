use crate::text::format;
use zapwise_odds::Chance;
use zapwise_rules::remixed::lightning::{Creature, LightningOdds, MeanKills};

/// One shot in brief.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub kills: MeanKills,
    pub pets_killed: MeanKills,
    /// The mean damage to enemies, and to pets.
    pub damage: f64,
    pub damage_to_pets: f64,
    /// The hero's chances.
    pub hurt: Chance,
    pub killed: Chance,
}

impl Outlook {
    pub fn of(odds: &LightningOdds, hero_hp: i32) -> Self {
        let damage = |counts: fn(&Creature) -> bool| {
            odds.mobs.iter().filter(|mob| counts(&mob.creature)).map(|mob| mob.damage.mean()).sum()
        };
        Self {
            damage: damage(Creature::is_enemy),
            damage_to_pets: damage(Creature::is_pet),
            kills: odds.enemies_killed(),
            pets_killed: odds.pets_killed(),
            hurt: odds.hero.hurt(),
            killed: odds.hero.takes(hero_hp),
        }
    }

    pub fn is_rough(&self) -> bool {
        self.kills.estimated || self.hurt.is_estimate()
    }

    /// Unless the hero's hit points are known, any harm might be fatal.
    pub fn danger(&self, hp_known: bool) -> Chance {
        if hp_known { self.killed } else { self.hurt }
    }

    /// Lower is better: the hero's life first, then the pets', then kills, then the hero's wounds, then
    /// the enemies'. Kills count as advice words them, so that a sliver more never outweighs a risk.
    pub fn cost(&self, hp_known: bool) -> f64 {
        let kills = (self.kills.mean * 10.0).round() / 10.0;
        let deaths = self.danger(hp_known).yes * 1e4 + self.pets_killed.mean * 10.0 - kills;
        deaths + self.hurt.yes / 2.0 + self.damage_to_pets / 100.0 - self.damage / 1e5
    }
}

pub fn mean_kills(kills: MeanKills, places: u32) -> String {
    format::average(kills.mean, places, kills.estimated)
}

/// `gnoll scout`, `pet sewer crab`, `you`.
pub fn name(creature: &Creature) -> String {
    match creature.mob {
        Some(mob) if mob.pet => format!("pet {}", mob.species.name),
        Some(mob) => mob.species.name.into(),
        None => "you".into(),
    }
}
