//! What a wand does to the hero who zaps themself (`zap.c:zapyourself`).

use super::dice::{self, D};
use super::monster::{Species, Trait};
use super::params::{self, HERO_HP, Property, XL};
use super::{Version, Wand};
use crate::link::{Param, Question};
use crate::odds::{Chance, Dice, Dist, Experiment, Health, Roll, Value};

pub static CON: Param = Param::number("con", "Constitution", 3, 25).default("10").decisive();

/// The measures that every self-zap reports, if only as 0.
const ASLEEP: &str = "hero-sleep-turns";
const BLIND: &str = "hero-blind-turns";

/// The dice of a wand that does damage.
pub fn damage(wand: Wand) -> Option<D> {
    match wand {
        Wand::Fire | Wand::Cold | Wand::Lightning => Some(dice::SELF_BOLT),
        Wand::MagicMissile => Some(dice::SELF_MISSILE),
        Wand::Striking => Some(dice::STRIKING),
        _ => None,
    }
}

/// System shock's chance (`polyself.c:polyself`).
pub fn shock(con: i32) -> Chance {
    Chance::of(19 - con, 20)
}

pub struct SelfZap {
    pub wand: Wand,
    pub version: Version,
    pub resists: bool,
    pub hp: Roll,
    pub con: i32,
    pub xl: i32,
    pub harm: Option<Roll>,
    /// The measure of the timer that it sets, and the roll.
    pub timer: Option<(&'static str, Roll)>,
    /// Polymorph drawing a form of the hero's own race, or making a new man anyway.
    pub renews: Chance,
}

impl SelfZap {
    pub fn of(question: &Question) -> Self {
        let (wand, version) = (Wand::asked(question), Version::of(question));
        let resists =
            wand != Wand::Death && Property::against(wand).is_some_and(|property| property.held(question));
        let harm = match damage(wand) {
            Some(dice) if !resists => Some(params::own_wand_damage(question, &dice.dist())),
            _ => (wand == Wand::Polymorph).then(|| dice::SELF_SHOCK.dist().into()),
        };
        let timer = match wand {
            Wand::Sleep if !resists => Some((ASLEEP, (1, dice::SELF_SLEEP.1))),
            Wand::Lightning => Some((BLIND, (1, dice::SELF_BLINDNESS.1))),
            _ if version < Version::V500 => None,
            Wand::MakeInvisible => Some(("hero-invisible-turns", dice::INVISIBLE_TURNS)),
            Wand::SpeedMonster => Some(("hero-fast-turns", dice::FAST_TURNS)),
            Wand::Stasis => Some(("stasis-turns", dice::STASIS_TURNS)),
            _ => None,
        };
        // The Keystone Kops are the only humans that can be drawn.
        let kops = Species::all(version)
            .iter()
            .filter(|s| s.glyph.symbol == 'K' && s.is(Trait::PolymorphForm))
            .count();
        Self {
            wand,
            version,
            resists,
            hp: Roll::constant(question.number(&HERO_HP)),
            con: question.number(&CON),
            xl: question.number(&XL),
            harm,
            timer: timer.map(|(name, (low, high))| (name, Dist::uniform(low, high).into())),
            renews: dice::NEW_SELF.or(Chance::of(kops as i32, Species::polymorph_forms(version))),
        }
    }

    fn message(&self) -> &'static str {
        match (self.wand, self.resists) {
            (Wand::Fire, false) => "You've set yourself afire!",
            (Wand::Fire, true) => "You feel rather warm.",
            (Wand::Cold, false) => "You imitate a popsicle!",
            (Wand::Cold, true) => "You feel a little chill.",
            (Wand::Lightning, false) => "You shock yourself!",
            (Wand::Lightning, true) => "You zap yourself, but seem unharmed.",
            (Wand::MagicMissile, false) => "Idiot!  You've shot yourself!",
            (Wand::MagicMissile, true) => "The missiles bounce!",
            (Wand::Striking, false) => "You bash yourself!",
            (Wand::Striking, true) => "Boing!",
            (Wand::Sleep, false) => "The sleep ray hits you!",
            (Wand::Sleep, true) => "You don't feel sleepy!",
            (Wand::Death, _) => "You irradiate yourself with pure energy!",
            (Wand::MakeInvisible, _) => "Gee!  All of a sudden, you can't see yourself.",
            (Wand::SpeedMonster, _) if self.version >= Version::V500 => {
                "You are suddenly moving much faster."
            }
            (Wand::SpeedMonster, _) => "You speed up.",
            (Wand::UndeadTurning, _) => "You shudder in dread.",
            _ => "",
        }
    }

    /// Returns whether the system shock struck (`polyself.c:polyself`, `newman`).
    fn polymorph(&self, health: &mut Health, dice: &mut Dice) -> bool {
        if dice.happens(shock(self.con)) {
            dice.say("You shudder for a moment.");
            return true;
        }
        if !dice.happens(self.renews) {
            dice.say("You turn into …!");
            return false;
        }
        let level = (self.xl + dice.between(-2, 2)).min(30);
        // In 3.4.3 the new maximum hit points are scaled, then moved by -9 to 9.
        let scaled = (self.hp.dist().min() - 10) * level / self.xl + 10;
        if level < 1 || (self.version == Version::V343 && dice.chance(10 - scaled, 19)) {
            dice.say("Your new form doesn't seem healthy enough to survive.");
            dice.kill(health);
        } else {
            dice.say("You feel like a new man!");
        }
        false
    }
}

impl Experiment for SelfZap {
    fn play(&self, dice: &mut Dice) {
        let mut health = dice.health(0, &self.hp);
        if !self.message().is_empty() {
            dice.say(self.message());
        }
        if self.wand == Wand::Lightning {
            dice.say("You are blinded by the flash!");
        }
        let harmed = self.wand != Wand::Polymorph || self.polymorph(&mut health, dice);
        if self.wand == Wand::Death {
            dice.say("You die.");
            dice.kill(&mut health);
        } else if self.harm.as_ref().is_some_and(|harm| harmed && dice.hurt(&mut health, harm)) {
            dice.say("You die...");
        }
        dice.report("hero-killed", health.is_dead());
        dice.report("hero-damage", Value::Damage(health));
        if self.wand == Wand::Polymorph {
            dice.report("system-shock", harmed);
        }
        if let Some((name, roll)) = &self.timer {
            dice.report(name, if health.is_dead() { Value::Whole(0) } else { Value::Roll(roll.clone()) });
        }
        for &name in &[ASLEEP, BLIND] {
            if self.timer.as_ref().is_none_or(|timer| timer.0 != name) {
                dice.report(name, 0);
            }
        }
    }
}
