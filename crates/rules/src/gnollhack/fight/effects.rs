//! What an attack does to a creature that it has reached (`zap.c:zhitm`, `bhitm`, `zhitu`).

use super::model::{Dice, State};
use super::{Fight, MONSTER, Message};
use crate::gnollhack::{Defence, Effect, Element, Protection, Trait};
use crate::{Event, HERO};
use zapwise_odds::Injury;

pub(super) fn say(dice: &mut Dice, message: impl Into<Option<Message>>) {
    if let Some(message) = message.into() {
        dice.show(Event::Say(message));
    }
}

impl Fight {
    pub(super) fn affect_monster(&self, state: &mut State, dice: &mut Dice) {
        let attack = self.duel.attack;
        let species = self.duel.monster.species;
        dice.show(Event::Hit(MONSTER));
        if attack.element == Element::Disintegration && species.is(Trait::Rider) {
            return say(dice, Message::Resurrects);
        }
        if self.defences.immune {
            return say(dice, Message::immune(attack));
        }
        if dice.happens(self.defences.saves) {
            return say(dice, Message::saved(attack));
        }
        match attack.effect {
            Effect::Damage => self.damage_monster(state, dice),
            Effect::Sleep => {
                say(dice, Message::struck(attack, None));
                state.monster.sleeps += 1;
            }
            Effect::Kill => {
                say(dice, Message::struck(attack, None));
                state.monster.wounds.dead = true;
            }
        }
        if state.monster.wounds.dead {
            let message = match attack.element {
                Element::Disintegration => Message::Disintegrated,
                _ if species.is(Trait::Undead | Trait::Lifeless) => Message::Destroyed,
                _ => Message::Killed,
            };
            say(dice, message);
            dice.show_injury(Injury::Dies(MONSTER));
        }
    }

    fn damage_monster(&self, state: &mut State, dice: &mut Dice) {
        let attack = self.duel.attack;
        let halved = self.monster_health.halves(dice);
        let hit = self.monster_health.hit(&mut state.monster.wounds, halved, dice);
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
            Effect::Kill => hero.wounds.dead = true,
            Effect::Damage => {
                let loss = self.hero_health.hit(&mut hero.wounds, false, dice).map(|hit| hit.loss);
                if attack.is_ray() {
                    say(dice, if hero.wounds.dead { Message::YouDie } else { Message::YouSustain(loss) });
                } else {
                    say(dice, Message::YouSustain(loss));
                    say(dice, hero.wounds.dead.then_some(Message::Fatal));
                }
            }
        }
        if hero.wounds.dead {
            dice.show_injury(Injury::Dies(HERO));
        }
    }
}
