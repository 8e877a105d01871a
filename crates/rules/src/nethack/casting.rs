//! The chance that a spell works (`spell.c:percent_success`).
//!
//! ```
//! use zapwise_rules::nethack::casting::{Armour, Caster};
//! use zapwise_rules::nethack::{Role, Skill, Spell, Version};
//!
//! let force_bolt = Spell::find(Version::V367, "force-bolt").unwrap();
//! let wizard = Caster { attribute: 18, skill: Skill::Basic, ..Caster::new(Version::V367, Role::Wizard) };
//! assert_eq!(wizard.cast(force_bolt).percent, 100);
//! let in_mail = Caster { wearing: Armour::MetalSuit.into(), ..wizard };
//! assert_eq!(in_mail.cast(force_bolt).percent, 60);
//! ```

use super::{Hero, Property, Role, School, Skill, Spell, Version};
use enumset::{EnumSet, EnumSetType};
use strum::{IntoStaticStr, VariantArray};
use zapwise_odds::Chance;

/// The penalties never add up to more.
pub const MAX_PENALTY: i32 = 20;
/// The ability is never more.
pub const MAX_ABILITY: i32 = 120;
/// What the game says when a cast fails.
pub const FAILURE_MESSAGE: &str = "You fail to cast the spell correctly.";

/// What the game says when a stunned hero tries to cast.
pub const IMPAIRED_MESSAGE: &str = "You are too impaired to cast a spell.";

/// Whether a stunned hero cannot cast at all (`spell.c:rejectcasting`).
pub fn stun_prevents(version: Version) -> bool {
    version >= Version::V367
}

/// Armour that bears on casting.
#[derive(Debug, Hash, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Armour {
    /// Body armour of any metal, mithril included.
    MetalSuit,
    /// It helps.
    Robe,
    /// The small shield, and in 5.0.0 the shields of shock and drain resistance, which weigh the same.
    SmallShield,
    /// Any heavier shield.
    LargeShield,
    /// Any but the helm of brilliance.
    MetalHelmet,
    /// Gauntlets of power.
    MetalGloves,
    /// Iron shoes or kicking boots.
    MetalBoots,
}

impl Armour {
    /// What wearing it means beyond casting.
    pub fn implies(self) -> Option<Property> {
        match self {
            Self::MetalHelmet => Some(Property::HardHelmet),
            Self::MetalGloves => Some(Property::Gloves),
            _ => None,
        }
    }
}

/// The hero, about to cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Caster {
    /// Whose rules apply.
    pub version: Version,
    /// It sets the penalties.
    pub role: Role,
    /// The experience level.
    pub xl: i32,
    /// Intelligence or Wisdom, by [`Role::attribute`].
    pub attribute: i32,
    /// In the school of the spell being cast.
    pub skill: Skill,
    /// What is worn.
    pub wearing: EnumSet<Armour>,
    /// Whether a quarterstaff is wielded. It helps from 5.0.0.
    pub quarterstaff: bool,
}

/// What a penalty, or a bonus, is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Penalty {
    Role,
    MetalSuit,
    Robe,
    Shield,
    Quarterstaff,
    Helmet,
    Gloves,
    Boots,
    RolesOwnSpell,
    HealingSpell,
}

/// The steps to a spell's chance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    /// Those that apply. A bonus is negative.
    pub penalties: Vec<(Penalty, i32)>,
    /// Their sum, up to [`MAX_PENALTY`].
    pub penalty: i32,
    /// The spell's level against the caster's skill and level.
    pub difficulty: i32,
    /// What the difficulty adds to the ability.
    pub learning: i32,
    /// What a large shield divides the ability by.
    pub shield_divisor: Option<i32>,
    /// The chance in percent before the penalty.
    pub ability: i32,
    /// The chance in percent that the cast works. The game's menu shows the rest as "Fail".
    pub percent: i32,
}

