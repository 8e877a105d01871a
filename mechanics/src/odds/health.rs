//! Hit points without branching on damage.
//!
//! To the solver a creature's health is a handle to the distribution of the damage that it has
//! survived. A blow branches two ways only: dead, or alive with a new handle.

use super::merge::Index;
use super::{Chance, Dist, Roll};

/// The eight-byte words that a ledger may hold, and those that an entry takes besides its weights.
const MOST_WORDS: usize = 1 << 20;
const ENTRY_WORDS: usize = 40;

/// A creature's hit points, from [`Dice::health`](super::Dice::health).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Health {
    /// Sampler: hit points left. Solver: its entry in [`Ledger::wounds`], from 1. Both: 0 if dead.
    pub(super) left: i32,
    /// Sampler: hit points at the start. Solver: its entry in [`Ledger::bodies`].
    pub(super) full: u16,
    pub(super) cell: u16,
}

impl Health {
    pub fn is_dead(self) -> bool {
        self.left == 0
    }
}

/// Everything that the solver's handles stand for.
#[derive(Default)]
pub(super) struct Ledger {
    /// Each creature's full hit points.
    bodies: Vec<Roll>,
    bodies_by_key: Index,
    wounds: Vec<Wounds>,
    wounds_by_key: Index,
    blows: Vec<Blow>,
    /// The fatal blows of the path being replayed.
    fatal: Vec<usize>,
    /// Multiplications done, which count towards the work limit.
    pub products: u64,
    words: usize,
}

struct Wounds {
    /// Identifies the body and the blows survived, in any order.
    key: u64,
    /// Their total, cut off at the most that the body could survive.
    taken: Dist,
    /// The chance of surviving them.
    alive: f64,
    /// Each roll tried on it, with its entry in [`Ledger::blows`].
    tried: Vec<(u64, usize)>,
}

struct Blow {
    kills: Chance,
    survivor: Health,
    /// The hit points of those that it kills.
    victims: Dist,
    /// The chance of all paths on which it killed.
    deaths: f64,
}

