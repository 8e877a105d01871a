//! Casting or zapping at one monster along a row (`zap.c:dobuzz`, `bhitm`, `zapnodir`;
//! `explode.c:explode`).

use super::attack::{Attack, Element, Form};
use super::monster::{Species, Trait};
use super::words;
use crate::answer::{append, format};
use crate::odds::{Attrition, Chance, Dice, Event, Glyph, Landed, Roll, Value, Wear};
use crate::pieces;

const METEORS: i32 = 4;
/// By [`Element`]: bright blue, orange, white, white, bright blue, black, bright magenta, yellow, brown.
static COLOURS: [u8; 9] = [12, 9, 15, 15, 12, 7, 13, 11, 3];

/// Everything that stays the same from cast to cast. Squares count east from the hero.
pub struct Fight {
    pub attack: &'static Attack,
    pub casts: i32,
    pub target: Target,
    pub hero: Hero,
    pub wall: Option<i32>,
    /// Negative.
    pub back_wall: Option<i32>,
    /// The hero's cell on the scene.
    pub origin: i32,
    /// The turns of sleep after each number of hits that took hold, from none.
    pub sleep: Vec<Roll>,
    /// From `words::on_monster`.
    pub messages: &'static [&'static str; 3],
}

pub struct Target {
    pub species: &'static Species,
    pub distance: i32,
    pub body: Attrition,
    pub ac: i32,
    /// A ray's chance to hit it awake, and asleep.
    pub hit: [Chance; 2],
    pub reflects: bool,
    pub spared: bool,
    pub saves: Chance,
}

pub struct Hero {
    pub body: Attrition,
    pub hit: Chance,
    pub reflects: bool,
    pub spared: bool,
    /// Shield and suit, each of which stops one disintegration ray.
    pub armour: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub target: Wear,
    pub hero: Wear,
    hero_struck: bool,
    hero_asleep: bool,
    armour_lost: u8,
    sleeps: u8,
}

impl Fight {
    /// One successful cast. Returns whether there is any call for another.
    pub fn strike(&self, state: &mut State, dice: &mut Dice) -> bool {
        let (attack, distance) = (self.attack, self.target.distance);
        let reach = distance.min(attack.range);
        match attack.form {
            Form::Ray => self.ray(state, dice),
            Form::Swarm => {
                for _ in 0..METEORS {
                    if !state.hero.dead {
                        dice.say(words::METEOR);
                        self.burst(reach, state, dice);
                    }
                }
            }
            Form::Aimed => self.burst(reach, state, dice),
            Form::Blast => {
                self.cross(1, reach - 2, '-', dice);
                self.burst(reach, state, dice);
            }
            _ => {
                self.cross(if attack.form == Form::Circle { -attack.range } else { 1 }, reach, '*', dice);
                if distance <= attack.range {
                    self.affect_target(state, dice);
                }
            }
        }
        !(state.target.dead || state.hero.dead || state.hero_asleep)
    }

    /// Whether a wall, were there one, could send a ray back to the hero.
    pub fn could_rebound(&self) -> bool {
        self.attack.is_ray() && self.wall.is_none() && self.attack.rebound_reach() > self.target.distance
    }

    pub fn cell(&self, square: i32) -> u16 {
        (self.origin + square) as u16
    }

    /// Draws the attack over some squares.
    fn cross(&self, from: i32, to: i32, symbol: char, dice: &mut Dice) {
        let colour = COLOURS[self.attack.element as usize];
        for square in from.max(-self.origin)..to + 1 {
            dice.show(Event::Cross(self.cell(square), Glyph { symbol, colour }));
        }
    }

    fn ray(&self, state: &mut State, dice: &mut Dice) {
        let (mut range, mut square, mut heading) = (self.attack.range, 0, 1);
        while range > 0 && !state.hero.dead {
            range -= 1;
            square += heading;
            self.cross(square, square, '-', dice);
            let mut turns = false;
            if self.wall == Some(square) || self.back_wall == Some(square) {
                range -= 1;
                turns = true;
                if range > 0 {
                    dice.say(words::BOUNCES);
                }
            } else if square == self.target.distance && !state.target.dead {
                if !dice.happens(self.target.hit[usize::from(state.sleeps > 0)]) {
                    dice.say(words::MISSES);
                    continue;
                }
                range -= 2;
                turns = self.target.reflects;
                if turns {
                    dice.show(Event::Hit(self.cell(square)));
                    dice.say(words::HITS);
                    dice.say(words::REFLECTS);
                } else if self.affect_target(state, dice) {
                    break;
                }
            } else if square == 0 {
                if !dice.happens(self.hero.hit) {
                    dice.say(words::WHIZZES);
                    continue;
                }
                range -= 2;
                dice.say(words::HITS_YOU);
                turns = self.hero.reflects;
                if turns {
                    dice.say(words::YOU_REFLECT);
                } else {
                    self.affect_hero(state, dice);
                }
            }
            if turns {
                heading = -heading;
            }
        }
    }

