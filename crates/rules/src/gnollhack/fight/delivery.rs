//! Whom an attack reaches (`zap.c:dobuzz`, `bhit`, `zapnodir`; `explode.c:explode`).

use super::effects::say;
use super::model::Dice;
use super::state::State;
use super::{Fight, MONSTER, Message};
use crate::Event;
use crate::gnollhack::{Defence, Effect, Element, Form};
use zapwise_odds::Hidden;

const METEORS: i32 = 4;

/// What becomes of a ray on a square.
enum Passage {
    Clear,
    /// It hits a creature, and goes on.
    Through,
    Reflected,
    Absorbed,
}

impl Fight {
    /// Sends the attack on its way. Squares count east from the hero.
    pub(super) fn deliver(&self, state: &mut State, dice: &mut Dice) {
        let attack = self.duel.attack;
        let end = self.reach(dice);
        match attack.form {
            Form::Ray => self.ray(state, dice),
            Form::Swarm => {
                for _ in 0..METEORS {
                    if !state.hero.is_dead() {
                        say(dice, Message::Meteor);
                        self.burst(end, state, dice);
                    }
                }
            }
            Form::Aimed => self.burst(end, state, dice),
            Form::Blast => {
                self.show_flight(end, dice);
                self.burst(end, state, dice);
            }
            Form::Circle | Form::Bolt | Form::Touch => {
                if attack.form == Form::Circle {
                    say(dice, (attack.effect == Effect::HolyWord).then_some(Message::HolyWord));
                    dice.show(Event::Blast(self.square(0)));
                } else {
                    self.show_flight(end, dice);
                }
                if self.duel.distance <= end {
                    self.affect_monster(state, dice);
                }
            }
        }
    }

    /// How far it gets towards the monster.
    fn reach(&self, dice: &mut Dice) -> i32 {
        let (low, high) = self.duel.attack.ranges().into_inner();
        let mut range = Hidden { low, high };
        if range.at_least(self.duel.distance, dice) { self.duel.distance } else { range.high }
    }

    fn show_step(&self, from: i32, to: i32, dice: &mut Dice) {
        if dice.is_watched() {
            dice.show(Event::Travel { from: self.square(from), to: self.square(to) });
        }
    }

    fn show_flight(&self, end: i32, dice: &mut Dice) {
        for square in 0..end {
            self.show_step(square, square + 1, dice);
        }
    }

    fn ray(&self, state: &mut State, dice: &mut Dice) {
        let mut range = self.duel.attack.range;
        let mut square = 0;
        let mut heading = 1;
        while range > 0 && !state.hero.is_dead() {
            range -= 1;
            self.show_step(square, square + heading, dice);
            square += heading;
            if self.duel.wall == Some(square) || self.duel.wall_behind == Some(-square) {
                range -= 1;
                heading = -heading;
                if range > 0 {
                    dice.show(Event::Bounce(self.square(square)));
                    say(dice, Message::Bounces);
                }
                continue;
            }
            let passage = if square == self.duel.distance && !state.monster.wounds.dead {
                self.ray_meets_monster(state, dice)
            } else if square == 0 {
                self.ray_meets_hero(state, dice)
            } else {
                Passage::Clear
            };
            match passage {
                Passage::Clear => {}
                Passage::Through => range -= 2,
                Passage::Reflected => {
                    dice.show(Event::Bounce(self.square(square)));
                    range -= 2;
                    heading = -heading;
                }
                Passage::Absorbed => break,
            }
        }
    }

    fn ray_meets_monster(&self, state: &mut State, dice: &mut Dice) -> Passage {
        let defences = &self.target(state).defences;
        if !dice.happens(if state.monster.sleeps > 0 { defences.hit_asleep } else { defences.hit_awake }) {
            say(dice, Message::Misses);
            return Passage::Clear;
        }
        if defences.reflects {
            dice.show(Event::Hit(MONSTER));
            say(dice, Message::Hits);
            say(dice, Message::Reflects);
            return Passage::Reflected;
        }
        self.affect_monster(state, dice);
        if self.duel.is_absorbed() { Passage::Absorbed } else { Passage::Through }
    }

    fn ray_meets_hero(&self, state: &mut State, dice: &mut Dice) -> Passage {
        if !dice.happens(self.hits_hero) {
            say(dice, Message::Whizzes);
            return Passage::Clear;
        }
        say(dice, Message::HitsYou);
        if self.duel.hero.defences.contains(Defence::Reflection) {
            say(dice, Message::YouReflect);
            return Passage::Reflected;
        }
        self.affect_hero(state, dice);
        Passage::Through
    }

    fn burst(&self, centre: i32, state: &mut State, dice: &mut Dice) {
        let attack = self.duel.attack;
        dice.show(Event::Blast(self.square(centre)));
        if self.duel.distance <= centre + 1 && !state.monster.wounds.dead {
            self.affect_monster(state, dice);
        }
        if centre == 1 && attack.can_hit_hero() && !state.hero.is_dead() {
            say(dice, Message::CatchesYou);
            // A monster that withstands a death field takes its power from the rest of the burst.
            if !(attack.element == Element::Death && self.target(state).defences.immune) {
                self.affect_hero(state, dice);
            }
        }
    }
}