/// Mixes a number's bits, one to one (SplitMix64).
fn scramble(key: u64) -> u64 {
    let key = key.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

impl Ledger {
    pub fn unhurt(&mut self, cell: u16, hp: &Roll) -> Health {
        let (key, next) = (scramble(!(hp.id() << 16 | u64::from(cell))), self.bodies.len());
        let full = self.bodies_by_key.of_key(key, next).unwrap_or_else(|| {
            self.bodies.push(hp.clone());
            next
        });
        self.intern(Health { left: 0, full: full as u16, cell }, key, &|_| Dist::constant(0))
    }

    /// Puts the solver past any work limit, so that the odds are estimated instead.
    pub fn give_up(&mut self) {
        self.products = u64::MAX / 2;
    }

    fn hp(&self, health: Health) -> &Roll {
        &self.bodies[usize::from(health.full)]
    }

    fn wounds(&self, health: Health) -> &Wounds {
        &self.wounds[health.left as usize - 1]
    }

    fn intern(&mut self, owner: Health, key: u64, taken: &dyn Fn(&Self) -> Dist) -> Health {
        let next = self.wounds.len();
        let at = self.wounds_by_key.of_key(key, next).unwrap_or_else(|| {
            let hp = self.hp(owner);
            let taken = taken(self).below(hp.dist().max());
            let alive = taken.iter().map(|(damage, weight)| weight * hp.at_least(damage + 1)).sum();
            self.words += taken.weights().len();
            self.wounds.push(Wounds { key, taken, alive, tried: Vec::new() });
            next
        });
        Health { left: at as i32 + 1, ..owner }
    }

    /// What `harm` does to a living creature: its entry, its chance to kill, and the survivor.
    pub fn strike(&mut self, health: Health, harm: &Roll) -> (usize, Chance, Health) {
        let tried = self.wounds(health).tried.iter().find(|(id, _)| *id == harm.id());
        let at = match tried {
            Some(&(_, at)) => at,
            None => self.add_blow(health, harm),
        };
        (at, self.blows[at].kills, self.blows[at].survivor)
    }

    fn add_blow(&mut self, health: Health, harm: &Roll) -> usize {
        let before = self.wounds(health);
        let key = before.key.wrapping_add(match harm.dist().min() {
            // Healing makes the order of blows matter.
            ..0 => scramble(harm.id() ^ before.key),
            // Of fixed amounts, only the sum matters.
            amount if amount == harm.dist().max() => scramble(0).wrapping_mul(amount as u64),
            _ => scramble(harm.id()),
        });
        let products = before.taken.weights().len() * harm.dist().weights().len();
        let victims = self.full_hp(health, Some(harm));
        let survivor = self.intern(health, key, &|ledger| ledger.wounds(health).taken.plus(harm.dist()));
        let kills = Chance::weigh(victims.total(), self.wounds(survivor).alive);
        self.products += products as u64;
        self.words += ENTRY_WORDS + victims.weights().len();
        if self.words > MOST_WORDS {
            self.give_up();
        }
        self.wounds[health.left as usize - 1].tried.push((harm.id(), self.blows.len()));
        self.blows.push(Blow { kills, survivor, victims, deaths: 0.0 });
        self.blows.len() - 1
    }

    /// Weights on a living creature's full hit points; with `harm`, on those that it would kill.
    pub fn full_hp(&self, health: Health, harm: Option<&Roll>) -> Dist {
        let taken = &self.wounds(health).taken;
        let mut weights = Dist::default();
        let most = harm.map_or(i32::MAX, |harm| taken.max() + harm.dist().max());
        for (hp, weight) in self.hp(health).dist().iter() {
            if hp > most {
                break;
            }
            let least = harm.map_or(i32::MIN, |harm| hp - harm.dist().max()).max(taken.min());
            let mut share = 0.0;
            for damage in least..hp.min(taken.max() + 1) {
                let fatal = harm.map_or(1.0, |harm| harm.at_least(hp - damage));
                share += taken.weights()[(damage - taken.min()) as usize] * fatal;
            }
            weights.add(hp, weight * share);
        }
        weights
    }

    pub fn hp_is_known(&self, health: Health) -> bool {
        self.hp(health).dist().weights().len() == 1
    }

    /// The same creature, now known to have had `hp` hit points.
    pub fn reveal(&mut self, health: Health, hp: i32) -> Health {
        let unhurt = self.unhurt(health.cell, &Roll::constant(hp));
        let key = self.wounds(unhurt).key.wrapping_add(scramble(self.wounds(health).key));
        self.intern(unhurt, key, &|ledger| ledger.wounds(health).taken.clone())
    }

    pub fn note_death(&mut self, blow: usize) {
        self.fatal.push(blow);
    }

    /// Ends a path. The dead all share one handle, so what they lost is tallied here instead.
    pub fn close_path(&mut self, weight: f64) {
        for blow in self.fatal.drain(..) {
            self.blows[blow].deaths += weight;
        }
    }

    /// Weights on the hit points lost.
    pub fn damage(&self, health: Health) -> Dist {
        let mut lost = Dist::default();
        if health.is_dead() {
            for blow in self.blows.iter().filter(|blow| blow.survivor.full == health.full) {
                lost.mix(blow.deaths / blow.victims.total(), &blow.victims);
            }
        } else {
            for (damage, weight) in self.wounds(health).taken.iter() {
                lost.add(damage.max(0), weight * self.hp(health).at_least(damage + 1));
            }
        }
        lost
    }

    /// Weights on the hit points left.
    pub fn left(&self, health: Health) -> Dist {
        if health.is_dead() {
            return Dist::constant(0);
        }
        let excess = self.wounds(health).taken.plus(&self.hp(health).dist().map(&|hp| -hp));
        excess.below(0).map(&|excess| -excess)
    }
}
