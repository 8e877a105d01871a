//! A fight's state, and what rays, beams and explosions all do to it.

use super::setup::{Fight, Hits};
use crate::nethack::effect::{HeroState, HeroStatus, MonsterState};
use crate::nethack::message::{ZapDice, print};
use crate::nethack::{DamageType, Message};
use crate::{Event, Square, Terrain};
use smallvec::SmallVec;

/// The floor at a duel's open end.
pub const MARGIN: i32 = 2;
/// More range than any ray has.
const ALL_RANGE: i32 = 1_000;
/// The range that a ray loses in freezing or boiling a square.
const LIQUID_COST: i32 = 3;
/// So many monsters are quicker to find by square than in their list.
const CROWD: usize = 24;

/// What is remembered between zaps.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) hero: HeroState,
    /// In the order of [`Fight::monsters`]. Each replay copies the state, which for a duel allocates nothing.
    pub(super) monsters: SmallVec<[MonsterState; 1]>,
    /// The squares that have changed, in reading order.
    pub(super) changed: Vec<(Square, Terrain)>,
    /// The square at which a skilled cast is aimed, while more explosions may come.
    pub(super) aim: Option<Square>,
}

/// What a zap's passes have done at the hero's square.
#[derive(Clone, Copy, Debug, Default)]
pub struct Passes {
    /// Those that hit and were not reflected, whether or not they did harm.
    pub struck: u8,
    pub reflected: bool,
}

/// One step of a fight in progress.
pub struct Turn<'a> {
    pub fight: &'a Fight,
    pub state: &'a mut State,
    pub dice: &'a mut ZapDice,
    pub passes: Passes,
    /// In a crowd, who began this step on each square of the map, which saves searching for them.
    occupants: Option<Vec<Option<usize>>>,
}

impl<'a> Turn<'a> {
    pub fn new(fight: &'a Fight, state: &'a mut State, dice: &'a mut ZapDice) -> Self {
        let occupants = (state.monsters.len() >= CROWD).then(|| {
            let mut occupants = vec![None; fight.map.terrain.len()];
            for (index, monster) in state.monsters.iter().enumerate() {
                if let Some(place) = monster.square.and_then(|square| fight.map.index(square)) {
                    occupants[place] = Some(index);
                }
            }
            occupants
        });
        Self { fight, state, dice, passes: Passes::default(), occupants }
    }

    /// Prints a message that a blind hero misses.
    pub fn say_if_seen(&mut self, message: Message) {
        if !self.state.hero.is(HeroStatus::Blind) {
            print(message, self.dice);
        }
    }

    pub fn hero_is_dead(&self) -> bool {
        self.state.hero.health.is_dead()
    }

    /// The place in the fight's list of the monster on a square.
    pub fn monster_at(&self, square: Square) -> Option<usize> {
        let is_there = |index: &usize| self.state.monsters[*index].square == Some(square);
        match &self.occupants {
            Some(occupants) => occupants[self.fight.map.index(square)?].filter(is_there),
            None => (0..self.state.monsters.len()).find(is_there),
        }
    }

    /// Whether a square is off an open map, and too far past any monster that has stepped off it to matter.
    pub fn is_beyond_open_edge(&self, square: Square) -> bool {
        let map = &self.fight.map;
        let is_near =
            |monster: &MonsterState| monster.square.is_some_and(|at| (0..=at.x + MARGIN).contains(&square.x));
        !map.walled && !map.contains(square) && !self.state.monsters.iter().any(is_near)
    }

    /// What one more strike adds to a creature's count.
    pub fn strike(&self) -> u16 {
        (self.fight.hits == Hits::Counted).into()
    }

    pub fn terrain(&self, square: Square) -> Terrain {
        let changed = self.state.changed.iter().find(|&&(changed, _)| changed == square);
        changed.map_or_else(|| self.fight.map.terrain_at(square), |&(_, terrain)| terrain)
    }

    pub fn change(&mut self, square: Square, terrain: Terrain, message: Message) {
        let changed = &mut self.state.changed;
        match changed.binary_search_by_key(&(square.y, square.x), |(other, _)| (other.y, other.x)) {
            Ok(at) => changed[at].1 = terrain,
            Err(at) => changed.insert(at, (square, terrain)),
        }
        self.dice.show(Event::Ground(square, terrain));
        self.say_if_seen(message);
    }

    /// What a ray or an explosion does to a square (`zap.c:zap_over_floor`). Returns the range that
    /// it costs a ray.
    pub fn cross_ground(&mut self, square: Square, damage: DamageType) -> i32 {
        use DamageType::{Cold, Fire, Shock};
        let (becomes, cost, message) = match (self.terrain(square), damage) {
            (Terrain::Pool, Cold) => (Some(Terrain::Ice), LIQUID_COST, Message::WaterFreezes),
            (Terrain::Moat, Cold) => (Some(Terrain::Ice), LIQUID_COST, Message::MoatFreezes),
            (Terrain::Lava, Cold) => (Some(Terrain::Floor), LIQUID_COST, Message::LavaCools),
            (Terrain::Ice, Fire) => (Some(Terrain::Pool), 0, Message::IceMelts),
            (Terrain::Pool, Fire) => (Some(Terrain::Floor), LIQUID_COST, Message::WaterEvaporates),
            (Terrain::Moat, Fire) => (None, 0, Message::SomeWaterEvaporates),
            (Terrain::Door, Fire) => (Some(Terrain::Corridor), ALL_RANGE, Message::DoorBurns),
            (Terrain::Door, Cold) => (Some(Terrain::Corridor), ALL_RANGE, Message::DoorShatters),
            (Terrain::Door, Shock) => (Some(Terrain::Corridor), ALL_RANGE, Message::DoorSplinters),
            (Terrain::Door, _) => (None, ALL_RANGE, Message::DoorAbsorbs),
            _ => return 0,
        };
        match becomes {
            Some(terrain) => self.change(square, terrain, message),
            None => self.say_if_seen(message),
        }
        cost
    }
}

/// Whether it stops a fireball, a beam or the hero's sight.
pub fn blocks(terrain: Terrain) -> bool {
    terrain.is_solid() || terrain == Terrain::Door
}
