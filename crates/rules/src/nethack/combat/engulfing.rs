//! Being swallowed (`mhitu.c:gulpmu`, `expels`, `getmattk`).

use super::rolls::{Harm, Recipe, Reduction, dice_plus};
use super::round::Round;
use crate::nethack::dice::DieRoll;
use crate::nethack::effect::{HeroStatus, Status};
use crate::nethack::{Attack, AttackKind, DamageType, Deed, Manner, Message, Version};
use zapwise_odds::Chance;

impl Round<'_> {
    /// For a turn or two after it lets the hero out, an engulfer only strikes.
    pub fn instead_of_engulfing(&self, attack: Attack) -> Attack {
        use DamageType::{Acid, Cold, Fire, Physical, Shock};
        if attack.kind != AttackKind::Engulf || self.state.timers.rest.is_none() {
            return attack;
        }
        let dice = DieRoll::new(1, 6);
        match attack.damage {
            Acid | Shock | Cold | Fire => Attack { kind: AttackKind::Touch, dice, ..attack },
            _ => Attack { kind: AttackKind::Claw, dice, damage: Physical },
        }
    }

    /// Returns whether the attack lands.
    pub fn engulf(&mut self, attack: Attack, lands: Chance) -> bool {
        if !self.is_engulfed() {
            if !self.dice.happens(lands) {
                self.say(Deed::Misses);
                return false;
            }
            self.say(Deed::Engulfs);
            self.state.timers.engulfing = Some(self.combat.rolls.timer(self.attacks_until_let_out(attack)));
        }
        self.gulp(attack);
        true
    }

    fn attacks_until_let_out(&self, attack: Attack) -> Recipe {
        let hero = self.combat.hero();
        let level = self.level();
        let by_armour = |more: i32| Recipe::HalfDie(25 - level, 10 - hero.ac + more);
        match (self.version(), attack.damage == DamageType::Digest) {
            (Version::V343, _) => by_armour(0),
            (Version::V367, true) => by_armour(hero.con / 3 - 1),
            (Version::V500, true) => Recipe::Quotient(hero.con + 10 - hero.ac, level.max(1)),
            (_, false) => Recipe::Clamped(dice_plus(1, level + 5, 0), 2, i32::MAX),
        }
    }

    /// One attack on a hero who is inside.
    pub fn gulp(&mut self, attack: Attack) {
        use DamageType::{Acid, Blind, Cold, Digest, Disease, Fire, Physical, Shock};
        let left = self.state.timers.engulfing.and_then(|timer| self.tick(timer));
        self.expose(self.combat.omission(attack));
        self.show_hit();
        if attack.damage == Digest && left.is_none() {
            self.say(Deed::Digested);
            self.say(Message::YouDie);
            return self.dice.kill(&mut self.state.hero.health);
        }
        let is_physical = matches!(attack.damage, Digest | Physical);
        let hurts = match attack.damage {
            _ if self.combat.hero_resists(attack.damage) => false,
            Shock | Cold | Fire => !self.is(Status::Cancelled) && self.dice.chance(1, 2),
            damage => is_physical || matches!(damage, Acid | Disease),
        };
        if attack.damage == Blind && self.state.hero.status.insert(HeroStatus::Blind) {
            self.say(Deed::Inside(Blind));
        }
        if hurts {
            let version = self.version();
            let is_softened = is_physical && version >= Version::V500;
            let armour =
                if is_softened { Reduction::MayCancel(-self.combat.hero().ac) } else { Reduction::None };
            let harm = self
                .physical(Harm { armour, ..Harm::of(attack.dice) }, is_physical || version == Version::V343);
            self.say(Deed::Inside(attack.damage));
            if self.hurt_hero(harm) {
                return;
            }
        }
        self.state.timers.engulfing = left;
        if left.is_none() {
            self.expel();
        }
    }

    pub fn expel(&mut self) {
        self.say(if self.has(Manner::Regurgitates) { Deed::Regurgitated } else { Deed::Expelled });
        self.land_beside();
        if self.version() >= Version::V367 {
            self.state.timers.rest = Some(self.combat.rolls.timer(DieRoll::new(1, 2)));
        }
    }
}
