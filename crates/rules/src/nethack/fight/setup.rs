//! A fight as it stands before the first zap.

use super::keys::{FightKey, MonsterStat};
use super::map::Map;
use crate::nethack::effect::{Blast, Exposure, HeroTarget, Status, Target};
use crate::nethack::{Hero, Pack, Species, Trait, Version, Wand, Zap};
use crate::{Direction, Square};
use std::rc::Rc;
use zapwise_odds::{Chance, CreatureId, Odds};

/// Enough hit points that nothing stops a zap.
pub(super) const AMPLE_HP: i32 = 9_999;

/// Whose side a monster is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attitude {
    /// It attacks the hero.
    Hostile,
    /// A pet or a peaceful creature.
    Friendly,
}

/// How long the hero goes on zapping in a duel, if charges last and the hero can act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Until {
    /// Until the monster is dead, gone or in another form.
    #[default]
    Gone,
    /// Until then, or until it is asleep.
    GoneOrAsleep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// One monster on a line.
    Duel(Until),
    /// Any number on a map; it goes on while the hero can act.
    Room,
}

/// Whether a fight also reports how often each creature is struck, which makes more states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hits {
    Ignored,
    Counted,
}

/// A monster in a fight.
#[derive(Clone, Debug)]
pub struct Combatant {
    /// Who it is in the fight's events.
    pub id: CreatureId,
    /// Where it begins.
    pub square: Square,
    /// Whose side it is on.
    pub attitude: Attitude,
    /// The zap's figures against it, shared by monsters that are alike.
    pub target: Rc<Target>,
    pub(super) layout: Layout,
}

impl Combatant {
    /// Its species.
    pub fn species(&self) -> &Species {
        self.target.species()
    }

    /// Whether it attacks the hero.
    pub fn is_hostile(&self) -> bool {
        self.attitude == Attitude::Hostile
    }

    /// The name of one of its measures.
    pub fn key(&self, stat: MonsterStat) -> FightKey {
        match self.layout {
            Layout::Duel(_) => FightKey::Monster(stat),
            Layout::Room => FightKey::MonsterFrom(self.square, stat),
        }
    }

    /// The measure of the status that the zap can give it.
    pub fn status_key(&self) -> Option<FightKey> {
        Status::caused_by(self.target.zap()).map(|status| self.key(status.into()))
    }

    /// The measure of what the zap is for: killing it, or leaving it in some state.
    pub fn goal_key(&self) -> FightKey {
        self.key(match Status::caused_by(self.target.zap()) {
            Some(Status::Cancelled) if self.species().is(Trait::DiesIfCancelled) => MonsterStat::Killed,
            None | Some(Status::Blind | Status::Fleeing) => MonsterStat::Killed,
            Some(status) => status.into(),
        })
    }

    /// The measure of whether the hero is rid of it: it is dead, asleep or far away.
    pub fn stopped_key(&self) -> FightKey {
        self.key(match Status::caused_by(self.target.zap()) {
            Some(Status::Asleep) => MonsterStat::SleepTurns,
            Some(Status::Teleported) if self.species().is(Trait::SteersTeleport) => {
                MonsterStat::TeleportedAway
            }
            Some(Status::Teleported) => MonsterStat::Teleported,
            _ => MonsterStat::Killed,
        })
    }

    /// The measure of how much the zap did to it: its turns of sleep, or else its damage.
    pub fn amount_key(&self) -> FightKey {
        self.key(if self.target.zap().is(Wand::Sleep) {
            MonsterStat::SleepTurns
        } else {
            MonsterStat::Damage
        })
    }
}

/// A hero, some monsters and a zap, repeated. [`Duel`](super::Duel) and [`Room`](super::Room) make one.
///
/// It is an [`Experiment`](zapwise_odds::Experiment), so it can be sampled, played and observed.
#[derive(Clone, Debug)]
pub struct Fight {
    pub(super) hero: HeroTarget,
    pub(super) hero_square: Square,
    pub(super) monsters: Vec<Combatant>,
    pub(super) map: Map,
    pub(super) direction: Direction,
    pub(super) zaps: u32,
    pub(super) layout: Layout,
    pub(super) hits: Hits,
    /// See [`Duel::rebounds`](super::Duel::rebounds).
    pub(super) rebounds: Chance,
    /// The explosion of a spell that makes one.
    pub(super) blast: Option<Blast>,
}

