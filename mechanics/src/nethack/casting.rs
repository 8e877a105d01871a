//! The chance that a spell works (`spell.c:percent_success`).

use super::Version;
use super::params::{self, XL};
use crate::Game;
use crate::link::{Choice, Options, Param, Question};
use crate::odds::Chance;
use crate::pieces;
use crate::table::{self, Row};
use std::sync::LazyLock;

pub static ROLE: Param = Param::one("role", "Role", Role::OPTIONS);
pub static INT: Param = Param::number("int", "Intelligence", 3, 25).default("10").decisive();
pub static WIS: Param = Param::number("wis", "Wisdom", 3, 25).default("10").decisive();
pub static SKILL: Param = Param::one("skill", "Skill in its school", Options::Words(Skill::WORDS))
    .default("unskilled")
    .describes(&["spell"]);
pub static WEARING: Param = Param::many("wearing", "Wearing", Options::Words(Armour::WORDS))
    .help("Mithril is metal; dragon scales and a helm of brilliance cost nothing. Any shield but a small one is large.");
pub static WIELDING: Param = Param::one("wielding", "Wielding", Options::Words("quarterstaff"))
    .blank("anything else")
    .since(Game::NetHack500);

static SPELLS: LazyLock<Vec<Row>> = LazyLock::new(|| table::rows!("nethack/spells.tsv"));
static ROLES: LazyLock<Vec<Row>> = LazyLock::new(|| table::rows!("nethack/roles.tsv"));

crate::choices! {
    pub enum Skill {
        Unskilled = "unskilled",
        Basic = "basic",
        Skilled = "skilled",
        Expert = "expert",
    }
}

crate::choices! {
    pub enum School {
        Attack = "attack",
        Healing = "healing",
        Divination = "divination",
        Enchantment = "enchantment",
        Clerical = "clerical",
        Escape = "escape",
        Matter = "matter",
    }
}

