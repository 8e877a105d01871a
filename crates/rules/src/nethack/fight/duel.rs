//! One monster in a straight line from the hero: a map of one row with open ends.

use super::error::{FightError, check, check_monster, check_zap, check_zaps};
use super::keys::MonsterStat;
use super::map::Map;
use super::odds::{HeroOdds, MonsterOdds};
use super::setup::{AMPLE_HP, Attitude, Fight, Layout, Until};
use super::turn::MARGIN;
use crate::budget::{EARLIER_ZAPS, FIGHT};
use crate::nethack::dice::RAY_RANGE;
use crate::nethack::effect::Target;
use crate::nethack::{Hero, Monster, Outfit, Version, Weapon, Zap};
use crate::{Direction, Square, Terrain};
use std::rc::Rc;
use zapwise_odds::{Chance, Dist, Experiment, Vitals};

/// The hero and one monster, to the east. Nobody moves.
#[derive(Clone, Debug)]
#[must_use]
pub struct Duel {
    pub(crate) zap: Zap,
    pub(crate) monster: Monster,
    pub(crate) distance: i32,
    pub(crate) wall: Option<i32>,
    pub(crate) wall_behind: Option<i32>,
    pub(crate) rebounds: Chance,
    zaps: u32,
    until: Until,
    survived: Vec<(Weapon, u32)>,
    damage_taken: i32,
}

/// How a [`Duel`] ends.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelOdds {
    /// For the monster.
    pub monster: MonsterOdds,
    /// For the hero.
    pub hero: HeroOdds,
}

impl Duel {
    /// No zap or blast gets this many squares, so a monster beyond is put here, and a wall left out.
    pub const HORIZON: i32 = RAY_RANGE.high + 2;

    /// The hero zaps once at an adjacent monster, with no walls.
    pub fn new(version: Version, hero: Hero, weapon: impl Into<Weapon>, monster: Monster) -> Self {
        Self::of(Zap::new(version, hero, weapon), monster)
    }

    /// The same for any zap. If it is [by](Zap::by) a monster, this monster zaps the hero.
    pub fn of(zap: Zap, monster: Monster) -> Self {
        Self {
            zap,
            monster,
            distance: 1,
            wall: None,
            wall_behind: None,
            rebounds: Chance::ALWAYS,
            zaps: 1,
            until: Until::default(),
            survived: Vec::new(),
            damage_taken: 0,
        }
    }

    /// The squares from the hero to the monster.
    pub fn distance(self, distance: i32) -> Self {
        Self { distance, ..self }
    }

    /// The squares from the hero to a wall beyond the monster.
    pub fn wall(self, squares: impl Into<Option<i32>>) -> Self {
        Self { wall: squares.into(), ..self }
    }

    /// The squares from the hero to a wall at the hero's back.
    pub fn wall_behind(self, squares: impl Into<Option<i32>>) -> Self {
        Self { wall_behind: squares.into(), ..self }
    }

    /// The chance that the far wall sends a ray back along the line, as it may not on a diagonal. A ray
    /// that glances off is not followed.
    pub fn rebounds(self, rebounds: Chance) -> Self {
        Self { rebounds, ..self }
    }

    /// The most zaps that are made.
    pub fn zaps(self, zaps: u32) -> Self {
        Self { zaps, ..self }
    }

    /// When the hero stops zapping.
    pub fn until(self, until: Until) -> Self {
        Self { until, ..self }
    }

    /// Adds earlier zaps from the same spot, hit or miss, that the monster has lived through. It then
    /// had more hit points than most, and perhaps better armour.
    pub fn survived(mut self, weapon: impl Into<Weapon>, zaps: u32) -> Self {
        self.survived.push((weapon.into(), zaps));
        self
    }

    /// The hit points that the monster has lost besides, and survived losing.
    pub fn damage_taken(self, damage_taken: i32) -> Self {
        Self { damage_taken, ..self }
    }

    /// Its odds, estimated if they take more than the [usual work](FIGHT).
    ///
    /// # Errors
    ///
    /// As [`fight`](Self::fight).
    pub fn odds(&self) -> Result<DuelOdds, FightError> {
        let fight = self.fight()?;
        let odds = fight.measure(FIGHT);
        Ok(DuelOdds { monster: MonsterOdds::read(&fight.monsters[0], &odds), hero: HeroOdds::read(&odds) })
    }

    /// Sets it up. Following earlier zaps takes up to [`EARLIER_ZAPS`] replays.
    ///
    /// # Errors
    ///
    /// If a number is out of range, the wall is in the way, or the monster could not be alive.
    pub fn fight(&self) -> Result<Fight, FightError> {
        self.check()?;
        let mut target = Target::new(self.zap, self.monster);
        if !self.survived.is_empty() || self.damage_taken > 0 {
            let outfits = self.survivors(target.outfits().cloned().collect())?;
            target = target.wearing(outfits);
        }
        Ok(self.lay_out(target, self.until).with_zaps(self.zaps))
    }

    /// Its ground and creatures, with the monster as it was made.
    pub(crate) fn corridor(&self) -> Result<Fight, FightError> {
        self.check()?;
        Ok(self.corridor_for(self.zap))
    }

    /// The same for another zap. The monster's hit points are left to its [`vitals`](Self::vitals).
    pub(crate) fn corridor_for(&self, zap: Zap) -> Fight {
        self.lay_out(Target::new(zap, self.monster.with_hp(1)), Until::Gone)
    }

