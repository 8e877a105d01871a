//! Attacks from a distance: weapons, spit and breath (`mthrowu.c`), and gazes (`mhitu.c:gazemu`).

use super::kit::{ArmId, POLEARM_CHOSEN, Stack};
use super::omission::Omission;
use super::rolls::{Harm, dice_plus};
use super::round::{MONSTER, POISON, Round};
use super::state::Fact;
use crate::Event;
use crate::nethack::dice::{DieRoll, WeaponDice};
use crate::nethack::effect::{HeroStatus, Status};
use crate::nethack::{Attack, AttackKind, DamageType, Deed, Manner, Property, Version, Weapon, Zapper};
use zapwise_odds::Chance;

/// A monster is lined up with the hero at fewer squares than this, and can gaze at this many.
const BOLT_LIMIT: i32 = 8;
const ACID_VENOM: DieRoll = DieRoll::new(2, 6);
const FIERY_GAZE: DieRoll = DieRoll::new(2, 6);
const ARROW_POISON: WeaponDice = dice_plus(1, 6, 0);
/// The faces of the poison roll of an arrow, and of a breath.
const ARROW_FACES: i32 = 30;
const BREATH_FACES: i32 = 15;

impl Round<'_> {
    /// What it does after a step that leaves it apart from the hero.
    pub fn attack_from_afar(&mut self) {
        let is_lined_up = self.distance() < BOLT_LIMIT;
        if self.distance() > BOLT_LIMIT || (is_lined_up && self.use_item_on_hero()) {
            return;
        }
        for attack in self.combat.monster().species.active_attacks() {
            let is_able = is_lined_up && !self.is(Status::Cancelled) && self.has_ranged_attack();
            match attack.kind {
                _ if self.is_over() => return,
                AttackKind::Weapon if is_lined_up => self.use_weapon(),
                AttackKind::Spit if is_able => self.spit(attack),
                AttackKind::Breath if is_able => self.breathe(attack),
                AttackKind::Cast if is_able => self.expose(self.combat.omission(attack)),
                AttackKind::Gaze => self.gaze(attack),
                _ => {}
            }
        }
    }

    /// Whether it has a breath, spit, spell or gaze that it has not seen the hero resist.
    pub fn has_ranged_attack(&self) -> bool {
        !self.holds(Fact::SawResistance) && self.combat.monster().species.shoots()
    }

    /// Something of this type has hit the hero. In 5.0.0 the monster learns whether the hero resists it.
    pub fn show_resistance(&mut self, damage: DamageType) {
        if self.version() < Version::V500 || !self.combat.hero_resists(damage) {
            return;
        }
        let mut ranged =
            self.combat.monster().species.active_attacks().filter(|attack| attack.is_ranged()).peekable();
        if ranged.peek().is_some() && ranged.all(|attack| attack.damage == damage) {
            self.state.facts.insert(Fact::SawResistance);
        }
    }

    /// Returns whether that took its action, because it held something else.
    pub fn wield(&mut self, arm: ArmId) -> bool {
        let changes = self.state.arsenal.in_hand.replace(arm) != Some(arm);
        if changes {
            self.say(Deed::Wields(arm.slug));
        }
        changes
    }

    /// `thrwmu`.
    fn use_weapon(&mut self) {
        let arsenal = self.state.arsenal;
        if let Some(polearm) = arsenal.polearm.filter(|_| self.distance() <= POLEARM_CHOSEN) {
            if !self.wield(polearm) && self.distance() == 2 {
                self.say(Deed::Thrusts(polearm.slug));
                self.missile(polearm.slug, 0, self.missile_harm(polearm.dice));
            }
        } else if let Some(stack) = arsenal.stack
            && !arsenal.launcher.is_some_and(|launcher| self.wield(launcher))
        {
            self.volley(stack, arsenal.launcher.is_some());
        }
    }

    fn volley(&mut self, mut stack: Stack, is_shot: bool) {
        let mut up_to = |most: i32, round: &mut Self| {
            (1..=most).take_while(|&count| stack.count.at_least(count, round.dice)).count() as i32
        };
        let fewest = stack.volley.0.into();
        let most = stack.volley.1.into();
        let count = if self.version() == Version::V343 {
            let most = up_to(most, self);
            self.dice.between(fewest, most)
        } else {
            let wanted = self.dice.between(fewest, most);
            up_to(wanted, self)
        };
        let arm = stack.arm;
        self.say(if is_shot {
            Deed::Shoots(arm.slug, count as u8)
        } else {
            Deed::Throws(arm.slug, count as u8)
        });
        if stack.count.at_least(count + 1, self.dice) {
            stack.count.low -= count;
            stack.count.high -= count;
            self.state.arsenal.stack = Some(stack);
        } else {
            self.state.arsenal.lose_stack();
        }

        let bonus = i32::from(is_shot && self.has(Manner::Elf) && self.version() >= Version::V500);
        let dice = WeaponDice { plus: arm.dice.plus + bonus, ..arm.dice };
        let harm = self.missile_harm(dice);
        for _ in 0..count {
            if self.is_over() {
                return;
            } else if !arm.poisoned && !self.dice.is_watched() {
                self.may_hurt_hero(self.missile_hits(2 * bonus), harm);
            } else if self.missile(arm.slug, 2 * bonus, harm) && arm.poisoned {
                self.poison(ARROW_FACES, ARROW_POISON);
            }
        }
    }

    /// Only 3.6.7 leaves out half physical damage.
    fn missile_harm(&self, dice: WeaponDice) -> Harm {
        self.physical(Harm::of(dice), self.version() != Version::V367)
    }

    /// `thitu`.
    fn missile_hits(&self, bonus: i32) -> Chance {
        Chance::of(self.combat.hero().ac + 10 + bonus - self.distance(), 20)
    }

    /// Returns whether it hits.
    fn missile(&mut self, name: &'static str, bonus: i32, harm: Harm) -> bool {
        self.show_flight();
        let hit = self.dice.happens(self.missile_hits(bonus));
        if hit {
            self.show_hit();
            self.say(Deed::HitBy(name));
            self.hurt_hero(harm);
        } else {
            self.say(Deed::MissedBy(name));
        }
        hit
    }

    /// Shows something crossing the squares to the hero.
    pub fn show_flight(&mut self) {
        let hero = self.state.hero.square;
        for squares in (1..=self.distance()).rev() {
            self.dice.show(Event::Travel { from: hero.offset(squares, 0), to: hero.offset(squares - 1, 0) });
        }
    }

    /// `spitmu`. Only acid does harm.
    fn spit(&mut self, attack: Attack) {
        if !self.dice.chance(1, BOLT_LIMIT - self.distance()) {
            return;
        }
        self.say(Deed::Spits);
        if attack.damage == DamageType::Acid {
            let dice = if self.hero_has(Property::AcidResistance) { DieRoll::new(0, 0) } else { ACID_VENOM };
            let harm = self.physical(Harm::of(dice), self.version() == Version::V343);
            if self.missile("splash of venom", 0, harm) {
                self.show_resistance(DamageType::Acid);
            }
        }
    }

    /// `breamu`.
    fn breathe(&mut self, attack: Attack) {
        if self.state.timers.rest.is_some() || self.holds(Fact::SawReflection) || !self.dice.chance(2, 3) {
            return;
        }
        if attack.damage == DamageType::RandomBreath {
            return self.expose([Omission::Breath]);
        }
        let passes = self.zap_at_hero(Weapon::Breath(attack.damage, attack.dice.count), Zapper::Monster);
        let is_resisted = self.combat.hero_resists(attack.damage);
        for _ in 0..passes.struck {
            match attack.damage {
                DamageType::Acid if !is_resisted => {
                    self.hurt_hero(Harm::of(DieRoll::new(attack.dice.count, 6)));
                }
                DamageType::Poison => self.poison(BREATH_FACES, POISON),
                _ => self.expose(self.combat.omission(attack)),
            }
        }
        let rest = if self.version() >= Version::V500 { dice_plus(1, 18, 7) } else { dice_plus(1, 20, 9) };
        let rest = (!self.is_over() && self.dice.chance(1, 3)).then_some(rest);
        let pause = (attack.damage == DamageType::Sleep && !is_resisted).then_some(DieRoll::new(1, 20));
        let turns = rest.map(|rest| WeaponDice { extra: pause, ..rest }).or(pause.map(Into::into));
        self.state.timers.rest = turns.map(|turns| self.combat.rolls.timer(turns));
    }

    /// Whether the two can meet each other's eyes.
    fn gaze_works(&self) -> bool {
        !self.state.hero.is(HeroStatus::Blind)
            && self.state.monster.status.is_disjoint(Status::Blind | Status::Cancelled | Status::Invisible)
    }

    pub fn gaze(&mut self, attack: Attack) {
        if !self.gaze_works() {
            return;
        }
        self.expose(self.combat.omission(attack));
        if attack.damage == DamageType::Fire && self.dice.chance(4, 5) {
            self.say(Deed::FieryGaze);
            self.show_resistance(DamageType::Fire);
            if !self.combat.hero_resists(DamageType::Fire) {
                self.hurt_hero(Harm::of(FIERY_GAZE));
            }
        }
    }

    /// Medusa's, with which she begins every action (`mon.c:m_respond`).
    pub fn stoning_gaze(&mut self) {
        if !self.combat.monster().species.has_stoning_gaze() || !self.gaze_works() {
            return;
        }
        if !self.hero_has(Property::Reflection) {
            self.say(Deed::MeetGaze);
            self.petrify_hero();
        } else if self.combat.layout.monsters()[0]
            .target
            .outfit(self.state.monster.outfit.unwrap_or(0))
            .reflector
            .is_none()
        {
            self.say(Deed::TurnedToStone);
            self.dice.show(Event::Hit(MONSTER));
            self.dice.kill(&mut self.state.monster.health);
        }
    }
}