crate::choices! {
    pub enum Armour {
        MetalSuit = "metal-suit",
        Robe = "robe",
        SmallShield = "small-shield",
        LargeShield = "large-shield",
        MetalHelmet = "metal-helmet",
        MetalGloves = "metal-gloves",
        MetalBoots = "metal-boots",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spell {
    pub slug: &'static str,
    pub school: School,
    pub level: i32,
    /// It takes the role's healing modifier.
    pub heals: bool,
}

impl Spell {
    pub const OPTIONS: Options = Options::Of(|game| params::choices(&Self::slugs(game.into()), &[]));

    /// A version's spells, by school and level.
    pub fn slugs(version: Version) -> Vec<&'static str> {
        let mut slugs = Vec::new();
        for row in &*SPELLS {
            if Self::level_in(row, version) > 0 {
                slugs.push(row.text(0));
            }
        }
        slugs
    }

    pub fn find(version: Version, slug: &str) -> Option<Self> {
        let row = SPELLS.iter().find(|row| row.text(0) == slug)?;
        let (school, level) = (School::from_slug(row.text(1)), Self::level_in(row, version));
        (level > 0).then_some(Self { slug: row.text(0), school, level, heals: row.number(4) == 1 })
    }

    /// 0 if the version lacks it.
    fn level_in(row: &Row, version: Version) -> i32 {
        row.number(if version >= Version::V500 && row.number(3) > 0 { 3 } else { 2 })
    }

    /// What a cast costs; a failed one costs half.
    pub fn energy(&self) -> i32 {
        5 * self.level
    }
}

/// A role's row of casting figures (`role.c`, `u_init.c`).
#[derive(Clone, Copy, Debug)]
pub struct Role(&'static Row);

impl Role {
    pub const OPTIONS: Options = Options::Of(|_| {
        ROLES.iter().map(|row| Choice { also: row.text(7), ..Choice::new(row.text(0)) }).collect()
    });

    pub fn find(slug: &str) -> Option<Self> {
        ROLES.iter().find(|row| row.text(0) == slug).map(Self)
    }

    pub fn slug(self) -> &'static str {
        self.0.text(0)
    }

    /// The attribute that it casts with.
    pub fn stat(self) -> &'static Param {
        if self.0.text(5) == WIS.name { &WIS } else { &INT }
    }

    /// The highest skill that it can train.
    pub fn best_skill(self, school: School, version: Version) -> Skill {
        let changed = version >= Version::V367 && !self.0.text(9).is_empty();
        Skill::ALL[usize::from(self.0.text(if changed { 9 } else { 8 }).as_bytes()[school as usize] - b'0')]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Caster {
    pub version: Version,
    pub role: Role,
    pub xl: i32,
    /// Intelligence or Wisdom, as the role has it.
    pub stat: i32,
    /// In the school of the spell being cast.
    pub skill: Skill,
    /// Bits, by [`Armour`].
    pub wearing: u32,
    pub quarterstaff: bool,
}

/// What each of [`Casting::penalties`] is for.
pub const PENALTIES: &[&str] = &[
    "role",
    "metal suit",
    "robe",
    "shield",
    "quarterstaff",
    "helmet",
    "gloves",
    "boots",
    "role's own spell",
    "healing",
];

/// The steps to a spell's chance.
#[derive(Clone, Debug)]
pub struct Casting {
    /// What adds up to the penalty.
    pub penalties: [i32; PENALTIES.len()],
    pub penalty: i32,
    pub difficulty: i32,
    /// What the difficulty adds to the ability.
    pub learning: i32,
    /// What a large shield divides the ability by.
    pub shield: i32,
    pub ability: i32,
    pub percent: i32,
}

impl Caster {
    /// Reads [`ROLE`], [`XL`], [`INT`] or [`WIS`], [`SKILL`], [`WEARING`] and [`WIELDING`]; `None`
    /// without a role.
    pub fn of(question: &Question) -> Option<Self> {
        let role = Role::find(question.text(&ROLE))?;
        Some(Self {
            version: Version::of(question),
            role,
            xl: question.number(&XL),
            stat: question.number(role.stat()),
            skill: Skill::from_slug(question.text(&SKILL)),
            wearing: pieces::bits(question.text(&WEARING), Armour::WORDS),
            quarterstaff: question.has(&WIELDING),
        })
    }

    pub fn wears(&self, armour: Armour) -> bool {
        self.wearing >> armour as u32 & 1 == 1
    }

    /// The chance that a cast works; the game's menu shows the rest as "Fail".
    pub fn success(&self, spell: &Spell) -> Chance {
        Chance::of(self.cast(spell).percent, 100)
    }

    pub fn cast(&self, spell: &Spell) -> Casting {
        let figures = self.role.0;
        let (suit, special) = (figures.number(4), figures.text(6) == spell.slug);
        let paladin =
            self.version >= Version::V500 && self.role.slug() == "knight" && spell.school == School::Clerical;
        let metal = |armour| self.wears(armour) && !paladin;
        let (robe, large_shield) = (self.wears(Armour::Robe), self.wears(Armour::LargeShield));
        let when = |applies: bool, penalty: i32| if applies { penalty } else { 0 };
        let penalties = [
            figures.number(1),
            when(metal(Armour::MetalSuit), if robe { suit / 2 } else { suit }),
            when(robe && !metal(Armour::MetalSuit), -suit),
            when(large_shield || self.wears(Armour::SmallShield), figures.number(3)),
            when(self.quarterstaff, -3),
            when(metal(Armour::MetalHelmet), 4),
            when(metal(Armour::MetalGloves), 6),
            when(metal(Armour::MetalBoots), 2),
            when(special, -4),
            when(spell.heals, figures.number(2)),
        ];
        let penalty = penalties.iter().sum::<i32>().min(20);

        let difficulty = 4 * (spell.level - 1) - 6 * self.skill as i32 - self.xl / 3 - 1;
        let learning = match difficulty {
            1.. => -(f64::from(900 * difficulty + 2000).sqrt() as i32),
            _ => (15 * -difficulty / spell.level).min(20),
        };
        let shield = match (large_shield, special) {
            (false, _) => 1,
            (true, true) => 2,
            (true, false) => 4,
        };
        let ability = (11 * self.stat / 2 + learning).clamp(0, 120) / shield;
        let percent = (ability * (20 - penalty) / 15 - penalty).clamp(0, 100);
        Casting { penalties, penalty, difficulty, learning, shield, ability, percent }
    }
}
