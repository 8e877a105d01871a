//! Hit points without branching on damage.
//!
//! To the solver, a creature's health stands for the distribution of the damage that it has
//! survived. A blow branches two ways only: dead, or alive with a new distribution. Each
//! distribution is computed once, whatever the order of the blows that led to it.

use crate::health::{CreatureId, Health, Points};
use crate::{Chance, Dist, Roll};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

/// The eight-byte words that a table may hold: 8 MB.
const MAX_WORDS: usize = 1 << 20;
/// The words that a blow's entry takes besides its weights.
const ENTRY_WORDS: usize = 40;

/// Everything that the solver's [`Health`] values stand for.
#[derive(Default)]
pub(crate) struct WoundTable {
    /// Each creature's full hit points, by a hash of the creature and that roll.
    bodies: IndexMap<u64, Roll, FxBuildHasher>,
    /// By a hash of the body and the blows survived. It is a sum, so their order does not count.
    wounds: IndexMap<u64, Wounds, FxBuildHasher>,
    blows: Vec<Blow>,
    /// The fatal blows of the path being replayed.
    fatal: Vec<usize>,
    /// Multiplications done, which count as work.
    pub products: u64,
    words: usize,
}

struct Wounds {
    body: u16,
    /// The total damage, cut off at the most that the body could survive.
    taken: Dist,
    /// The chance of surviving it.
    alive: f64,
    /// The id of each roll tried on these wounds, with its entry in [`WoundTable::blows`].
    tried: Vec<(u64, usize)>,
}

struct Blow {
    body: u16,
    kills: Chance,
    /// The wounds of those that survive it.
    survivor: u32,
    /// The full hit points of those that it kills.
    victims: Dist,
    /// The chance of all paths on which it killed.
    deaths: f64,
}

/// What one blow may do to a living creature.
pub(crate) struct Strike {
    pub blow: usize,
    pub kills: Chance,
    pub survivor: u32,
}

