//! The hero's action: the plan, and a blow (`uhitm.c:known_hitum`, `passive`).

use super::omission::Omission;
use super::plan::{Finish, Melee, PLAY_ON_TURNS, Tactic};
use super::rolls::{Harm, Recipe};
use super::round::{MONSTER, Round};
use super::state::{Ending, Fact};
use crate::nethack::dice::WeaponDice;
use crate::nethack::effect::{HeroStatus, Status};
use crate::nethack::escape::{Outcome, Situation, Stance, Way};
use crate::nethack::explosion::{Draw, HeldWand};
use crate::nethack::{Attack, AttackKind, DamageType, Deed, Manner, Message, Property, Weapon, Zap};
use crate::{Event, HERO};

/// What a sleeper adds to the hero's roll to hit.
const SLEEPER_BONUS: i32 = 4;

impl Round<'_> {
    /// Returns whether the hero's action is over; if not, the hero is next again.
    pub fn hero_acts(&mut self) -> bool {
        let combat = self.combat;
        if let Some((tactic, ..)) = self.state.progress.burst {
            return self.zap_tactic(tactic.into());
        }
        if self.state.progress.word.is_some() {
            return true;
        }
        let tactic = self.next_tactic();
        if tactic.is_some() {
            self.dice.show(Event::Acts(HERO));
        }
        match tactic.map(|number| (number, &combat.plan.tactics[number])) {
            Some((number, Tactic::Zap { weapon: Weapon::Spell(_, caster), .. })) => {
                let fails = self.dice.happens(caster.failure);
                self.cast(number, fails)
            }
            Some((number, Tactic::Zap { wand, .. })) => {
                !self.draw_charge(number, wand.as_ref()) || self.zap_tactic(number)
            }
            Some((number, Tactic::Escape { way, situation, wand, .. })) => {
                self.try_escape(number, *way, situation, wand.as_ref())
            }
            None => {
                self.finish();
                true
            }
        }
    }

    /// The first tactic that is of use, and for which the hero has the means.
    fn next_tactic(&self) -> Option<usize> {
        let progress = &self.state.progress;
        self.combat.plan.tactics.iter().enumerate().position(|(number, tactic)| {
            let uses = progress.uses[number];
            let is_left = !progress.dropped[number] && u32::from(uses) < tactic.most_uses();
            let Tactic::Zap { weapon, wand, .. } = tactic else { return is_left };
            let zap = Zap::new(self.version(), *self.combat.hero(), *weapon);
            let is_done =
                Status::caused_by(&zap).is_some_and(|status| status != Status::Blind && self.is(status));
            let energy = self.combat.fighter.energy - i32::from(progress.energy_spent);
            is_left
                && !is_done
                && zap.prevented_by().is_none()
                && wand.as_ref().is_none_or(|wand| wand.may_work(uses.into()))
                && self.combat.spells[number].is_none_or(|spell| spell.energy() <= energy)
        })
    }

    fn cast(&mut self, number: usize, fails: bool) -> bool {
        let spell = self.combat.spells[number].expect("only a spell is cast");
        let cost = if fails { spell.energy_if_failed() } else { spell.energy() };
        self.state.progress.uses[number] += 1;
        // With enough for every cast, what is spent need not tell states apart.
        let casts: u32 = self.combat.plan.tactics.iter().map(Tactic::most_uses).sum();
        let dearest = self.combat.spells.iter().flatten().map(|spell| spell.energy()).max().unwrap_or(0);
        if self.combat.fighter.energy < casts as i32 * dearest {
            self.state.progress.energy_spent += cost as u16;
        }
        if fails {
            self.say(Message::CastFails);
        }
        fails || self.zap_tactic(number)
    }

    /// Returns whether the wand works.
    fn draw_charge(&mut self, number: usize, wand: Option<&HeldWand>) -> bool {
        let progress = &mut self.state.progress;
        let draw = wand.map_or(Draw::Charge, |wand| wand.draw(progress.uses[number].into(), self.dice));
        progress.dropped[number] = !matches!(draw, Draw::Charge);
        progress.uses[number] += u8::from(!matches!(draw, Draw::Nothing));
        if let Draw::Explodes(blast) = &draw
            && self.dice.hurt(&mut self.state.hero.health, blast)
        {
            self.say(Message::YouDie);
        }
        matches!(draw, Draw::Charge | Draw::Wrested)
    }

    /// Returns whether the try takes an action.
    fn try_escape(
        &mut self,
        number: usize,
        way: Way,
        situation: &Situation,
        wand: Option<&HeldWand>,
    ) -> bool {
        let tries_made = i32::from(self.state.progress.uses[number]);
        let needs_floor = matches!(way, Way::Dig | Way::Elbereth(_));
        let stance = Stance {
            square: self.state.hero.square,
            monster: MONSTER,
            distance: self.distance(),
            held: self.holds(Fact::Held),
            blind: self.state.hero.is(HeroStatus::Blind),
        };
        let aftermath =
            if wand.is_some_and(|wand| !wand.may_work(tries_made)) || (self.is_engulfed() && needs_floor) {
                Outcome::Refused.into()
            } else {
                situation.attempt(way, wand.map(|wand| (wand, tries_made)), stance, self.dice)
            };
        if aftermath.blinds {
            self.state.hero.status.insert(HeroStatus::Blind);
        }
        if aftermath.harm.is_some_and(|harm| self.dice.hurt(&mut self.state.hero.health, &harm)) {
            self.say(Message::YouDie);
        }
        let takes_action = aftermath.outcome != Outcome::Refused;
        let progress = &mut self.state.progress;
        progress.uses[number] += u8::from(takes_action);
        match aftermath.outcome {
            Outcome::Fell | Outcome::Teleported | Outcome::SentAway => self.end(Ending::Escaped),
            Outcome::Beside => self.land_beside(),
            Outcome::Written(stylus) if situation.bars_scaring().is_none() => {
                progress.word = Some(situation.wear(stylus, false).yes.to_bits());
                progress.vigil.get_or_insert((number as u8, PLAY_ON_TURNS));
            }
            Outcome::Failed => progress.dropped[number] = aftermath.wand_is_spent,
            Outcome::Flooded => {
                progress.dropped[number] = true;
                self.expose([Omission::Drowning]);
            }
            Outcome::Refused
            | Outcome::Written(_)
            | Outcome::Blocked
            | Outcome::InPit
            | Outcome::Followed => {
                progress.dropped[number] = true;
            }
        }
        takes_action
    }

    /// The monster is moved to the next square, and lets go of the hero.
    pub fn land_beside(&mut self) {
        self.state.facts.remove_all(Fact::Held | Fact::SteppedBack);
        self.state.timers.engulfing = None;
        self.place(1);
    }

    fn finish(&mut self) {
        let is_adjacent = self.distance() == 1;
        match self.combat.plan.finish {
            Finish::Melee(melee) if is_adjacent => self.swing(melee),
            Finish::Stop => self.stop(),
            _ if self.is(Status::Asleep) => self.stop(),
            Finish::Melee(_) => {}
            Finish::PlayOn(melee) => {
                self.state.progress.vigil = None;
                self.state.progress.turns_left.get_or_insert(PLAY_ON_TURNS);
                if is_adjacent {
                    self.swing(melee);
                }
            }
        }
    }

    /// Ends the fight with both alive.
    pub fn stop(&mut self) {
        self.end(if self.is(Status::Asleep) { Ending::Asleep } else { Ending::Spent });
    }

    fn swing(&mut self, melee: Melee) {
        // A blow that strays goes the right way 1 time in 8, like a zap.
        if !self.is_engulfed()
            && self.dice.happens(self.combat.layout.zap().strays())
            && self.dice.chance(7, 8)
        {
            return;
        }
        let bonus = if self.is(Status::Asleep) { SLEEPER_BONUS } else { 0 };
        if self.is(Status::Asleep) && self.dice.chance(1, 10) {
            self.state.monster.status.remove(Status::Asleep);
            self.state.timers.sleep = None;
        }
        let hit = self.is_engulfed()
            || self.dice.happens_by_kind(self.state.monster.health, |ac| melee.hits(ac + bonus));
        if hit {
            self.land_blow(melee);
        } else {
            self.say(Deed::YouMiss);
        }
        let species = &self.combat.monster().species;
        if let Some(&passive) = species.attacks.iter().find(|attack| attack.kind == AttackKind::Passive) {
            self.suffer(passive, hit, melee);
        }
    }

    fn land_blow(&mut self, melee: Melee) {
        let dice = WeaponDice { plus: melee.dice.plus + melee.damage_bonus, ..melee.dice };
        let damage = self.combat.rolls.get(Recipe::Clamped(dice, 1, i32::MAX));
        self.dice.show(Event::Hit(MONSTER));
        if self.dice.hurt(&mut self.state.monster.health, &damage) {
            self.say(Message::death_of(&self.combat.monster().species));
            return self.combat.layout.burst_in_death(
                &mut self.state.hero,
                &mut self.state.monster,
                self.dice,
            );
        }
        self.say(Deed::YouHit);
        if self.has(Manner::Divides) && melee.armed {
            self.expose([Omission::Dividing]);
        }
        if !self.is_engulfed() && self.dice.chance(1, 25) && self.monster_is_below(|max| max / 2) {
            self.say(Message::Flees);
            self.end(Ending::Fled);
        }
    }

    /// What the monster does to whoever swings at it.
    fn suffer(&mut self, passive: Attack, hit: bool, melee: Melee) {
        let is_active = !self.state.monster.health.is_dead() && !self.is(Status::Cancelled);
        let is_felt = !self.combat.hero_resists(passive.damage);
        let deed = match passive.damage {
            DamageType::Stoning if hit && !melee.armed && !self.hero_has(Property::Gloves) => {
                return self.petrify_hero();
            }
            DamageType::Acid if hit && is_felt && self.dice.chance(1, 2) => Deed::Splashed,
            DamageType::Fire if is_active && is_felt && self.dice.chance(2, 3) => Deed::SuddenlyHot,
            DamageType::Shock if is_active && is_felt && self.dice.chance(2, 3) => Deed::Jolted,
            _ => return self.expose(self.combat.omission(passive).filter(|_| is_active)),
        };
        self.say(deed);
        self.hurt_hero(Harm::of(passive.dice_at(self.level())));
    }
}
