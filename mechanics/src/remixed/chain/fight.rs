//! The creatures of a fight, and the steps of the arc that solver and sampler share.

use crate::board::{Board, Square};
use crate::fill;
use crate::odds::{Dist, Roll};
use crate::remixed::{Mob, damage};

/// The game fails after its twentieth hit, for want of room to draw it.
pub const MOST_HITS: usize = 20;
/// The hero's place among the creatures.
pub const HERO: usize = 0;
/// The squares around one, in the game's order.
static AROUND: [(i32, i32); 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)];

/// The least and most strength of the first hit.
pub fn first_strength(level: i32) -> (i32, i32) {
    (5 + level / 2, 9 + level)
}

/// The least and most strength after a jump. The chain ends at 0.
pub fn next_strength(strength: i32) -> (i32, i32) {
    (strength / 2, strength - 1)
}

#[derive(Default)]
pub struct Creature {
    /// `None` for the hero.
    pub mob: Option<Mob>,
    pub square: Square,
    /// Its place in the scene.
    pub cell: u16,
    pub hp: i32,
    /// Its hit points depend on the depth.
    pub grows: bool,
    pub in_water: bool,
    pub flying: bool,
    pub resists: bool,
    pub armour: i32,
    pub bursts: bool,
    pub pet: bool,
    /// The earliest hit, from 0, that could be on it; [`Fight::aim`] sets it.
    pub earliest_hit: usize,
}

impl Creature {
    /// A mob's name.
    pub fn name(&self) -> String {
        fill!(if self.pet { "pet {}" } else { "{}" }, self.mob.map(Mob::name).unwrap_or_default())
    }

    /// The name of one of its measures: `hero-damage`, `damage-c2`.
    pub fn measure(&self, what: &str) -> String {
        fill!(if self.mob.is_some() { "{}-{}" } else { "hero-{}" }, what, self.square)
    }

    pub fn wet(&self) -> bool {
        self.in_water && !self.flying
    }

    /// The damage of a hit, before resistance.
    pub(super) fn shock(&self, strength: i32) -> i32 {
        strength << i32::from(self.wet())
    }

    /// The damage of a hit of uncertain strength, however few hit points it has.
    pub(super) fn damage(&self, strength: &Dist) -> Dist {
        damage::resisted(strength.map(&|strength| self.shock(strength)), self.resists)
    }
}

/// A set of creatures, a bit for each.
pub(super) type Set = u128;

#[derive(Default)]
pub struct Fight {
    pub board: Board,
    pub creatures: Vec<Creature>,
    /// The wand's level, with the Ring of Power.
    pub level: i32,
    pub target: Square,
    /// The creature that the bolt meets.
    pub first: Option<usize>,
    /// The cells that the bolt passes on its way.
    pub flight: Vec<u16>,
    /// For each creature, those on the eight squares around it, each also as a set.
    pub(super) near: Vec<Vec<(usize, Set)>>,
    /// For each skeleton, those in its blast, in the game's order, with what it does to them.
    pub(super) blasts: Vec<Vec<(usize, Roll)>>,
}

impl Fight {
    /// A fight that is not yet aimed. The hero comes first among the creatures.
    pub fn new(board: Board, creatures: Vec<Creature>, level: i32) -> Self {
        let mut fight = Self { board, creatures, level, ..Self::default() };
        for creature in &fight.creatures {
            let (mut near, mut blast) = (Vec::new(), Vec::new());
            for &(dx, dy) in &AROUND {
                let square = creature.square.step(dx, dy);
                let Some(other) = fight.on(square) else { continue };
                near.push((other, 1 << other));
                if creature.bursts && dx * dy == 0 {
                    blast.push((other, damage::bone_blast(fight.creatures[other].armour).into()));
                }
            }
            fight.near.push(near);
            fight.blasts.push(blast);
        }
        fight
    }

    /// The creature on a square.
    pub(super) fn on(&self, square: Square) -> Option<usize> {
        self.creatures.iter().position(|creature| creature.square == square)
    }

    /// Lists where the arc may jump, all equally likely, and returns how many there are. `closed`
    /// holds the creatures that are dead or already struck.
    pub(super) fn jumps(&self, from: usize, closed: Set, jumps: &mut [(usize, Set); 8]) -> usize {
        let mut count = 0;
        for &jump in &self.near[from] {
            jumps[count] = jump;
            count += usize::from(closed & jump.1 == 0);
        }
        count
    }

    /// Each hit is weaker than the last, which bounds their number.
    pub(super) fn most_hits(&self) -> usize {
        MOST_HITS.min(first_strength(self.level).1 as usize)
    }

    /// The strength at each of the first `hits` hits, where 0 means that the chain has died out.
    pub fn strengths(&self, hits: usize) -> Vec<Dist> {
        let (low, high) = first_strength(self.level);
        let mut strengths = vec![Dist::uniform(low, high)];
        for hit in 1..hits.min(self.most_hits()) {
            let mut next = Dist::default();
            for (strength, weight) in strengths[hit - 1].iter() {
                let (low, high) = next_strength(strength.max(1));
                let share = weight / f64::from(high - low + 1);
                (low..high + 1).for_each(|weaker| next.add(weaker, share));
            }
            strengths.push(next);
        }
        strengths
    }

    /// Whether the arc can get to a creature.
    pub fn reaches(&self, at: usize) -> bool {
        self.creatures[at].earliest_hit < self.most_hits()
    }

    /// Whether the arc might kill a skeleton that has someone in its blast.
    pub fn may_burst(&self) -> bool {
        let strongest = first_strength(self.level).1;
        self.creatures.iter().enumerate().any(|(at, creature)| {
            let fatal = creature.shock(strongest - creature.earliest_hit as i32) >= creature.hp;
            fatal && self.reaches(at) && !self.blasts[at].is_empty()
        })
    }
}
