//! The monster's attacks on an adjacent hero (`mhitu.c:mattacku`, `hitmu`, `explmu`).

use super::omission::Omission;
use super::rolls::{Harm, Reduction, dice_plus};
use super::round::{POISON, Round};
use super::state::{Ending, Fact};
use crate::nethack::dice::{DieRoll, ac_values, hero_hit_by};
use crate::nethack::effect::{HeroStatus, Status};
use crate::nethack::{Attack, AttackKind, DamageType, Deed, Manner, Version};
use crate::{Event, HERO};
use zapwise_odds::Chance;

/// The faces of a poison roll.
const POISON_FACES: i32 = 30;
/// The turns of sleep or paralysis from a blow.
const HELPLESS_TURNS: DieRoll = DieRoll::new(1, 10);

impl Round<'_> {
    pub fn attack(&mut self) {
        let attacks = self.combat.monster().species.attacks;
        if self.is_engulfed() {
            for &attack in attacks.iter().filter(|attack| attack.kind == AttackKind::Engulf) {
                if self.is_engulfed() && !self.is_over() {
                    self.gulp(attack);
                }
            }
            return;
        }
        if self.has(Manner::Summons) && !self.is(Status::Cancelled) {
            self.expose([Omission::Summoning]);
        }
        if self.use_item_on_hero() {
            return;
        }
        let aim = self.aim();
        // Without these, nothing asks whether a plain blow landed, so the solver need not branch on it.
        let hits_matter = self.dice.is_watched()
            || self.holds(Fact::HeroSleeps)
            || self.combat.knocks_back() && !self.state.exposed.contains(Omission::KnockBack)
            || attacks.iter().any(|attack| attack.kind == AttackKind::Hug);
        let mut hits_running = 0;
        for (number, &listed) in attacks.iter().enumerate() {
            if self.is_over() {
                return;
            }
            let attack = self.instead_of_engulfing(listed);
            let weapon = self.state.arsenal.in_hand.filter(|_| attack.kind == AttackKind::Weapon);
            let lands = hero_hit_by(aim + weapon.map_or(0, |arm| arm.to_hit), number);
            let is_plain = attack.damage == DamageType::Physical;
            let harm =
                Harm { weapon: weapon.filter(|_| is_plain).map(|arm| arm.dice), ..self.blow(attack.dice) };
            let hit = match attack.kind {
                AttackKind::Engulf => self.engulf(attack, lands),
                _ if self.is_engulfed() => false,
                AttackKind::Passive | AttackKind::DeathBlast | AttackKind::Breath | AttackKind::Spit => false,
                AttackKind::Cast => self.cast_at_hero(attack),
                AttackKind::Gaze => {
                    self.gaze(attack);
                    false
                }
                AttackKind::Explode => return self.explode(attack),
                AttackKind::Hug => (hits_running >= 2 || self.holds(Fact::Held)) && self.land(attack, harm),
                _ if is_plain && !hits_matter => self.may_hurt_hero(lands, harm),
                _ if self.dice.happens(lands) => self.land(attack, harm),
                _ => {
                    self.say(Deed::Misses);
                    false
                }
            };
            hits_running = if hit { hits_running + 1 } else { 0 };
            if hit && !self.is_over() {
                self.disturb_sleep();
            }
        }
    }

    /// What its attacks must roll under, for one action.
    fn aim(&mut self) -> i32 {
        let (least, most) = ac_values(self.combat.hero().ac).into_inner();
        let armour = self.dice.between(least, most);
        let helpless = if self.is_helpless() { 4 } else { 0 };
        let blind = if self.is(Status::Blind) { 2 } else { 0 };
        self.combat.aim(armour + helpless - blind)
    }

    /// A blow's dice, less what negative AC and half physical damage take off.
    fn blow(&self, dice: DieRoll) -> Harm {
        self.physical(Harm { armour: Reduction::Softens(-self.combat.hero().ac), ..Harm::of(dice) }, true)
    }

    /// A hit may cut a sleep that began on an earlier turn to one turn.
    fn disturb_sleep(&mut self) {
        let is_deep = self.holds(Fact::HeroSleeps) && self.state.helpless.iter().all(|timer| timer.age > 0);
        if is_deep && self.dice.chance(1, 10) {
            self.say(Deed::CombatWakes);
            self.state.helpless.clear();
            self.disable_hero(dice_plus(0, 0, 1), true);
        }
    }

    /// Whether an effect gets past magic cancellation, and then comes 1 time in so many.
    fn works(&mut self, one_in: i32) -> bool {
        let mc = self.combat.fighter.mc;
        let stopped =
            if self.version() == Version::V343 { Chance::of(49 * mc, 150) } else { Chance::of(3 * mc, 10) };
        !self.is(Status::Cancelled) && self.dice.happens(stopped.opposite().and(Chance::of(1, one_in)))
    }

    /// Plays a blow that has landed. Returns true.
    fn land(&mut self, attack: Attack, harm: Harm) -> bool {
        self.dice.show(Event::Hit(HERO));
        if attack.kind != AttackKind::Hug && attack.damage != DamageType::Wrap {
            self.say(Deed::Strikes(attack.kind));
        }
        self.expose(self.combat.omission(attack));
        if self.combat.knocks_back() {
            self.expose([Omission::KnockBack]);
        }
        if self.affect(attack, harm) && !self.state.hero.health.is_dead() {
            self.hurt_hero(harm);
        }
        true
    }

    /// Plays what a blow does besides its damage. Returns whether it deals that too.
    fn affect(&mut self, attack: Attack, harm: Harm) -> bool {
        use DamageType::*;
        let is_cancelled = self.is(Status::Cancelled);
        let is_resisted = self.combat.hero_resists(attack.damage);
        match attack.damage {
            Physical if attack.kind == AttackKind::Hug => self.hug(),
            Wrap => return self.wrap(),
            Fire | Cold | Shock | Acid => {
                let works = if attack.damage == Acid {
                    !is_cancelled && self.dice.chance(1, 3)
                } else {
                    self.works(1)
                };
                if works {
                    self.say(Deed::Afflicts(attack.damage));
                    self.show_resistance(attack.damage);
                }
                return works && !is_resisted;
            }
            Blind => {
                self.say(Deed::Afflicts(Blind));
                self.state.hero.status.insert(HeroStatus::Blind);
                return false;
            }
            Confuse | DrainEnergy => return false,
            Poison | PoisonCon | PoisonDex if (!is_resisted || self.dice.is_watched()) && self.works(8) => {
                self.say(Deed::Poisoned(attack.kind));
                self.poison(POISON_FACES, POISON);
            }
            Sleep if !self.is_helpless() && !is_resisted && self.works(5) => {
                self.say(Deed::PutToSleep);
                self.disable_hero(HELPLESS_TURNS, true);
            }
            Paralyse if !self.is_helpless() && !is_resisted && self.works(3) => {
                self.say(Deed::Frozen);
                self.disable_hero(HELPLESS_TURNS, false);
            }
            Stick if !self.holds(Fact::Held) && self.works(1) => {
                self.state.facts.insert(Fact::Held);
            }
            Stoning if !is_cancelled && self.dice.chance(1, 3) => {
                self.say(Deed::Hisses);
                if self.dice.chance(1, 10) {
                    self.petrify_hero();
                }
            }
            StealGold | StealItem | Seduce if !is_cancelled => {
                self.say(if attack.damage == StealGold { Deed::PurseLighter } else { Deed::Steals });
                self.vanish(Ending::Robbed);
            }
            StealItem | Seduce if self.has(Manner::UsesItems) && self.dice.chance(2, 3) => {
                self.teleport_away()
            }
            Teleport if self.works(1) => return self.teleport_hero(harm),
            _ => {}
        }
        true
    }

    fn hug(&mut self) {
        if self.holds(Fact::Held) {
            self.say(Deed::Crushed);
        } else if self.dice.chance(1, 2) {
            self.say(Deed::Grabs);
            self.state.facts.insert(Fact::Held);
        }
    }

    /// Out of water. Returns whether it holds the hero, and so does damage.
    fn wrap(&mut self) -> bool {
        if self.holds(Fact::Held) {
            self.say(Deed::Crushed);
        } else if !self.is(Status::Cancelled) && self.dice.chance(1, 10) {
            self.say(Deed::Wraps);
            self.state.facts.insert(Fact::Held);
        } else {
            self.say(Deed::Brushes);
        }
        self.holds(Fact::Held)
    }

    /// From 3.6.7 that blow leaves the hero at least a hit point. Returns whether its damage is still to be dealt.
    fn teleport_hero(&mut self, harm: Harm) -> bool {
        self.say(Deed::PositionUncertain);
        self.vanish(Ending::Escaped);
        if self.version() == Version::V343 {
            return true;
        }
        for _ in 0..self.dice.roll(&self.combat.rolls.get(harm)) {
            if self.dice.is_below(self.state.hero.health, |_| 2)
                || self.dice.hurt_by(&mut self.state.hero.health, 1)
            {
                break;
            }
        }
        false
    }

    /// A sphere's or a light's.
    fn explode(&mut self, attack: Attack) {
        if self.is(Status::Cancelled) {
            return;
        }
        self.say(Deed::Strikes(attack.kind));
        self.dice.show(Event::Blast(self.state.hero.square.offset(1, 0)));
        self.dice.kill(&mut self.state.monster.health);
        self.expose(self.combat.omission(attack));
        if attack.dazzles() && !self.state.hero.is(HeroStatus::Blind) {
            self.state.facts.insert(Fact::Dazzled);
        }
        if attack.deals_its_dice() && !self.combat.hero_resists(attack.damage) {
            let ducks = self.version() < Version::V500 && self.dice.chance(self.combat.fighter.dex - 1, 20);
            let harm = self.physical(Harm::of(attack.dice).halved_if(ducks), self.version() == Version::V343);
            self.hurt_hero(harm);
        }
    }
}
