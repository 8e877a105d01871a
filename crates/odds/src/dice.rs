use crate::health::Points;
use crate::ledger::{Change, Ledger};
use crate::path::Path;
use crate::wounds::WoundTable;
use crate::{Chance, CreatureId, Health, Injury, OutOfBudget, PRODUCTS_PER_REPLAY, Roll};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;

/// More than any creature's hit points.
pub(crate) const FATAL: i32 = 1 << 20;

/// Where a rule gets its chances, and shows its events of type `E`.
///
/// The solver and the sampler both hand a rule this type. The rule must do the same thing whenever
/// the dice give it the same answers.
pub struct Dice<E = ()> {
    /// The sampler's generator: a named one, so that seeds agree on every platform.
    rng: Option<Xoshiro256PlusPlus>,
    path: Path,
    pub(crate) wounds: WoundTable,
    pub(crate) ledger: Ledger,
    /// The fixed amounts dealt so far, kept so that each is built once.
    amounts: FxHashMap<i32, Roll>,
    /// The current outcome's events, if anyone is watching.
    pub(crate) events: Option<Vec<E>>,
    /// Whether those include each blow's damage.
    pub(crate) shows_damage: bool,
    pub(crate) replays: u64,
    gave_up: bool,
}

impl<E: From<Injury>> Dice<E> {
    pub(crate) fn solving() -> Self {
        Self {
            rng: None,
            path: Path::default(),
            wounds: WoundTable::default(),
            ledger: Ledger::default(),
            amounts: FxHashMap::default(),
            events: None,
            shows_damage: false,
            replays: 0,
            gave_up: false,
        }
    }

    /// Dice that sample.
    pub fn seeded(seed: u64) -> Self {
        Self { rng: Some(Xoshiro256PlusPlus::seed_from_u64(seed)), ..Self::solving() }
    }

    /// True `ways` times in `total`.
    pub fn chance(&mut self, ways: i32, total: i32) -> bool {
        ways >= total || (ways > 0 && self.happens(Chance::of(ways, total)))
    }

    /// True with this chance.
    pub fn happens(&mut self, chance: Chance) -> bool {
        if chance.yes <= 0.0 || chance.no <= 0.0 {
            return chance.yes > 0.0;
        }
        match &mut self.rng {
            Some(rng) => rng.random::<f64>() < chance.yes,
            None => self.path.either(chance.yes, chance.no),
        }
    }

