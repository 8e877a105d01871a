//! The parameters of a fight.

use crate::Game;
use crate::link::Link;
use crate::param::{
    Amount, Choice, Choose, Counted, Element, Fault, Fix, Kind, Many, Number, One, Param, Syntax, Target,
    choose_variants,
};
use enumset::{EnumSet, EnumSetType};
use strum::{IntoStaticStr, VariantArray};
use zapwise_rules::nethack::fight::MOST_ZAPS;
use zapwise_rules::nethack::{AttackSpell, HitPointRule, NORMAL_SPEED, Species, Wand};
use zapwise_rules::{Colour, Glyph};

const OF_MONSTER: &[&str] = &["monster"];

pub const WAND: Param<WandNotSpell> = Param::new("wand", "Wand", WandNotSpell).shared().rival("spell");
pub const SPELL: Param<One<AttackSpell>> =
    Param::one("spell", "Spell instead").shared().rival("wand").blank("none").advanced();
pub const MONSTER: Param<One<Opponent>> =
    Param::one("monster", "Monster").shared().help("Or \"custom\", for one with your own figures.");
pub const LEVEL: Param<Number> =
    Param::number("level", "Its level", 0, 50).shared().blank("by depth").advanced().describes(OF_MONSTER);
pub const HP: Param<Number> =
    Param::number("hp", "Its HP", 1, 9_999).shared().blank("rolled").describes(OF_MONSTER);
pub const AC: Param<Number> = Param::number("ac", "Its AC", -128, 127)
    .shared()
    .blank("usual")
    .advanced()
    .help("With its armour included.")
    .describes(OF_MONSTER);
pub const MR: Param<Number> = Param::number("mr", "Its MR", 0, 127)
    .shared()
    .blank("usual")
    .advanced()
    .help("What it rolls to halve or shake off a zap; not the same as magic resistance.")
    .describes(OF_MONSTER);
pub const MONSTER_HAS: Param<Many<Extra>> =
    Param::many("monster-has", "It also has").shared().describes(OF_MONSTER);
pub const GEAR: Param<One<Gear>> = Param::one("gear", "Its armour")
    .shared()
    .advanced()
    .help("The usual is what the game makes it wearing.")
    .describes(OF_MONSTER);
pub const DISTANCE: Param<Number> = Param::number("distance", "Distance", 1, 79).shared();
pub const WALL: Param<Number> = Param::number("wall", "Far wall, from you", 1, 79)
    .shared()
    .blank("none")
    .help("Squares from you to a wall beyond the monster.");
pub const WALL_BEHIND: Param<Number> = Param::number("wall-behind", "Wall at your back", 1, 79)
    .shared()
    .blank("none")
    .advanced()
    .help("Squares from you to a wall at your back.");
pub const ZAPS: Param<Number> = Param::number("zaps", "Zaps", 1, MOST_ZAPS as i32);
pub const DAMAGE_TAKEN: Param<Number> = Param::number("damage-taken", "Damage so far", 0, 9_999)
    .shared()
    .advanced()
    .help("Hit points that it has lost, and survived losing.")
    .describes(OF_MONSTER);
pub const SURVIVED: Param<Counted<WeaponName>> = Param::new(
    "survived",
    "It has survived",
    Counted {
        names: One(WeaponName::all),
        amount: Amount { label: "Zaps", range: ZAPS.syntax, usual: Some(1) },
    },
)
.shared()
.advanced()
.help("Earlier zaps from the same spot, hit or miss.")
.describes(OF_MONSTER);

/// An attack spell that is typed in the wand's box becomes the spell.
pub fn take_spell_for_wand(link: &mut Link, edited: &str) {
    let typed =
        link.get(WAND.name).filter(|text| edited == WAND.name && WAND.syntax.parse(text, link.game).is_err());
    if let Some(spell) = typed.and_then(|text| SPELL.syntax.find(&text, link.game)) {
        link.set(SPELL.name, spell.slug());
    }
}

/// A wand. The name of an attack spell is refused with an offer to cast it.
#[derive(Clone, Copy, Debug)]
pub struct WandNotSpell;

impl Syntax for WandNotSpell {
    type Value = Wand;

