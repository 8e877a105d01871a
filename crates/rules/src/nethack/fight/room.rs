//! Any number of monsters on a map.

use super::error::{FightError, check_monster, check_zap, check_zaps};
use super::keys::FightKey;
use super::map::Map;
use super::odds::{HeroOdds, MonsterOdds};
use super::setup::{Attitude, Fight, Layout};
use crate::budget::FIGHT;
use crate::nethack::effect::Target;
use crate::nethack::{Hero, Monster, Version, Weapon, Zap};
use crate::{Direction, Square};
use itertools::Itertools;
use std::rc::Rc;
use zapwise_odds::Measure;

/// The hero zaps among monsters, none of whom moves.
#[derive(Clone, Debug)]
#[must_use]
pub struct Room {
    zap: Zap,
    map: Map,
    hero_square: Square,
    direction: Direction,
    monsters: Vec<(Square, Monster, Attitude)>,
    zaps: u32,
}

/// How the zaps in a [`Room`] end.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomOdds {
    /// For each monster, in reading order of their squares.
    pub monsters: Vec<MonsterOdds>,
    /// How many of them are dead.
    pub kills: Measure<FightKey>,
    /// For the hero.
    pub hero: HeroOdds,
}

impl Room {
    /// The hero zaps once from a square of an empty map.
    pub fn new(
        version: Version,
        hero: Hero,
        weapon: impl Into<Weapon>,
        map: Map,
        from: Square,
        direction: Direction,
    ) -> Self {
        Self {
            zap: Zap::new(version, hero, weapon),
            map,
            hero_square: from,
            direction,
            monsters: Vec::new(),
            zaps: 1,
        }
    }

    /// Adds a monster.
    pub fn monster(mut self, square: Square, monster: Monster, attitude: Attitude) -> Self {
        self.monsters.push((square, monster, attitude));
        self
    }

    /// The zaps that are made, unless the hero dies or falls asleep.
    pub fn zaps(self, zaps: u32) -> Self {
        Self { zaps, ..self }
    }

    /// Its odds, estimated if they take more than the [usual work](FIGHT).
    ///
    /// # Errors
    ///
    /// As [`fight`](Self::fight).
    pub fn odds(&self) -> Result<RoomOdds, FightError> {
        let fight = self.fight()?;
        let odds = fight.measure(FIGHT);
        Ok(RoomOdds {
            monsters: fight.monsters.iter().map(|monster| MonsterOdds::read(monster, &odds)).collect(),
            kills: odds.get(FightKey::Kills).clone(),
            hero: HeroOdds::read(&odds),
        })
    }

    /// Sets it up.
    ///
    /// # Errors
    ///
    /// If a number is out of range, or a creature is off the map or on another's square.
    pub fn fight(&self) -> Result<Fight, FightError> {
        check_zap(&self.zap)?;
        check_zaps(self.zaps)?;
        let squares = || self.monsters.iter().map(|&(square, ..)| square).chain([self.hero_square]);
        if let Some(square) =
            squares().find(|&square| !self.map.contains(square)).or_else(|| squares().duplicates().next())
        {
            return Err(FightError::NoRoom(square));
        }
        let mut fight =
            Fight::new(self.zap, self.map.clone(), self.hero_square, self.direction, Layout::Room);
        let mut targets: Vec<Rc<Target>> = Vec::new();
        for (square, monster, attitude) in
            self.monsters.iter().sorted_by_key(|(square, ..)| (square.y, square.x))
        {
            check_monster(monster)?;
            let target = match targets.iter().find(|target| target.monster() == monster) {
                Some(alike) => alike.clone(),
                None => targets.push_mut(Rc::new(Target::new(self.zap, *monster))).clone(),
            };
            fight.add(*square, target, *attitude);
        }
        Ok(fight.with_zaps(self.zaps))
    }
}