    /// Uniform on `low..=high`, one branch per value.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        match &mut self.rng {
            _ if high <= low => low,
            Some(rng) => rng.random_range(low..=high),
            None => low + self.path.evenly((high - low + 1) as usize) as i32,
        }
    }

    /// One of some items, all equally likely, one branch per item.
    ///
    /// # Panics
    ///
    /// If there are none.
    pub fn one_of<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.between(0, items.len() as i32 - 1) as usize]
    }

    /// An index, in proportion to its weight. Some weight should be above zero: with none it is 0.
    pub fn pick(&mut self, weights: &[f64]) -> usize {
        let Some(rng) = &mut self.rng else { return self.path.pick(weights) };
        let mut draw = rng.random::<f64>() * weights.iter().sum::<f64>();
        let passed = weights.iter().position(|weight| {
            draw -= weight;
            draw < 0.0
        });
        // Rounding can leave a trace of the draw over.
        passed.or_else(|| weights.iter().rposition(|&weight| weight > 0.0)).unwrap_or(0)
    }

    /// Throws a roll, one branch per value. [`hurt`](Self::hurt) and
    /// [`Value::Roll`](crate::Value::Roll) are cheaper.
    pub fn roll(&mut self, roll: &Roll) -> i32 {
        match &mut self.rng {
            _ if roll.dist().weights().len() == 1 => roll.dist().min(),
            Some(rng) => roll.value_at(rng.random()),
            None => roll.dist().min() + self.path.pick(roll.dist().weights()) as i32,
        }
    }

    /// An unhurt creature with `hp` hit points, from 1 to 65,535.
    pub fn health(&mut self, creature: CreatureId, hp: &Roll) -> Health {
        if !self.is_sampling() {
            return self.wounds.unhurt(creature, hp);
        }
        let left = self.roll(hp);
        Health { creature, points: Points::Known { left, full: left as u16 } }
    }

    /// Deals a roll of damage, where negative values heal. Returns whether the creature is dead.
    pub fn hurt(&mut self, health: &mut Health, harm: &Roll) -> bool {
        let (mut body, mut wounds) = match health.points {
            Points::Alive { body, wounds } => (body, wounds),
            Points::Dead { .. } => return true,
            Points::Tracked { .. } => return self.may_hurt(health, Chance::ALWAYS, harm),
            Points::Known { .. } | Points::Drawn { .. } => {
                let amount = self.roll(harm);
                return self.hurt_by(health, amount);
            }
        };
        if harm.dist().min() < 0 && !self.wounds.hp_is_known(body) {
            // With healing, the total taken no longer tells who has survived it.
            let weights = self.wounds.full_hp(wounds, None);
            self.spend(weights.weights().len());
            let hp = weights.min() + self.path.pick(weights.weights()) as i32;
            (body, wounds) = self.wounds.reveal(health.creature, wounds, hp);
        }
        let strike = self.wounds.strike(wounds, harm);
        health.points = if self.happens(strike.kills) {
            self.wounds.note_death(strike.blow);
            self.show_injury(Injury::Dies(health.creature));
            Points::Dead { body }
        } else {
            Points::Alive { body, wounds: strike.survivor }
        };
        health.is_dead()
    }

    /// [`hurt`](Self::hurt) by an amount that is already known.
    pub fn hurt_by(&mut self, health: &mut Health, amount: i32) -> bool {
        if let Points::Drawn { .. } = health.points {
            self.change_drawn(health, amount.max(0));
            return health.is_dead();
        }
        let Points::Known { left, full } = health.points else {
            let roll = self.amounts.entry(amount).or_insert_with(|| Roll::constant(amount)).clone();
            return self.hurt(health, &roll);
        };
        if left > 0 {
            let left = (left - amount).max(0);
            health.points = Points::Known { left, full };
            self.show_blow(health.creature, amount, left, full.into());
        }
        health.is_dead()
    }

    pub(crate) fn show_blow(&mut self, creature: CreatureId, amount: i32, left: i32, full: i32) {
        if amount != FATAL {
            self.show_injury(Injury::Hurt { creature, amount, left, full });
        }
        if left == 0 {
            self.show_injury(Injury::Dies(creature));
        }
    }

    /// Kills a creature outright.
    pub fn kill(&mut self, health: &mut Health) {
        if let Points::Tracked { vitals, dead: false } = health.points {
            let harm = self.ledger.harm(Chance::ALWAYS, &Roll::constant(FATAL));
            self.ledger.record(health.creature, Change::Dies(harm));
            health.points = Points::Tracked { vitals, dead: true };
        } else {
            self.hurt_by(health, FATAL);
        }
    }

    /// Whether these dice are the sampler's. Only a rule with a solver of its own needs to know.
    pub fn is_sampling(&self) -> bool {
        self.rng.is_some()
    }

    /// Ends the solver's attempt, so that the odds are estimated instead.
    pub fn give_up(&mut self) {
        self.gave_up = true;
    }

    /// Whether events are wanted. A rule may skip branches that only choose between events.
    pub fn is_watched(&self) -> bool {
        self.events.is_some()
    }

    /// Shows an event to whoever is watching.
    pub fn show(&mut self, event: E) {
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }

    /// Shows a blow or a death, for a rule that keeps hit points itself.
    pub fn show_injury(&mut self, injury: Injury) {
        if self.is_watched() && (self.shows_damage || matches!(injury, Injury::Dies(_))) {
            self.show(injury.into());
        }
    }

    /// Plays a rule, and then changes each event that it has shown.
    pub fn amending<T>(&mut self, rule: impl FnOnce(&mut Self) -> T, amend: impl FnMut(&mut E)) -> T {
        let shown = self.events.as_ref().map_or(0, Vec::len);
        let result = rule(self);
        self.events.iter_mut().flat_map(|events| &mut events[shown..]).for_each(amend);
        result
    }

    /// Branches both ways at full weight, for a question whose chance the ledger supplies later.
    pub(crate) fn either_way(&mut self) -> bool {
        self.path.either(1.0, 1.0)
    }

    /// Counts extra work for a long replay, in tenths of a usual one.
    pub(crate) fn spend(&mut self, tenths: usize) {
        self.wounds.products += tenths as u64 * (PRODUCTS_PER_REPLAY / 10);
    }

    /// Replays `rule` down every path, starting from `weight`, until the work done passes `limit`.
    /// Once the rule has asked its last question, [`weight`](Self::weight) is the path's chance.
    pub(crate) fn explore(
        &mut self,
        weight: f64,
        limit: u64,
        mut rule: impl FnMut(&mut Self),
    ) -> Result<(), OutOfBudget> {
        loop {
            self.path.weight = weight;
            rule(self);
            self.wounds.close_path(self.path.weight);
            self.replays += 1;
            if self.work() > limit || self.gave_up || self.wounds.is_full() {
                return Err(OutOfBudget);
            }
            if !self.path.advance() {
                return Ok(());
            }
        }
    }

    /// The chance of the path being explored, or 1 for a sample.
    pub(crate) fn weight(&self) -> f64 {
        if self.is_sampling() { 1.0 } else { self.path.weight }
    }

    pub(crate) fn work(&self) -> u64 {
        self.replays + self.wounds.products / PRODUCTS_PER_REPLAY
    }
}
