//! The creatures of a fight, and the steps of the arc that solver and sampler share.

use crate::board::Square;
use crate::odds::{Dist, Roll};
use crate::remixed::damage;

/// The game fails after its twentieth hit, for want of room to draw it.
pub const MOST_HITS: usize = 20;
/// The hero's place among the creatures.
pub const HERO: usize = 0;

/// The least and most strength of the first hit.
pub fn first_strength(level: i32) -> (i32, i32) {
    (5 + level / 2, 9 + level)
}

/// The least and most strength after a jump. The chain ends at 0.
pub fn next_strength(strength: i32) -> (i32, i32) {
    (strength / 2, strength - 1)
}

#[derive(Clone, Default)]
pub struct Creature {
    pub square: Square,
    /// Its place in the scene.
    pub cell: u16,
    pub hp: i32,
    pub in_water: bool,
    pub flying: bool,
    pub resists: bool,
    pub armour: i32,
    pub bursts: bool,
    pub pet: bool,
}

impl Creature {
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

#[derive(Clone)]
pub struct Fight {
    pub creatures: Vec<Creature>,
    /// The wand's level, with the Ring of Power.
    pub level: i32,
    /// The creature that the bolt meets.
    pub first: Option<usize>,
    /// The cells that the bolt passes on its way.
    pub flight: Vec<u16>,
    /// For each creature, those on the eight squares around it, each also as a set.
    near: Vec<Vec<(usize, Set)>>,
    /// For each skeleton, those in its blast, in the game's order, with what it does to them.
    pub(super) blasts: Vec<Vec<(usize, Roll)>>,
}

impl Fight {
    /// A fight that is not yet aimed. The hero comes first among the creatures.
    pub fn new(creatures: Vec<Creature>, level: i32) -> Self {
        const AROUND: [(i32, i32); 8] =
            [(0, -1), (1, 0), (0, 1), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)];
        let mut fight = Self { creatures, level, first: None, flight: vec![], near: vec![], blasts: vec![] };
        for creature in &fight.creatures {
            let (mut near, mut blast) = (Vec::new(), Vec::new());
            for (dx, dy) in AROUND {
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
    pub fn on(&self, square: Square) -> Option<usize> {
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
                (low..=high).for_each(|weaker| next.add(weaker, weight / f64::from(high - low + 1)));
            }
            strengths.push(next);
        }
        strengths
    }

    /// For each creature, the earliest hit, from 0, that could be on it.
    pub fn earliest_hits(&self) -> Vec<Option<usize>> {
        let mut earliest = vec![None; self.creatures.len()];
        let mut queue: Vec<(usize, usize)> = self.first.iter().map(|&first| (first, 0)).collect();
        let mut done = 0;
        while let Some(&(at, hit)) = queue.get(done) {
            done += 1;
            if earliest[at].is_none() && hit < self.most_hits() {
                earliest[at] = Some(hit);
                queue.extend(self.near[at].iter().map(|near| (near.0, hit + 1)));
            }
        }
        earliest
    }

    /// Whether the arc might kill a skeleton that has someone in its blast.
    pub fn may_burst(&self) -> bool {
        let strongest = first_strength(self.level).1;
        self.earliest_hits().iter().enumerate().any(|(at, hit)| {
            let creature = &self.creatures[at];
            let fatal = |hit| creature.shock(strongest - hit as i32) >= creature.hp;
            !self.blasts[at].is_empty() && hit.is_some_and(fatal)
        })
    }
}