impl Zap {
    /// The same zap by a hero who resists it, has no pack and has hit points to spare.
    pub(super) fn sparing_hero(mut self) -> Self {
        let hero = Hero { hp: AMPLE_HP, pack: Pack::EMPTY, ..self.hero };
        self.hero = self.resisted_by().into_iter().fold(hero, Hero::with);
        self
    }
}

impl Fight {
    /// One zap, with no monsters yet.
    pub(super) fn new(zap: Zap, map: Map, hero_square: Square, direction: Direction, layout: Layout) -> Self {
        Self {
            hero: HeroTarget::new(zap, Exposure::InFlight),
            hero_square,
            monsters: Vec::new(),
            map,
            direction,
            zaps: 1,
            layout,
            hits: Hits::Ignored,
            rebounds: Chance::ALWAYS,
            blast: Blast::of(&zap),
        }
    }

    pub(super) fn add(&mut self, square: Square, target: Rc<Target>, attitude: Attitude) {
        let id = CreatureId(self.monsters.len() as u16 + 1);
        self.monsters.push(Combatant { id, square, attitude, target, layout: self.layout });
    }

    /// What is zapped, and by whom. A monster that zaps is the first.
    pub fn zap(&self) -> &Zap {
        self.hero.zap()
    }

    /// Whose rules apply.
    pub fn version(&self) -> Version {
        self.zap().version
    }

    /// The hero.
    pub fn hero(&self) -> &Hero {
        &self.zap().hero
    }

    /// The zap's figures against the hero.
    pub fn hero_target(&self) -> &HeroTarget {
        &self.hero
    }

    /// Where the hero begins.
    pub fn hero_square(&self) -> Square {
        self.hero_square
    }

    /// The monsters, in reading order of their squares.
    pub fn monsters(&self) -> &[Combatant] {
        &self.monsters
    }

    /// Those that attack the hero.
    pub fn hostiles(&self) -> impl Iterator<Item = &Combatant> {
        self.monsters.iter().filter(|monster| monster.is_hostile())
    }

    /// The ground.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Which way the zap goes.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The most zaps that are made.
    pub fn zaps(&self) -> u32 {
        self.zaps
    }

    /// Whether a [`Duel`](super::Duel) made it.
    pub fn is_duel(&self) -> bool {
        self.layout != Layout::Room
    }

    /// The squares between the hero and a monster, at the start.
    pub fn distance_to(&self, monster: &Combatant) -> i32 {
        monster.square.distance(self.hero_square)
    }

    /// The hostile monster that usually reaches the hero first.
    pub fn first_to_strike(&self) -> Option<&Combatant> {
        self.hostiles().min_by_key(|monster| {
            let arrival = monster.species().arrival(self.distance_to(monster), self.version());
            arrival.map_or(i32::MAX, |arrival| arrival.usual)
        })
    }

    /// How many hostile monsters the zap does its job on, on average.
    pub fn successes(&self, odds: &Odds<FightKey>) -> f64 {
        self.hostiles().map(|monster| odds.chance(monster.goal_key()).yes).sum()
    }

    /// The same fight with so many zaps.
    #[must_use]
    pub fn with_zaps(self, zaps: u32) -> Self {
        Self { zaps, ..self }
    }

    /// The same fight, with a hero whom the zap cannot harm.
    pub(super) fn sparing_hero(self) -> Self {
        Self { hero: HeroTarget::new(self.zap().sparing_hero(), self.hero.exposure()), ..self }
    }

    /// The same fight, zapping another way.
    #[must_use]
    pub fn aimed(self, direction: Direction) -> Self {
        Self { direction, ..self }
    }

    /// The same fight on other ground of the same size.
    #[must_use]
    pub fn on_map(self, map: Map) -> Self {
        Self { map, ..self }
    }

    /// The same fight, also reporting each creature's `Hits`.
    #[must_use]
    pub fn counting_hits(self) -> Self {
        Self { hits: Hits::Counted, ..self }
    }
}
