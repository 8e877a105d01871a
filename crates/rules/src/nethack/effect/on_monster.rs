//! What a zap does to a monster: a ray (`zap.c:zhitm`), a beam (`bhitm`), an explosion
//! (`explode.c:explode`) or light (`read.c:litroom`).

use super::blow::{Blast, Blow};
use super::immunity::Immunity;
use super::state::{HeroState, HeroStatus, MonsterState, Status};
use super::target::{Harm, Target};
use crate::Event;
use crate::nethack::dice::{RIDER_RETURNS, SYSTEM_SHOCK, were_reverts};
use crate::nethack::message::ZapDice;
use crate::nethack::{Form, Message, Printed, Resistance, Trait, Version, Wand};
use zapwise_odds::{Chance, Roll};

/// Death, having absorbed this many rays, has reached his limit from any start.
const MOST_ABSORBED: u8 = 20;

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
        (_, Harm::Light(roll)) => contact.light(roll),
        (_, Harm::Blast { blast, .. }) => contact.blast(blast, None),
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

struct Contact<'a> {
    target: &'a Target,
    monster: &'a mut MonsterState,
    /// Whether the hero can see.
    seen: bool,
    from_within: bool,
    dice: &'a mut ZapDice,
}

impl<'a> Contact<'a> {
    fn new(
        target: &'a Target,
        monster: &'a mut MonsterState,
        hero: &HeroState,
        dice: &'a mut ZapDice,
    ) -> Self {
        Self { target, monster, seen: !hero.is(HeroStatus::Blind), from_within: false, dice }
    }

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
            (None, Harm::Blow(blow)) => {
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
            (Some(Wand::Striking), Harm::Blow(blow)) => self.strike(blow),
            (_, Harm::Blow(blow)) => self.turn_undead(blow),
            (_, Harm::Drain { resisted, resisted_at_level_0, unresisted }) => {
                self.drain(resisted, resisted_at_level_0, unresisted)
            }
            (Some(Wand::Teleportation), _) => self.teleport(),
            (Some(Wand::MakeInvisible), _) => {
                self.gain(Status::Invisible, (version >= Version::V500).then_some(Message::Vanishes))
            }
            (Some(Wand::Probing), _) => Effect::Probed,
            _ if self.roll_to_resist() => Effect::Resisted,
            (_, &Harm::Polymorph { draws_own_form }) => self.polymorph(draws_own_form),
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
            (None, Harm::Blast { resisted: halved, unresisted, .. }) if blast.is_spell() => {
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

    fn is(&self, wanted: Trait) -> bool {
        self.target.species().is(wanted)
    }

    /// Which outfit it has, drawn when a zap first reaches it so that bystanders add no states.
    fn outfit(&mut self) -> u8 {
        *self.monster.outfit.get_or_insert_with(|| self.target.draw_outfit(self.dice))
    }

    fn immunity(&mut self) -> Option<Immunity> {
        let target = self.target;
        let protected = target.outfit(self.outfit()).magic_resistant && target.zap().is_magic();
        if protected { Some(Immunity::Resists(Resistance::Magic)) } else { target.immunity() }
    }

    fn roll_to_hit(&mut self) -> bool {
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

    fn roll_to_resist(&mut self) -> bool {
        let attack_level = self.target.zap().attack_level();
        self.dice.happens(self.target.resist_chance_against(attack_level, self.monster.levels_drained))
    }

    /// Gives it a status, with a message if that is new.
    fn gain(&mut self, status: Status, message: Option<Message>) -> Effect {
        if !self.monster.status.insert(status) {
            return Effect::Unchanged;
        }
        if let Some(message) = message {
            self.say(message);
        }
        Effect::Gains(status)
    }

    /// Returns whether it died.
    fn hurt(&mut self, roll: &Roll) -> bool {
        self.dice.hurt(&mut self.monster.health, roll);
        self.announce_death()
    }

    fn kill(&mut self, how: Effect) -> Effect {
        self.dice.kill(&mut self.monster.health);
        self.announce_death();
        how
    }

    /// Returns whether it is dead. The dead keep nothing else, so that their states merge.
    fn announce_death(&mut self) -> bool {
        let MonsterState { health, times_struck, .. } = *self.monster;
        if health.is_dead() {
            *self.monster = MonsterState { times_struck, ..MonsterState::new(None, health) };
            self.say(if self.is(Trait::Nonliving) { Message::Destroyed } else { Message::Dies });
        }
        health.is_dead()
    }

    fn show_hit(&mut self) {
        self.dice.show(Event::Hit(self.monster.health.creature()));
    }

    /// Prints a message about the monster, who is "it" to a blind hero.
    fn say(&mut self, message: Message) {
        let monster = self.seen.then(|| self.monster.health.creature());
        self.dice.show(Event::Say(Printed::new(message, monster)));
    }

    fn say_if_seen(&mut self, message: Message) {
        if self.seen {
            self.say(message);
        }
    }
}
