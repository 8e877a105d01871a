use crate::nethack::dice::{self, D};
use crate::nethack::wand::Aim;
use crate::nethack::{Version, Wand};
use crate::odds::{Chance, Dist, Glyph, Roll};

crate::choices! {
    pub enum Spell {
        ForceBolt = "force-bolt",
        MagicMissile = "magic-missile",
        Sleep = "sleep",
        FingerOfDeath = "finger-of-death",
        ConeOfCold = "cone-of-cold",
        Fireball = "fireball",
        DrainLife = "drain-life",
    }
}

/// What a spell's strength depends on.
#[derive(Clone, Copy, Debug)]
pub struct Caster {
    pub xl: i32,
    pub int: i32,
    pub dex: i32,
    /// From 0, unskilled, to 3, expert.
    pub skill: usize,
}

/// How a zap travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Ray,
    Beam,
    /// An unskilled fireball: it flies like a ray and explodes once.
    Ball,
    /// A skilled fireball or cone of cold: several explosions around a chosen square.
    Bursts,
    /// It never touches a monster.
    Idle,
}

/// A wand or an attack spell, and who uses it.
#[derive(Clone, Debug)]
pub struct Zap {
    pub version: Version,
    /// The wand, or the one that the spell acts like; drain life acts like none.
    pub wand: Wand,
    pub spell: Option<Spell>,
    pub form: Form,
    pub caster: Caster,
    /// The hero is a Knight with the Magic Mirror of Merlin.
    pub mirror: bool,
    /// The first monster zaps the hero.
    pub by_monster: bool,
    /// In 5.0.0, a monster's first zap misses everything.
    pub misses: bool,
    /// The damage of each of its explosions.
    pub blast: Option<Roll>,
}

impl Zap {
    pub fn wand(version: Version, wand: Wand, caster: Caster, mirror: bool) -> Self {
        let form = match wand.aim() {
            Aim::Ray if wand != Wand::Digging => Form::Ray,
            Aim::Beam => Form::Beam,
            _ => Form::Idle,
        };
        Self {
            version,
            wand,
            spell: None,
            form,
            caster,
            mirror,
            by_monster: false,
            misses: false,
            blast: None,
        }
    }

    pub fn spell(version: Version, spell: Spell, caster: Caster, mirror: bool) -> Self {
        let wand = match spell {
            Spell::ForceBolt => Wand::Striking,
            Spell::MagicMissile => Wand::MagicMissile,
            Spell::Sleep => Wand::Sleep,
            Spell::FingerOfDeath => Wand::Death,
            Spell::ConeOfCold => Wand::Cold,
            Spell::Fireball => Wand::Fire,
            Spell::DrainLife => Wand::Nothing,
        };
        let mut zap = Self { spell: Some(spell), ..Self::wand(version, wand, caster, mirror) };
        if matches!(spell, Spell::ConeOfCold | Spell::Fireball) && caster.skill >= 2 {
            zap.form = Form::Bursts;
            zap.blast = Some(Roll::constant(zap.with_bonus(zap.dice_count()).max(0)));
        } else if spell == Spell::Fireball {
            zap.form = Form::Ball;
            zap.blast = Some(dice::FIREBALL.dist().into());
        }
        zap
    }

    /// "fire", "force bolt".
    pub fn name(&self) -> String {
        self.spell.map_or(self.wand.slug(), Spell::slug).replace('-', " ")
    }

    fn dice_count(&self) -> i32 {
        match self.wand {
            _ if self.spell.is_some() => self.caster.xl / 2 + 1,
            Wand::MagicMissile => dice::MISSILE.0,
            _ => dice::BOLT.0,
        }
    }

    /// A ray's damage, or its turns of sleep.
    pub fn ray_dice(&self) -> D {
        D(self.dice_count(), if self.wand == Wand::Sleep { dice::SLEEP.1 } else { dice::BOLT.1 })
    }

