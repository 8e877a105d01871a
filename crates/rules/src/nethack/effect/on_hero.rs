//! What a zap does to the hero: a ray (`zap.c:zhitu`), a monster's beam (`muse.c:mbhitm`), a self-zap
//! (`zap.c:zapyourself`) or an explosion (`explode.c:explode`).

use super::blow::Blast;
use super::hero_target::{Exposure, HeroTarget};
use super::pack_risk::PackRisk;
use super::state::{HeroState, HeroStatus};
use crate::nethack::dice::BRIDGE_KILLS;
use crate::nethack::hero::{Hero, halve};
use crate::nethack::items::{self, Class};
use crate::nethack::message::{ZapDice, print};
use crate::nethack::{DamageType, Form, Message, Pack, Property, Version, Wand};
use crate::{Event, HERO};

/// What one pass of a zap does to the hero. Whatever else they do, lightning blinds, and fire, cold
/// and lightning can destroy items, which may kill even a hero who is immune.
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
    let mut contact = HeroContact { target, hero, dice };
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
    HeroContact { target, hero, dice }.blast(blast, rolled)
}

struct HeroContact<'a> {
    target: &'a HeroTarget,
    hero: &'a mut HeroState,
    dice: &'a mut ZapDice,
}

impl HeroContact<'_> {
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
            self.hurt();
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
        if self.target.zap().fells_bridge() {
            self.say(Message::BridgeCollapses);
            if self.dice.happens(BRIDGE_KILLS) {
                self.say(Message::YouDie);
                return self.kill();
            }
        }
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
        if !self.dice.happens(self.target.hit_chance()) {
            return HeroEffect::Missed;
        }
        let immunity = self.target.immunity();
        self.dice.show(Event::Hit(HERO));
        if let Some(message) = self_zap_message(wand, immunity.is_some()) {
            self.say(message);
        }
        if wand == Wand::Lightning {
            self.blind();
        }
        if let Some(property) = immunity {
            self.hurt();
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
        if self.dice.happens(self.target.shock_chance()) {
            self.say(Message::YouShudder);
            self.hurt();
            return HeroEffect::SystemShock;
        }
        let controlled = hero.has(Property::PolymorphControl);
        if !self.dice.happens(self.target.new_self_chance()) {
            if hero.has(Property::DragonArmour) && !controlled && zap.version < Version::V500 {
                self.say(Message::YouMerge);
            }
            self.say(Message::YouTurnInto);
            return HeroEffect::NewForm;
        }
        let level = (hero.level + self.dice.between(-2, 2)).min(Hero::MAX_LEVEL);
        // In 3.4.3 the maximum hit points are scaled, then moved by -9 to 9. The current ones keep their
        // share of it, rounded down, so the maximum must reach `least`.
        let max_hp = hero.full_hp();
        let scaled = (max_hp - 10) * level / hero.level + 10;
        let least = (max_hp + hero.hp - 1) / hero.hp;
        let can_wither = zap.version == Version::V343 && !controlled;
        if level < 1 || (can_wither && self.dice.chance(least + 9 - scaled, 19)) {
            self.say(Message::NewFormDies);
            return self.kill();
        }
        self.say(Message::NewMan);
        HeroEffect::NewSelf
    }

    fn blast(&mut self, blast: &Blast, rolled: Option<i32>) -> HeroEffect {
        self.dice.show(Event::Hit(HERO));
        self.say(Message::YouAreCaught(blast.explosion));
        let risk = self.target.pack_risk.as_deref().filter(|_| blast.is_spell());
        let rolled = rolled
            .or_else(|| risk.is_some_and(PackRisk::follows_damage).then(|| self.dice.roll(&blast.roll)));
        if let Some(risk) = risk {
            let loss = risk.draw(self.hero.pack, rolled, self.dice);
            self.destroy(risk, loss.stacks);
        }
        if let Some(property) = self.target.immunity().filter(|_| blast.is_spell()) {
            self.note_death();
            return HeroEffect::Immune(property);
        }
        let halved = !blast.is_spell() && self.target.zap().hero.has(Property::HalfPhysicalDamage);
        let amount =
            if halved { Some(halve(rolled.unwrap_or_else(|| self.dice.roll(&blast.roll)))) } else { rolled };
        match amount {
            Some(amount) => self.dice.hurt_by(&mut self.hero.health, amount),
            None => self.dice.hurt(&mut self.hero.health, &blast.roll),
        };
        self.note_death();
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

    /// Deals the damage of what the zap destroys, and its own unless the hero is immune.
    fn hurt(&mut self) -> HeroEffect {
        let target = self.target;
        let mut harm = target.harm.as_ref();
        if let Some(risk) = &target.pack_risk {
            let loss = risk.draw(self.hero.pack, None, self.dice);
            self.destroy(risk, loss.stacks);
            harm = loss.harm.or(harm);
        }
        if let Some(harm) = harm {
            self.dice.hurt(&mut self.hero.health, harm);
        }
        self.note_death();
        HeroEffect::Damaged
    }

    fn destroy(&mut self, risk: &PackRisk, lost: Pack) {
        for &class in items::at_risk(risk.damage_type).iter().filter(|&&class| lost[class] > 0) {
            self.hero.pack[class] -= lost[class];
            if !self.hero.health.is_dead() {
                self.say(destroyed_message(class, risk.damage_type));
            }
            if let Some(harm) = risk.harm(class, lost[class]) {
                self.dice.hurt(&mut self.hero.health, harm);
            }
        }
    }

    fn note_death(&mut self) {
        if self.hero.health.is_dead() {
            self.say(Message::YouDie);
            // What the dead carry is forgotten, so that their states merge.
            self.hero.pack = Pack::EMPTY;
        }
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

fn destroyed_message(class: Class, damage: DamageType) -> Message {
    match class {
        Class::Potion if damage == DamageType::Cold => Message::PotionFreezes,
        Class::Potion => Message::PotionBoils,
        Class::Scroll | Class::Spellbook => Message::PaperBurns,
        Class::Ring => Message::RingCrumbles,
        Class::Wand => Message::WandBursts,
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