impl Caster {
    /// Unskilled and unarmoured, at level 1 with an attribute of 10.
    pub fn new(version: Version, role: Role) -> Self {
        Self {
            version,
            role,
            xl: 1,
            attribute: 10,
            skill: Skill::Unskilled,
            wearing: EnumSet::empty(),
            quarterstaff: false,
        }
    }

    /// The chance that a cast works.
    pub fn success(&self, spell: Spell) -> Chance {
        Chance::of(self.cast(spell).percent, 100)
    }

    /// Works out a spell's chance.
    pub fn cast(&self, spell: Spell) -> Cast {
        let penalties = self.penalties(spell);
        let penalty = penalties.iter().map(|(_, points)| points).sum::<i32>().min(MAX_PENALTY);
        let difficulty = 4 * (spell.level - 1) - 6 * self.skill.advances() - self.xl / 3 - 1;
        let learning = match difficulty {
            1.. => -(900 * difficulty + 2000).isqrt(),
            _ => (15 * -difficulty / spell.level).min(20),
        };
        let divisor = if self.role.favours(spell) { 2 } else { 4 };
        let shield_divisor = self.wearing.contains(Armour::LargeShield).then_some(divisor);
        let ability =
            (11 * self.attribute / 2 + learning).clamp(0, MAX_ABILITY) / shield_divisor.unwrap_or(1);
        let percent = (ability * (MAX_PENALTY - penalty) / 15 - penalty).clamp(0, 100);
        Cast { penalties, penalty, difficulty, learning, shield_divisor, ability, percent }
    }

    /// The lowest experience level at which a spell never fails, if there is one.
    pub fn mastered_at(&self, spell: Spell) -> Option<i32> {
        let never_fails = |&xl: &i32| Self { xl, ..*self }.cast(spell).percent == 100;
        // Success never falls as the level rises.
        (1..=Hero::MAX_LEVEL).rev().take_while(never_fails).last()
    }

    /// The nutrition that a try costs, for the energy that it needs. Detect food costs none.
    pub fn hunger(&self, spell: Spell, energy: i32) -> i32 {
        let full = 2 * energy;
        match self.attribute {
            _ if spell.is_free_of_hunger() => 0,
            _ if self.role != Role::Wizard => full,
            ..15 => full,
            15 => full / 2,
            16 => full / 4,
            17.. => 0,
        }
    }

    /// The same caster one skill level on, if the role can train the school so far.
    pub fn trained(&self, school: School) -> Option<Self> {
        let skill = self.skill.next().filter(|&next| next <= self.role.best_skill(school, self.version))?;
        Some(Self { skill, ..*self })
    }

    fn penalties(&self, spell: Spell) -> Vec<(Penalty, i32)> {
        let role = self.role.casting();
        let ignores_metal =
            self.version >= Version::V500 && self.role == Role::Knight && spell.school == School::Clerical;
        let metal = |armour| self.wearing.contains(armour) && !ignores_metal;
        let robe = self.wearing.contains(Armour::Robe);
        let shield = !self.wearing.is_disjoint(Armour::SmallShield | Armour::LargeShield);
        [
            (true, Penalty::Role, role.base),
            (metal(Armour::MetalSuit), Penalty::MetalSuit, if robe { role.suit / 2 } else { role.suit }),
            (robe && !metal(Armour::MetalSuit), Penalty::Robe, -role.suit),
            (shield, Penalty::Shield, role.shield),
            (self.quarterstaff && self.version >= Version::V500, Penalty::Quarterstaff, -3),
            (metal(Armour::MetalHelmet), Penalty::Helmet, 4),
            (metal(Armour::MetalGloves), Penalty::Gloves, 6),
            (metal(Armour::MetalBoots), Penalty::Boots, 2),
            (self.role.favours(spell), Penalty::RolesOwnSpell, -4),
            (spell.heals, Penalty::HealingSpell, role.healing),
        ]
        .into_iter()
        .filter_map(|(applies, cause, points)| (applies && points != 0).then_some((cause, points)))
        .collect()
    }
}
