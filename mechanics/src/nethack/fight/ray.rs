//! A ray's flight (`zap.c:buzz`), and what it does to monsters (`zhitm`) and the hero (`zhitu`).

use super::foe_state::Status;
use super::turn::Turn;
use super::{Form, Spot, Tile};
use crate::nethack::dice::{BOUNCE_COST, HIT_COST, RAY_RANGE};
use crate::nethack::monster::Trait;
use crate::nethack::params::Property;
use crate::nethack::{Version, Wand};
use crate::odds::{Event, Hidden};

/// Death absorbing this many rays has reached his limit from any start.
const MOST_ABSORBED: u8 = 20;

/// What becomes of a ray at a creature.
#[derive(PartialEq)]
enum Pass {
    Missed,
    Hit,
    Reflected,
    Absorbed,
}

impl Turn<'_> {
    pub fn ray(&mut self) {
        let (fight, zap) = (self.fight, &self.fight.zap);
        let mut at = if zap.by_monster { fight.foes[0].at } else { fight.hero.at };
        let (mut heading, mut range, mut spent) = (fight.direction, RAY_RANGE, 0);
        while spent < range.high && !self.hero_is_dead() {
            let next = at + heading;
            if !fight.map.walled && !fight.map.contains(next) {
                break;
            }
            spent += 1;
            let (tile, foe) = (self.tile(next), self.foe_at(next));
            // Bare floor changes nothing, so the range need not be looked at yet.
            let bare = matches!(tile, Tile::Floor | Tile::Corridor | Tile::Unseen)
                && foe.is_none()
                && next != fight.hero.at;
            let ball = zap.form == Form::Ball;
            if (!bare || ball || self.dice.telling()) && !range.at_least(spent, self.dice) {
                break;
            }
            if ball && (tile.is_solid() || tile == Tile::Door) {
                break;
            }
            at = next;
            if self.dice.telling() {
                self.dice.show(Event::Cross(fight.map.cell(at), zap.glyph(heading)));
            }
            if ball && foe.is_some() {
                break;
            }
            if bare || ball {
                continue;
            }
            spent += self.scorch(at, zap.wand);
            let pass = match foe {
                Some(index) => self.ray_at_foe(index),
                None if at == fight.hero.at => self.ray_at_hero(),
                None => Pass::Missed,
            };
            match pass {
                Pass::Absorbed => break,
                Pass::Reflected => heading = -heading,
                _ => {}
            }
            spent += if pass == Pass::Missed { 0 } else { HIT_COST };
            if tile.is_solid() {
                spent += BOUNCE_COST;
                self.announce_bounce(&mut range, spent);
                if spent < range.high {
                    heading = self.bounce(at, heading, tile);
                }
            }
        }
        if zap.form == Form::Ball {
            self.explode(at, zap.wand);
        }
    }

    /// A bounce is announced if range is left; in 3.4.3, also if it is overdrawn.
    fn announce_bounce(&mut self, range: &mut Hidden, spent: i32) {
        let old = self.fight.version() == Version::V343;
        if self.dice.telling()
            && (range.at_least(spent + 1, self.dice) || (old && !range.at_least(spent, self.dice)))
        {
            self.see("The {ray} bounces!", 0);
        }
    }

    /// The heading of a ray that has entered a wall or rock.
    fn bounce(&mut self, at: Spot, heading: Spot, tile: Tile) -> Spot {
        let Spot { x: dx, y: dy } = heading;
        if dx == 0 || dy == 0 {
            return -heading;
        }
        let is_open = |side: Spot, onward: Spot| match self.tile(at + side) {
            Tile::Floor | Tile::Ice | Tile::Unseen => true,
            Tile::Wall | Tile::Rock | Tile::Door => false,
            _ => !self.tile(at + onward).is_solid(),
        };
        let (flip_y, flip_x) = (Spot::new(dx, -dy), Spot::new(-dx, dy));
        let (y_open, x_open) = (is_open(Spot::new(0, -dy), flip_y), is_open(Spot::new(-dx, 0), flip_x));
        let reverses = crate::nethack::dice::ray_reverses(self.fight.version(), tile == Tile::Rock);
        if !(y_open || x_open) || self.dice.happens(reverses) {
            -heading
        } else if y_open && (!x_open || self.dice.chance(1, 2)) {
            flip_y
        } else {
            flip_x
        }
    }

    fn ray_at_foe(&mut self, index: usize) -> Pass {
        let ((foe, outfit), wand) = (self.foe(index), self.fight.zap.wand);
        if !self.roll_to_hit(index) {
            self.say("The {ray} misses {mon}.", index);
            return Pass::Missed;
        }
        if !outfit.mirror.is_empty() {
            self.see("The {ray} hits {mon}.", index);
            let message = match outfit.mirror {
                "shield" => "But it reflects from {mon's} shield!",
                "amulet" => "But it reflects from {mon's} amulet!",
                _ => "But it reflects from {mon's} scales!",
            };
            self.see(message, index);
            return Pass::Reflected;
        }
        self.state.foes[index].struck += u8::from(self.fight.count_hits);
        if wand == Wand::Death && foe.is_death() {
            let absorbed = &mut self.state.foes[index].count;
            *absorbed = (*absorbed + 1).min(MOST_ABSORBED);
            self.see("The {ray} hits {mon}.", index);
            self.see("{Mon} absorbs the deadly ray!", index);
            self.see("It seems even stronger than before.", index);
            return Pass::Absorbed;
        }
        if wand == Wand::Lightning && !foe.species.is(Trait::Unblindable) {
            self.state.foes[index].gain(Status::Affected);
        }
        let (mut dead, mut loud) = (false, false);
        if self.is_immune(index) {
        } else if wand == Wand::Death {
            dead = self.wound(index, None);
        } else if let Some(blow) = &foe.blow {
            let part = blow.choose(self.dice, false);
            (dead, loud) = (self.wound(index, Some(&part.roll)), part.loud);
        } else if !self.state.foes[index].has(Status::Affected) && !self.roll_to_resist(index) {
            self.state.foes[index].gain(Status::Affected);
        }
        if !dead {
            self.say(if loud { "The {ray} hits {mon}!" } else { "The {ray} hits {mon}." }, index);
        }
        Pass::Hit
    }

    fn ray_at_hero(&mut self) -> Pass {
        let (hero, wand) = (&self.fight.hero, self.fight.zap.wand);
        let pass = match self.dice.happens(hero.hit) {
            false => Pass::Missed,
            true if hero.has(Property::Reflection) => Pass::Reflected,
            true => Pass::Hit,
        };
        let blind = self.state.hero.blind;
        if pass != Pass::Missed {
            self.show_hit(hero.at);
            self.say("The {ray} hits you!", 0);
        }
        match pass {
            Pass::Missed if blind && self.fight.version() >= Version::V367 => {
                self.say("Your arm tingles.", 0)
            }
            Pass::Missed => self.say("The {ray} whizzes by you!", 0),
            Pass::Reflected if blind => self.say("For some reason you are not affected.", 0),
            Pass::Reflected => self.say("But it reflects from your shield!", 0),
            _ => self.ray_hits_hero(),
        }
        if wand == Wand::Lightning && !blind && !self.hero_is_dead() {
            self.say("You are blinded by the flash!", 0);
            self.state.hero.blind = true;
        }
        pass
    }

    fn ray_hits_hero(&mut self) {
        let (hero, wand) = (&self.fight.hero, self.fight.zap.wand);
        self.state.hero.struck += u8::from(self.fight.count_hits);
        if hero.resists(wand) {
            let message = match wand {
                Wand::MagicMissile => "The missiles bounce off!",
                Wand::Fire => "You don't feel hot!",
                Wand::Cold => "You don't feel cold.",
                Wand::Sleep => "You don't feel sleepy.",
                _ => "You aren't affected.",
            };
            self.say(message, 0);
        } else if let Some(harm) = &hero.harm {
            self.wound_hero(harm);
        } else if wand == Wand::Sleep {
            self.state.hero.sleeps += 1;
        } else {
            self.dice.kill(&mut self.state.hero.health);
        }
    }
}