    fn parse(&self, text: &str, game: Game) -> Result<Wand, Fault> {
        One(<Wand as Choose>::all).parse(text, game).map_err(|mut fault| {
            if let Some(spell) = SPELL.syntax.find(text, game) {
                let change = Target::here().set(&SPELL, &spell).into();
                fault.fixes.insert(0, Fix { label: format!("cast {spell}"), change });
            }
            fault
        })
    }

    fn print(&self, wand: &Wand) -> String {
        wand.slug().into()
    }

    fn kind(&self, game: Game) -> Kind {
        One(<Wand as Choose>::all).kind(game)
    }
}

impl Choose for AttackSpell {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn choice(self) -> Choice {
        Choice::spell(self.slug(), WeaponName::Spell(self).element())
    }
}

/// A wand, or a spell without its caster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WeaponName {
    Wand(Wand),
    Spell(AttackSpell),
}

impl WeaponName {
    /// Those that a monster tells something of its hit points or armour by surviving.
    pub const SURVIVABLE: [Self; 12] = [
        Self::Wand(Wand::Fire),
        Self::Wand(Wand::Cold),
        Self::Wand(Wand::Lightning),
        Self::Wand(Wand::MagicMissile),
        Self::Wand(Wand::Striking),
        Self::Wand(Wand::Death),
        Self::Wand(Wand::UndeadTurning),
        Self::Spell(AttackSpell::ForceBolt),
        Self::Spell(AttackSpell::MagicMissile),
        Self::Spell(AttackSpell::ConeOfCold),
        Self::Spell(AttackSpell::Fireball),
        Self::Spell(AttackSpell::FingerOfDeath),
    ];

    pub fn element(self) -> Element {
        let wand = match self {
            Self::Wand(wand) => Some(wand),
            Self::Spell(spell) => spell.acts_like(),
        };
        crate::nethack::params::weapon_element(wand)
    }
}

impl Choose for WeaponName {
    fn all(_: Game) -> Vec<Self> {
        Self::SURVIVABLE.to_vec()
    }

    fn choice(self) -> Choice {
        match self {
            Self::Wand(wand) => wand.choice(),
            Self::Spell(spell @ AttackSpell::MagicMissile) => {
                Choice { slug: "magic-missile-spell", ..spell.choice() }
            }
            Self::Spell(spell) => spell.choice(),
        }
    }
}

/// The base of a monster of the player's own.
static CUSTOM: Species = Species {
    slug: "custom",
    name: "monster",
    called: "monster",
    aliases: &["own"],
    glyph: Glyph::new('?', Colour::White),
    level: 1,
    difficulty: 1,
    body: zapwise_rules::nethack::Body::HUMANOID,
    speed: NORMAL_SPEED,
    ac: 10,
    mr: 0,
    resistances: EnumSet::empty(),
    traits: enumset::enum_set!(zapwise_rules::nethack::Trait::FixedLevel),
    hp_rule: HitPointRule::Usual,
    attacks: &[],
    gear: &[],
};

/// Whom the hero faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Species(&'static Species),
    /// One with the player's own figures.
    Custom,
}

impl Opponent {
    pub fn species(self) -> &'static Species {
        match self {
            Self::Species(species) => species,
            Self::Custom => &CUSTOM,
        }
    }
}

/// Whether the player has made it up, so that its attacks are unknown.
pub fn is_custom(species: &Species) -> bool {
    species.slug == CUSTOM.slug
}

impl Choose for Opponent {
    fn all(game: Game) -> Vec<Self> {
        <&Species>::all(game).into_iter().map(Self::Species).chain([Self::Custom]).collect()
    }

    fn choice(self) -> Choice {
        match self {
            Self::Species(species) => species.choice(),
            Self::Custom => Choice { name: Some("custom monster"), ..CUSTOM.choice() },
        }
    }
}

/// What a monster may have beyond its species.
#[derive(Debug, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Extra {
    Reflection,
    MagicResistance,
    FireResistance,
    ColdResistance,
    ShockResistance,
    SleepResistance,
    Undead,
    Nonliving,
    Blind,
}

choose_variants!(Extra);

/// What monsters wear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Gear {
    #[default]
    Usual,
    None,
}

choose_variants!(Gear);
