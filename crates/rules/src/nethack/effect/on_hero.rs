//! What a zap does to the hero: a ray (`zap.c:zhitu`), a monster's beam (`muse.c:mbhitm`), a self-zap
//! (`zap.c:zapyourself`) or an explosion (`explode.c:explode`).

use super::blow::Blast;
use super::hero_target::{Exposure, HeroTarget};
use super::state::{HeroState, HeroStatus};
use crate::nethack::dice::hero_system_shock;
use crate::nethack::hero::halve;
use crate::nethack::message::{ZapDice, print};
use crate::nethack::{Form, Message, Property, Version, Wand};
use crate::{Event, HERO};

/// The highest experience level.
const MAX_LEVEL: i32 = 30;

/// What one pass of a zap does to the hero. Lightning blinds besides, whatever else it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HeroEffect {
    /// It fails to hit.
    Missed,
    /// The ray turns round.
    Reflected,
    /// This property stops it.
    Immune(Property),
    /// It deals damage, which may kill.
    Damaged,
    /// It kills outright.
    Slain,
    /// The hero is left in a new state.
    Gains(HeroStatus),
    /// Polymorph deals damage, and changes nothing.
    SystemShock,
    /// Polymorph makes the hero a monster.
    NewForm,
    /// Polymorph makes a new man or woman.
    NewSelf,
    /// It changes nothing that a fight keeps.
    Unchanged,
}

/// Plays one pass of a zap that has reached the hero.
pub fn on_hero(target: &HeroTarget, hero: &mut HeroState, dice: &mut ZapDice) -> HeroEffect {
    let mut contact = Contact { target, hero, dice };
    match (target.exposure(), target.zap().form()) {
        (Exposure::SelfZap, _) => contact.self_zap(),
        (_, Form::Ray) => contact.ray(),
        (_, Form::Beam) if target.zap().is_by_monster() => contact.beam(),
        _ => match Blast::of(target.zap()) {
            Some(blast) => contact.blast(&blast, None),
            None => HeroEffect::Unchanged,
        },
    }
}

/// [`on_hero`] for an explosion. Its roll has been thrown if others share it.
pub fn blast_hero(
    target: &HeroTarget,
    blast: &Blast,
    rolled: Option<i32>,
    hero: &mut HeroState,
    dice: &mut ZapDice,
) -> HeroEffect {
    Contact { target, hero, dice }.blast(blast, rolled)
}

struct Contact<'a> {
    target: &'a HeroTarget,
    hero: &'a mut HeroState,
    dice: &'a mut ZapDice,
}

