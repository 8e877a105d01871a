//! Explosions (`explode.c:explode`): a gas spore's, a fireball's and a skilled caster's.

use super::turn::{Turn, YOU_DIE};
use super::{Spot, Tile};
use crate::nethack::Wand;
use crate::nethack::dice::{self, BURST_RANGE, BURSTS, SPORE_BLAST};
use crate::nethack::params::Property;
use crate::odds::{Event, Glyph, Roll};

pub const MOST_BURSTS: u32 = BURSTS.1 as u32;

thread_local! {
    static SPORE: Roll = SPORE_BLAST.dist().into();
}

/// The nine squares around one, by column from the west and each from the north.
fn around(centre: Spot) -> [Spot; 9] {
    std::array::from_fn(|at| centre + Spot::new(at as i32 / 3 - 1, at as i32 % 3 - 1))
}

impl Turn<'_> {
    /// One explosion of a skilled cast (`spell.c:spelleffects`). The first is on the chosen
    /// square; the others stray by up to a square.
    pub fn burst(&mut self, first: bool) {
        let map = &self.fight.map;
        let mut at = map.spot(self.state.aim.into());
        if first {
            at = self.chosen_square();
            self.state.aim = map.cell(at);
            self.state.bursts = self.dice.between(BURSTS.0, BURSTS.1) as u8;
        } else if self.state.bursts == 0 {
            return;
        } else {
            at = self.stray(at);
        }
        self.state.bursts -= 1;
        // A monster beyond the spell's range is not aimed at.
        if at != self.fight.hero.at || !first {
            self.explode(at, self.fight.zap.wand);
        } else {
            self.state.bursts = 0;
        }
    }

    /// Where a later explosion lands. In a duel all that matters is whether it catches the hero, so
    /// unless someone is watching, one square stands for each answer.
    fn stray(&mut self, aim: Spot) -> Spot {
        let squares = around(aim).map(|at| if self.tile(at).is_solid() { aim } else { at });
        if !self.fight.duel || self.dice.telling() {
            return squares[self.dice.between(0, 8) as usize];
        }
        let catches = |at: &Spot| at.distance(self.fight.hero.at) <= 1;
        let caught = self.dice.chance(squares.iter().filter(|at| catches(at)).count() as i32, 9);
        squares.into_iter().find(|at| catches(at) == caught).unwrap_or(aim)
    }

    /// The first monster in the direction of the zap; the hero's own square if none is in range.
    fn chosen_square(&self) -> Spot {
        let mut at = self.fight.hero.at;
        for _ in 0..BURST_RANGE {
            at = at + self.fight.direction;
            if self.tile(at).is_solid() || self.tile(at) == Tile::Door {
                break;
            }
            if self.foe_at(at).is_some() {
                return at;
            }
        }
        self.fight.hero.at
    }

    /// One roll for all nine squares. A gas spore's `element` is [`Wand::Nothing`].
    pub fn explode(&mut self, centre: Spot, element: Wand) {
        let (fight, hero) = (self.fight, &self.fight.hero);
        let own = fight.zap.blast.clone().filter(|_| element != Wand::Nothing);
        let roll = own.clone().unwrap_or_else(|| SPORE.with(Roll::clone));
        let squares = around(centre);
        let near_hero = centre.distance(hero.at) <= 1;
        let hurts_hero = near_hero && !hero.resists(element);
        let victims = squares.iter().filter(|at| self.foe_at(**at).is_some()).count();
        // The solver branches on the roll only if several share it.
        let shared = victims + usize::from(hurts_hero) > 1 || (own.is_none() && victims > 0);
        let damage = shared.then(|| self.dice.roll(&roll));
        for at in squares.into_iter().take(if self.dice.telling() { 9 } else { 0 }) {
            self.dice
                .show(Event::Cross(fight.map.cell(at), Glyph { symbol: '*', ..fight.zap.glyph(centre) }));
        }
        for at in squares {
            if self.hero_is_dead() {
                return;
            }
            if own.is_some() {
                self.scorch(at, element);
            }
            if let Some(index) = self.foe_at(at) {
                self.blast_foe(index, element, damage);
            }
        }
        if near_hero && !self.hero_is_dead() {
            self.show_hit(hero.at);
            self.say(
                if own.is_some() {
                    "You are caught in the {blast}!"
                } else {
                    "You are caught in the gas spore's explosion!"
                },
                0,
            );
            self.state.hero.struck += u8::from(fight.count_hits && own.is_some());
            if own.is_none() && hero.has(Property::HalfPhysicalDamage) {
                let damage = damage.unwrap_or_else(|| self.dice.roll(&roll));
                self.wound_hero_by((damage + 1) / 2);
            } else if let (true, Some(damage)) = (hurts_hero, damage) {
                self.wound_hero_by(damage);
            } else if hurts_hero {
                self.wound_hero(&roll);
            }
        }
    }

    fn wound_hero_by(&mut self, damage: i32) {
        if self.dice.hurt_by(&mut self.state.hero.health, damage) {
            self.dice.say(YOU_DIE);
        }
    }

    fn blast_foe(&mut self, index: usize, element: Wand, damage: Option<i32>) {
        let (foe, zap, spore) = (&self.fight.foes[index], &self.fight.zap, element == Wand::Nothing);
        self.show_hit(foe.at);
        self.see(
            if spore {
                "{Mon} is caught in the gas spore's explosion!"
            } else {
                "{Mon} is caught in the {blast}!"
            },
            index,
        );
        self.state.foes[index].struck += u8::from(self.fight.count_hits && !spore);
        if !spore && foe.shrugs_off(zap) {
            return;
        }
        let (xl, drained) = (zap.caster.xl, self.state.foes[index].count);
        let resisted = self.dice.happens(dice::resists(foe.species.mr, xl, foe.defence_level(xl, drained)));
        if resisted {
            self.see(
                if spore { "{Mon} resists the gas spore's explosion!" } else { "{Mon} resists the {blast}!" },
                index,
            );
        }
        let health = &mut self.state.foes[index].health;
        match damage {
            Some(damage) => {
                self.dice.hurt_by(health, foe.blast_damage(damage, resisted, element, zap.version))
            }
            None => self.dice.hurt(health, &foe.blast[usize::from(resisted)]),
        };
        self.settle(index, true);
    }
}
