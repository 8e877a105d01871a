//! Explosions (`explode.c:explode`): a gas spore's, a fireball's and a skilled caster's.

use super::turn::{Turn, blocks};
use crate::nethack::dice::{BURST_RANGE, BURSTS};
use crate::nethack::effect::{Blast, Effect, blast_hero, blast_monster, on_monster};
use crate::{Event, Square};
use zapwise_odds::Hidden;

/// The squares of an explosion, in the game's order: by column from the west, each from the north.
fn around(centre: Square) -> [Square; 9] {
    std::array::from_fn(|number| centre.offset(number as i32 / 3 - 1, number as i32 % 3 - 1))
}

impl Turn<'_> {
    /// Plays the zap on a monster, and its explosion if it is a gas spore that dies of it.
    pub fn zap_monster(&mut self, index: usize) -> Effect {
        let square = self.state.monsters[index].square;
        let effect = on_monster(
            &self.fight.monsters[index].target,
            &mut self.state.monsters[index],
            &self.state.hero,
            self.dice,
        );
        if effect != Effect::SystemShock {
            self.explode_if_dead(index, square);
        }
        effect
    }

    pub fn explode_if_dead(&mut self, index: usize, square: Option<Square>) {
        if let (Some(blast), Some(square)) = (self.fight.monsters[index].target.death_blast(), square)
            && self.state.monsters[index].health.is_dead()
        {
            self.explode(square, blast);
        }
    }

    /// The explosion of a skilled cast that follows `done` others, if there is one
    /// (`spell.c:spelleffects`). The first is on the chosen square; the others stray by up to a square.
    pub fn burst(&mut self, done: i32, blast: &Blast) {
        let mut count = Hidden { low: done.max(*BURSTS.start()), high: *BURSTS.end() };
        let (aim, centre) = match self.state.aim.take() {
            None if done == 0 => match self.chosen_square() {
                Some(aim) => (aim, aim),
                None => return,
            },
            Some(aim) if count.at_least(done + 1, self.dice) => (aim, self.stray(aim)),
            _ => return,
        };
        self.state.aim = (done + 1 < *BURSTS.end()).then_some(aim);
        self.explode(centre, blast);
    }

    /// Where a later explosion lands; one that strays into a wall stays on the chosen square.
    ///
    /// In a duel all that matters is whether it catches the hero, so unless someone is watching, one
    /// square stands for each answer.
    fn stray(&mut self, aim: Square) -> Square {
        let hero = self.state.hero.square;
        let land = |turn: &Self, square: Square| if turn.terrain(square).is_solid() { aim } else { square };
        if !self.fight.is_duel() || self.dice.is_watched() {
            let number = self.dice.between(0, 8);
            return land(self, around(aim)[number as usize]);
        }
        if aim.distance(hero) > 2 {
            return aim;
        }
        let landings = around(aim).map(|square| land(self, square));
        let catches = |square: &&Square| square.distance(hero) <= 1;
        let caught = self.dice.chance(landings.iter().filter(catches).count() as i32, 9);
        landings.iter().rfind(|square| catches(square) == caught).copied().unwrap_or(aim)
    }

    /// The first monster in the direction of the zap, unless it is beyond the spell's range.
    fn chosen_square(&self) -> Option<Square> {
        let in_range = self.state.hero.square.line(self.fight.direction).take(BURST_RANGE as usize);
        in_range
            .take_while(|&square| !blocks(self.terrain(square)))
            .find(|&square| self.monster_at(square).is_some())
    }

    pub fn explode(&mut self, centre: Square, blast: &Blast) {
        let fight = self.fight;
        let squares = around(centre);
        let caught = squares.map(|square| self.monster_at(square));
        let catches_hero = centre.distance(self.state.hero.square) <= 1;
        let spares_hero = blast.is_spell() && fight.zap().hero_resists() && !fight.hero.threatens_pack();
        let hurts_hero = catches_hero && !spares_hero;
        let monsters = caught.iter().flatten().count();
        // The solver branches on the roll only if several share it, or a monster has none ready for it.
        let shared = monsters + usize::from(hurts_hero) > 1 || (!blast.is_spell() && monsters > 0);
        let rolled = shared.then(|| self.dice.roll(&blast.roll));
        let strike = if blast.is_spell() { self.strike() } else { 0 };
        self.dice.show(Event::Blast(centre));
        for (square, monster) in squares.into_iter().zip(caught) {
            if self.hero_is_dead() {
                return;
            }
            if blast.is_spell() && fight.map.contains(square) {
                self.cross_ground(square, blast.damage_type());
            }
            // A gas spore's blast may have killed it since.
            if let Some(index) = monster.filter(|&index| self.state.monsters[index].square.is_some()) {
                let monster = &mut self.state.monsters[index];
                monster.times_struck += strike;
                blast_monster(
                    &fight.monsters[index].target,
                    blast,
                    rolled,
                    monster,
                    &self.state.hero,
                    self.dice,
                );
                self.explode_if_dead(index, Some(square));
            }
        }
        if catches_hero && !self.hero_is_dead() {
            self.state.hero.times_struck += strike;
            blast_hero(&fight.hero, blast, rolled, &mut self.state.hero, self.dice);
        }
    }
}
