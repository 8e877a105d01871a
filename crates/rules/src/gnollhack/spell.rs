//! The spell table (`objects.c`, `matcomps.c`), its schools, and skill.

use super::{Species, Throw, Trait};
use enumset::{EnumSet, EnumSetType};
use strum::{Display, IntoStaticStr, VariantArray};

static SPELLS: &[Spell] = &include!(concat!(env!("OUT_DIR"), "/gnollhack_spells.rs"));
static HEALING: &[Healing] = &include!(concat!(env!("OUT_DIR"), "/gnollhack_healing.rs"));

/// An attribute that spells draw on. It prints as its name.
#[derive(Debug, Display, EnumSetType)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Attribute {
    Intelligence,
    Wisdom,
    Charisma,
}

/// A school of magic.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum School {
    Abjuration,
    Arcane,
    Celestial,
    Clerical,
    Conjuration,
    Divination,
    Enchantment,
    Healing,
    Movement,
    Nature,
    Necromancy,
    Transmutation,
}

impl School {
    /// The attributes that its spells can draw on. The highest counts.
    pub fn attributes(self) -> EnumSet<Attribute> {
        use Attribute::{Charisma, Intelligence, Wisdom};
        match self {
            Self::Arcane => Intelligence.into(),
            Self::Clerical | Self::Healing => Wisdom.into(),
            Self::Abjuration | Self::Movement | Self::Transmutation => Intelligence | Wisdom,
            Self::Conjuration | Self::Enchantment => Intelligence | Charisma,
            Self::Celestial | Self::Nature | Self::Necromancy => Wisdom | Charisma,
            Self::Divination => EnumSet::all(),
        }
    }

    /// Whether its spells need gestures, which armour hinders.
    pub fn is_somatic(self) -> bool {
        matches!(self, Self::Arcane | Self::Conjuration | Self::Transmutation)
    }
}

/// Skill in a school, or with wands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Skill {
    /// Unskilled, and unable to train.
    Restricted,
    #[default]
    Unskilled,
    Basic,
    Skilled,
    Expert,
    Master,
    GrandMaster,
}

impl Skill {
    /// Levels above unskilled.
    pub fn rank(self) -> i32 {
        match self {
            Self::Restricted | Self::Unskilled => 0,
            Self::Basic => 1,
            Self::Skilled => 2,
            Self::Expert => 3,
            Self::Master => 4,
            Self::GrandMaster => 5,
        }
    }

    /// The percentage of a spell's mana that a cast takes.
    pub fn mana_percent(self) -> i32 {
        110 - 10 * self.rank()
    }
}

/// Someone who teaches spells for a fee (`priest.c:priestini`, `npc.c`, `sounds.c`).
#[derive(Debug, EnumSetType)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Teacher {
    AnyPriest,
    LawfulPriest,
    NeutralPriest,
    ChaoticPriest,
    MolochPriest,
    /// An artificer, or the orcish hermit.
    Artificer,
    Hermit,
    QuantumMechanic,
    Oracle,
}

/// What a component must be, beyond its kind. It prints in kebab case.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Condition {
    /// Mixing does not use it up.
    Catalyst,
    NotCursed,
    Blessed,
    Cursed,
    DeathEnchanted,
}

/// One of the things that a spell is mixed from.
#[derive(Debug)]
pub struct Component {
    /// How many one mix takes.
    pub count: i32,
    /// The names of the items, any one of which will do.
    pub items: &'static [&'static str],
    /// What they must be.
    pub conditions: EnumSet<Condition>,
}

/// A spell.
#[derive(Debug)]
pub struct Spell {
    /// Its name in lower case, with hyphens.
    pub slug: &'static str,
    /// Its name in the game.
    pub name: &'static str,
    /// Its school.
    pub school: School,
    /// From -1 to 12; -1 and 0 are the minor and major cantrips.
    pub level: i32,
    /// Its listed cost; see [`cost`](Self::cost).
    pub mana: i32,
    /// Turns before it can be cast again.
    pub cooldown: i32,
    /// Turns that a successful cast takes.
    pub casting_time: i32,
    /// Actions of reading for each level.
    pub study: i32,
    /// `None` if it needs no components, so that its castings are unlimited.
    pub castings_per_mix: Option<i32>,
    /// The castings that come with learning it.
    pub castings_from_book: i32,
    /// What one mix takes.
    pub components: &'static [Component],
    /// Turns that its effect lasts.
    pub duration: Option<Throw>,
    /// How many squares it goes, if it is aimed. An attack has [its own](super::Attack::range).
    pub range: Option<i32>,
    /// If the range is rolled for each cast, the least that it can be.
    pub least_range: Option<i32>,
    /// How many squares it spreads, if it is no attack and covers an area.
    pub radius: Option<i32>,
    summons: Option<&'static str>,
    /// The kinds of teacher who all know it.
    pub always_taught_by: EnumSet<Teacher>,
    /// The kinds of teacher of whom some know it.
    pub sometimes_taught_by: EnumSet<Teacher>,
}

impl PartialEq for Spell {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

/// All that the chance of success needs to know of a spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpellKind {
    /// See [`Spell::level`].
    pub level: i32,
    /// Its school.
    pub school: School,
}

impl From<&Spell> for SpellKind {
    fn from(spell: &Spell) -> Self {
        Self { level: spell.level, school: spell.school }
    }
}

impl Spell {
    /// Every spell, in the game's order.
    pub fn all() -> &'static [Self] {
        SPELLS
    }

    /// The spell of a slug, such as `force-bolt`.
    pub fn find(slug: &str) -> Option<&'static Self> {
        SPELLS.iter().find(|spell| spell.slug == slug)
    }

    /// The mana that a successful cast takes (`spell.c:get_spellbook_adjusted_mana_cost`). A
    /// failure takes half.
    pub fn cost(&self, skill: Skill) -> f64 {
        let cost = f64::from(self.mana) * (f64::from(skill.mana_percent()) / 100.0);
        if cost < 100.0 { cost } else { cost.floor() }
    }

    /// The pet that it makes, if that is always one of the same species (`zap.c:zapnodir`).
    pub fn summoned(&self) -> Option<&'static Species> {
        Species::find(self.summons?)
    }

    /// What it restores, if it is a healing spell.
    pub fn healing(&self) -> Option<&'static Healing> {
        HEALING.iter().find(|healing| healing.spell == self.slug)
    }
}

/// A spell that restores hit points, the same at any skill, level or difficulty
/// (`zap.c:zapyourself`, `bhitm`).
#[derive(Debug)]
pub struct Healing {
    spell: &'static str,
    /// Whom it works on.
    pub heals: Patient,
    /// The hit points restored.
    pub dice: Throw,
}

impl Healing {
    /// Whether it restores anything to a species.
    pub fn works_on(&self, species: &Species) -> bool {
        match self.heals {
            Patient::Living => species.is_living() && !species.is(Trait::HurtByHealing),
            Patient::Undead => species.is(Trait::Undead),
        }
    }
}

/// Whom a healing spell works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Patient {
    Living,
    Undead,
}