    /// The monster's hit points in each of its outfits, with its AC as its kind; `None` if none in that
    /// outfit could be alive.
    pub(crate) fn vitals(&self) -> Result<Vec<Option<Vitals>>, FightError> {
        let version = self.zap.version;
        // What one that could not die of its wounds has lost does not depend on its maximum.
        let ample = Self { monster: self.monster.with_hp(AMPLE_HP), ..self.clone() };
        let wounded = ample.survivors(ample.monster.outfits(version))?;
        let vitals = |outfit: &Outfit| {
            let is_alike = |other: &&Outfit| {
                (other.reflector, other.magic_resistant) == (outfit.reflector, outfit.magic_resistant)
            };
            Vitals::among(wounded.iter().filter(is_alike).flat_map(|other| {
                let lost = other.hp.dist().map(|left| AMPLE_HP - left);
                other.ac.iter().map(move |(ac, share)| (ac, outfit.hp.dist().scaled(share), lost.clone()))
            }))
        };
        let all: Vec<_> = self.monster.outfits(version).iter().map(vitals).collect();
        if all.iter().any(Option::is_some) { Ok(all) } else { Err(self.cannot_survive()) }
    }

    fn cannot_survive(&self) -> FightError {
        if self.damage_taken > 0 { FightError::CannotSurviveDamage } else { FightError::CannotSurviveZaps }
    }

    fn check(&self) -> Result<(), FightError> {
        check_zap(&self.zap)?;
        check_monster(&self.monster)?;
        check_zaps(self.zaps)?;
        self.survived.iter().try_for_each(|&(_, zaps)| check_zaps(zaps))?;
        check("distance", self.distance, 1..=i32::MAX)?;
        check("damage_taken", self.damage_taken, 0..=i32::MAX)?;
        self.wall_behind.map_or(Ok(()), |squares| check("wall_behind", squares, 1..=i32::MAX))?;
        match self.wall {
            Some(wall) if wall <= self.distance => {
                Err(FightError::WallTooNear { wall, distance: self.distance })
            }
            _ => Ok(()),
        }
    }

    fn lay_out(&self, target: Target, until: Until) -> Fight {
        let zap = *target.zap();
        let distance = self.distance.min(Self::HORIZON);
        let ahead = self.wall.filter(|&squares| squares <= Self::HORIZON);
        let behind = self.wall_behind.filter(|&squares| squares <= Self::HORIZON);
        let west = behind.unwrap_or(MARGIN);
        let east = ahead.unwrap_or(distance + MARGIN);
        let terrain =
            |x: i32| if behind == Some(-x) || ahead == Some(x) { Terrain::Wall } else { Terrain::Floor };
        let map =
            Map { width: west + east + 1, terrain: (-west..=east).map(terrain).collect(), walled: false };
        let direction = if zap.is_by_monster() { Direction::W } else { Direction::E };
        let mut fight = Fight::new(zap, map, Square::new(west, 0), direction, Layout::Duel(until));
        fight.rebounds = self.rebounds;
        fight.add(Square::new(west + distance, 0), Rc::new(target), Attitude::Hostile);
        fight
    }

    /// What a monster that is still alive may be.
    fn survivors(&self, mut outfits: Vec<Outfit>) -> Result<Vec<Outfit>, FightError> {
        if !self.survived.is_empty() {
            outfits = self.survivors_of_zaps(&outfits)?;
        }
        if self.damage_taken > 0 {
            let wounded =
                |outfit: &Outfit| living(outfit, &outfit.hp.dist().map(|hp| hp - self.damage_taken));
            outfits = outfits.iter().filter_map(wounded).collect();
        }
        if outfits.is_empty() { Err(self.cannot_survive()) } else { Ok(outfits) }
    }

    fn survivors_of_zaps(&self, outfits: &[Outfit]) -> Result<Vec<Outfit>, FightError> {
        // What it has left depends on its AC, so each AC becomes an outfit.
        let mut outfits: Vec<Outfit> = outfits.iter().flat_map(by_ac).collect();
        let mut replays = EARLIER_ZAPS;
        for &(weapon, zaps) in &self.survived {
            let zap = Zap::new(self.zap.version, self.zap.hero.steady(), weapon).sparing_hero();
            let target = Target::new(zap, self.monster);
            for outfit in std::mem::take(&mut outfits) {
                let earlier =
                    self.lay_out(target.clone().wearing(vec![outfit.clone()]), Until::Gone).with_zaps(zaps);
                let odds = earlier.solve(replays).map_err(|_| FightError::TooManyEarlierZaps)?;
                replays = replays.saturating_sub(odds.work);
                outfits.extend(living(&outfit, &odds.get(MonsterStat::HpLeft).dist()));
            }
        }
        Ok(outfits)
    }
}

fn by_ac(outfit: &Outfit) -> impl Iterator<Item = Outfit> {
    outfit.ac.iter().map(|(ac, share)| Outfit { ac: Dist::constant(ac).scaled(share), ..outfit.clone() })
}

/// Those of an outfit who have hit points left, if any have.
fn living(outfit: &Outfit, hp_left: &Dist) -> Option<Outfit> {
    let living = hp_left.at_least(1);
    let share = living.total();
    (share > 0.0).then(|| Outfit { ac: outfit.ac.scaled(share), hp: living.normalised().into(), ..*outfit })
}
