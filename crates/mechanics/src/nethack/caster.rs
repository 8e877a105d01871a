//! The inputs that decide whether a spell works.

use super::params::USUAL_ATTRIBUTE;
use super::skills::Skills;
use crate::Game;
use crate::link::Reader;
use crate::param::{Choice, Choose, Decisive, Many, Number, One, Param, choose_variants};
use enumset::EnumSet;
use strum::VariantArray;
use zapwise_rules::nethack::casting::{Armour, Caster};
use zapwise_rules::nethack::{Attribute, Role, School, Skill, Spell, Version};

pub const SPELL: Param<One<Spell>> = Param::one("spell", "Spell").shared();
pub const INT: Param<Number> = Param::number("int", "Intelligence", 3, 25).character();
pub const DEX: Param<Number> = Param::number("dex", "Dexterity", 3, 25).character();
pub const WIS: Param<Number> = Param::number("wis", "Wisdom", 3, 25).character();
pub const SKILL: Param<One<Skill>> =
    Param::one("skill", "Skill in its school").shared().describes(&["spell"]);
pub const SKILLS: Param<Skills> = Param::new("skills", "Spell skills", Skills)
    .character()
    .advanced()
    .help("Other schools count as unskilled.");
pub const SPELLS: Param<Many<Spell>> = Param::many("spells", "Your spells").character();
pub const ENERGY: Param<Number> = Param::number("energy", "Your energy", 0, 9_999).character();
pub const WEARING: Param<Many<Armour>> = Param::many("wearing", "Wearing").character().help(
    "Mithril is metal; dragon scales and a helm of brilliance cost nothing. Any shield but a small one is \
     large, except 5.0.0's shields of shock and drain resistance.",
);
pub const WIELDING: Param<One<Quarterstaff>> =
    Param::one("wielding", "Wielding").character().blank("anything else").since(Game::NetHack500);

/// The least and most Intelligence or Wisdom that a player is likely to have.
pub const LIKELY_ATTRIBUTE: [i32; 2] = [7, 20];

/// The only weapon that bears on casting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quarterstaff;

/// What a link says of a caster, apart from the role.
#[derive(Clone, Copy, Debug)]
pub struct CasterInput {
    pub xl: Decisive<i32>,
    pub int: Decisive<i32>,
    pub wis: Decisive<i32>,
    pub skill: Skill,
    pub wearing: EnumSet<Armour>,
    pub quarterstaff: bool,
}

impl CasterInput {
    pub fn attribute(&self, role: Role) -> Decisive<i32> {
        match role.attribute() {
            Attribute::Intelligence => self.int,
            Attribute::Wisdom => self.wis,
        }
    }

    /// The caster, with the defaults for what was left out.
    pub fn caster(&self, version: Version, role: Role) -> Caster {
        let Self { skill, wearing, quarterstaff, .. } = *self;
        let xl = self.xl.value();
        let attribute = self.attribute(role).value();
        Caster { version, role, xl, attribute, skill, wearing, quarterstaff }
    }
}

/// The input for the attribute that a role casts with.
pub fn attribute_param(role: Role) -> &'static Param<Number> {
    match role.attribute() {
        Attribute::Intelligence => &INT,
        Attribute::Wisdom => &WIS,
    }
}

pub fn int(link: &mut Reader<'_>) -> Decisive<i32> {
    link.decisive(&INT, USUAL_ATTRIBUTE)
}

pub fn wis(link: &mut Reader<'_>) -> Decisive<i32> {
    link.decisive(&WIS, USUAL_ATTRIBUTE)
}

pub fn skill(link: &mut Reader<'_>) -> Skill {
    link.or_default(&SKILL)
}

pub fn wearing(link: &mut Reader<'_>) -> EnumSet<Armour> {
    link.or_default(&WEARING).into_iter().collect()
}

pub fn quarterstaff(link: &mut Reader<'_>) -> bool {
    link.optional(&WIELDING).is_some()
}

impl Choose for Quarterstaff {
    fn all(_: Game) -> Vec<Self> {
        vec![Self]
    }

    fn choice(self) -> Choice {
        Choice::new("quarterstaff")
    }
}

choose_variants!(Skill, School);

impl Choose for Armour {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn choice(self) -> Choice {
        let aliases: &[&str] = match self {
            Self::SmallShield => &["shield-of-shock-resistance", "shield-of-drain-resistance"],
            _ => &[],
        };
        Choice { aliases, ..Choice::new(self.into()) }
    }
}
