//! One zap played out with dice: to watch, and for estimates.

use super::fight::{HERO, Lightning, has_room_after, has_strength_after};
use super::odds::{Key, LightningOdds};
use super::set::CreatureSet;
use super::totals::Total;
use crate::Event;
use crate::remixed::message::Message;
use crate::remixed::random::after_resistance;
use crate::remixed::wand::Wand;
use itertools::{Itertools, iproduct};
use std::ops::RangeInclusive;
use zapwise_odds::{Chance, Dist, Experiment, Injury, Measure, Odds, Results, Shape};

type Dice = zapwise_odds::Dice<Event<Message>>;

/// What a zap did. One is reused for many trials.
struct Outcome {
    /// By creature, and not capped at its hit points.
    damage: Vec<i32>,
    /// The creatures that took damage.
    hurt: Vec<usize>,
    /// In order.
    struck: Vec<usize>,
    /// The creatures that the arc can no longer jump to.
    closed: CreatureSet,
    killed_by_bones: bool,
}

impl Outcome {
    fn new(fight: &Lightning) -> Self {
        Self {
            damage: vec![0; fight.creatures.len()],
            hurt: Vec::new(),
            struck: Vec::new(),
            closed: CreatureSet::EMPTY,
            killed_by_bones: false,
        }
    }

    fn clear(&mut self) {
        for index in self.hurt.drain(..) {
            self.damage[index] = 0;
        }
        self.struck.clear();
        self.closed = CreatureSet::EMPTY;
        self.killed_by_bones = false;
    }

    fn total(&self, total: Total, fight: &Lightning) -> i32 {
        self.hurt.iter().map(|&index| total.term(&fight.creatures[index], self.damage[index])).sum()
    }
}

fn draw(values: RangeInclusive<i32>, dice: &mut Dice) -> i32 {
    dice.between(*values.start(), *values.end())
}

impl Lightning {
    /// Plays the chain, from its first victim on.
    fn chain(&self, dice: &mut Dice, outcome: &mut Outcome) {
        let Some(mut index) = self.first else { return };
        let mut strengths = Wand::first_strength(self.level);
        loop {
            let creature = &self.creatures[index];
            let strength = draw(strengths, dice);
            outcome.struck.push(index);
            outcome.closed = outcome.closed.with(index);
            dice.show(Event::Hit(creature.id));
            let shock = creature.shock(strength);
            let damage = if creature.resists { draw(after_resistance(shock), dice) } else { shock };
            self.hurt(index, damage, dice, outcome);

            let mut jumps = self.jumps(index, outcome.closed);
            let choice = dice.between(0, jumps.clone().count() as i32 - 1);
            strengths = Wand::next_strength(strength);
            let goes_on = has_strength_after(strength) && has_room_after(outcome.struck.len());
            let Some(next) = jumps.nth(choice as usize).filter(|_| goes_on) else { return };
            dice.show(Event::Travel { from: creature.square, to: self.creatures[next].square });
            index = next;
        }
    }

    /// Deals damage and returns whether it killed. A skeleton's blast lands at once.
    fn hurt(&self, index: usize, amount: i32, dice: &mut Dice, outcome: &mut Outcome) -> bool {
        let creature = &self.creatures[index];
        let had = creature.hp - outcome.damage[index];
        if had == creature.hp && amount > 0 {
            outcome.hurt.push(index);
        }
        outcome.damage[index] += amount;
        if had <= 0 {
            return false;
        }
        let left = (had - amount).max(0);
        dice.show_injury(Injury::Hurt { creature: creature.id, amount, left, full: creature.hp });
        if left > 0 {
            return false;
        }
        dice.show_injury(Injury::Dies(creature.id));
        let blasts = &self.blasts[index];
        let level = dice.between(0, blasts.len() as i32 - 1);
        for &(victim, ref blast) in blasts.get(level as usize).into_iter().flatten() {
            let damage = dice.roll(blast);
            if self.hurt(victim, damage, dice, outcome) {
                outcome.closed = outcome.closed.with(victim);
                outcome.killed_by_bones |= victim == HERO;
            }
        }
        true
    }

    /// Counts seeded outcomes.
    pub(super) fn estimate(&self, seed: u64, trials: u32) -> LightningOdds {
        let count = self.creatures.len();
        let mut dice = Dice::seeded(seed);
        let mut outcome = Outcome::new(self);
        let mut struck = vec![0; count];
        let mut damage = vec![Dist::default(); count];
        let mut arcs = vec![vec![0; count]; count];
        let mut hits = Dist::default();
        let mut totals = Total::of(self).map(|total| (total, Dist::default())).collect_vec();
        let mut killed_by_bones = 0;
        for _ in 0..trials {
            outcome.clear();
            self.chain(&mut dice, &mut outcome);
            for &index in &outcome.struck {
                struck[index] += 1;
            }
            for (&from, &to) in outcome.struck.iter().tuple_windows() {
                arcs[from][to] += 1;
            }
            for &index in &outcome.hurt {
                damage[index].add(outcome.damage[index], 1.0);
            }
            hits.add(outcome.struck.len() as i32, 1.0);
            for (total, sums) in &mut totals {
                sums.add(outcome.total(*total, self), 1.0);
            }
            killed_by_bones += u32::from(outcome.killed_by_bones);
        }

        let share = |times: u32| Chance { trials, ..Chance::weigh(times.into(), (trials - times).into()) };
        let counted = |key, dist: &Dist| Measure { trials, ..Measure::new(key, Shape::Whole, dist) };
        let creatures = damage.into_iter().enumerate().map(|(index, mut damage)| {
            damage.add(0, f64::from(trials) - damage.total());
            self.creature_odds(index, share(struck[index]), &damage)
        });
        let mut measures = vec![counted(Key::Hits, &hits)];
        measures.extend(totals.iter().map(|&(total, ref sums)| counted(total.into(), sums)));
        measures
            .extend(self.may_burst().then(|| Measure::flag(Key::HeroKilledByBones, share(killed_by_bones))));
        let arcs = iproduct!(0..count, 0..count).map(|(from, to)| ((from, to), share(arcs[from][to])));
        self.gather(creatures.collect(), measures, arcs)
    }
}

impl Experiment for Lightning {
    type Key = Key;
    type Event = Event<Message>;

    fn play(&self, dice: &mut Dice, results: &mut Results<Key>) {
        if let Some(to) = self.flight().pop() {
            dice.show(Event::Travel { from: self.hero().square, to });
        }
        let mut outcome = Outcome::new(self);
        self.chain(dice, &mut outcome);
        let flags = [
            (Key::HeroKilledByBones, outcome.killed_by_bones),
            (Key::HeroKilled, outcome.damage[HERO] >= self.hero().hp),
        ];
        for &(message, key) in self.endings() {
            if key.is_none_or(|key| flags.contains(&(key, true))) {
                dice.show(Event::Say(message));
            }
        }

        results.add(Key::Hits, outcome.struck.len() as i32);
        for total in Total::of(self) {
            results.add(total.into(), outcome.total(total, self));
        }
        results.add(Key::HeroHit, outcome.struck.contains(&HERO));
        for (creature, &damage) in self.creatures.iter().zip(&outcome.damage) {
            results.add(creature.damage_key(), damage.min(creature.hp));
            results.add(creature.killed_key(), damage >= creature.hp);
        }
    }

    fn sample(&self, seed: u64, trials: u32) -> Odds<Key> {
        self.estimate(seed, trials).measures()
    }
}
