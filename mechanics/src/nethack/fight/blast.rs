//! Explosions (`explode.c:explode`): a gas spore's, a fireball's and a skilled caster's.

use super::turn::{Turn, YOU_DIE};
use super::{Spot, Tile};
use crate::nethack::Wand;
use crate::nethack::dice::{self, BURST_RANGE, BURSTS, SPORE_BLAST};
use crate::nethack::params::Property;
use crate::odds::{Event, Glyph, Hidden, Roll};

pub const MOST_BURSTS: u32 = BURSTS.1 as u32;

thread_local! {
    static SPORE: Roll = SPORE_BLAST.dist().into();
}

/// One of the nine squares around another, by column from the west and each from the north.
fn beside(centre: Spot, number: i32) -> Spot {
    centre + Spot::new(number / 3 - 1, number % 3 - 1)
}

impl Turn<'_> {
    /// The explosion of a skilled cast that follows `done` others, if there is one
    /// (`spell.c:spelleffects`). The first is on the chosen square; the others stray by up to a square.
    pub fn burst(&mut self, done: i32) {
        let (map, mut count) = (&self.fight.map, Hidden { low: done.max(BURSTS.0), high: BURSTS.1 });
        let (aim, at) = match self.state.aim.take() {
            None if done == 0 => match self.chosen_square() {
                Some(aim) => (aim, aim),
                None => return,
            },
            Some(aim) if count.at_least(done + 1, self.dice) => {
                let aim = map.spot(aim.into());
                (aim, self.stray(aim))
            }
            _ => return,
        };
        self.state.aim = (done + 1 < BURSTS.1).then(|| map.cell(aim));
        self.explode(at, self.fight.zap.wand);
    }

    /// Where a later explosion lands. In a duel all that matters is whether it catches the hero, so
    /// unless someone is watching, one square stands for each answer.
    fn stray(&mut self, aim: Spot) -> Spot {
        if !self.fight.duel || self.dice.telling() {
            let number = self.dice.between(0, 8);
            return self.landing(aim, number);
        }
        let (hero, mut catching, mut squares) = (self.fight.hero.at, 0, [aim; 2]);
        for number in 0..if aim.distance(hero) > 2 { 0 } else { 9 } {
            let at = self.landing(aim, number);
            let catches = at.distance(hero) <= 1;
            catching += i32::from(catches);
            squares[usize::from(catches)] = at;
        }
        squares[usize::from(self.dice.chance(catching, 9))]
    }

    /// An explosion that strays into a wall stays on the chosen square.
    fn landing(&self, aim: Spot, number: i32) -> Spot {
        let at = beside(aim, number);
        if self.tile(at).is_solid() { aim } else { at }
    }

    /// The first monster in the direction of the zap, unless it is beyond the spell's range.
    fn chosen_square(&self) -> Option<Spot> {
        let mut at = self.fight.hero.at;
        for _ in 0..BURST_RANGE {
            at = at + self.fight.direction;
            if self.tile(at).is_solid() || self.tile(at) == Tile::Door {
                break;
            }
            if self.foe_at(at).is_some() {
                return Some(at);
            }
        }
        None
    }

    /// One roll for all nine squares. A gas spore's `element` is [`Wand::Nothing`].
    pub fn explode(&mut self, centre: Spot, element: Wand) {
        let (fight, hero) = (self.fight, &self.fight.hero);
        let own = fight.zap.blast.clone().filter(|_| element != Wand::Nothing);
        let roll = own.clone().unwrap_or_else(|| SPORE.with(Roll::clone));
        let near_hero = centre.distance(hero.at) <= 1;
        let hurts_hero = near_hero && !hero.resists(element);
        let (mut caught, mut victims) = ([None; 9], 0);
        for index in self.foes_before(beside(centre, 0))..self.foes_before(centre + Spot::new(2, 1)) {
            let Spot { x, y } = fight.foes[index].at + -centre;
            if x.abs() <= 1 && self.is_present(index) {
                caught[(x * 3 + y + 4) as usize] = Some(index);
                victims += 1;
            }
        }
        // The solver branches on the roll only if several share it.
        let shared = victims + usize::from(hurts_hero) > 1 || (own.is_none() && victims > 0);
        let damage = shared.then(|| self.dice.roll(&roll));
        for number in 0..if self.dice.telling() { 9 } else { 0 } {
            let glyph = Glyph { symbol: '*', ..fight.zap.glyph(centre) };
            self.dice.show(Event::Cross(fight.map.cell(beside(centre, number)), glyph));
        }
        for (number, foe) in (0..).zip(caught) {
            let at = beside(centre, number);
            if self.hero_is_dead() {
                return;
            }
            if own.is_some() && fight.map.contains(at) {
                self.scorch(at, element);
            }
            // A gas spore's blast may have killed it since.
            if let Some(index) = foe.filter(|&index| self.is_present(index)) {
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
