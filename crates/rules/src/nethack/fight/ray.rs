//! A ray's flight (`zap.c:buzz`).

use super::turn::{Turn, blocks};
use crate::nethack::dice::{BOUNCE_COST, HIT_COST, RAY_RANGE, ray_reverses};
use crate::nethack::effect::{Blast, Effect, HeroEffect, on_hero};
use crate::nethack::{DamageType, Message, Version};
use crate::{Direction, Event, Square, Terrain};
use zapwise_odds::Hidden;

/// What becomes of a ray on a square.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Missed,
    Hit,
    Reflected,
    Absorbed,
}

impl Turn<'_> {
    pub fn ray(&mut self, from: Square, mut heading: Direction, damage: DamageType) {
        let mut square = from;

        let mut range = RAY_RANGE;
        let mut spent = 0;
        while spent < range.high && !self.hero_is_dead() {
            let next = square.step(heading);
            if self.is_beyond_open_edge(next) {
                break;
            }
            spent += 1;
            let terrain = self.terrain(next);
            let monster = self.monster_at(next);
            let at_hero = next == self.state.hero.square;
            // Bare floor changes nothing, so the range need not be looked at yet.
            let bare = matches!(terrain, Terrain::Floor | Terrain::Corridor | Terrain::Unseen)
                && monster.is_none()
                && !at_hero;
            if (!bare || self.dice.is_watched()) && !range.at_least(spent, self.dice) {
                break;
            }
            self.dice.show(Event::Travel { from: square, to: next });
            square = next;
            if bare {
                continue;
            }
            spent += self.cross_ground(square, damage);
            let pass = match monster {
                Some(index) => self.ray_at_monster(index),
                None if at_hero => self.ray_at_hero(),
                None => Pass::Missed,
            };
            match pass {
                Pass::Absorbed => break,
                Pass::Missed => {}
                Pass::Hit => spent += HIT_COST,
                Pass::Reflected => {
                    spent += HIT_COST;
                    heading = heading.opposite();
                    self.dice.show(Event::Bounce(square));
                }
            }
            if terrain.is_solid() {
                if heading == Direction::E && !self.dice.happens(self.fight.rebounds) {
                    break;
                }
                spent += BOUNCE_COST;
                self.announce_bounce(square, &mut range, spent);
                if spent < range.high {
                    heading = self.bounce(square, heading);
                }
            }
        }
    }

    /// An unskilled fireball, which explodes on the first monster, before a wall, or where its range ends.
    pub fn ball(&mut self, heading: Direction, blast: &Blast) {
        let mut square = self.state.hero.square;
        let mut range = RAY_RANGE;
        for spent in 1..=RAY_RANGE.high {
            let next = square.step(heading);
            if self.is_beyond_open_edge(next)
                || !range.at_least(spent, self.dice)
                || blocks(self.terrain(next))
            {
                break;
            }
            self.dice.show(Event::Travel { from: square, to: next });
            square = next;
            if self.monster_at(square).is_some() {
                break;
            }
        }
        self.explode(square, blast);
    }

    /// A bounce is announced if range is left; in 3.4.3, also if it is overdrawn.
    fn announce_bounce(&mut self, square: Square, range: &mut Hidden, spent: i32) {
        if !self.dice.is_watched() {
            return;
        }
        let goes_on = range.at_least(spent + 1, self.dice);
        if goes_on {
            self.dice.show(Event::Bounce(square));
        }
        if goes_on || (self.fight.version() == Version::V343 && !range.at_least(spent, self.dice)) {
            self.say_if_seen(Message::Bounces);
        }
    }

    /// The heading of a ray that has entered a wall or rock.
    fn bounce(&mut self, wall: Square, heading: Direction) -> Direction {
        let (dx, dy) = heading.delta();
        if dx == 0 || dy == 0 {
            return heading.opposite();
        }
        let is_open = |side: Square, onward: Square| match self.terrain(side) {
            Terrain::Floor | Terrain::Ice | Terrain::Unseen => true,
            terrain => !blocks(terrain) && !self.terrain(onward).is_solid(),
        };
        let can_flip_y = is_open(wall.offset(0, -dy), wall.offset(dx, -dy));
        let can_flip_x = is_open(wall.offset(-dx, 0), wall.offset(-dx, dy));
        let reverses = ray_reverses(self.fight.version(), self.terrain(wall) == Terrain::Rock);
        let [flipped_y, flipped_x] = glances(heading);
        if !(can_flip_y || can_flip_x) || self.dice.happens(reverses) {
            heading.opposite()
        } else if can_flip_y && (!can_flip_x || self.dice.chance(1, 2)) {
            flipped_y
        } else {
            flipped_x
        }
    }

    fn ray_at_monster(&mut self, index: usize) -> Pass {
        let pass = match self.zap_monster(index) {
            Effect::Missed => return Pass::Missed,
            Effect::Reflected => return Pass::Reflected,
            Effect::Absorbed => Pass::Absorbed,
            _ => Pass::Hit,
        };
        self.state.monsters[index].times_struck += self.strike();
        pass
    }

    fn ray_at_hero(&mut self) -> Pass {
        match on_hero(&self.fight.hero, &mut self.state.hero, self.dice) {
            HeroEffect::Missed => Pass::Missed,
            HeroEffect::Reflected => {
                self.passes.reflected = true;
                Pass::Reflected
            }
            _ => {
                self.passes.struck += 1;
                self.state.hero.times_struck += self.strike();
                Pass::Hit
            }
        }
    }
}

/// A heading with north and south exchanged, and with east and west exchanged.
pub fn glances(heading: Direction) -> [Direction; 2] {
    let (dx, dy) = heading.delta();
    [(dx, -dy), (-dx, dy)].map(|(dx, dy)| Direction::of_delta(dx, dy).expect("a mirrored step is a step"))
}
