//! The inputs of a duel, and which of them matter to an attack.

use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::params::{self, DEFENCES, DEPTH, DIFFICULTY, HERO_HP, XL};
use crate::link::Reader;
use crate::param::{Amount, Choose, Counted, Decisive, Flag, Number, One, Param};
use enumset::EnumSet;
use zapwise_rules::gnollhack::fight::{Hero, Monster, Supplies};
use zapwise_rules::gnollhack::mana::Regeneration;
use zapwise_rules::gnollhack::{
    Alignment, Attack, Caster, Defence, Difficulty, Duel, Effect, Element, Fragile, Gear, GearTable, Quality,
    Species, Spell, Trait,
};

const MONSTER: &[&str] = &["monster"];

pub const DEX: Param<Number> = Param::number("dex", "Dexterity", 1, 25).character();
pub const HP: Param<Number> =
    Param::number("hp", "Its HP", 1, 9_999).blank("rolled").shared().describes(MONSTER);
pub const DISTANCE: Param<Number> = Param::number("distance", "Distance", 1, 79).shared();
pub const WALL: Param<Number> = Param::number("wall", "Far wall, from you", 2, 80)
    .blank("none")
    .shared()
    .help("The wall beyond the monster, in squares from you.");
pub const WALL_BEHIND: Param<Number> =
    Param::number("wall-behind", "Wall behind you", 1, 80).blank("none").shared().advanced();
pub const HERO_AC: Param<Number> = Param::number("hero-ac", "Your AC", -128, 127).character();
pub const AC: Param<Number> =
    Param::number("ac", "Its AC", -128, 127).blank("by its gear").shared().advanced().describes(MONSTER);
pub const REFLECTS: Param<Flag> =
    Param::flag("reflects", "It has an item of reflection").shared().advanced().describes(MONSTER);
pub const GEAR: Param<One<Gear>> = Param::one("gear", "Its gear")
    .shared()
    .describes(MONSTER)
    .help("Usual is whatever the game makes it with, at this depth.");
pub const LEVEL: Param<Number> =
    Param::number("level", "Its level", 0, Species::MAX_LEVEL).blank("by depth").shared().describes(MONSTER);
pub const ALIGNMENT: Param<One<Alignment>> = Param::one("alignment", "Your alignment").shared();
pub const ACCURACY: Param<Number> = Param::number("accuracy", "Increase accuracy", -30, 60)
    .shared()
    .advanced()
    .help("The bonus to hit from your rings.");

pub const PACK: Param<Counted<Fragile>> = Param::new(
    "pack",
    "In your pack",
    Counted {
        names: One(Fragile::all),
        amount: Amount { label: "Stacks", range: Number { min: 0, max: 52 }, usual: Some(1) },
    },
)
.character()
.help("Stacks outside bags, but for those that resist the element. For an empty pack, give 0 of any.");

/// All of a duel but the attack and the species. Each tool reads its parts in its own order.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub who: CasterInput,
    pub difficulty: Decisive<Difficulty>,
    pub depth: Decisive<i32>,
    pub quality: Quality,
    pub blessed: bool,
    pub casts: i32,
    pub pool: Option<Pool>,
    /// `None` if it is not given.
    pub pack: Option<Vec<(Fragile, i32)>>,
    dexterity: i32,
    hp: Option<i32>,
    distance: i32,
    wall: Option<i32>,
    wall_behind: Option<i32>,
    hero_hp: Option<i32>,
    hero_ac: i32,
    defences: EnumSet<Defence>,
    ac: Option<i32>,
    reflects: bool,
    gear: Gear,
    level: Option<i32>,
    alignment: Alignment,
    accuracy: i32,
}

/// A caster's mana and castings.
#[derive(Clone, Copy, Debug)]
pub struct Pool {
    pub max: Decisive<i32>,
    /// `None` for full.
    pub mana: Option<i32>,
    /// `None` for one mix.
    pub castings: Option<i32>,
    pub regeneration: Regeneration,
}

impl Pool {
    pub fn supplies(self, caster: &Caster, spell: &Spell) -> Supplies {
        let fresh =
            Supplies::new(caster, spell, self.max.value().max(self.mana.unwrap_or(0)), self.regeneration);
        Supplies {
            mana: self.mana.unwrap_or(fresh.mana),
            castings: fresh.castings.map(|one_mix| self.castings.unwrap_or(one_mix)),
            ..fresh
        }
    }
}

impl AsMut<Caster> for Scenario {
    fn as_mut(&mut self) -> &mut Caster {
        &mut self.who.caster
    }
}

impl Scenario {
    /// Reads the difficulty, and leaves the rest at the defaults.
    pub fn read_difficulty(link: &mut Reader<'_>) -> Self {
        Self {
            who: CasterInput::default(),
            difficulty: params::difficulty(link),
            depth: Decisive::Assumed(1),
            quality: Quality::default(),
            blessed: false,
            casts: 1,
            pool: None,
            pack: None,
            dexterity: 10,
            hp: None,
            distance: 1,
            wall: None,
            wall_behind: None,
            hero_hp: None,
            hero_ac: 10,
            defences: EnumSet::new(),
            ac: None,
            reflects: false,
            gear: Gear::default(),
            level: None,
            alignment: Alignment::default(),
            accuracy: 0,
        }
    }

