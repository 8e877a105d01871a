//! What an attack does to a creature that it has reached (`zap.c:zhitm`, `bhitm`, `zhitu`).

use super::model::Dice;
use super::state::{HeroState, State};
use super::{Fight, MONSTER, Message};
use crate::gnollhack::{Defence, Effect, Element, Protection};
use crate::{Event, HERO};
use zapwise_odds::Injury;

/// The turns that petrification takes (`trap.c:start_delayed_petrification`).
const STONING_TURNS: i32 = 5;

pub(super) fn say(dice: &mut Dice, message: impl Into<Option<Message>>) {
    if let Some(message) = message.into() {
        dice.show(Event::Say(message));
    }
}

impl Fight {
    pub(super) fn affect_monster(&self, state: &mut State, dice: &mut Dice) {
        let attack = self.duel.attack;
        let defences = &self.target(state).defences;
        dice.show(Event::Hit(MONSTER));
        if self.duel.is_absorbed() {
            return say(dice, Message::Resurrects);
        }
        if attack.effect == Effect::Gaze && defences.reflects {
            return self.reflect_gaze(state, dice);
        }
        if defences.immune {
            return say(dice, Message::immune(attack));
        }
        if dice.happens(defences.saves) {
            return say(dice, Message::saved(attack));
        }
        let monster = &mut state.monster;
        match attack.effect {
            Effect::Sleep => {
                say(dice, Message::struck(attack, None));
                monster.sleeps += 1;
            }
            Effect::Kill if monster.armour_lost < defences.armour => {
                say(dice, Message::ArmourDisintegrated);
                monster.armour_lost += 1;
            }
            Effect::Kill | Effect::Gaze => {
                say(dice, Message::struck(attack, None));
                monster.wounds.dead = true;
            }
            Effect::Petrify => {
                say(dice, Message::struck(attack, None));
                say(dice, monster.stoning.is_none().then_some(Message::StartsStoning));
                monster.stoning = Some(monster.stoning.map_or(STONING_TURNS, |turns| (turns - 1).max(1)));
            }
            Effect::Damage => self.damage_monster(state, dice),
            Effect::NegateUndeath | Effect::BanishDemon => self.dismiss(state, dice),
            Effect::Turn => self.turn(state, dice),
            Effect::Drain => self.drain(state, dice),
            Effect::HolyWord => self.speak_word(state),
        }
        if state.monster.wounds.dead {
            self.monster_dies(state, dice);
        }
    }

    fn monster_dies(&self, state: &mut State, dice: &mut Dice) {
        let message = match self.duel.attack.element {
            Element::Disintegration => Message::Disintegrated,
            Element::Petrification => Message::TurnsToStone,
            _ if self.duel.monster.species.is_living() => Message::Killed,
            _ => Message::Destroyed,
        };
        say(dice, message);
        dice.show_injury(Injury::Dies(MONSTER));
        if let Some(blast) = self.duel.death_blast() {
            let hero = &mut state.hero;
            dice.show(Event::Blast(self.square(self.duel.distance)));
            dice.show(Event::Hit(HERO));
            say(dice, Message::CaughtInExplosion);
            let damage =
                f64::from(dice.roll(&blast.dist().into())) * self.duel.difficulty.damage_multiplier();
            self.hero_health.hurt_by(&mut hero.wounds, damage, dice);
            show_if_dead(hero, dice);
        }
    }

    /// The hero's own reflection is no help.
    fn reflect_gaze(&self, State { hero, .. }: &mut State, dice: &mut Dice) {
        say(dice, Message::GazeReflected);
        dice.show(Event::Bounce(self.square(self.duel.distance)));
        dice.show(Event::Hit(HERO));
        hero.hit = true;
        if self.duel.hero_protection() != Protection::All {
            say(dice, Message::YouMeetGaze);
            say(dice, Message::YouTurnToStone);
            hero.slain = true;
            show_if_dead(hero, dice);
        }
    }

    /// Negate undeath and banish demon: at least its hit points in damage, before the difficulty.
    fn dismiss(&self, state: &mut State, dice: &mut Dice) {
        let target = self.target(state);
        let monster = &mut state.monster;
        target.health.reveal(&mut monster.wounds, dice);
        let left = monster.wounds.hp_left().expect("its hit points have been revealed");
        let resisted = dice.happens(target.defences.halves);
        let divisor = self.duel.difficulty.toughness() * if resisted { 2.0 } else { 1.0 };
        let roll = if dice.is_sampling() {
            dice.roll(&self.roll).max(left)
        } else if divisor <= 1.0 {
            // The dice need no branches where the hit kills anyway.
            left
        } else {
            dice.roll(&self.roll.dist().map(|roll| roll.max(left)).into())
        };
        let loss = target.health.hurt_by(&mut monster.wounds, f64::from(roll) / divisor, dice);
        if resisted {
            say(dice, Message::Resists);
            say(dice, Message::Sustains(dice.is_sampling().then_some(loss)));
        }
        monster.flees |= !resisted;
    }

    fn damage_monster(&self, state: &mut State, dice: &mut Dice) {
        let attack = self.duel.attack;
        let health = &self.target(state).health;
        let halved = health.halves(dice);
        let hit = health.hit(&mut state.monster.wounds, halved, dice);
        say(
            dice,
            Message::struck(attack, hit.map(|hit| if attack.is_ray() { hit.damage } else { hit.roll })),
        );
        if halved {
            say(dice, Message::Resists);
        }
        if !attack.is_ray() {
            say(dice, Message::Sustains(hit.map(|hit| hit.loss)));
        }
    }

    pub(super) fn affect_hero(&self, State { hero, .. }: &mut State, dice: &mut Dice) {
        let attack = self.duel.attack;
        hero.hit = true;
        dice.show(Event::Hit(HERO));
        if self.duel.hero_protection() == Protection::All {
            return say(dice, attack.is_ray().then_some(Message::YouAreImmune(attack.element)));
        }
        let armour = (self.duel.hero.defences & (Defence::Shield | Defence::Suit)).len();
        match attack.effect {
            Effect::Sleep => hero.asleep = true,
            Effect::Kill if attack.element == Element::Disintegration && hero.armour_lost < armour => {
                hero.armour_lost += 1
            }
            Effect::Kill => hero.slain = true,
            Effect::Petrify => hero.stoning = true,
            Effect::Gaze
            | Effect::Turn
            | Effect::NegateUndeath
            | Effect::BanishDemon
            | Effect::Drain
            | Effect::HolyWord => {
                unreachable!("only rays and bursts reach the hero this way")
            }
            Effect::Damage => {
                let loss = self
                    .hero_health
                    .hit(&mut hero.wounds, false, dice)
                    .filter(|_| dice.is_sampling())
                    .map(|hit| hit.loss);
                if attack.is_ray() {
                    say(dice, if hero.wounds.dead { Message::YouDie } else { Message::YouSustain(loss) });
                } else {
                    say(dice, Message::YouSustain(loss));
                    say(dice, hero.wounds.dead.then_some(Message::Fatal));
                }
            }
        }
        show_if_dead(hero, dice);
    }
}

fn show_if_dead(hero: &HeroState, dice: &mut Dice) {
    if hero.is_dead() {
        dice.show_injury(Injury::Dies(HERO));
    }
}
