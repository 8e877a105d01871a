//! The monster tables (`monst.c`), and the level and hit points that monsters are made with.

use super::dice::DieRoll;
use super::{Attack, AttackKind, Body, DamageType, Race, Suit, Version};
use crate::{Colour, Glyph};
use enumset::{EnumSet, EnumSetType};
use std::hash::{Hash, Hasher};
use strum::{IntoStaticStr, VariantArray};
use zapwise_odds::Dist;

static MONSTERS_343: &[Species] = &include!(concat!(env!("OUT_DIR"), "/nethack_monsters_343.rs"));
static MONSTERS_367: &[Species] = &include!(concat!(env!("OUT_DIR"), "/nethack_monsters_367.rs"));
static MONSTERS_500: &[Species] = &include!(concat!(env!("OUT_DIR"), "/nethack_monsters_500.rs"));
static WAND_CARRIERS: &[WandCarrier] = &include!(concat!(env!("OUT_DIR"), "/nethack_wand_carriers.rs"));

/// The highest level that a monster is made with. A table entry above it stands for fixed hit points.
const MAX_LEVEL: i32 = 49;

/// A monster's immunities that matter to a wand.
#[derive(Debug, Hash, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Resistance {
    /// Fire.
    Fire,
    /// Cold.
    Cold,
    /// Sleep.
    Sleep,
    /// Lightning.
    Shock,
    /// Magic missile, striking, death and polymorph. It is not the [`mr`](Species::mr) roll.
    Magic,
}

/// What else sets a species apart.
#[derive(Debug, Hash, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Trait {
    /// Polymorph can turn a monster into this.
    PolymorphForm,
    /// It is destroyed rather than killed, and death rays do nothing to it.
    Nonliving,
    /// Undead turning hurts it.
    Undead,
    /// Death rays do nothing to it.
    Demon,
    /// Its hit points are fixed.
    Golem,
    /// Death, Famine or Pestilence.
    Rider,
    /// There is only one.
    Unique,
    /// A unique monster with a title rather than a name: "the Oracle".
    Titled,
    /// Lightning does not blind it.
    Unblindable,
    /// It is made invisible.
    Invisible,
    /// Its scales reflect rays.
    Reflects,
    /// Polymorph never gives it a system shock.
    Shapeshifter,
    /// Polymorph never changes it.
    FixedForm,
    /// A lycanthrope, in either form.
    Were,
    /// A lycanthrope in its animal form.
    WereAnimal,
    /// One of the hero's roles.
    PlayerMonster,
    /// It exists only as a corpse or a hero's race.
    Placeholder,
    /// The gas spore.
    ExplodesOnDeath,
    /// The clay golem.
    DiesIfCancelled,
    /// The gremlin.
    HatesLight,
    /// Death himself, whom a death ray heals.
    AbsorbsDeath,
    /// Depth and the hero's level do not change its own.
    FixedLevel,
    /// A Keystone Kop of any rank.
    Kop,
    /// It usually lands beside the hero who teleports it (`teleport.c:u_teleport_mon`).
    SteersTeleport,
    /// The shrieker, which wakes the level when it is disturbed.
    Shrieks,
    /// The long worm, whose tail takes up squares.
    LongTail,
    /// An aligned or high priest, who cannot be teleported out of a temple.
    Priest,
    /// The Wizard of Yendor, who comes back once he is killed.
    Resurrects,
    /// It keeps a shop, and is made with wands to defend it.
    Shopkeeper,
    /// The minotaur, which is often made with a wand of digging.
    CarriesDigging,
    /// The plain soldier, who is rarely made with any item but a weapon.
    RarelyEquipped,
    /// Its scales resist level drain (`mondata.c:defended`).
    ResistsDrain,
}

/// How a species' hit points are rolled (`makemon.c:newmonhp`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitPointRule {
    /// A d8 for each level, or a d4 at level 0.
    Usual,
    /// 4 and a d4 for each level.
    Dragon,
    /// 10d8.
    Rider,
    /// Always so many.
    Fixed(i32),
}

/// What a monster's armour gives besides AC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protection {
    /// A shield of reflection.
    Reflection,
    /// A cloak of magic resistance.
    MagicResistance,
}

/// The monsters of a species that are made with one kind of protection (`makemon.c:m_initweap`,
/// `m_initinv`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gear {
    /// What their armour gives besides AC.
    pub protection: Option<Protection>,
    /// The best AC among them.
    pub lowest_ac: i32,
    /// How many of a million of the species have it with each AC, from the lowest up.
    pub per_million: &'static [u32],
}

/// A kind of monster, in one version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Species {
    /// Its name in lower case, with hyphens: `soldier-ant`.
    pub slug: &'static str,
    /// It tells the two forms of a were apart: "human werewolf".
    pub name: &'static str,
    /// Its name in messages. The neutral names of 5.0.0 print as the male one.
    pub called: &'static str,
    /// Its slugs in every version and for each sex; none if it has just one.
    pub aliases: &'static [&'static str],
    /// How it is shown.
    pub glyph: Glyph,
    /// Its base level; see [`level_at`](Self::level_at).
    pub level: i32,
    /// How dangerous the game rates it.
    pub difficulty: i32,
    /// What it is like as the hero's form.
    pub body: Body,
    /// The movement points that it gains each turn; a move costs 12.
    pub speed: i32,
    /// Its AC without armour.
    pub ac: i32,
    /// Its magic resistance in the resist roll, from 0 to 100.
    pub mr: i32,
    /// What it is immune to.
    pub resistances: EnumSet<Resistance>,
    /// What else sets it apart.
    pub traits: EnumSet<Trait>,
    /// How its hit points are rolled.
    pub hp_rule: HitPointRule,
    /// Its attacks, in the order in which it makes them.
    pub attacks: &'static [Attack],
    /// The armour that it is made wearing; none if it never is.
    pub gear: &'static [Gear],
}

