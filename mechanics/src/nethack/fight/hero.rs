use super::{Form, Spot, Zap};
use crate::nethack::dice;
use crate::nethack::params::Property;
use crate::nethack::{Version, Wand};
use crate::odds::{Chance, Roll};

/// The most hits that one ray's range can pay for.
const MOST_HITS: i32 = 5;

/// The hero, as one zap finds them.
#[derive(Clone, Debug)]
pub struct Hero {
    pub at: Spot,
    pub hp: Roll,
    pub ac: i32,
    /// Bits, by [`Property`].
    pub properties: u32,
    /// The chance that a pass of the ray, or a monster's striking, hits.
    pub hit: Chance,
    /// The damage of such a hit, unless it does none.
    pub harm: Option<Roll>,
    /// The sleep or blindness timer after one hit, two hits and so on.
    pub(super) timers: Vec<Roll>,
}

impl Hero {
    pub fn new(at: Spot, hp: i32, ac: i32, properties: u32, zap: &Zap) -> Self {
        let hit = match zap.form {
            _ if zap.misses => Chance::NEVER,
            Form::Beam => dice::striking_hits(ac),
            _ => dice::ray_hits(ac, 0),
        };
        let mut hero =
            Self { at, hp: Roll::constant(hp), ac, properties, hit, harm: None, timers: Vec::new() };
        let dice = if zap.form == Form::Beam { dice::STRIKING } else { zap.ray_dice() };
        let reachable = zap.form == Form::Ray || zap.by_monster;
        match zap.wand {
            Wand::Lightning => hero.timers.push(dice::HERO_BLINDNESS.dist().into()),
            Wand::Sleep => {
                let turns = dice.dist();
                hero.timers.extend((1..=MOST_HITS).map(|hits| Roll::from(turns.highest_of(hits))));
            }
            _ => {}
        }
        if reachable && !matches!(zap.wand, Wand::Sleep | Wand::Death) && !hero.resists(zap.wand) {
            let halved = i32::from(hero.halves(zap));
            hero.harm = Some(dice.dist().map(&|damage| (damage + halved) >> halved).into());
        }
        hero
    }

    pub fn has(&self, property: Property) -> bool {
        property.among(self.properties)
    }

    pub fn resists(&self, wand: Wand) -> bool {
        Property::against(wand).is_some_and(|property| self.has(property))
    }

    /// Before 3.6.7, half spell damage is no help against your own ray.
    pub fn halves(&self, zap: &Zap) -> bool {
        self.has(Property::HalfSpellDamage) && (zap.by_monster || zap.version >= Version::V367)
    }
}
