//! A zap at one monster, and the rolls, wounds and messages that all its forms share.

use super::immunity::Immunity;
use super::state::{HeroState, HeroStatus, MonsterState, Status};
use super::target::Target;
use crate::Event;
use crate::nethack::message::ZapDice;
use crate::nethack::{Message, Printed, Resistance, Trait};
use zapwise_odds::Roll;

/// What one pass of a zap does to a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// It fails to hit.
    Missed,
    /// The ray turns round.
    Reflected,
    /// Death takes in the ray, and is the stronger for it.
    Absorbed,
    /// It cannot harm this monster. Lightning may still blind it.
    Immune(Immunity),
    /// The monster's resist roll stops it.
    Resisted,
    /// The monster was already so, or keeps its form.
    Unchanged,
    /// It deals damage, which may kill.
    Damaged,
    /// It deals damage and takes a level.
    Drained,
    /// It kills outright.
    Slain,
    /// Polymorph kills, and leaves no corpse.
    SystemShock,
    /// The monster is left in a new state.
    Gains(Status),
    /// The hero is shown its figures.
    Probed,
}

pub struct Contact<'a> {
    pub target: &'a Target,
    pub monster: &'a mut MonsterState,
    /// Whether the hero can see.
    pub seen: bool,
    pub from_within: bool,
    pub dice: &'a mut ZapDice,
}

impl<'a> Contact<'a> {
    pub fn new(
        target: &'a Target,
        monster: &'a mut MonsterState,
        hero: &HeroState,
        dice: &'a mut ZapDice,
    ) -> Self {
        Self { target, monster, seen: !hero.is(HeroStatus::Blind), from_within: false, dice }
    }

    pub fn is(&self, wanted: Trait) -> bool {
        self.target.species().is(wanted)
    }

    /// Which outfit it has, drawn when a zap first reaches it so that bystanders add no states.
    pub fn outfit(&mut self) -> u8 {
        *self.monster.outfit.get_or_insert_with(|| self.target.draw_outfit(self.dice))
    }

    pub fn immunity(&mut self) -> Option<Immunity> {
        let target = self.target;
        let protected = target.outfit(self.outfit()).magic_resistant && target.zap().is_magic();
        if protected { Some(Immunity::Resists(Resistance::Magic)) } else { target.immunity() }
    }

    pub fn roll_to_hit(&mut self) -> bool {
        let health = self.monster.health;
        let hit = match health.is_tracked() {
            _ if self.from_within => true,
            true => self.dice.happens_by_kind(health, |ac| self.target.zap().hits(ac)),
            false => self.roll_against_outfit(),
        };
        if hit {
            self.show_hit()
        } else {
            self.say(Message::Misses)
        }
        hit
    }

    fn roll_against_outfit(&mut self) -> bool {
        let outfit = self.outfit();
        let hit =
            self.dice.happens(self.target.next_hit_chance(outfit, self.monster.hits, self.monster.misses));
        if !self.target.outfit(outfit).ac_is_known() {
            *(if hit { &mut self.monster.hits } else { &mut self.monster.misses }) += 1;
        }
        hit
    }

    pub fn roll_to_resist(&mut self) -> bool {
        let attack_level = self.target.zap().attack_level();
        self.dice.happens(self.target.resist_chance_against(attack_level, self.monster.levels_drained))
    }

    /// Gives it a status, with a message if that is new.
    pub fn gain(&mut self, status: Status, message: Option<Message>) -> Effect {
        if !self.monster.status.insert(status) {
            return Effect::Unchanged;
        }
        if let Some(message) = message {
            self.say(message);
        }
        Effect::Gains(status)
    }

    /// Returns whether it died.
    pub fn hurt(&mut self, roll: &Roll) -> bool {
        self.dice.hurt(&mut self.monster.health, roll);
        self.announce_death()
    }

    pub fn kill(&mut self, how: Effect) -> Effect {
        self.dice.kill(&mut self.monster.health);
        self.announce_death();
        how
    }

    /// Returns whether it is dead. The dead keep nothing else, so that their states merge.
    pub fn announce_death(&mut self) -> bool {
        let MonsterState { health, times_struck, .. } = *self.monster;
        if health.is_dead() {
            *self.monster = MonsterState { times_struck, ..MonsterState::new(None, health) };
            self.say(Message::death_of(self.target.species()));
        }
        health.is_dead()
    }

    pub fn show_hit(&mut self) {
        self.dice.show(Event::Hit(self.monster.health.creature()));
    }

    /// Prints a message about the monster, who is "it" to a blind hero.
    pub fn say(&mut self, message: Message) {
        let monster = self.seen.then(|| self.monster.health.creature());
        self.dice.show(Event::Say(Printed::new(message, monster)));
    }

    pub fn say_if_seen(&mut self, message: Message) {
        if self.seen {
            self.say(message);
        }
    }
}
