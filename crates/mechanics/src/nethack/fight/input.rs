//! A fight as a link describes it.

use super::params::{DAMAGE_TAKEN, Extra, Gear, Opponent, SURVIVED, WeaponName, ZAPS};
use crate::answer::{Error, Work};
use crate::board::{Entry, Populated};
use crate::nethack::caster::CasterInput;
use crate::nethack::params::{USUAL_AC, USUAL_ATTRIBUTE};
use crate::param::{AnyParam, Change, Decisive, Fault, Target};
use enumset::EnumSet;
use zapwise_odds::Chance;
use zapwise_rules::nethack::dice::{BOUNCE_COST, RAY_RANGE};
use zapwise_rules::nethack::fight::{Attitude, Duel, Fight, FightError, Map, Room, Until};
use zapwise_rules::nethack::{
    Hero, Monster, Pack, Properties, Resistance, Role, Skill, Species, Spellcraft, Trait, Version, Weapon,
    Zap, Zapper,
};
use zapwise_rules::{Direction, budget};

/// The farthest wall from which a ray can get back to the hero.
pub const REBOUND_REACH: i32 = (RAY_RANGE.high - BOUNCE_COST) / 2;

#[derive(Clone, Debug)]
pub struct FightInput {
    pub version: Version,
    pub weapon: WeaponName,
    pub zapper: Zapper,
    pub zaps: i32,
    pub hero: HeroInput,
    pub gear: Gear,
    pub arena: Arena,
    /// Whether to measure how often each creature is struck, which makes more states.
    pub count_hits: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct HeroInput {
    pub depth: Decisive<i32>,
    pub hp: Decisive<i32>,
    pub ac: Decisive<i32>,
    pub dex: Decisive<i32>,
    pub role: Option<Role>,
    /// It holds the hero's level, which matters to wands too.
    pub caster: CasterInput,
    pub properties: Properties,
    pub pack: Decisive<Pack>,
}

#[derive(Clone, Debug)]
pub enum Arena {
    Duel(Opponent, DuelInput),
    Room(Populated<&'static Species>, Direction),
}

/// What the player knows of a lone monster, and of the walls in line with it.
#[derive(Clone, Debug)]
pub struct DuelInput {
    pub level: Option<i32>,
    pub hp: Option<i32>,
    pub ac: Option<i32>,
    pub mr: Option<i32>,
    pub extras: EnumSet<Extra>,
    pub damage_taken: i32,
    /// Each weapon, with its number of zaps.
    pub survived: Vec<(WeaponName, i32)>,
    pub distance: i32,
    pub wall: Option<i32>,
    pub wall_behind: Option<i32>,
    /// That the far wall sends a ray back. No link holds it; a board with a diagonal line sets it.
    pub rebounds: Chance,
    pub until: Until,
}

impl Default for DuelInput {
    fn default() -> Self {
        Self {
            level: None,
            hp: None,
            ac: None,
            mr: None,
            extras: EnumSet::empty(),
            damage_taken: 0,
            survived: Vec::new(),
            distance: 1,
            wall: None,
            wall_behind: None,
            rebounds: Chance::ALWAYS,
            until: Until::Gone,
        }
    }
}

impl DuelInput {
    /// The monster that it describes.
    pub fn monster(&self, opponent: Opponent, hero: &HeroInput, gear: Gear) -> Monster {
        let mut monster =
            Monster { ac: self.ac, ..hero.monster(opponent.species(), self.level, self.hp, gear) };
        let species = &mut monster.species;
        species.mr = self.mr.unwrap_or(species.mr);
        for extra in self.extras {
            match extra {
                Extra::Reflection => monster.reflects = true,
                Extra::MagicResistance => species.resistances |= Resistance::Magic,
                Extra::FireResistance => species.resistances |= Resistance::Fire,
                Extra::ColdResistance => species.resistances |= Resistance::Cold,
                Extra::ShockResistance => species.resistances |= Resistance::Shock,
                Extra::SleepResistance => species.resistances |= Resistance::Sleep,
                Extra::Undead => species.traits |= Trait::Undead | Trait::Nonliving,
                Extra::Nonliving => species.traits |= Trait::Nonliving,
                Extra::Blind => monster.blind = true,
            }
        }
        monster
    }

