//! A zap's figures, whatever it meets (`zap.c`).

use super::dice::{self, DieRoll};
use super::items::{self, Class};
use super::{
    Aim, AttackSpell, DamageType, Hero, Property, Skill, Spellcraft, Version, Wand, Weapon, casting,
};
use zapwise_odds::{Chance, Dist};

/// How a zap travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It is seen, can miss, and bounces.
    Ray,
    /// It is not seen, and stops at a wall.
    Beam,
    /// An unskilled fireball: it flies like a ray and explodes once.
    Ball,
    /// A skilled fireball or cone of cold: several explosions around a chosen square.
    Bursts,
    /// Nothing flies at anyone. Of these zaps only light touches a monster, if it is a gremlin.
    Idle,
}

/// Who zaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zapper {
    /// The hero.
    Hero,
    /// A monster, at the hero (`muse.c:use_offensive`).
    Monster,
    /// A monster that has never fired an attack wand, which in 5.0.0 misses everything.
    NoviceMonster,
}

/// A wand or an attack spell, as someone uses it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zap {
    /// Whose rules apply.
    pub version: Version,
    /// What is zapped.
    pub weapon: Weapon,
    /// Who zaps it.
    pub zapper: Zapper,
    /// The hero, whose level and properties count whoever zaps.
    pub hero: Hero,
}

impl Zap {
    /// A zap by the hero.
    pub fn new(version: Version, hero: Hero, weapon: impl Into<Weapon>) -> Self {
        Self { version, weapon: weapon.into(), zapper: Zapper::Hero, hero }
    }

    /// The same zap by someone else.
    #[must_use]
    pub fn by(self, zapper: Zapper) -> Self {
        Self { zapper, ..self }
    }

    /// Whether it is this wand, or a spell that acts like it.
    pub fn is(&self, wand: Wand) -> bool {
        self.weapon.acts_like() == Some(wand)
    }

    /// Whether it is a spell.
    pub fn is_spell(&self) -> bool {
        self.weapon.spell().is_some()
    }

    /// Whether it is a monster's breath.
    pub fn is_breath(&self) -> bool {
        matches!(self.weapon, Weapon::Breath(..))
    }

    /// Whether a monster zaps it.
    pub fn is_by_monster(&self) -> bool {
        self.zapper != Zapper::Hero
    }

    /// Whether it cannot hit anyone.
    pub fn always_misses(&self) -> bool {
        self.zapper == Zapper::NoviceMonster && self.version >= Version::V500
    }

    /// Whether magic resistance is total protection for a monster.
    pub fn is_magic(&self) -> bool {
        matches!(
            self.weapon.acts_like(),
            Some(Wand::MagicMissile | Wand::Striking | Wand::Death | Wand::Polymorph)
        )
    }

    /// How it travels.
    pub fn form(&self) -> Form {
        use AttackSpell::{ConeOfCold, DrainLife, FingerOfDeath, Fireball, ForceBolt, MagicMissile, Sleep};
        match self.weapon {
            Weapon::Spell(ConeOfCold | Fireball, caster) if caster.skill >= Skill::Skilled => Form::Bursts,
            Weapon::Spell(Fireball, _) => Form::Ball,
            Weapon::Spell(MagicMissile | Sleep | FingerOfDeath | ConeOfCold, _) | Weapon::Breath(..) => {
                Form::Ray
            }
            Weapon::Spell(ForceBolt | DrainLife, _) => Form::Beam,
            Weapon::Wand(wand) => match wand.aim() {
                Aim::Ray if wand.bounces() => Form::Ray,
                Aim::Beam if wand == Wand::Striking || !self.is_by_monster() => Form::Beam,
                Aim::Ray | Aim::Beam | Aim::None => Form::Idle,
            },
        }
    }

    /// The most squares away that it can touch a monster.
    pub fn reach(&self) -> i32 {
        match self.form() {
            Form::Ray => dice::RAY_RANGE.high,
            Form::Beam => dice::BEAM_RANGE.high,
            Form::Ball => dice::RAY_RANGE.high + 1,
            Form::Bursts => dice::BURST_RANGE,
            Form::Idle if self.is(Wand::Light) => dice::LIGHT_RADIUS,
            Form::Idle => 0,
        }
    }

    /// What its ray or explosion is of; `None` if it has neither.
    pub fn damage_type(&self) -> Option<DamageType> {
        match self.weapon {
            Weapon::Breath(damage, _) => Some(damage),
            weapon => weapon.acts_like().and_then(DamageType::of_ray),
        }
    }

    /// What makes the hero immune to it.
    pub fn resisted_by(&self) -> Option<Property> {
        self.weapon.acts_like().and_then(Property::against)
    }

    /// Whether the hero has that.
    pub fn hero_resists(&self) -> bool {
        self.resisted_by().is_some_and(|property| self.hero.has(property))
    }

    /// Whether half spell damage would help the hero against it. Before 3.6.7 it is no help against
    /// your own ray, and it never is against breath.
    pub fn can_be_halved(&self) -> bool {
        !self.is_breath() && (self.is_by_monster() || self.version >= Version::V367)
    }

