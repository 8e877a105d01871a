use crate::nethack::skills::Training;
use crate::param::{Number, Param};
use crate::text::spelling;
use enumset::EnumSet;
use indexmap::IndexMap;

use zapwise_rules::nethack::equipment::{Strength, WeaponSkill};
use zapwise_rules::nethack::{Property, Race, Role, Spell};

/// What a text proves of the hero. Of two statements, the later stands.
#[derive(Debug, Default, PartialEq)]
pub struct HeroFacts {
    pub role: Option<Role>,
    pub race: Option<Race>,
    pub strength: Option<Strength>,
    /// By name. `None` if the number is no longer known, as the depth is not on the Quest.
    pub numbers: IndexMap<&'static str, (&'static Param<Number>, Option<i32>)>,
    pub has: EnumSet<Property>,
    pub lacks: EnumSet<Property>,
    pub polymorphed: bool,
    /// The status's conditions that no odds count, each as it follows "You are".
    pub uncounted: Vec<&'static str>,
    /// The status stands beside the map, a figure to a line.
    pub has_status_at_side: bool,
    /// Each spell, and whether it is remembered.
    pub spells: IndexMap<Spell, bool>,
    /// The spell menu is shown from its first line to its last.
    pub has_all_spells: bool,
    pub skills: Vec<Training>,
    /// By the skill's name.
    pub weapon_skills: IndexMap<String, WeaponSkill>,
}

impl HeroFacts {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn set(&mut self, param: &'static Param<Number>, number: Option<i32>) {
        self.numbers.insert(param.name, (param, number));
    }

    pub fn set_weapon_skill(&mut self, name: &str, skill: WeaponSkill) {
        let name = if matches!(name, "martial arts" | "bare hands") { "bare handed combat" } else { name };
        self.weapon_skills.insert(name.into(), skill);
    }

    /// Notes that, of the properties that a text would show, the hero has just these.
    pub fn has_only(&mut self, shown: EnumSet<Property>, among: EnumSet<Property>) {
        self.has = (self.has - among) | shown;
        self.lacks = (self.lacks | among) - shown;
    }
}

/// The skill that the game calls so, in lower case: "grand master".
pub fn weapon_skill(name: &str) -> Option<WeaponSkill> {
    spelling::variant(&name.replace(' ', "-"))
}

/// The number that a text starts with, and the rest.
pub fn leading_number(text: &str) -> Option<(i32, &str)> {
    let rest =
        text.strip_prefix('-').unwrap_or(text).trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