    /// What it takes to hit and kill the monster, and where it is.
    pub fn read_target(&mut self, link: &mut Reader<'_>) {
        self.dexterity = link.or(&DEX, self.dexterity);
        self.hp = link.optional(&HP);
        self.depth = link.decisive(&DEPTH, self.depth.value());
        self.distance = link.or(&DISTANCE, self.distance);
        self.wall = link.optional(&WALL);
    }

    /// The hero's, then the monster's.
    pub fn read_defences(&mut self, link: &mut Reader<'_>) {
        self.hero_hp = link.optional(&HERO_HP);
        self.hero_ac = link.or(&HERO_AC, self.hero_ac);
        self.defences = link.or_default(&DEFENCES).into_iter().collect();
        self.wall_behind = link.optional(&WALL_BEHIND);
        self.ac = link.optional(&AC);
        self.reflects = link.or_default(&REFLECTS);
    }

    /// What only some attacks or monsters need.
    pub fn read_particulars(&mut self, link: &mut Reader<'_>) {
        self.gear = link.or_default(&GEAR);
        self.level = link.optional(&LEVEL);
        self.alignment = link.or_default(&ALIGNMENT);
        self.accuracy = link.or(&ACCURACY, self.accuracy);
        let stacks = |(class, count): (Fragile, Option<i32>)| Some((class, count?));
        self.pack = link.optional(&PACK).map(|pack| pack.into_iter().filter_map(stacks).collect());
    }

    /// Hides what cannot matter to an attack and a monster, or to a question without an attack.
    pub fn hide_unused(
        &self,
        link: &mut Reader<'_>,
        attack: Option<&'static Attack>,
        species: Option<&'static Species>,
    ) {
        let ray = attack.is_some_and(Attack::is_ray);
        let wounds = attack.is_some_and(Attack::deals_damage);
        let backfires = attack.is_some_and(Attack::can_hit_hero);
        let element = attack.map(|attack| attack.element);
        let level_matters = attack.is_some_and(|attack| attack.goes_by_level(self.hp));
        let geared = attack.is_some()
            && species.is_some_and(|species| GearTable::of(species, self.depth.value()).is_some());
        let explodes = attack.is_some() && species.is_some_and(|species| species.is(Trait::Explodes));
        link.show_if(attack.is_some(), &[&XL, &DISTANCE]);
        link.show_if(ray, &[&DEX, &WALL, &WALL_BEHIND, &HERO_AC, &AC, &ACCURACY]);
        link.show_if(attack.is_some_and(Attack::can_be_reflected), &[&REFLECTS]);
        link.show_if(wounds, &[&HP]);
        link.show_if(wounds || explodes, &[&DIFFICULTY]);
        link.show_if(level_matters, &[&LEVEL]);
        link.show_if(geared, &[&GEAR]);
        link.show_if((level_matters && self.level.is_none()) || geared, &[&DEPTH]);
        link.show_if(attack.is_some_and(|attack| attack.effect == Effect::Turn), &[&ALIGNMENT]);
        link.show_if((backfires && wounds) || explodes, &[&HERO_HP]);
        let endangers_pack =
            attack.zip(species).is_some_and(|(attack, species)| self.duel(attack, species).endangers_pack());
        link.show_if(endangers_pack, &[&PACK]);
        link.show_if(backfires && element != Some(Element::Physical), &[&DEFENCES]);
        link.show_choices_if(&DEFENCES, |defence: Defence| match defence.protects() {
            Some((from, _)) => Some(from) == element,
            None => ray && (defence == Defence::Reflection || element == Some(Element::Disintegration)),
        });
    }

    pub fn duel(&self, attack: &'static Attack, species: &'static Species) -> Duel {
        let caster = &self.who.caster;
        Duel {
            attack,
            quality: self.quality,
            blessed: self.blessed,
            hero: Hero {
                skill: caster.skill,
                xl: caster.xl,
                dexterity: self.dexterity,
                accuracy: self.accuracy,
                alignment: self.alignment,
                hp: self.hero_hp,
                ac: self.hero_ac,
                defences: self.defences,
                pack: self.pack.clone().unwrap_or_default(),
            },
            monster: Monster {
                species,
                hp: self.hp,
                level: self.level,
                gear: self.gear,
                ac: self.ac,
                reflects: self.reflects,
            },
            difficulty: self.difficulty.value(),
            depth: self.depth.value(),
            distance: self.distance,
            wall: self.wall,
            wall_behind: self.wall_behind,
            casts: self.casts,
            supplies: self.pool.zip(attack.spell()).map(|(pool, spell)| pool.supplies(caster, spell)),
        }
    }
}
