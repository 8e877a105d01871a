//! The hero's roles (`role.c`).

use super::{School, Skill, Spell, Version};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A role. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Role {
    Archeologist,
    Barbarian,
    Caveman,
    Healer,
    Knight,
    Monk,
    Priest,
    Ranger,
    Rogue,
    Samurai,
    Tourist,
    Valkyrie,
    Wizard,
}

/// An attribute that a role casts with. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Attribute {
    Intelligence,
    Wisdom,
}

/// A role's casting penalties.
pub(super) struct RoleRow {
    role: Role,
    pub base: i32,
    pub healing: i32,
    pub shield: i32,
    pub suit: i32,
    attribute: Attribute,
    /// The slug of the spell that comes easier to it.
    spell: &'static str,
}

struct SkillRow {
    role: Role,
    school: School,
    best_343: Skill,
    best: Skill,
}

static ROLES: [RoleRow; Role::VARIANTS.len()] = include!(concat!(env!("OUT_DIR"), "/nethack_roles.rs"));
static SKILLS: &[SkillRow] = &include!(concat!(env!("OUT_DIR"), "/nethack_spell_skills.rs"));

impl Role {
    pub(super) fn casting(self) -> &'static RoleRow {
        ROLES.iter().find(|row| row.role == self).expect("the table has a row for each role")
    }

    /// The attribute that it casts with.
    pub fn attribute(self) -> Attribute {
        self.casting().attribute
    }

    /// Whether a spell is its own, and so comes easier to it.
    pub fn favours(self, spell: Spell) -> bool {
        self.casting().spell == spell.slug
    }

    /// The schools in which it starts with basic skill (`weapon.c:skill_init`).
    pub fn starting_schools(self) -> &'static [School] {
        match self {
            Self::Healer | Self::Monk => &[School::Healing],
            Self::Priest => &[School::Clerical],
            Self::Wizard => &[School::Attack, School::Enchantment],
            _ => &[],
        }
    }

    /// The highest skill that it can train in a school (`u_init.c`).
    pub fn best_skill(self, school: School, version: Version) -> Skill {
        let row = SKILLS.iter().find(|row| row.role == self && row.school == school);
        row.map_or(Skill::Unskilled, |row| if version >= Version::V367 { row.best } else { row.best_343 })
    }

    /// Whether shopkeepers cheat it at this level, whatever it wears (`shk.c:get_cost`).
    pub fn is_dupe(self, xl: i32) -> bool {
        self == Self::Tourist && xl < 15
    }
}