    fn burst(&self, centre: i32, state: &mut State, dice: &mut Dice) {
        self.cross(centre - 1, centre + 1, '*', dice);
        let caught = self.target.distance <= centre + 1 && !state.target.dead;
        if caught {
            self.affect_target(state, dice);
        }
        if centre == 1 && self.attack.element != Element::Holy {
            dice.say(words::CATCHES_YOU);
            // A monster that withstands a death field takes its power from the rest of the burst.
            if !(self.attack.element == Element::Death && self.target.spared) {
                self.affect_hero(state, dice);
            }
        }
    }

    /// The attack has reached the monster. Returns whether that is the end of a ray.
    fn affect_target(&self, state: &mut State, dice: &mut Dice) -> bool {
        let (target, element, ray) = (&self.target, self.attack.element, self.attack.is_ray());
        let cell = self.cell(target.distance);
        let [spared, saved, struck] = *self.messages;
        dice.show(Event::Hit(cell));
        if element == Element::Disintegration && target.species.is(Trait::Rider) {
            dice.say(words::RESURRECTS);
            return true;
        }
        if target.spared || dice.happens(target.saves) {
            say(dice, if target.spared { spared } else { saved }, 0);
            return false;
        }
        if element.deals_damage() {
            let halved = target.body.halves(dice);
            let Landed { roll, size, loss } = target.body.hurt(&mut state.target, halved, dice);
            say(dice, struck, if ray { size } else { roll });
            say(dice, if halved { words::RESISTS } else { "" }, 0);
            say(dice, if ray { "" } else { words::SUSTAINS }, loss);
            show_loss(dice, cell, loss);
        } else {
            say(dice, struck, 0);
            state.target.dead = element != Element::Sleep;
            state.sleeps += u8::from(element == Element::Sleep);
        }
        if state.target.dead {
            let lifeless = target.species.is(Trait::Undead) || target.species.is(Trait::Lifeless);
            dice.say(match element {
                Element::Disintegration => "{It} is disintegrated!",
                _ if lifeless => "{It} is destroyed!",
                _ => "{It} is killed!",
            });
            dice.show(Event::Dies(cell));
        }
        false
    }

    fn affect_hero(&self, state: &mut State, dice: &mut Dice) {
        let (element, ray) = (self.attack.element, self.attack.is_ray());
        state.hero_struck = true;
        dice.show(Event::Hit(self.cell(0)));
        match element {
            _ if self.hero.spared => say(dice, if ray { words::shrug(element) } else { "" }, 0),
            Element::Sleep => state.hero_asleep = true,
            Element::Disintegration if state.armour_lost < self.hero.armour => state.armour_lost += 1,
            Element::Death | Element::Disintegration => state.hero.dead = true,
            _ => {
                let loss = self.hero.body.hurt(&mut state.hero, false, dice).loss;
                show_loss(dice, self.cell(0), loss);
                say(
                    dice,
                    if ray && state.hero.dead { "You die..." } else { "You sustain {n} damage!" },
                    loss,
                );
                say(dice, if !ray && state.hero.dead { "The {ray} is fatal." } else { "" }, 0);
            }
        }
        if state.hero.dead {
            dice.show(Event::Dies(self.cell(0)));
        }
    }

    pub fn start(&self, dice: &mut Dice) -> State {
        State { target: self.target.body.unhurt(dice), hero: self.hero.body.unhurt(dice), ..State::default() }
    }

    pub fn report(&self, state: &State, dice: &mut Dice) {
        let element = self.attack.element;
        dice.report("hero-hit", state.hero_struck);
        if element == Element::Sleep {
            dice.report("sleep-turns", Value::Roll(self.sleep[usize::from(state.sleeps)].clone()));
            return dice.report("hero-asleep", state.hero_asleep);
        }
        dice.report("damage", self.target.body.damage(state.target));
        dice.report("killed", state.target.dead);
        let wounds = if element.deals_damage() { state.hero } else { Wear::default() };
        dice.report("hero-damage", self.hero.body.damage(wounds));
        dice.report("hero-killed", state.hero.dead);
        if element == Element::Disintegration {
            dice.report("armour-lost", i32::from(state.armour_lost));
        }
    }

    /// Fills in a message of `words`.
    pub fn word(&self, message: &str, number: i32) -> String {
        let mut text = String::new();
        for piece in pieces::split(message, '{') {
            let (mark, rest) = pieces::cut(piece, '}');
            match mark {
                "It" => append(&mut text, "", format::capital(self.target.species.the())),
                "it" => append(&mut text, "", self.target.species.the()),
                "ray" => text += self.attack.noun,
                "n" if number > 0 => append(&mut text, "", number),
                "n" => text += "…",
                "!" => text += if (1..=4).contains(&number) { "." } else { "!" },
                opening => text += opening,
            }
            text += rest;
        }
        text
    }
}

/// Prints a message, if there is one, with its number; 0 stands for any.
fn say(dice: &mut Dice, message: &'static str, number: i32) {
    if !message.is_empty() {
        dice.show(Event::Say(message, number));
    }
}

fn show_loss(dice: &mut Dice, cell: u16, loss: i32) {
    if loss > 0 {
        dice.show(Event::Hurt(cell, loss));
    }
}
