use super::health::Ledger;
use super::tally::Tally;
use super::trail::Trail;
use super::{Chance, Event, Health, Odds, Roll, Value};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// More than any creature's hit points.
const FATAL: i32 = 1 << 20;
/// Multiplications that cost about as much as one replay of a rule.
const PRODUCTS_PER_REPLAY: u64 = 200;

/// Where a rule gets its chances and leaves its results.
///
/// It is one concrete type for solver and sampler alike, so each rule is compiled once. A rule
/// must do the same thing whenever the dice give it the same answers.
#[derive(Default)]
pub struct Dice {
    /// The sampler's generator: a named one, so that seeds agree on every platform.
    rng: Option<Xoshiro256PlusPlus>,
    trail: Trail,
    ledger: Ledger,
    /// The fixed amounts dealt so far, in order, kept so that each is built once.
    amounts: Vec<Roll>,
    tally: Tally,
    /// The current outcome's events, if anyone is watching.
    pub(super) events: Option<Vec<Event>>,
    outcomes: u64,
}

impl Dice {
    /// Dice that sample.
    pub fn seeded(seed: u64) -> Self {
        Self { rng: Some(Xoshiro256PlusPlus::seed_from_u64(seed)), ..Self::default() }
    }

    /// True `ways` times in `total`.
    pub fn chance(&mut self, ways: i32, total: i32) -> bool {
        ways >= total || (ways > 0 && self.happens(Chance::of(ways, total)))
    }

    pub fn happens(&mut self, chance: Chance) -> bool {
        if chance.yes <= 0.0 || chance.no <= 0.0 {
            return chance.yes > 0.0;
        }
        match &mut self.rng {
            Some(rng) => rng.random::<f64>() < chance.yes,
            None => self.trail.either(chance.yes, chance.no),
        }
    }

