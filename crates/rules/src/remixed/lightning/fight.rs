//! The creatures of a fight, and the steps of the arc that solver and sampler share.

use super::room::Room;
use super::set::CreatureSet;
use crate::remixed::creature::{self, Hero, Mob, SetupError};
use crate::remixed::random::resisted;
use crate::remixed::species::{Harm, Trait};
use crate::remixed::wand::Wand;
use crate::{Direction, Square, Terrain};
use itertools::Itertools;
use zapwise_odds::{CreatureId, Dist, Roll};

/// The game fails after its twentieth hit, for want of room to draw it.
const MOST_HITS: usize = 20;
/// The hero's index among the creatures.
pub(super) const HERO: usize = 0;
const MOST_CREATURES: usize = 81;
/// `Level.NEIGHBOURS4`, in the game's order.
const SIDES: [Direction; 4] = [Direction::N, Direction::E, Direction::S, Direction::W];
const CORNERS: [Direction; 4] = [Direction::SE, Direction::SW, Direction::NE, Direction::NW];

/// The hero or a mob, as the arc meets it.
#[derive(Clone, Copy, Debug)]
pub struct Creature {
    /// Who it is in the fight's events.
    pub id: CreatureId,
    /// Where it stands.
    pub square: Square,
    /// `None` for the hero.
    pub mob: Option<Mob>,
    /// Its hit points now.
    pub hp: i32,
    /// Whether its square is water.
    pub in_water: bool,
    /// Whether it is above its square.
    pub flying: bool,
    /// Whether it resists lightning.
    pub resists: bool,
    armour: i32,
}

impl Creature {
    /// Whether water doubles its damage.
    pub fn is_wet(&self) -> bool {
        self.in_water && !self.flying
    }

    /// Whether it is the hero's pet.
    pub fn is_pet(&self) -> bool {
        self.mob.is_some_and(|mob| mob.pet)
    }

    /// Whether it is a mob, and no pet.
    pub fn is_enemy(&self) -> bool {
        self.mob.is_some_and(|mob| !mob.pet)
    }

    /// Whether it is a mob with a trait.
    pub fn is(&self, wanted: Trait) -> bool {
        self.mob.is_some_and(|mob| mob.species.is(wanted))
    }

    /// The damage of a hit, before resistance.
    pub(super) fn shock(&self, strength: i32) -> i32 {
        if self.is_wet() { 2 * strength } else { strength }
    }

    /// The damage of a hit of uncertain strength, however few hit points it has.
    pub(super) fn damage(&self, strength: &Dist) -> Dist {
        resisted(strength.map(|strength| self.shock(strength)), self.resists)
    }
}

/// What a skeleton of one level deals to each creature beside it, in the game's order.
pub(super) type Blast = Vec<(usize, Roll)>;

/// One zap of a wand of lightning into a room.
#[derive(Clone, Debug)]
pub struct Lightning {
    pub(super) room: Room,
    /// The hero, then the mobs.
    pub(super) creatures: Vec<Creature>,
    pub(super) level: i32,
    pub(super) target: Square,
    /// The creature that the bolt meets.
    pub(super) first: Option<usize>,
    /// For each creature, the earliest hit that could be on it, counted from 0.
    pub(super) earliest_hit: Vec<Option<usize>>,
    /// For each creature, those on the eight squares around it.
    pub(super) neighbours: Vec<Vec<usize>>,
    /// For each creature, its blast at each level that it may have; none unless it has victims.
    pub(super) blasts: Vec<Vec<Blast>>,
}

impl Lightning {
    /// A zap [aimed at](Self::aimed_at) the first of the mobs.
    pub fn new(
        room: Room,
        (hero_square, hero): (Square, Hero),
        mobs: &[(Square, Mob)],
        level: i32,
    ) -> Result<Self, SetupError> {
        let in_water = |square| room.terrain(square) == Terrain::Pool;
        let mut creatures = vec![Creature {
            id: crate::HERO,
            square: hero_square,
            mob: None,
            hp: hero.hp,
            in_water: in_water(hero_square),
            flying: hero.levitating,
            resists: false,
            armour: hero.armour,
        }];
        creatures.extend(mobs.iter().zip(1..).map(|(&(square, mob), id)| Creature {
            id: CreatureId(id),
            square,
            mob: Some(mob),
            hp: mob.hp,
            in_water: in_water(square),
            flying: mob.is_flying(),
            resists: mob.species.resists(Harm::Lightning),
            armour: mob.species.armour(mob.depth),
        }));
        check(&room, &creatures, level)?;

        let around = |creature: &Creature, directions: &[Direction]| {
            directions.iter().filter_map(|&way| index_at(&creatures, creature.square.step(way))).collect_vec()
        };
        let blasts = |creature: &Creature| -> Vec<Blast> {
            let victims = if creature.is(Trait::Bursts) { around(creature, &SIDES) } else { Vec::new() };
            let blast = |level| {
                let roll = |victim: usize| creature::bone_blast(level, creatures[victim].armour).into();
                victims.iter().map(|&victim| (victim, roll(victim))).collect()
            };
            hero.mob_levels().filter(|_| !victims.is_empty()).map(blast).collect()
        };
        let fight = Self {
            neighbours: creatures
                .iter()
                .map(|creature| around(creature, [SIDES, CORNERS].as_flattened()))
                .collect(),
            blasts: creatures.iter().map(blasts).collect(),
            room,
            creatures,
            level,
            target: hero_square,
            first: None,
            earliest_hit: Vec::new(),
        };
        Ok(fight.aimed_at(mobs.first().map_or(hero_square, |&(square, _)| square)))
    }

