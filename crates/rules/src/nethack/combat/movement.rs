//! The monster's action, and its steps (`monmove.c:dochug`, `m_move`).

use super::omission::Omission;
use super::rolls::Recipe;
use super::round::{MONSTER, Round};
use super::setup::FARTHEST;
use super::state::{Ending, Fact};
use crate::Event;
use crate::nethack::effect::Status;
use crate::nethack::{Deed, Manner, Message, Trait, Version};
use zapwise_odds::Chance;

/// Within so many squares a monster readies its weapon for close quarters.
const WIELDS_WITHIN: i32 = 2;
/// Within so many squares a monster of 5.0.0 that keeps its distance never steps at random.
const BALKS_WITHIN: i32 = 4;
/// Within so many it backs away.
const BACKS_WITHIN: i32 = 3;
/// A tengu with fewer hit points always teleports away, rather than to the hero.
const TENGU_NERVE: i32 = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    Nearer,
    Farther,
    Either,
}

impl Round<'_> {
    pub fn monster_acts(&mut self) {
        self.dice.show(Event::Acts(MONSTER));
        self.expose(self.combat.constant_omissions);
        if self.is_engulfed() {
            return self.attack();
        }
        if self.distance() == 1 && self.combat.monster().species.is(Trait::Shrieks) {
            self.expose([Omission::Summoning]);
        }
        self.stoning_gaze();
        let is_scared = self.take_fright();
        if self.is_over() || self.use_item_on_itself() || self.ready_blade() {
            return;
        }
        let is_adjacent = self.distance() == 1;
        if is_adjacent && self.state.timers.fright.is_none() && !self.dice.happens(self.steps_instead()) {
            return self.attack();
        }
        if self.cast_on_itself() && self.version() >= Version::V500 {
            return;
        }
        let stepped = self.step(is_scared);
        if self.is_over() {
            return;
        }
        // Cornered on Elbereth, it attacks only in 5.0.0.
        let may_strike = !stepped && (!is_scared || self.version() >= Version::V500);
        if self.distance() > 1 {
            self.attack_from_afar();
        } else if may_strike {
            self.attack();
        }
    }

    /// Whether Elbereth scares it where it stands (`distfleeck`).
    fn take_fright(&mut self) -> bool {
        let is_scared = self.state.progress.word.is_some() && self.distance() == 1 && !self.is(Status::Blind);
        if is_scared {
            self.state.facts.remove(Fact::Held);
            if self.state.timers.fright.is_none() {
                self.state.timers.fright = Some(self.combat.rolls.timer(Recipe::Fright));
                self.say(Message::Flees);
            }
        }
        is_scared
    }

    /// Returns whether that took its action.
    fn ready_blade(&mut self) -> bool {
        let blade = self.state.arsenal.blade();
        if blade.is_some_and(|arm| arm.returns) {
            self.expose([Omission::Weapons]);
        }
        self.distance() <= WIELDS_WITHIN && blade.is_some_and(|arm| self.wield(arm))
    }

    /// The chance that it steps when it could attack.
    fn steps_instead(&self) -> Chance {
        let reasons =
            [(self.has(Manner::Wanders), 4), (self.is(Status::Blind), 4), (self.is(Status::Invisible), 3)];
        let each =
            reasons.into_iter().filter(|&(applies, _)| applies).map(|(_, one_in)| Chance::of(1, one_in));
        each.fold(Chance::NEVER, Chance::or)
    }

    /// Returns whether it moved. A step into the hero is none.
    fn step(&mut self, is_scared: bool) -> bool {
        if self.has(Manner::Blinks) && !self.is(Status::Cancelled) && self.dice.chance(1, 5) {
            if self.dice.chance(1, 2) || self.monster_is_below(|_| TENGU_NERVE) {
                self.teleport_away();
            } else {
                self.land_beside();
            }
            return true;
        }
        // In a corridor every square is in line with the hero.
        if self.has(Manner::AvoidsLines) && !self.is(Status::Blind) {
            if self.dice.chance(1, 2) {
                self.teleport_away();
            }
            return false;
        }
        let distance = self.distance();
        let is_backed = distance + 1 >= self.combat.duel.wall.unwrap_or(FARTHEST + 1);
        let goes_back = !is_backed && (is_scared || self.chooses_back());
        if !goes_back && distance == 1 {
            return false;
        }
        self.state.facts.remove(Fact::SteppedBack);
        if goes_back {
            self.state.facts.insert(Fact::SteppedBack);
            if self.version() >= Version::V367 {
                self.state.facts.remove(Fact::Held);
            }
        }
        self.place(if goes_back { distance + 1 } else { distance - 1 });
        true
    }

    pub fn teleport_away(&mut self) {
        self.say(Deed::Vanishes);
        self.vanish(Ending::Fled);
    }

    /// It shuns the square that it last left 7 times in 8.
    fn chooses_back(&mut self) -> bool {
        let wants_back = match self.wish() {
            Wish::Either => return self.dice.chance(1, 2),
            wish => wish == Wish::Farther,
        };
        let retraces = wants_back != self.holds(Fact::SteppedBack);
        wants_back != (retraces && self.dice.chance(7, 8))
    }

    fn wish(&mut self) -> Wish {
        if self.version() >= Version::V500 && self.distance() <= BALKS_WITHIN && self.balks() {
            if self.distance() <= BACKS_WITHIN { Wish::Farther } else { Wish::Nearer }
        } else if self.is(Status::Blind) || (self.has(Manner::Erratic) && self.dice.chance(1, 3)) {
            Wish::Either
        } else if self.state.timers.fright.is_some() {
            Wish::Farther
        } else {
            Wish::Nearer
        }
    }

    /// Whether it would rather fight from a distance (`m_balks_at_approaching`).
    fn balks(&mut self) -> bool {
        let arsenal = self.state.arsenal;
        let holds = |arm: Option<_>| arm.is_some() && arm == arsenal.in_hand;
        holds(arsenal.launcher)
            || (holds(arsenal.polearm) && self.distance() <= WIELDS_WITHIN)
            || (self.has_ranged_attack()
                && (self.state.timers.rest.is_none() || self.monster_is_below(|max| (max + 1) / 3)))
    }
}