/// Mixes a number's bits, one to one (SplitMix64).
fn scramble(key: u64) -> u64 {
    let key = key.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

impl WoundTable {
    pub fn is_full(&self) -> bool {
        self.words > MAX_WORDS
    }

    pub fn unhurt(&mut self, creature: CreatureId, hp: &Roll) -> Health {
        let (key, body) = self.body(creature, hp);
        let wounds = self.intern(body, key, |_| Dist::constant(0));
        Health { creature, points: Points::Alive { body, wounds } }
    }

    /// The key and index of a creature with these hit points.
    fn body(&mut self, creature: CreatureId, hp: &Roll) -> (u64, u16) {
        let key = scramble(!(hp.id() << 16 | u64::from(creature.0)));
        let entry = self.bodies.entry(key);
        let index = entry.index() as u16;
        entry.or_insert_with(|| hp.clone());
        (key, index)
    }

    fn hp(&self, body: u16) -> &Roll {
        &self.bodies[usize::from(body)]
    }

    fn entry(&self, wounds: u32) -> (u64, &Wounds) {
        let (key, entry) = self.wounds.get_index(wounds as usize).expect("health belongs to these dice");
        (*key, entry)
    }

    fn intern(&mut self, body: u16, key: u64, taken: impl FnOnce(&Self) -> Dist) -> u32 {
        let index = self.wounds.get_index_of(&key).unwrap_or_else(|| {
            let hp = self.hp(body);
            let taken = taken(self).below(hp.dist().max());
            let alive = taken.iter().map(|(damage, weight)| weight * hp.at_least(damage + 1)).sum();
            self.words += taken.weights().len();
            self.wounds.insert_full(key, Wounds { body, taken, alive, tried: Vec::new() }).0
        });
        index as u32
    }

    pub fn strike(&mut self, wounds: u32, harm: &Roll) -> Strike {
        let tried = self.entry(wounds).1.tried.iter().find(|(id, _)| *id == harm.id());
        let blow = match tried {
            Some(&(_, blow)) => blow,
            None => self.add_blow(wounds, harm),
        };
        Strike { blow, kills: self.blows[blow].kills, survivor: self.blows[blow].survivor }
    }

    fn add_blow(&mut self, wounds: u32, harm: &Roll) -> usize {
        let (old_key, before) = self.entry(wounds);
        let (part, throws) = harm.parts();
        let key = old_key.wrapping_add(match harm.dist().min() {
            // Healing makes the order of blows matter.
            ..0 => scramble(harm.id() ^ old_key),
            // Of fixed amounts, only the sum matters.
            amount if amount == harm.dist().max() => scramble(0).wrapping_mul(amount as u64),
            _ => scramble(part).wrapping_mul(throws),
        });
        let body = before.body;
        let products = before.taken.weights().len() * harm.dist().weights().len();
        let victims = self.full_hp(wounds, Some(harm));
        let survivable = i32::MIN..=self.hp(body).dist().max() - 1;
        let taken = |table: &Self| table.entry(wounds).1.taken.plus_within(harm.dist(), survivable);
        let survivor = self.intern(body, key, taken);
        let kills = Chance::weigh(victims.total(), self.entry(survivor).1.alive);
        self.products += products as u64;
        self.words += ENTRY_WORDS + victims.weights().len();
        self.wounds[wounds as usize].tried.push((harm.id(), self.blows.len()));
        self.blows.push(Blow { body, kills, survivor, victims, deaths: 0.0 });
        self.blows.len() - 1
    }

    /// Weights on a living creature's full hit points; with `harm`, on those that it would kill.
    pub fn full_hp(&self, wounds: u32, harm: Option<&Roll>) -> Dist {
        let Wounds { body, taken, .. } = self.entry(wounds).1;
        let hp = self.hp(*body).dist();
        // The hit points that it may have left, each with the chance that they count.
        let most = (hp.max() - taken.min()).min(harm.map_or(i32::MAX, |harm| harm.dist().max()));
        let left = (hp.min() - taken.max()).max(1)..=most;
        let counted: Dist = left.map(|left| (left, harm.map_or(1.0, |harm| harm.at_least(left)))).collect();
        taken.plus_within(&counted, hp.min()..=hp.max()).weighed_by(hp)
    }

    pub fn hp_is_known(&self, body: u16) -> bool {
        self.hp(body).dist().weights().len() == 1
    }

    /// The body and wounds of the same creature, now known to have had `hp` hit points.
    pub fn reveal(&mut self, creature: CreatureId, wounds: u32, hp: i32) -> (u16, u32) {
        let (body_key, body) = self.body(creature, &Roll::constant(hp));
        let key = body_key.wrapping_add(scramble(self.entry(wounds).0));
        (body, self.intern(body, key, |table| table.entry(wounds).1.taken.clone()))
    }

    pub fn note_death(&mut self, blow: usize) {
        self.fatal.push(blow);
    }

    /// Ends a path. The dead do not remember their wounds, so what killed them is tallied here.
    pub fn close_path(&mut self, weight: f64) {
        for blow in self.fatal.drain(..) {
            self.blows[blow].deaths += weight;
        }
    }

    /// Weights on the hit points lost.
    pub fn damage(&self, health: Health) -> Dist {
        match health.points {
            Points::Known { left, full } => Dist::constant((i32::from(full) - left).max(0)),
            Points::Alive { body, wounds } => {
                let taken = self.entry(wounds).1.taken.iter();
                taken.map(|(lost, weight)| (lost.max(0), weight * self.hp(body).at_least(lost + 1))).collect()
            }
            Points::Dead { body } => {
                let mut lost = Dist::default();
                for blow in self.blows.iter().filter(|blow| blow.body == body) {
                    lost.mix(blow.deaths / blow.victims.total(), &blow.victims);
                }
                lost
            }
            Points::Drawn { .. } | Points::Tracked { .. } => panic!("a bout reports `Value::Below` instead"),
        }
    }

    /// Weights on the hit points left, over several outcomes and their chances. A body's wounds are
    /// mixed first, so that it takes one convolution.
    pub fn left(&self, outcomes: impl IntoIterator<Item = (Health, f64)>) -> Dist {
        let mut left = Dist::default();
        let mut taken_by_body = IndexMap::<u16, Dist, FxBuildHasher>::default();
        for (health, weight) in outcomes {
            match health.points {
                Points::Known { left: points, .. } => left.add(points, weight),
                Points::Dead { .. } => left.add(0, weight),
                Points::Alive { body, wounds } => {
                    let Wounds { taken, alive, .. } = self.entry(wounds).1;
                    taken_by_body.entry(body).or_default().mix(weight / alive, taken);
                }
                Points::Drawn { .. } | Points::Tracked { .. } => unreachable!("the ledger has these"),
            }
        }
        for (body, taken) in taken_by_body {
            left.mix(1.0, &self.hp(body).dist().plus_within(&taken.negated(), 1..=i32::MAX));
        }
        left
    }
}