    /// The same zap from a wand of another level.
    pub fn at_level(self, level: i32) -> Result<Self, SetupError> {
        creature::check(level, [])?;
        Ok(Self { level, ..self })
    }

    /// The wand's level.
    pub fn level(&self) -> i32 {
        self.level
    }

    /// The square aimed at.
    pub fn target(&self) -> Square {
        self.target
    }

    /// The hero.
    pub fn hero(&self) -> &Creature {
        &self.creatures[HERO]
    }

    /// The mobs, in the order given.
    pub fn mobs(&self) -> &[Creature] {
        &self.creatures[1..]
    }

    /// The mob that the bolt meets, if any.
    pub fn first_victim(&self) -> Option<&Creature> {
        self.first.map(|first| &self.creatures[first])
    }

    /// The creatures that the arc can get to.
    pub fn within_reach(&self) -> impl Iterator<Item = &Creature> {
        self.creatures
            .iter()
            .enumerate()
            .filter(|&(index, _)| self.reaches(index))
            .map(|(_, creature)| creature)
    }

    pub(super) fn reaches(&self, index: usize) -> bool {
        self.earliest_hit[index].is_some_and(|hit| hit < self.most_hits())
    }

    /// Where the arc may jump, all equally likely. `closed` holds those dead or already struck.
    pub(super) fn jumps(&self, from: usize, closed: CreatureSet) -> impl Iterator<Item = usize> + Clone {
        self.neighbours[from].iter().copied().filter(move |&to| !closed.contains(to))
    }

    /// The greatest strength of a hit, counted from 0. Each is weaker than the last.
    pub(super) fn strongest(&self, hit: usize) -> i32 {
        Wand::first_strength(self.level).end() - hit as i32
    }

    /// The length of the longest chain.
    pub(super) fn most_hits(&self) -> usize {
        MOST_HITS.min(self.strongest(0) as usize)
    }

    /// The strength at each of the first `hits` hits, where 0 means that the chain has died out.
    pub fn strengths(&self, hits: usize) -> Vec<Dist> {
        let weaken = |strength: &Dist| {
            let mut next = Dist::default();
            for (strength, weight) in strength.iter() {
                let weaker = Wand::next_strength(strength.max(1));
                let share = weight / weaker.clone().count() as f64;
                weaker.for_each(|weaker| next.add(weaker, share));
            }
            Some(next)
        };
        let first = Wand::Lightning.damage(self.level);
        std::iter::successors(first, weaken).take(hits.clamp(1, self.most_hits())).collect()
    }

    /// Whether the arc might kill a skeleton that has someone in its blast.
    pub fn may_burst(&self) -> bool {
        self.creatures.iter().enumerate().any(|(index, creature)| {
            let fatal = |hit: usize| creature.shock(self.strongest(hit)) >= creature.hp;
            !self.blasts[index].is_empty()
                && self.reaches(index)
                && self.earliest_hit[index].is_some_and(fatal)
        })
    }
}

/// Whether the game lets a chain of so many hits go on.
pub(super) fn has_room_after(hits: usize) -> bool {
    hits < MOST_HITS
}

/// Whether a hit of this strength leaves any for another.
pub(super) fn has_strength_after(strength: i32) -> bool {
    *Wand::next_strength(strength).end() > 0
}

pub(super) fn index_at(creatures: &[Creature], square: Square) -> Option<usize> {
    creatures.iter().position(|creature| creature.square == square)
}

fn check(room: &Room, creatures: &[Creature], level: i32) -> Result<(), SetupError> {
    creature::check(level, creatures.iter().map(|creature| creature.hp))?;
    if creatures.len() > MOST_CREATURES {
        return Err(SetupError::Crowd(creatures.len()));
    }
    let squares = creatures.iter().map(|creature| creature.square);
    let in_wall = squares.clone().find(|&square| room.terrain(square).is_solid());
    in_wall.or(squares.duplicates().next()).map(SetupError::Square).map_or(Ok(()), Err)
}