    /// This question, once the monster has survived so many more zaps.
    pub fn and_survived(&self, question: Target, weapon: WeaponName, more: i32) -> Target {
        let mut survived = self.survived.clone();
        match survived.last_mut() {
            Some((last, zaps)) if *last == weapon && *zaps + more <= ZAPS.syntax.max => *zaps += more,
            _ => survived.push((weapon, more)),
        }
        question.set(&SURVIVED, &survived.into_iter().map(|(weapon, zaps)| (weapon, Some(zaps))).collect())
    }

    /// How many zaps it has survived.
    pub fn earlier_zaps(&self) -> u64 {
        self.survived.iter().map(|&(_, zaps)| zaps as u64).sum()
    }

    /// Its monster, wounds and walls, for a zap.
    pub fn duel(&self, zap: Zap, opponent: Opponent, hero: &HeroInput, gear: Gear) -> Duel {
        let duel = Duel::of(zap, self.monster(opponent, hero, gear))
            .distance(self.distance)
            .wall(self.wall)
            .wall_behind(self.wall_behind)
            .rebounds(self.rebounds)
            .damage_taken(self.damage_taken)
            .until(self.until);
        self.survived.iter().fold(duel, |duel, &(name, zaps)| duel.survived(hero.weapon(name), zaps as u32))
    }

    /// Whether no far wall was given, though one could send a ray back.
    pub fn may_have_wall(&self) -> bool {
        self.wall.is_none() && self.distance < REBOUND_REACH
    }
}

impl HeroInput {
    /// One who casts no spells, with the usual AC, no properties and an unknown pack.
    pub fn new(depth: Decisive<i32>, xl: Decisive<i32>, hp: Decisive<i32>) -> Self {
        let usual = Decisive::Assumed(USUAL_ATTRIBUTE);
        let caster = CasterInput {
            xl,
            int: usual,
            wis: usual,
            skill: Skill::default(),
            wearing: EnumSet::empty(),
            quarterstaff: false,
        };
        Self {
            depth,
            hp,
            ac: Decisive::Assumed(USUAL_AC),
            dex: usual,
            role: None,
            caster,
            properties: Properties::default(),
            pack: Decisive::Assumed(Pack::EMPTY),
        }
    }

    pub fn xl(&self) -> Decisive<i32> {
        self.caster.xl
    }

    /// A monster that this hero meets.
    fn monster(&self, species: &Species, level: Option<i32>, hp: Option<i32>, gear: Gear) -> Monster {
        let level = level.unwrap_or_else(|| species.level_at(self.depth.value(), self.xl().value()));
        Monster { hp, geared: gear == Gear::Usual, ..species.at_level(level) }
    }

    /// A wand, or a spell that never fails.
    pub fn weapon(&self, name: WeaponName) -> Weapon {
        match name {
            WeaponName::Wand(wand) => Weapon::Wand(wand),
            WeaponName::Spell(spell) => Weapon::Spell(
                spell,
                Spellcraft::new(self.caster.int.value(), self.dex.value(), self.caster.skill),
            ),
        }
    }

    /// The same, but a spell fails as often as it does for the hero's role; never, if that is unknown.
    pub fn fallible(&self, version: Version, name: WeaponName) -> Weapon {
        match (self.weapon(name), self.role) {
            (Weapon::Spell(attack, caster), Some(role)) => {
                let failure =
                    self.caster.caster(version, role).success(attack.in_version(version)).opposite();
                Weapon::Spell(attack, Spellcraft { failure, ..caster })
            }
            (weapon, _) => weapon,
        }
    }

    /// This hero, with the defaults for what was left out.
    pub fn hero(&self) -> Hero {
        Hero {
            ac: self.ac.value(),
            properties: self.properties,
            pack: self.pack.value(),
            ..Hero::new(self.xl().value(), self.hp.value())
        }
    }

    /// That hero's zap.
    pub fn zap(&self, version: Version, weapon: WeaponName) -> Zap {
        Zap::new(version, self.hero(), self.weapon(weapon))
    }
}

impl AsMut<HeroInput> for FightInput {
    fn as_mut(&mut self) -> &mut HeroInput {
        &mut self.hero
    }
}

impl FightInput {
    /// The hero zaps once, at monsters in their usual armour.
    pub fn new(version: Version, weapon: WeaponName, hero: HeroInput, arena: Arena) -> Self {
        Self {
            version,
            weapon,
            zapper: Zapper::Hero,
            zaps: 1,
            hero,
            gear: Gear::Usual,
            arena,
            count_hits: false,
        }
    }