    /// What a cold ray adds against a fire-resistant monster.
    pub fn cold_bonus(&self) -> D {
        D(self.dice_count(), dice::COLD_BONUS.1)
    }

    /// The level at which it attacks, in the resist roll.
    pub fn attack_level(&self) -> i32 {
        if self.spell.is_some() || self.by_monster { self.caster.xl } else { dice::WAND_LEVEL }
    }

    /// What a spell's ray adds to its chance to hit a monster (`spell_hit_bonus`).
    pub fn hit_bonus(&self) -> i32 {
        let Caster { dex, skill, .. } = self.caster;
        let by_dex = match dex {
            ..4 => -3,
            4..6 => -2,
            6..8 => -1,
            _ => (dex - 14).max(0),
        };
        if self.spell.is_some() { [-4, 0, 2, 3][skill] + by_dex } else { 0 }
    }

    /// What Intelligence adds to a spell's damage (`spell_damage_bonus`).
    pub fn damage_bonus(&self) -> i32 {
        let Caster { int, xl, .. } = self.caster;
        match int {
            _ if self.spell.is_none() => 0,
            ..10 => -3,
            _ if int < 14 || xl < 5 => 0,
            14..19 => 1,
            25.. if xl >= 14 && self.version >= Version::V367 => 3,
            _ => 2,
        }
    }

    pub(super) fn with_bonus(&self, damage: i32) -> i32 {
        let total = damage + self.damage_bonus();
        if self.version >= Version::V367 { total.max(1) } else { total }
    }

    /// The Mirror doubles beams, and of rays only spells.
    pub fn doubled(&self) -> bool {
        self.mirror
            && !self.by_monster
            && (self.form == Form::Beam || (self.form == Form::Ray && self.spell.is_some()))
    }

    /// A beam's roll, doubled by the Mirror and then with the bonus.
    pub(super) fn beam_damage(&self, roll: &Dist) -> Dist {
        roll.map(&|damage| self.with_bonus(damage << i32::from(self.doubled())))
    }

    /// How a ray looks while it heads one way.
    pub(super) fn glyph(&self, heading: super::Spot) -> Glyph {
        let symbol = match heading.x * heading.y {
            _ if self.form == Form::Beam => '·',
            0 if heading.y == 0 => '-',
            0 => '|',
            1 => '\\',
            _ => '/',
        };
        let colour = match self.wand {
            Wand::Fire => const { Glyph::new(' ', "orange") },
            Wand::MagicMissile | Wand::Sleep => const { Glyph::new(' ', "bright-blue") },
            Wand::Death => const { Glyph::new(' ', "black") },
            _ => const { Glyph::new(' ', "white") },
        };
        Glyph { symbol, ..colour }
    }

    /// The chance that one pass hits a monster.
    pub fn hits(&self, ac: i32) -> Chance {
        match self.form {
            _ if self.misses => Chance::NEVER,
            Form::Ray => dice::ray_hits(ac, self.hit_bonus()),
            Form::Beam if self.wand == Wand::Striking => dice::striking_hits(ac),
            _ => Chance::ALWAYS,
        }
    }

    /// The measure for the state that it leaves a monster in.
    pub fn state_name(&self) -> Option<&'static str> {
        Some(match self.wand {
            Wand::Sleep => "sleep-turns",
            Wand::Lightning => "blind-turns",
            Wand::Polymorph => "polymorphed",
            Wand::Teleportation => "teleported",
            Wand::Cancellation => "cancelled",
            Wand::SlowMonster => "slowed",
            Wand::SpeedMonster => "hasted",
            Wand::MakeInvisible => "invisible",
            Wand::UndeadTurning => "fled",
            _ => return None,
        })
    }

    /// Whether magic resistance is total protection.
    pub fn is_magic(&self) -> bool {
        matches!(self.wand, Wand::MagicMissile | Wand::Striking | Wand::Death | Wand::Polymorph)
    }
}
