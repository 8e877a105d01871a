//! What a zap does to a monster: a ray (`zap.c:zhitm`), a beam (`bhitm`), an explosion
//! (`explode.c:explode`) or light (`read.c:litroom`).

use super::blow::{Blast, Blow};
use super::contact::{Contact, Effect};
use super::immunity::Immunity;
use super::state::{HeroState, MonsterState, Status};
use super::target::{Impact, Target};
use crate::Event;
use crate::nethack::dice::{RIDER_RETURNS, SYSTEM_SHOCK, were_reverts};
use crate::nethack::message::ZapDice;
use crate::nethack::{Form, Message, Trait, Version, Wand};
use zapwise_odds::{Chance, Roll};

/// Death, having absorbed this many rays, has reached his limit from any start.
const MOST_ABSORBED: u8 = 20;

/// Plays one pass of a zap that has reached a monster.
pub fn on_monster(
    target: &Target,
    monster: &mut MonsterState,
    hero: &HeroState,
    dice: &mut ZapDice,
) -> Effect {
    let mut contact = Contact::new(target, monster, hero, dice);
    match (target.zap().form(), &target.harm) {
        (Form::Ray, _) => contact.ray(),
        (Form::Beam, _) => contact.beam(),
        (_, Impact::Light(roll)) => contact.light(roll),
        (_, Impact::Blast { blast, .. }) => contact.blast(blast, None),
        _ => match Blast::of(target.zap()) {
            Some(blast) => contact.blast(&blast, None),
            None => Effect::Immune(Immunity::HarmlessWand),
        },
    }
}

/// [`on_monster`] for a ray or beam from within it, which cannot miss.
pub fn on_engulfer(
    target: &Target,
    monster: &mut MonsterState,
    hero: &HeroState,
    dice: &mut ZapDice,
) -> Effect {
    let mut contact = Contact { from_within: true, ..Contact::new(target, monster, hero, dice) };
    if target.zap().form() == Form::Ray { contact.ray() } else { contact.beam() }
}

/// [`on_monster`] for an explosion. Its roll has been thrown if it is a gas spore's, or others share it.
pub fn blast_monster(
    target: &Target,
    blast: &Blast,
    rolled: Option<i32>,
    monster: &mut MonsterState,
    hero: &HeroState,
    dice: &mut ZapDice,
) -> Effect {
    Contact::new(target, monster, hero, dice).blast(blast, rolled)
}