    /// Uniform on `low..=high`, one branch per value.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        match &mut self.rng {
            _ if high <= low => low,
            Some(rng) => rng.random_range(low..=high),
            None => low + self.trail.evenly((high - low + 1) as usize) as i32,
        }
    }

    /// An index, in proportion to its weight.
    pub fn pick(&mut self, weights: &[f64]) -> usize {
        let Some(rng) = &mut self.rng else { return self.trail.pick(weights) };
        let mut draw = rng.random::<f64>() * weights.iter().sum::<f64>();
        let passed = weights.iter().position(|weight| {
            draw -= weight;
            draw < 0.0
        });
        passed.unwrap_or(0)
    }

    /// Throws a roll, one branch per value. [`hurt`](Self::hurt) and [`Value::Roll`] are cheaper.
    pub fn roll(&mut self, roll: &Roll) -> i32 {
        match &mut self.rng {
            _ if roll.dist().weights().len() == 1 => roll.dist().min(),
            Some(rng) => roll.value_at(rng.random()),
            None => roll.dist().min() + self.trail.pick(roll.dist().weights()) as i32,
        }
    }

    /// An unhurt creature with `hp` hit points, from 1 to 65,535. Each creature of an experiment
    /// has its own `cell`, which also places its events on the scene.
    pub fn health(&mut self, cell: u16, hp: &Roll) -> Health {
        if self.rng.is_none() {
            return self.ledger.unhurt(cell, hp);
        }
        let left = self.roll(hp);
        Health { left, full: left as u16, cell }
    }

    /// Deals a roll of damage, where negative values heal. Returns whether the creature is dead.
    pub fn hurt(&mut self, health: &mut Health, harm: &Roll) -> bool {
        if self.rng.is_some() {
            let amount = self.roll(harm);
            return self.hurt_by(health, amount);
        }
        if health.is_dead() {
            return true;
        }
        if harm.dist().min() < 0 && !self.ledger.hp_is_known(*health) {
            // With healing, the total taken no longer tells who has survived it.
            let weights = self.ledger.full_hp(*health, None);
            self.spend(weights.weights().len());
            let hp = weights.min() + self.trail.pick(weights.weights()) as i32;
            *health = self.ledger.reveal(*health, hp);
        }
        let (blow, kills, survivor) = self.ledger.strike(*health, harm);
        *health = survivor;
        if self.happens(kills) {
            self.ledger.note_death(blow);
            health.left = 0;
            self.show(Event::Dies(health.cell));
        }
        health.is_dead()
    }

    /// [`hurt`](Self::hurt) by an amount that is already known.
    pub fn hurt_by(&mut self, health: &mut Health, amount: i32) -> bool {
        if self.rng.is_none() {
            let known = self.amounts.binary_search_by_key(&amount, |roll| roll.dist().min());
            let at = known.unwrap_or_else(|at| {
                self.amounts.insert(at, Roll::constant(amount));
                at
            });
            return self.hurt(health, &self.amounts[at].clone());
        }
        if !health.is_dead() {
            if amount != FATAL {
                self.show(Event::Hurt(health.cell, amount));
            }
            health.left = (health.left - amount).max(0);
            if health.is_dead() {
                self.show(Event::Dies(health.cell));
            }
        }
        health.is_dead()
    }

    pub fn kill(&mut self, health: &mut Health) {
        self.hurt_by(health, FATAL);
    }

    pub(super) fn samples(&self) -> bool {
        self.rng.is_some()
    }

    /// See [`Ledger::give_up`].
    pub(super) fn give_up(&mut self) {
        self.ledger.give_up();
    }

    /// Counts extra work for a long replay, in tenths of a usual one.
    pub(super) fn spend(&mut self, tenths: usize) {
        self.ledger.products += tenths as u64 * (PRODUCTS_PER_REPLAY / 10);
    }

    /// Whether events are wanted. A rule may skip branches that only choose between events.
    pub fn telling(&self) -> bool {
        self.events.is_some()
    }

    pub fn show(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }

    /// Prints one of the game's messages.
    pub fn say(&mut self, message: &'static str) {
        self.show(Event::Say(message, 0));
    }

    /// Reports a result. Every outcome must report the same names in the same order.
    pub fn report(&mut self, name: &str, value: impl Into<Value>) {
        self.record(name, value.into());
    }

    fn record(&mut self, name: &str, value: Value) {
        let value = match value {
            _ if self.rng.is_none() => value,
            Value::Roll(roll) => Value::Whole(self.roll(&roll)),
            Value::Damage(health) => Value::Whole((i32::from(health.full) - health.left).max(0)),
            Value::Left(health) => Value::Whole(health.left),
            _ => value,
        };
        self.tally.report(name, value);
    }

    /// Replays `rule` down every path, starting from `weight`; [`weight`](Self::weight) gives the
    /// chance of each. Returns false, unfinished, once the work done passes `limit`.
    pub fn explore(&mut self, weight: f64, limit: u64, rule: &mut dyn FnMut(&mut Self)) -> bool {
        loop {
            self.trail.weight = weight;
            rule(self);
            self.ledger.close_path(self.trail.weight);
            self.close_outcome(self.trail.weight);
            if self.work() > limit {
                return false;
            }
            if !self.trail.advance() {
                return true;
            }
        }
    }

    /// The chance of the path being explored, so far.
    pub fn weight(&self) -> f64 {
        self.trail.weight
    }

    pub(super) fn close_outcome(&mut self, weight: f64) {
        self.outcomes += 1;
        self.tally.close_outcome(weight);
    }

    pub(super) fn work(&self) -> u64 {
        self.outcomes + self.ledger.products / PRODUCTS_PER_REPLAY
    }

    /// Everything reported, as measures.
    pub fn into_odds(self) -> Odds {
        let trials = if self.rng.is_some() { self.outcomes as u32 } else { 0 };
        Odds { work: self.work(), measures: self.tally.measures(&self.ledger, trials) }
    }
}
