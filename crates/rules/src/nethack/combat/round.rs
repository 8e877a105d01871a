//! One step of a fight in progress, and what all its rules share.

use super::omission::Omission;
use super::rolls::{Harm, Recipe, Timer, dice_plus};
use super::setup::Combat;
use super::state::{Ending, Fact, State};
use crate::nethack::dice::WeaponDice;
use crate::nethack::effect::{HeroStatus, Status};
use crate::nethack::message::ZapDice;
use crate::nethack::{Deed, Manner, Message, Printed, Property, Version};
use crate::{Event, HERO};
use zapwise_odds::{Chance, CreatureId};

/// The monster, in events.
pub const MONSTER: CreatureId = CreatureId(1);
/// What a poisoned bite, sting or breath adds.
pub const POISON: WeaponDice = dice_plus(1, 10, 5);
/// What deadly poison does instead of killing, in 5.0.0.
const DEADLY_POISON: WeaponDice = dice_plus(4, 6, 6);
/// The faces of a poison roll that do no damage: the deadly one, and five that weaken.
const HARMLESS_FACES: i32 = 6;

pub struct Round<'a> {
    pub combat: &'a Combat,
    pub state: &'a mut State,
    pub dice: &'a mut ZapDice,
}

impl Round<'_> {
    pub fn version(&self) -> Version {
        self.combat.version()
    }

    pub fn hero_has(&self, property: Property) -> bool {
        self.combat.hero().has(property)
    }

    pub fn has(&self, manner: Manner) -> bool {
        self.combat.manners.contains(manner)
    }

    /// Whether the monster has a status.
    pub fn is(&self, status: Status) -> bool {
        self.state.monster.is(status)
    }

    pub fn holds(&self, fact: Fact) -> bool {
        self.state.facts.contains(fact)
    }

    pub fn level(&self) -> i32 {
        self.combat.monster().level
    }

    pub fn distance(&self) -> i32 {
        self.state.distance.into()
    }

    pub fn is_engulfed(&self) -> bool {
        self.state.timers.engulfing.is_some()
    }

    pub fn is_helpless(&self) -> bool {
        !self.state.helpless.is_empty()
    }

    /// How the fight has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        if self.state.hero.health.is_dead() {
            Some(Ending::Died)
        } else if self.state.monster.health.is_dead() {
            Some(Ending::Won)
        } else {
            self.state.ending
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    pub fn end(&mut self, ending: Ending) {
        self.state.ending = Some(ending);
    }

    /// The monster is elsewhere, and that ends the fight.
    pub fn vanish(&mut self, ending: Ending) {
        self.dice.show(Event::Vanishes(MONSTER));
        self.end(ending);
    }

    pub fn expose(&mut self, omissions: impl IntoIterator<Item = Omission>) {
        self.state.exposed.extend(omissions);
    }

    /// Puts the monster so many squares away.
    pub fn place(&mut self, distance: i32) {
        let square = self.state.hero.square.offset(distance, 0);
        self.state.distance = distance as u8;
        self.state.monster.square = Some(square);
        self.dice.show(Event::Moves(MONSTER, square));
    }

    /// Prints a message, in which the monster is "it" to a hero who cannot see it.
    pub fn say(&mut self, message: impl Into<Message>) {
        let is_seen = !self.state.hero.is(HeroStatus::Blind) && !self.is(Status::Invisible);
        self.dice.show(Event::Say(Printed::new(message.into(), is_seen.then_some(MONSTER))));
    }

    /// Returns whether the hero is dead.
    pub fn hurt_hero(&mut self, harm: Harm) -> bool {
        self.may_hurt_hero(Chance::ALWAYS, harm)
    }

    /// [`hurt_hero`](Self::hurt_hero) with some chance, without branching on it.
    pub fn may_hurt_hero(&mut self, lands: Chance, harm: Harm) -> bool {
        let was_dead = self.state.hero.health.is_dead();
        let dead = self.dice.may_hurt(&mut self.state.hero.health, lands, &self.combat.rolls.get(harm));
        if dead && !was_dead {
            self.say(Message::YouDie);
        }
        dead
    }

    pub fn petrify_hero(&mut self) {
        self.say(Deed::TurnToStone);
        self.state.facts.insert(Fact::Stoned);
        self.dice.kill(&mut self.state.hero.health);
    }

    pub fn show_hit(&mut self) {
        self.dice.show(Event::Hit(HERO));
    }

    /// Some harm, halved by half physical damage if that `applies` to it.
    pub fn physical(&self, harm: Harm, applies: bool) -> Harm {
        harm.halved_if(applies && self.hero_has(Property::HalfPhysicalDamage))
    }

    /// A poison roll on a die of so many faces (`attrib.c:poisoned`).
    pub fn poison(&mut self, faces: i32, harm: WeaponDice) {
        if self.state.hero.health.is_dead() {
            return;
        }
        if self.hero_has(Property::PoisonResistance) {
            self.say(Deed::PoisonResisted);
        } else if !self.dice.chance(1, faces) {
            let harm = self.physical(Harm::of(harm), self.version() == Version::V343);
            self.may_hurt_hero(Chance::of(faces - HARMLESS_FACES, faces - 1), harm);
        } else if self.version() >= Version::V500 {
            self.hurt_hero(Harm::of(DEADLY_POISON));
        } else {
            self.say(Deed::PoisonDeadly);
            self.dice.kill(&mut self.state.hero.health);
        }
    }

    /// Leaves the hero helpless for a rolled number of turns, or for as long as they already are.
    pub fn disable_hero(&mut self, turns: impl Into<Recipe>, asleep: bool) {
        self.state.helpless.push(self.combat.rolls.timer(turns));
        if asleep {
            self.state.facts.insert(Fact::HeroSleeps);
        }
    }

    /// Lets a tick pass. Returns the timer, unless it has run out.
    pub fn tick(&mut self, timer: Timer) -> Option<Timer> {
        let mut older = timer;
        older.age += 1;
        (!self.dice.happens(self.combat.rolls.runs_out(timer))).then_some(older)
    }

    /// Whether the monster's hit points are below a limit that depends on its maximum.
    pub fn monster_is_below(&mut self, limit: impl Fn(i32) -> i32) -> bool {
        self.dice.is_below(self.state.monster.health, limit)
    }
}