    pub fn zap(&self) -> Zap {
        self.hero.zap(self.version, self.weapon).by(self.zapper)
    }

    pub fn duel(&self) -> Option<&DuelInput> {
        match &self.arena {
            Arena::Duel(_, duel) => Some(duel),
            Arena::Room(..) => None,
        }
    }

    /// The same fight with its duel changed. A room stays as it is.
    pub fn with_duel(&self, change: impl FnOnce(&mut DuelInput)) -> Self {
        let mut changed = self.clone();
        if let Arena::Duel(_, duel) = &mut changed.arena {
            change(duel);
        }
        changed
    }

    /// The same duel with a wall just behind its monster, if the link leaves room for one.
    pub fn with_wall(&self) -> Option<Self> {
        self.duel().filter(|duel| duel.may_have_wall())?;
        Some(self.with_duel(|duel| {
            duel.wall = Some(duel.distance + 1);
            // Earlier zaps would have bounced too, so the monster is taken as fresh.
            duel.survived.clear();
        }))
    }

    /// The same fight, zapping another way. A duel stays as it is.
    pub fn aimed(mut self, direction: Direction) -> Self {
        if let Arena::Room(_, aim) = &mut self.arena {
            *aim = direction;
        }
        self
    }

    /// Its monsters, in reading order.
    pub fn monsters(&self) -> Vec<Monster> {
        match &self.arena {
            Arena::Duel(opponent, duel) => vec![duel.monster(*opponent, &self.hero, self.gear)],
            Arena::Room(room, _) => {
                room.creatures.iter().map(|(_, entry)| self.board_monster(entry)).collect()
            }
        }
    }

    /// Sets the fight up, counting the work that this and its widest distributions take.
    pub fn fight(&self, work: &mut Work) -> Result<Fight, Error> {
        let given_hp =
            self.monsters().iter().filter_map(|monster| monster.hp).chain(self.hero.hp.given()).max();
        let earlier_zaps = self.duel().map_or(0, DuelInput::earlier_zaps);
        work.spend(budget::FIGHT_SET_UP * (1 + earlier_zaps) + given_hp.unwrap_or(0) as u64)?;
        let fight = self.set_up()?;
        Ok(if self.count_hits { fight.counting_hits() } else { fight })
    }

    fn set_up(&self) -> Result<Fight, FightError> {
        let zap = self.zap();
        match &self.arena {
            Arena::Duel(opponent, input) => {
                input.duel(zap, *opponent, &self.hero, self.gear).zaps(self.zaps as u32).fight()
            }
            Arena::Room(input, direction) => {
                let map = Map { width: input.board.width(), terrain: input.board.terrain(), walled: true };
                let mut room = Room::new(self.version, zap.hero, zap.weapon, map, input.hero, *direction);
                for (square, entry) in &input.creatures {
                    let attitude = if entry.is_friendly() { Attitude::Friendly } else { Attitude::Hostile };
                    room = room.monster(*square, self.board_monster(entry), attitude);
                }
                room.zaps(self.zaps as u32).fight()
            }
        }
    }

    fn board_monster(&self, entry: &Entry<&Species>) -> Monster {
        self.hero.monster(entry.kind, entry.level, entry.hp, self.gear)
    }
}

impl From<FightError> for Error {
    fn from(error: FightError) -> Self {
        refusal(error).into()
    }
}

/// Names the input at fault.
fn refusal(error: FightError) -> Fault {
    let too_much = |param: &AnyParam| {
        Fault::invalid("it could not have lived through that; check its level or the depth")
            .about(param.name)
            .offer("leave it out", Change::Remove)
    };
    match error {
        FightError::WallTooNear { wall, distance } => Fault::wall_too_near(
            format!("{wall} is not beyond the monster, which is at {distance}"),
            distance,
        ),
        FightError::CannotSurviveDamage => too_much(&DAMAGE_TAKEN),
        FightError::CannotSurviveZaps => too_much(&SURVIVED),
        FightError::TooManyEarlierZaps => {
            Fault::invalid("too many zaps to follow exactly; give its hit points instead")
                .about(SURVIVED.name)
        }
        // The parameters' own ranges rule these out.
        FightError::OutOfRange { .. } | FightError::NoSuchWand(..) | FightError::NoRoom(_) => {
            Fault::invalid(error.to_string()).about("link")
        }
    }
}
