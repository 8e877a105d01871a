//! The inputs of a duel, and which of them matter to an attack.

use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::params::{DEFENCES, DEPTH, DIFFICULTY, HERO_HP, SKILL, XL};
use crate::link::Reader;
use crate::param::{Decisive, Flag, Number, Param};
use enumset::EnumSet;
use zapwise_rules::gnollhack::fight::{Hero, Monster, Supplies};
use zapwise_rules::gnollhack::mana::Regeneration;
use zapwise_rules::gnollhack::{Attack, Caster, Defence, Difficulty, Duel, Element, Quality, Species, Spell};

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
    Param::number("ac", "Its AC", -128, 127).blank("unequipped").shared().advanced().describes(MONSTER);
pub const REFLECTS: Param<Flag> =
    Param::flag("reflects", "It has an item of reflection").shared().advanced().describes(MONSTER);

/// All of a duel but the attack and the species. Each tool reads its parts in its own order.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub who: CasterInput,
    pub difficulty: Decisive<Difficulty>,
    pub depth: Decisive<i32>,
    pub quality: Quality,
    pub casts: i32,
    pub pool: Option<Pool>,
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
            difficulty: link.decisive(&DIFFICULTY, Difficulty::default()),
            depth: Decisive::Assumed(1),
            quality: Quality::default(),
            casts: 1,
            pool: None,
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

    /// Hides what cannot matter to an attack, or to a question without one.
    pub fn hide_unused(&self, link: &mut Reader<'_>, attack: Option<&Attack>) {
        let ray = attack.is_some_and(Attack::is_ray);
        let wounds = attack.is_some_and(Attack::deals_damage);
        let backfires = attack.is_some_and(Attack::can_hit_hero);
        let element = attack.map(|attack| attack.element);
        link.show_if(attack.is_some(), &[&SKILL, &XL, &DISTANCE]);
        link.show_if(ray, &[&DEX, &WALL, &WALL_BEHIND, &HERO_AC, &AC, &REFLECTS]);
        link.show_if(wounds, &[&HP, &DIFFICULTY]);
        link.show_if(wounds && self.hp.is_none(), &[&DEPTH]);
        link.show_if(backfires && wounds, &[&HERO_HP]);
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
            hero: Hero {
                skill: caster.skill,
                xl: caster.xl,
                dexterity: self.dexterity,
                hp: self.hero_hp,
                ac: self.hero_ac,
                defences: self.defences,
            },
            monster: Monster { species, hp: self.hp, level: None, ac: self.ac, reflects: self.reflects },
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