    /// The chance that it goes in a random one of the eight directions, even if the hero aims at
    /// themself (`cmd.c:getdir`).
    pub fn strays(&self) -> Chance {
        let is_aimed = match self.weapon {
            Weapon::Wand(wand) => wand.aim() != Aim::None,
            Weapon::Spell(..) | Weapon::Breath(..) => self.form() != Form::Bursts,
        };
        if self.is_by_monster() || !is_aimed {
            Chance::NEVER
        } else if self.hero.has(Property::Stunned) {
            Chance::ALWAYS
        } else if self.hero.has(Property::Confused) {
            dice::CONFUSED_STRAYS
        } else {
            Chance::NEVER
        }
    }

    /// What keeps the hero from casting it at all, if it is a spell (`spell.c:spelleffects`).
    pub fn prevented_by(&self) -> Option<Property> {
        let stun = casting::stun_prevents(self.version).then_some(Property::Stunned);
        stun.into_iter().chain([Property::Confused]).find(|&state| self.is_spell() && self.hero.has(state))
    }

    /// Whether it destroys a drawbridge that the hero stands on, hit or miss (`muse.c:mbhit`).
    pub fn fells_bridge(&self) -> bool {
        self.is_by_monster() && self.is(Wand::Striking) && self.hero.has(Property::OnDrawbridge)
    }

    /// The classes of item that it can destroy.
    pub fn destroys(&self) -> &'static [Class] {
        self.damage_type().map_or(&[], items::at_risk)
    }

    fn dice_count(&self) -> i32 {
        match self.weapon {
            Weapon::Spell(..) => self.hero.level / 2 + 1,
            Weapon::Breath(_, count) => count,
            Weapon::Wand(Wand::MagicMissile) => dice::MISSILE.count,
            Weapon::Wand(_) => dice::BOLT.count,
        }
    }

    /// A ray's damage, or its turns of sleep.
    pub fn ray_dice(&self) -> DieRoll {
        DieRoll::new(
            self.dice_count(),
            if self.is(Wand::Sleep) { dice::SLEEP.sides } else { dice::BOLT.sides },
        )
    }

    /// What a cold ray adds against a fire-resistant monster.
    pub fn cold_bonus(&self) -> DieRoll {
        DieRoll::new(self.dice_count(), dice::COLD_BONUS.sides)
    }

    /// The damage of each of its explosions, if it makes any.
    pub fn blast_damage(&self) -> Option<Dist> {
        match self.form() {
            Form::Ball => Some(dice::FIREBALL.dist()),
            Form::Bursts => Some(Dist::constant(self.with_bonus(self.dice_count()).max(0))),
            Form::Ray | Form::Beam | Form::Idle => None,
        }
    }

    /// The level at which it attacks, in the resist roll.
    pub fn attack_level(&self) -> i32 {
        if self.is_spell() || self.is_by_monster() { self.hero.level } else { dice::WAND_LEVEL }
    }

    /// What a spell's ray adds to its chance to hit a monster (`spell_hit_bonus`).
    pub fn hit_bonus(&self) -> i32 {
        let Some(Spellcraft { dex, skill, .. }) = self.weapon.caster() else { return 0 };
        let by_skill = match skill {
            Skill::Unskilled => -4,
            Skill::Basic => 0,
            Skill::Skilled => 2,
            Skill::Expert => 3,
        };
        by_skill + dice::dexterity_bonus(dex)
    }

    /// What Intelligence adds to a spell's damage (`spell_damage_bonus`).
    pub fn damage_bonus(&self) -> i32 {
        let Some(Spellcraft { int, .. }) = self.weapon.caster() else { return 0 };
        let level = self.hero.level;
        match int {
            ..10 => -3,
            _ if int < 14 || level < 5 => 0,
            14..19 => 1,
            25.. if level >= 14 && self.version >= Version::V367 => 3,
            _ => 2,
        }
    }

    pub(super) fn with_bonus(&self, damage: i32) -> i32 {
        let total = damage + self.damage_bonus();
        if self.version >= Version::V367 { total.max(1) } else { total }
    }

    /// Whether the Magic Mirror of Merlin doubles its damage: that of beams, and of rays only spells'.
    pub fn is_doubled(&self) -> bool {
        let can_be = self.form() == Form::Beam || (self.form() == Form::Ray && self.is_spell());
        can_be && !self.is_by_monster() && self.hero.has(Property::MagicMirror)
    }

    /// The chance that one pass hits a monster with some AC.
    pub fn hits(&self, ac: i32) -> Chance {
        match self.form() {
            _ if self.always_misses() => Chance::NEVER,
            Form::Ray => dice::ray_hits(ac, self.hit_bonus()),
            Form::Beam if self.is(Wand::Striking) => dice::striking_hits(ac),
            _ => Chance::ALWAYS,
        }
    }

    /// What the game calls it in flight: "bolt of fire", "wand".
    pub fn ray_name(&self) -> String {
        match self.weapon {
            Weapon::Wand(Wand::Striking) => "wand".into(),
            Weapon::Spell(AttackSpell::ForceBolt, _) => "spell".into(),
            Weapon::Wand(Wand::Fire | Wand::Cold | Wand::Lightning) => format!("bolt of {}", self.weapon),
            Weapon::Wand(Wand::Sleep | Wand::Death) | Weapon::Spell(AttackSpell::Sleep, _) => {
                format!("{} ray", self.weapon)
            }
            Weapon::Breath(..) => format!("blast of {}", self.weapon),
            weapon => weapon.to_string(),
        }
    }
}
