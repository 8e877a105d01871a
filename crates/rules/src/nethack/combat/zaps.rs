//! Zaps and breath, which fly by the rules of a [`Fight`](crate::nethack::fight::Fight).

use super::omission::Omission;
use super::plan::Tactic;
use super::rolls::Recipe;
use super::round::Round;
use super::state::{Ending, Fact};
use crate::Event;
use crate::nethack::dice::{MONSTER_BLINDNESS, SLEEP_LIMIT};
use crate::nethack::effect::{HeroStatus, Status};
use crate::nethack::fight::{Flight, Passes};
use crate::nethack::{Manner, Version, Wand, Weapon, Zap, Zapper};

impl Round<'_> {
    /// Plays a tactic's zap, or the next explosion of a skilled cast. Returns whether that was the last.
    pub fn zap_tactic(&mut self, number: usize) -> bool {
        let Tactic::Zap { weapon, .. } = self.combat.plan.tactics[number] else { return true };
        let (aim, done) = self.state.progress.burst.map_or((None, 0), |(_, aim, done)| (Some(aim), done));
        let mut flight = Flight { aim, explosions_done: done.into(), from_within: self.is_engulfed() };
        self.fly(weapon, Zapper::Hero, &mut flight);
        self.state.progress.burst = flight.aim.map(|aim| (number as u8, aim, done + 1));
        flight.aim.is_none()
    }

    /// Plays the monster's wand or breath.
    pub fn zap_at_hero(&mut self, weapon: Weapon, zapper: Zapper) -> Passes {
        self.fly(weapon, zapper, &mut Flight::default())
    }

    fn fly(&mut self, weapon: Weapon, zapper: Zapper, flight: &mut Flight) -> Passes {
        let (number, fight) = self.combat.zap(weapon, zapper);
        let before = self.state.monster.status;
        let passes = self.dice.amending(
            |dice| fight.play_zap(&mut self.state.hero, &mut self.state.monster, flight, dice),
            |event| {
                if let Event::Say(printed) = event {
                    printed.zap = Some(number);
                }
            },
        );
        let zap = fight.zap();
        self.state.hero.status.remove(HeroStatus::Asleep);
        for _ in 0..std::mem::take(&mut self.state.hero.sleep_rays) {
            self.disable_hero(zap.ray_dice(), true);
        }
        if self.version() >= Version::V500 {
            self.learn(zap, passes);
        }
        for status in self.state.monster.status - before {
            self.take_effect(status, zap);
        }
        passes
    }

    /// What a monster of 5.0.0 makes of a zap that reaches the hero (`mondata.c:monstseesu`).
    fn learn(&mut self, zap: &Zap, passes: Passes) {
        if passes.reflected {
            self.state.facts.insert(Fact::SawReflection);
        }
        if let Some(damage) = zap.damage_type().filter(|_| passes.struck > 0) {
            self.show_resistance(damage);
        }
    }

    /// Starts what a status that the monster has just gained leads to.
    fn take_effect(&mut self, status: Status, zap: &Zap) {
        let rolls = &self.combat.rolls;
        match status {
            Status::Asleep => {
                self.state.timers.sleep =
                    Some(rolls.timer(Recipe::Clamped(zap.ray_dice().into(), 1, SLEEP_LIMIT)));
                self.state.facts.remove(Fact::Held);
            }
            Status::Blind => self.state.timers.blindness = Some(rolls.timer(MONSTER_BLINDNESS)),
            Status::Slowed | Status::Hasted => {
                self.settle_speed();
                if zap.is(Wand::SlowMonster) && self.is_engulfed() && self.has(Manner::Whirly) {
                    self.expel();
                }
            }
            Status::Fleeing => self.end(Ending::Fled),
            Status::Polymorphed => {
                self.expose([Omission::NewForm]);
                self.end(Ending::Spent);
            }
            Status::Teleported if self.is(Status::Returned) => {
                self.state.monster.status.remove_all(Status::Teleported | Status::Returned);
                self.land_beside();
            }
            Status::Teleported => self.end(Ending::Escaped),
            Status::Returned | Status::Cancelled | Status::Invisible => {}
        }
    }

    /// Slowing and speeding undo each other (`worn.c:mon_adjust_speed`).
    pub fn settle_speed(&mut self) {
        let both = Status::Slowed | Status::Hasted;
        if self.state.monster.status.is_superset(both) {
            self.state.monster.status.remove_all(both);
        }
    }
}
