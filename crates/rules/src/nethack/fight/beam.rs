//! A beam's path (`zap.c:bhit`, `muse.c:mbhit`), and what a wand of light reaches (`read.c:litroom`).

use super::turn::{Turn, blocks};
use crate::nethack::dice::{BEAM_MONSTER_COST, BEAM_RANGE, LIGHT_RADIUS};
use crate::nethack::effect::{HeroEffect, on_hero};
use crate::nethack::{Message, Wand};
use crate::{Direction, Event, Square, Terrain};

/// How many columns light reaches in each row from the hero's (`vision.c:circle_data`).
const LIT_COLUMNS: [i32; LIGHT_RADIUS as usize + 1] = [5, 5, 5, 4, 3, 2];

impl Turn<'_> {
    pub fn beam(&mut self, from: Square, heading: Direction) {
        let fight = self.fight;
        let mut square = from;
        let mut range = BEAM_RANGE;
        let mut spent = 0;
        while !self.hero_is_dead() {
            let next = square.step(heading);
            spent += 1;
            let terrain = self.terrain(next);
            let monster = self.monster_at(next);
            let is_door = terrain == Terrain::Door;
            let at_hero = next == self.state.hero.square;
            let stopped = terrain.is_solid() || (is_door && !fight.zap().is(Wand::Striking));
            // Bare floor changes nothing, so the range need not be looked at yet.
            let matters = monster.is_some() || at_hero || is_door || self.dice.is_watched();
            if stopped || self.is_beyond_open_edge(next) || (matters && !range.at_least(spent, self.dice)) {
                return;
            }
            self.dice.show(Event::Travel { from: square, to: next });
            square = next;
            if is_door {
                self.change(square, Terrain::Corridor, Message::DoorCrashesOpen);
            }
            if at_hero {
                // Only a monster's beam gets here, and nobody stands behind the hero in a duel.
                let effect = on_hero(&fight.hero, &mut self.state.hero, self.dice);
                self.passes.struck += u8::from(effect != HeroEffect::Missed);
                return;
            }
            if let Some(index) = monster {
                self.state.monsters[index].times_struck += self.strike();
                self.zap_monster(index);
                spent += BEAM_MONSTER_COST;
            }
        }
    }

    /// Lights the squares around the hero. Returns whether that hurt anyone.
    pub fn light(&mut self) -> bool {
        let mut hurt = false;
        for (index, monster) in self.fight.monsters.iter().enumerate() {
            let lit = || self.state.monsters[index].square.is_some_and(|square| self.is_lit(square));
            if monster.target.immunity().is_none() && lit() {
                self.state.monsters[index].times_struck += self.strike();
                self.zap_monster(index);
                hurt = true;
            }
        }
        hurt
    }

    /// Whether a square is near enough, with nothing in the way. The game's line of sight is taken
    /// to be the nearest squares to a straight line.
    fn is_lit(&self, square: Square) -> bool {
        let hero = self.state.hero.square;
        let dx = square.x - hero.x;
        let dy = square.y - hero.y;
        let steps = hero.distance(square);
        let along = |delta: i32, step: i32| (f64::from(delta * step) / f64::from(steps)).round() as i32;
        LIT_COLUMNS.get(dy.unsigned_abs() as usize).is_some_and(|&columns| dx.abs() <= columns)
            && (1..steps).all(|step| !blocks(self.terrain(hero.offset(along(dx, step), along(dy, step)))))
    }
}