impl Contact<'_> {
    fn ray(&mut self) -> Effect {
        let target = self.target;
        let zap = target.zap();
        if !self.roll_to_hit() {
            return Effect::Missed;
        }
        if let Some(reflector) = target.outfit(self.outfit()).reflector {
            self.say_if_seen(Message::Hits);
            self.say_if_seen(Message::Reflects(reflector));
            return Effect::Reflected;
        }
        if zap.is(Wand::Death) && self.is(Trait::AbsorbsDeath) {
            self.monster.death_rays_absorbed = (self.monster.death_rays_absorbed + 1).min(MOST_ABSORBED);
            for message in [Message::Hits, Message::Absorbs, Message::SeemsStronger] {
                self.say_if_seen(message);
            }
            return Effect::Absorbed;
        }
        if zap.is(Wand::Lightning) && !self.is(Trait::Unblindable) {
            self.monster.status.insert(Status::Blind);
        }
        let effect = match (self.immunity(), &target.harm) {
            (Some(immunity), _) => Effect::Immune(immunity),
            (None, Impact::Blow(blow)) => {
                let part = blow.draw(self.dice);
                if !self.hurt(&part.roll) {
                    self.say(if part.hard { Message::HitsHard } else { Message::Hits });
                }
                return Effect::Damaged;
            }
            _ if zap.is(Wand::Death) => return self.kill(Effect::Slain),
            _ if self.monster.is(Status::Asleep) => Effect::Unchanged,
            _ if self.roll_to_resist() => Effect::Resisted,
            _ => self.gain(Status::Asleep, None),
        };
        self.say(Message::Hits);
        effect
    }

    fn beam(&mut self) -> Effect {
        let target = self.target;
        let version = target.zap().version;
        let wand = target.zap().weapon.acts_like();
        let immunity = self.immunity();
        if immunity.is_some() || wand != Some(Wand::Striking) {
            self.show_hit();
        }
        if let Some(immunity) = immunity {
            let shielded = matches!(immunity, Immunity::Resists(_) | Immunity::ResistsDrain);
            if wand == Some(Wand::Striking) && version >= Version::V367 {
                self.say(Message::Boing);
            } else if shielded && version >= Version::V500 {
                self.say(Message::Resists);
            }
            return Effect::Immune(immunity);
        }
        // From 3.6.7 nothing is said of the speed of what cannot move (`worn.c:mon_adjust_speed`).
        let speed_shows = target.species().speed > 0 || version == Version::V343;
        match (wand, &target.harm) {
            (Some(Wand::Striking), Impact::Blow(blow)) => self.strike(blow),
            (_, Impact::Blow(blow)) => self.turn_undead(blow),
            (_, Impact::Drain { resisted, resisted_at_level_0, unresisted }) => {
                self.drain(resisted, resisted_at_level_0, unresisted)
            }
            (Some(Wand::Teleportation), _) => self.teleport(),
            (Some(Wand::MakeInvisible), _) => {
                self.gain(Status::Invisible, (version >= Version::V500).then_some(Message::Vanishes))
            }
            (Some(Wand::Probing), _) => Effect::Probed,
            _ if self.roll_to_resist() => Effect::Resisted,
            (_, &Impact::Polymorph { draws_own_form }) => self.polymorph(draws_own_form),
            (Some(Wand::Cancellation), _) => self.cancel(),
            (Some(Wand::SlowMonster), _) => self.gain(Status::Slowed, speed_shows.then_some(Message::Slower)),
            (Some(Wand::SpeedMonster), _) => {
                self.gain(Status::Hasted, speed_shows.then_some(Message::Faster))
            }
            _ => Effect::Immune(Immunity::HarmlessWand),
        }
    }

    fn strike(&mut self, blow: &Blow) -> Effect {
        if !self.roll_to_hit() {
            return Effect::Missed;
        }
        let part = blow.draw(self.dice);
        self.say(if part.hard { Message::HitsHard } else { Message::Hits });
        if part.resisted {
            self.say(Message::Resists);
        }
        self.hurt(&part.roll);
        Effect::Damaged
    }

    fn turn_undead(&mut self, blow: &Blow) -> Effect {
        let part = blow.draw_part(self.dice);
        if !self.hurt(&part.roll) && !part.resisted {
            self.gain(Status::Fleeing, Some(Message::Flees));
        }
        Effect::Damaged
    }

    /// Unresisted, the roll is dealt twice and takes a level; at level 0 that kills.
    fn drain(&mut self, resisted: &Roll, resisted_at_level_0: &Roll, unresisted: &Roll) -> Effect {
        let at_level_0 = self.target.monster().level <= i32::from(self.monster.levels_drained);
        if self.roll_to_resist() {
            self.hurt(if at_level_0 { resisted_at_level_0 } else { resisted });
            return Effect::Damaged;
        }
        if at_level_0 {
            return self.kill(Effect::Slain);
        }
        if !self.hurt(unresisted) {
            self.monster.levels_drained += 1;
            self.say(Message::SeemsWeaker);
        }
        Effect::Drained
    }

    /// `teleport.c:u_teleport_mon`. One that lands beside the hero is not followed there.
    fn teleport(&mut self) -> Effect {
        self.monster.square = None;
        self.dice.show(Event::Vanishes(self.monster.health.creature()));
        if self.is(Trait::SteersTeleport) && self.dice.happens(RIDER_RETURNS) {
            self.monster.status.insert(Status::Returned);
        }
        self.gain(Status::Teleported, None)
    }

    fn polymorph(&mut self, draws_own_form: Chance) -> Effect {
        if self.monster.is(Status::Polymorphed) {
            return Effect::Unchanged;
        }
        if !self.is(Trait::Shapeshifter) && self.dice.happens(SYSTEM_SHOCK) {
            self.say(Message::Shudders);
            return self.kill(Effect::SystemShock);
        }
        if self.dice.happens(draws_own_form) || self.is(Trait::FixedForm) {
            return Effect::Unchanged;
        }
        self.gain(
            Status::Polymorphed,
            (self.target.zap().version >= Version::V367).then_some(Message::TurnsInto),
        )
    }

    /// `zap.c:cancel_monst`.
    fn cancel(&mut self) -> Effect {
        let effect = self.gain(Status::Cancelled, None);
        let is_animal = self.is(Trait::WereAnimal) && !self.monster.is(Status::Polymorphed);
        if is_animal && self.dice.happens(were_reverts(self.target.zap().version)) {
            self.gain(Status::Polymorphed, Some(Message::TurnsHuman));
        }
        if self.is(Trait::DiesIfCancelled) {
            self.say(Message::WritingVanishes);
            return self.kill(Effect::Slain);
        }
        effect
    }

    /// `uhitm.c:light_hits_gremlin`. The game also has it wail on losing over half its hit points,
    /// which a rule cannot ask.
    fn light(&mut self, roll: &Roll) -> Effect {
        self.show_hit();
        let dead = self.dice.hurt(&mut self.monster.health, roll);
        self.say(if dead { Message::Wails } else { Message::CriesOut });
        self.announce_death();
        Effect::Damaged
    }

    fn blast(&mut self, blast: &Blast, rolled: Option<i32>) -> Effect {
        let target = self.target;
        self.show_hit();
        self.say_if_seen(Message::Caught(blast.explosion));
        if let Some(immunity) = target.immunity().filter(|_| blast.is_spell()) {
            return Effect::Immune(immunity);
        }
        let resisted = self
            .dice
            .happens(target.resist_chance_against(target.zap().hero.level, self.monster.levels_drained));
        if resisted {
            self.say_if_seen(Message::ResistsBlast(blast.explosion));
        }
        match (rolled, &target.harm) {
            (None, Impact::Blast { resisted: halved, unresisted, .. }) if blast.is_spell() => {
                self.hurt(if resisted { halved } else { unresisted });
            }
            _ => {
                let rolled = rolled.unwrap_or_else(|| self.dice.roll(&blast.roll));
                self.dice.hurt_by(&mut self.monster.health, target.blast_damage(blast, rolled, resisted));
                self.announce_death();
            }
        }
        Effect::Damaged
    }
}