impl Hash for Species {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.slug.hash(state);
    }
}

impl Species {
    /// A version's monsters, in the game's order; those that it added come last.
    pub fn all(version: Version) -> &'static [Self] {
        match version {
            Version::V343 => MONSTERS_343,
            Version::V367 => MONSTERS_367,
            Version::V500 => MONSTERS_500,
        }
    }

    /// The species with a slug or, failing that, with it as an alias.
    pub fn find(version: Version, slug: &str) -> Option<&'static Self> {
        let all = Self::all(version);
        let by_alias = || all.iter().find(|species| species.aliases.contains(&slug));
        all.iter().find(|species| species.slug == slug).or_else(by_alias)
    }

    /// The species that polymorph draws from.
    pub fn polymorph_forms(version: Version) -> impl Iterator<Item = &'static Self> {
        Self::all(version).iter().filter(|species| species.is(Trait::PolymorphForm))
    }

    /// Those that the hero's own polymorph draws from. They include the Keystone Kops, even in 3.4.3.
    pub fn hero_forms(version: Version) -> impl Iterator<Item = &'static Self> {
        Self::all(version).iter().filter(|species| species.is(Trait::PolymorphForm) || species.is(Trait::Kop))
    }

    /// Whether the game rates it as more difficult.
    pub fn is_nastier_than(&self, other: &Self) -> bool {
        self.difficulty > other.difficulty
    }

    /// The attacks that it can choose to make.
    pub fn active_attacks(&self) -> impl Iterator<Item = Attack> + use<> {
        self.attacks.iter().copied().filter(|attack| attack.is_active())
    }

    /// Whether it breathes, spits, gazes or casts.
    pub fn shoots(&self) -> bool {
        self.active_attacks().any(Attack::is_ranged)
    }

    /// Whether it can do nothing to a hero who leaves it be.
    pub fn never_attacks(&self) -> bool {
        self.active_attacks().next().is_none()
    }

    /// Whether it has an immunity.
    pub fn resists(&self, resistance: Resistance) -> bool {
        self.resistances.contains(resistance)
    }

    /// Whether it has a trait.
    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(wanted)
    }

    /// Whether it goes without "the", as Medusa does.
    pub fn has_proper_name(&self) -> bool {
        self.is(Trait::Unique) && !self.is(Trait::Titled)
    }

    /// The level that it is made with, at a depth and for a hero of level `xl` (`makemon.c:adj_lev`).
    pub fn level_at(&self, depth: i32, xl: i32) -> i32 {
        let base = self.level;
        match self.hp_rule {
            HitPointRule::Fixed(hp) if base > MAX_LEVEL => hp / 4,
            _ if self.is(Trait::FixedLevel) => base,
            _ => {
                let by_depth = if depth < base { base - 1 } else { base + (depth - base) / 5 };
                (by_depth + (xl - base).max(0) / 4).clamp(0, (3 * base / 2).min(MAX_LEVEL))
            }
        }
    }

    /// Its hit points at a level, as dice and a bonus.
    pub fn hit_dice(&self, level: i32) -> (DieRoll, i32) {
        match self.hp_rule {
            HitPointRule::Usual if level == 0 => (DieRoll::new(1, 4), 0),
            HitPointRule::Usual => (DieRoll::new(level, 8), 0),
            HitPointRule::Dragon => (DieRoll::new(level.max(1), 4), 4 * level),
            HitPointRule::Rider => (DieRoll::new(10, 8), 0),
            HitPointRule::Fixed(hp) => (DieRoll::new(0, 1), hp),
        }
    }

    /// The hit points that it is made with at a level.
    pub fn hit_points(&self, level: i32, version: Version) -> Dist {
        let (dice, bonus) = self.hit_dice(level);
        // 5.0.0 adds a point when every die shows 1.
        let least = if version >= Version::V500 && bonus == 0 { dice.count + 1 } else { 0 };
        dice.dist().map(|sum| sum.max(least) + bonus)
    }

    /// The hit points that one level is worth to drain life, at a level (`makemon.c:monhp_per_lvl`).
    pub fn hit_points_per_level(&self, level: i32, version: Version) -> Dist {
        match self.hp_rule {
            _ if version < Version::V367 => Dist::dice(1, 8),
            HitPointRule::Fixed(hp) if self.is(Trait::Golem) => Dist::constant(hp / self.level),
            _ if self.level > MAX_LEVEL => Dist::uniform(5, 8),
            HitPointRule::Dragon => Dist::uniform(4, 8),
            _ => Dist::dice(1, if level == 0 { 4 } else { 8 }),
        }
    }
}

/// A monster of human size or more that is often made with a wand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WandCarrier {
    /// Its [`Species::slug`].
    pub slug: &'static str,
    /// It is made peaceful, and so gets no wand of make invisible.
    pub peaceful: bool,
    /// It never leaves a corpse, and so no random item at its death.
    pub no_death_drop: bool,
    /// From 3.6 it is made in another shape, and with nothing.
    pub shapeshifted: bool,
}

impl WandCarrier {
    /// All of them.
    pub fn all() -> &'static [Self] {
        WAND_CARRIERS
    }
}