impl Contact<'_> {
    fn ray(&mut self) -> HeroEffect {
        let zap = self.target.zap();
        let blind = self.hero.is(HeroStatus::Blind);
        let effect = if !self.roll_to_hit() {
            self.say(if blind && zap.version >= Version::V367 {
                Message::ArmTingles
            } else {
                Message::WhizzesBy
            });
            HeroEffect::Missed
        } else if zap.hero.has(Property::Reflection) {
            self.say(if blind { Message::YouReflectUnseen } else { Message::YouReflect });
            HeroEffect::Reflected
        } else {
            self.ray_hits()
        };
        if zap.is(Wand::Lightning) && !self.hero.health.is_dead() {
            self.blind();
        }
        effect
    }

    fn ray_hits(&mut self) -> HeroEffect {
        let wand = self.target.zap().weapon.acts_like();
        if let Some(property) = self.target.immunity() {
            self.say(match wand {
                Some(Wand::MagicMissile) => Message::MissilesBounceOff,
                Some(Wand::Fire) => Message::NotHot,
                Some(Wand::Cold) => Message::NotCold,
                Some(Wand::Sleep) => Message::NotSleepy,
                _ => Message::NotAffected,
            });
            return HeroEffect::Immune(property);
        }
        match wand {
            Some(Wand::Sleep) => {
                self.hero.sleep_rays += 1;
                self.gain(HeroStatus::Asleep)
            }
            Some(Wand::Death) => self.kill(),
            _ => self.hurt(),
        }
    }

    fn beam(&mut self) -> HeroEffect {
        if let Some(property) = self.target.immunity() {
            self.dice.show(Event::Hit(HERO));
            self.say(Message::Boing);
            HeroEffect::Immune(property)
        } else if self.roll_to_hit() {
            self.hurt()
        } else {
            self.say(Message::MissesYou);
            HeroEffect::Missed
        }
    }

    fn self_zap(&mut self) -> HeroEffect {
        let Some(wand) = self.target.zap().weapon.acts_like() else { return HeroEffect::Unchanged };
        let immunity = self.target.immunity();
        self.dice.show(Event::Hit(HERO));
        if let Some(message) = self_zap_message(wand, immunity.is_some()) {
            self.say(message);
        }
        if wand == Wand::Lightning {
            self.blind();
        }
        if let Some(property) = immunity {
            return HeroEffect::Immune(property);
        }
        match wand {
            Wand::Fire | Wand::Cold | Wand::Lightning | Wand::MagicMissile | Wand::Striking => self.hurt(),
            Wand::Death => {
                self.say(Message::YouDieAtOnce);
                self.kill()
            }
            Wand::Polymorph => self.polymorph(),
            Wand::Sleep => self.gain(HeroStatus::Asleep),
            Wand::MakeInvisible => self.gain(HeroStatus::Invisible),
            Wand::SpeedMonster => self.gain(HeroStatus::Fast),
            Wand::Stasis => self.gain(HeroStatus::InStasis),
            _ => HeroEffect::Unchanged,
        }
    }

    /// `polyself.c:polyself`, `newman`.
    fn polymorph(&mut self) -> HeroEffect {
        let zap = self.target.zap();
        let hero = zap.hero;
        if self.dice.happens(hero_system_shock(hero.con)) {
            self.say(Message::YouShudder);
            self.hurt();
            return HeroEffect::SystemShock;
        }
        if !self.dice.happens(self.target.new_self_chance()) {
            self.say(Message::YouTurnInto);
            return HeroEffect::NewForm;
        }
        let level = (hero.level + self.dice.between(-2, 2)).min(MAX_LEVEL);
        // In 3.4.3 the new maximum hit points are scaled, then moved by -9 to 9.
        let scaled = (hero.hp - 10) * level / hero.level + 10;
        if level < 1 || (zap.version == Version::V343 && self.dice.chance(10 - scaled, 19)) {
            self.say(Message::NewFormDies);
            return self.kill();
        }
        self.say(Message::NewMan);
        HeroEffect::NewSelf
    }

    fn blast(&mut self, blast: &Blast, rolled: Option<i32>) -> HeroEffect {
        self.dice.show(Event::Hit(HERO));
        self.say(Message::YouAreCaught(blast.explosion));
        if let Some(property) = self.target.immunity().filter(|_| blast.is_spell()) {
            return HeroEffect::Immune(property);
        }
        let halved = !blast.is_spell() && self.target.zap().hero.has(Property::HalfPhysicalDamage);
        let amount =
            if halved { Some(halve(rolled.unwrap_or_else(|| self.dice.roll(&blast.roll)))) } else { rolled };
        let dead = match amount {
            Some(amount) => self.dice.hurt_by(&mut self.hero.health, amount),
            None => self.dice.hurt(&mut self.hero.health, &blast.roll),
        };
        if dead {
            self.say(Message::YouDie);
        }
        HeroEffect::Damaged
    }

    fn roll_to_hit(&mut self) -> bool {
        let hit = self.dice.happens(self.target.hit_chance());
        if hit {
            self.dice.show(Event::Hit(HERO));
            self.say(Message::HitsYou);
        }
        hit
    }

    /// Deals the zap's damage.
    fn hurt(&mut self) -> HeroEffect {
        if self.target.harm.as_ref().is_some_and(|harm| self.dice.hurt(&mut self.hero.health, harm)) {
            self.say(Message::YouDie);
        }
        HeroEffect::Damaged
    }

    fn kill(&mut self) -> HeroEffect {
        self.dice.kill(&mut self.hero.health);
        HeroEffect::Slain
    }

    fn gain(&mut self, status: HeroStatus) -> HeroEffect {
        self.hero.status.insert(status);
        HeroEffect::Gains(status)
    }

    fn blind(&mut self) {
        if self.hero.status.insert(HeroStatus::Blind) {
            self.say(Message::Blinded);
        }
    }

    fn say(&mut self, message: Message) {
        print(message, self.dice);
    }
}

fn self_zap_message(wand: Wand, resisted: bool) -> Option<Message> {
    let (usual, if_resisted) = match wand {
        Wand::Fire => (Message::SetAfire, Message::RatherWarm),
        Wand::Cold => (Message::Popsicle, Message::LittleChill),
        Wand::Lightning => (Message::ShockYourself, Message::SeemUnharmed),
        Wand::MagicMissile => (Message::ShotYourself, Message::MissilesBounce),
        Wand::Striking => (Message::BashYourself, Message::Boing),
        Wand::Sleep => (Message::HitsYou, Message::StillAwake),
        Wand::Death => return Some(Message::Irradiate),
        Wand::MakeInvisible => return Some(Message::YouVanish),
        Wand::SpeedMonster => return Some(Message::YouSpeedUp),
        Wand::UndeadTurning => return Some(Message::Dread),
        _ => return None,
    };
    Some(if resisted { if_resisted } else { usual })
}
