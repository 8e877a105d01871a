//! The attacks that go by the monster's level: turning, drain level and holy word.

use super::effects::say;
use super::model::Dice;
use super::state::{State, WordEffect};
use super::{Duel, Fight, Message};
use crate::gnollhack::{Alignment, Effect, Element, Throw, Trait};
use zapwise_odds::{Chance, Dist};

/// The strength of turning against one monster (`zap.c:bhitm`, `apply.c:turn_undead_success_effect`).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turning {
    /// What it has over 100 gives the other two.
    pub strength: i32,
    /// The chance of destroying or pacifying it, before its magic resistance.
    pub overwhelms: Chance,
    /// The damage otherwise.
    pub damage: Throw,
}

impl Duel {
    /// What turning would do, by wand if the attack is a wand.
    pub fn turning(&self) -> Turning {
        let species = self.monster.species;
        let power = match self.attack.wand {
            Some(_) if self.blessed => 16,
            Some(_) => 12,
            None => self.hero.xl,
        };
        let penalty = |cause: Trait, levels| if species.is(cause) { levels } else { 0 };
        let strength =
            5 * (15 + power - self.monster_level() - penalty(Trait::Demon, 5) - penalty(Trait::Unique, 10));
        let is_outranked =
            species.turn_level.is_some_and(|level| self.hero.xl >= level) && !species.is(Trait::Unique);
        Turning {
            strength,
            overwhelms: if is_outranked { Chance::of(strength - 100, 100) } else { Chance::NEVER },
            damage: Throw::dice(((strength - 100) / 15).max(0), 6),
        }
    }

    /// The hit points of one level, which drain level deals twice.
    pub fn drain_dice(&self) -> Throw {
        Throw { bonus: ((self.monster.species.constitution - 7) / 2).max(0), ..Throw::dice(1, 8) }
    }

    /// What a holy word does if the monster fails its save and wears nothing (`read.c:seffects`).
    pub fn word_effect(&self) -> WordEffect {
        self.word_effect_with(false)
    }

    fn word_effect_with(&self, resists_death: bool) -> WordEffect {
        let mut immune = self.monster.species.immune;
        if resists_death {
            immune.insert(Element::Death);
        }
        let lead = self.hero.xl - self.monster_level();
        let worst_first = [
            (lead > 10, Element::Death, WordEffect::Killed),
            (lead > 5, Element::Paralysis, WordEffect::Paralysed),
            (lead > 0, Element::Blindness, WordEffect::Blinded),
            (true, Element::Stun, WordEffect::Stunned),
        ];
        let first =
            worst_first.into_iter().find(|&(applies, element, _)| applies && !immune.contains(element));
        first.map_or(WordEffect::None, |(.., effect)| effect)
    }

    /// What one hit rolls against the monster.
    pub(super) fn hit_dist(&self) -> Dist {
        match self.attack.effect {
            Effect::Turn => self.turning().damage.dist(),
            Effect::Drain => self.drain_dice().dist(),
            _ => self.dice().dist(),
        }
    }
}

impl Fight {
    pub(super) fn turn(&self, state: &mut State, dice: &mut Dice) {
        let target = self.target(state);
        let resists = target.defences.halves;
        let monster = &mut state.monster;
        if dice.happens(self.duel.turning().overwhelms.and(resists.opposite())) {
            match self.duel.hero.alignment {
                Alignment::Chaotic => monster.pacified = true,
                Alignment::Lawful | Alignment::Neutral => monster.wounds.dead = true,
            }
            return;
        }
        let resisted = dice.happens(resists);
        say(dice, resisted.then_some(Message::Resists));
        monster.flees |= !resisted;
        if self.roll.dist().max() > 0 {
            // The game passes no attacker here, so the difficulty scales it as it does a trap's damage.
            let difficulty = self.duel.difficulty;
            let damage =
                f64::from(dice.roll(&self.roll)) / difficulty.toughness() * difficulty.damage_multiplier();
            target.health.reveal(&mut monster.wounds, dice);
            let loss = target.health.hurt_by(
                &mut monster.wounds,
                if resisted { damage / 2.0 } else { damage },
                dice,
            );
            say(dice, (loss > 0).then_some(Message::Sustains(dice.is_sampling().then_some(loss))));
        }
    }

    pub(super) fn drain(&self, state: &mut State, dice: &mut Dice) {
        let health = &self.target(state).health;
        let monster = &mut state.monster;
        if monster.levels_lost == self.duel.monster_level() {
            monster.wounds.dead = true;
            return;
        }
        health.reveal(&mut monster.wounds, dice);
        let damage = f64::from(dice.roll(&self.roll)) / self.duel.difficulty.toughness();
        // The roll against magic resistance deals it once, and the drain itself again.
        for _ in 0..2 {
            health.hurt_by(&mut monster.wounds, damage, dice);
            if monster.wounds.dead {
                return;
            }
        }
        monster.levels_lost += 1;
        say(dice, Message::Weaker);
    }

    pub(super) fn speak_word(&self, state: &mut State) {
        let effect = self.duel.word_effect_with(self.target(state).defences.resists_death);
        state.monster.word = effect;
        state.monster.wounds.dead = effect == WordEffect::Killed;
    }
}
